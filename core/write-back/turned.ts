/** Taking out a line such as "Never do these:" can make other entries say their opposite. */
import { excerpt } from '../../shared/text.ts';
import { parseDocument, type Entry, type FileKind } from '../markdown/entries.ts';
import { textOf } from '../state/fields.ts';
import { areOpposed, isNegative } from '../text/headings.ts';
import type { Draft } from './draft.ts';

/** A sentence about the first that would. `before` has the file's entries by slot. */
export function turnedEntry(
  draft: Draft,
  kind: FileKind,
  before: Map<string, Entry>,
): string | undefined {
  // Only a paragraph leads into a list or parts two, and looking takes a parse.
  const isParagraphGone = Array.from(before).some(
    ([slot, { spans }]) => !draft.marks.has(slot) && !spans.text?.prefix.trim(),
  );
  if (!isParagraphGone) return undefined;
  const after = new Map(
    parseDocument(draft.lines, kind).entries.map(({ start, context }) => [start, context]),
  );
  for (const [slot, { fields, context }] of before) {
    const now = after.get(draft.marks.get(slot)?.start ?? -1);
    if (!now || String(now) === String(context) || !areOpposed(context, now)) continue;
    const ban = now.findLast(isNegative);
    const fate = ban === undefined ? 'reads as an instruction' : `stands under “${ban}”`;
    return `Without the line above its list, “${excerpt(textOf(fields), 60)}” in ${kind.path} ${fate}.`;
  }
  return undefined;
}
