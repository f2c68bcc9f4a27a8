/** A change to a line such as "Never do these:" can make other entries say their opposite. */
import { areOpposed, isNegative } from '../../shared/headings.ts';
import { excerpt } from '../../shared/text.ts';
import { parseDocument, type Entry, type FileKind } from '../markdown/entries.ts';
import { textOf } from '../state/fields.ts';
import type { Draft } from './draft.ts';

const ITEM_OR_NOTHING = /^\s*(?:[-*+|]\s|\d+[.)]\s|$)/;

/** The first that would, in words that follow "That leaves". `before` has the file's entries by slot. */
export function turnedEntry(
  draft: Draft,
  kind: FileKind,
  before: Map<string, Entry>,
): string | undefined {
  // An item neither leads into a list nor parts two, and looking takes a parse.
  const changed = draft.splices.flatMap(({ removed, inserted }) => [removed, inserted]);
  if (changed.every((text) => ITEM_OR_NOTHING.test(text))) return undefined;
  const after = new Map(
    parseDocument(draft.lines, kind).entries.map(({ start, context }) => [start, context]),
  );
  for (const [slot, { fields, context }] of before) {
    const now = after.get(draft.marks.get(slot)?.start ?? -1);
    if (!now || String(now) === String(context) || !areOpposed(context, now)) continue;
    const ban = now.findLast(isNegative);
    const place = ban === undefined ? 'without the line that forbids it' : `under “${ban}”`;
    return `“${excerpt(textOf(fields), 60)}” in ${kind.path} ${place}`;
  }
  return undefined;
}
