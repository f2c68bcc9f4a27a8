import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Context } from '../context.ts';
import { areasOf } from '../discovery/areas.ts';
import { pathWithin } from '../disk.ts';
import { HARNESSES } from '../harnesses/index.ts';
import type { Checkout } from '../projects/checkouts.ts';

/** Says so, if making the file would stop a harness from reading one that it reads now. */
export function switchedOffBy(
  context: Context,
  checkout: Checkout,
  file: string,
): string | undefined {
  for (const { folder, rules } of areasOf(context, checkout)) {
    for (const { glob, unless = [], reader = '' } of rules) {
      const other = glob.startsWith('**/')
        ? join(dirname(file), glob.slice(3))
        : join(folder, glob);
      const rivals = unless.map((name) => resolve(dirname(other), name));
      // It also hides a file above it from a session that starts in its own folder.
      const isBelow =
        pathWithin(dirname(other), file) !== undefined && unless.includes(basename(file));
      if (!(isBelow || rivals.includes(file)) || !existsSync(other) || rivals.some(existsSync))
        continue;
      const harness = HARNESSES.find(({ name }) => name === reader);
      if (harness?.mindsShadowing?.(context.environment) === false) continue;
      return `A new ${basename(file)} would stop ${reader} from reading ${basename(other)}.`;
    }
  }
  return undefined;
}
