import { mkdirSync, mkdtempSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Makes the folder for Chromium's own files. It is beside the store, so each store has one window. */
export function makeProfileFolder(env: NodeJS.ProcessEnv): string {
  // The store follows HOME on Windows too, where `homedir` does not.
  const folder = resolve(env.MEMOSCOPE_HOME || join(env.HOME || homedir(), '.memoscope'), 'window');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  } catch {
    // The window must open all the same: it is where the person learns what is wrong with the store.
    return mkdtempSync(join(tmpdir(), 'memoscope-window-'));
  }
}
