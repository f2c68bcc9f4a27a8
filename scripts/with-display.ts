// Runs a command as it is where there is a display, and on a virtual one elsewhere.
import { spawnSync } from 'node:child_process';
import { hasDisplay } from './setup/display.ts';

const virtualDisplay = ['xvfb-run', '-a', '-s', '-screen 0 1600x1000x24'];
const [program = '', ...args] = [...(hasDisplay() ? [] : virtualDisplay), ...process.argv.slice(2)];
// On Windows, a package's command is a batch file, and only a shell runs those.
const { status } =
  process.platform === 'win32'
    ? spawnSync([program, ...args.map((word) => `"${word}"`)].join(' '), {
        stdio: 'inherit',
        shell: true,
      })
    : spawnSync(program, args, { stdio: 'inherit' });
process.exit(status ?? 1);
