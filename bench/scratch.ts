import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Context } from '../core/context.ts';
import { readEnvironment } from '../core/environment.ts';
import { openStore } from '../core/ledger/store.ts';
import manifest from '../package.json' with { type: 'json' };

export const COMMAND = resolve(manifest.bin.memoscope);

export interface Scratch {
  folder: string;
  /** A clean environment with a home of its own. */
  env: NodeJS.ProcessEnv;
  context: Context;
  remove(): void;
}

export function createScratch(): Scratch {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'memoscope-')));
  const { PATH, DISPLAY, XAUTHORITY, SystemRoot } = process.env;
  const env = { PATH, DISPLAY, XAUTHORITY, SystemRoot, HOME: join(folder, 'home') };
  mkdirSync(env.HOME);
  const environment = readEnvironment(env);
  const store = openStore(environment.storeFolder);
  return {
    folder,
    env,
    context: { store, environment, caller: { kind: 'person' } },
    remove() {
      store.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
