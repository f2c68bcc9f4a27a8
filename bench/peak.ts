/** An expression for a process's peak memory in kB. On Linux, `maxRSS` starts at the size of its parent. */
export const PEAK_KILOBYTES = `process.platform === 'linux'
  ? /VmHWM:\\s*(\\d+)/.exec(require('node:fs').readFileSync('/proc/self/status', 'utf8'))[1]
  : String(process.resourceUsage().maxRSS)`;
