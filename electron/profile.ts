import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readEnvironment } from '../core/environment.ts';

/** Makes the folder for Chromium's own files. It is beside the store, so each store has one window. */
export function makeProfileFolder(env: NodeJS.ProcessEnv): string {
  const folder = join(readEnvironment(env).storeFolder, 'window');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  } catch {
    // The window must open all the same: it is where the person learns what is wrong with the store.
    return mkdtempSync(join(tmpdir(), 'memoscope-window-'));
  }
}
