// Runs a command as it is where there is a display, and on a virtual one elsewhere.
import { spawnSync } from 'node:child_process';
import { hasDisplay } from './setup/display.ts';

const virtualDisplay = ['xvfb-run', '-a', '-s', '-screen 0 1600x1000x24'];
const [program = '', ...args] = [...(hasDisplay() ? [] : virtualDisplay), ...process.argv.slice(2)];
const shell = process.platform === 'win32';
process.exit(spawnSync(program, args, { stdio: 'inherit', shell }).status ?? 1);
