/** Who reads a memory from a file now, and would not after a move. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { listOf } from '../../shared/text.ts';
import type { Context } from '../context.ts';
import { HARNESSES } from '../harnesses/index.ts';
import type { Target } from '../receipts/targets.ts';

export function lostReaders(
  context: Context,
  readers: string[],
  targets: Target[],
): string | undefined {
  const kept = new Set(targets.flatMap((each) => [...each.readers, ...borrowersOf(context, each)]));
  const lost = [...new Set(readers).difference(kept)];
  if (lost.length === 0) return undefined;
  return lost.length === 1
    ? `${listOf(lost)} loses this memory: it goes into no file that it reads.`
    : `${listOf(lost)} lose this memory: it goes into no file that they read.`;
}

/** A new personal file lists only its owner as a reader, though another harness may fall back on it. */
function borrowersOf({ environment }: Context, { shown }: Target): string[] {
  return HARNESSES.filter((harness) =>
    harness
      .personalFolders?.(environment)
      .some(({ folder, rules }) =>
        rules.some(
          ({ glob, unless = [] }) =>
            join(folder, glob) === shown &&
            !unless.some((path) => existsSync(resolve(folder, path))),
        ),
      ),
  ).map(({ name }) => name);
}
