import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { app } from 'electron';

export const IS_DEMO = Boolean(process.env.MEMOSCOPE_DEMO);

let isRunning = false;

/** Runs `memoscope demo`, so the sample has a process and a window of its own. False if it failed. */
export function runDemo(): Promise<boolean> {
  if (isRunning || IS_DEMO) return Promise.resolve(true);
  isRunning = true;
  // In a package, the command is beside the archive.
  const bundles = join(import.meta.dirname, '..').replace(/app\.asar(?=[/\\]dist$)/, '$&.unpacked');
  // The command keeps a cache in any store that it finds, so it is told of one that does not exist.
  const noStore = join(app.getPath('userData'), 'no-store');
  const child = spawn(process.execPath, [join(bundles, 'cli', 'memoscope.cjs'), 'demo'], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', MEMOSCOPE_HOME: noStore },
    stdio: 'ignore',
  });
  // It is this window's sample, and ends with it. On Windows that would skip its cleaning up.
  if (process.platform !== 'win32') app.once('will-quit', () => child.kill());
  return new Promise<boolean>((resolve) => {
    child.once('error', () => resolve(false)).once('exit', (code) => resolve(code === 0));
  }).finally(() => {
    isRunning = false;
  });
}
