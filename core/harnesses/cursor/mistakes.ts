import { posix } from 'node:path';
import { frontMatterOf } from '../../loading/markup.ts';
import type { MistakeTest } from '../mistakes.ts';

export const mistakeOf: MistakeTest = ({ path, lines }, loaded) => {
  if (/(^|\/)\.cursor\/rules\/.*\.md$/.test(path))
    return { cause: 'Cursor takes only `.mdc` files as rules', place: `${path}c` };
  if (!path.endsWith('.mdc')) return undefined;
  const name = posix.basename(path);
  // Elsewhere, a folder of rules is often a collection for others to copy.
  const isNearMiss = path === name || /(^|\/)\.?cursor[^/]*\//i.test(path);
  const isMeant =
    loaded.some((each) => each.includes('.cursor/rules/')) ||
    frontMatterOf(lines).valueOf('alwaysApply') === 'true';
  return isNearMiss || isMeant
    ? { cause: 'Cursor reads rules only in `.cursor/rules`', place: `.cursor/rules/${name}` }
    : undefined;
};
