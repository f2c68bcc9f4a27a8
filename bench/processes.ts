/** What all of an app's processes use together. It reads Linux's `/proc`. */
import { readFileSync } from 'node:fs';
import type { ElectronApplication } from '@playwright/test';

/** The proportional share, so that what the processes have in common counts once. */
export async function megabytesOf(electron: ElectronApplication): Promise<number> {
  const pids = await electron.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
  const shareOf = (pid: number): number =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]);
  return pids.reduce((sum, pid) => sum + shareOf(pid), 0) / 1024;
}

export function processorSecondsOf(electron: ElectronApplication): Promise<number> {
  return electron.evaluate(({ app }) =>
    app.getAppMetrics().reduce((sum, { cpu }) => sum + (cpu.cumulativeCPUUsage ?? 0), 0),
  );
}
