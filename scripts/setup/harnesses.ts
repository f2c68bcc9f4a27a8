import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { installLocked } from './packages.ts';
import { root, runtime } from './programs.ts';

/**
 * Installs the agent tools that the tests drive. They take a gigabyte, so they are not among the
 * project's own packages.
 */
export function ensureHarnesses(): void {
  const folder = join(runtime, 'harnesses');
  mkdirSync(folder, { recursive: true });
  for (const name of ['package.json', 'package-lock.json']) {
    copyFileSync(join(root, 'e2e', 'harnesses', name), join(folder, name));
  }
  installLocked(folder);
}
