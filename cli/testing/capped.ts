/** The built command, killed if it takes more memory or time than it should. */
import { spawnSync } from 'node:child_process';
import { inject } from 'vitest';
import type { World } from '../../core/testing/world.ts';
import { COMMAND } from './command.ts';

export function cappedIn(world: World, { megabytes = 512, seconds = 60, input = '' } = {}) {
  return (...args: string[]) => {
    const start = performance.now();
    const { status, signal, stdout, stderr } = spawnSync(
      process.execPath,
      [`--max-old-space-size=${megabytes}`, COMMAND, ...args],
      {
        cwd: world.project,
        env: world.env,
        input,
        encoding: 'utf8',
        maxBuffer: Infinity,
        timeout: seconds * 1000,
        killSignal: 'SIGKILL',
      },
    );
    const ms = Math.round(performance.now() - start);
    if (signal)
      throw new Error(
        `"${args[0]}" was stopped by ${signal} after ${ms} ms. ${stderr.slice(0, 200)}`,
      );
    if (inject('isLong') && ms > 3000) console.info(`${args[0]} took ${ms} ms`);
    return { code: status, out: stdout, said: stdout + stderr, ms };
  };
}

export const numbered = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join('');

export const SMALL = { megabytes: 256 };
export const LARGE = { megabytes: 2048, seconds: 900 };
export const rules = (count: number) =>
  numbered(count, (index) => `- Service ${index} has its own queue\n`);
export const filled = (start: string, piece: string, bytes: number) => start.padEnd(bytes, piece);
export const entity = (index: number, observations: string[] = []) =>
  `${JSON.stringify({ type: 'entity', name: `E${index}`, entityType: 'thing', observations })}\n`;
