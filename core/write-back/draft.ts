/** A file being edited in memory, which keeps track of where its entries are. */
import type { EntrySplice, Lineage } from '../ledger/events.ts';
import { lineEnd, splitLines, withoutEnd, type Range } from '../markdown/lines.ts';
import { spliceOf } from './splices.ts';

export interface Draft {
  lines: string[];
  newline: string;
  /** Where each entry stands, by slot. */
  marks: Map<string, Range>;
  splices: EntrySplice[];
}

export function draftOf(lines: string[], marks: Map<string, Range>): Draft {
  return { lines: [...lines], newline: lineEnd(lines[0] ?? '') || '\n', marks, splices: [] };
}

/** Replaces the lines. `entry` is the part of the new ones that is the entry, if any is. */
export function replace(
  draft: Draft,
  range: Range,
  text: string,
  { slot, memory }: Lineage,
  entry?: Range,
): void {
  const { lines, newline, marks } = draft;
  const isUnended = (line?: string): boolean =>
    line !== undefined && line !== '' && lineEnd(line) === '';
  const inserted = isUnended(text) && range.end < lines.length ? text + newline : text;
  const endsLastLine = (inserted !== '' && isUnended(lines[range.start - 1])) || undefined;
  const part = entry ?? { start: 0, end: 0 };
  draft.splices.push({
    ...spliceOf(lines, range, inserted),
    slot,
    memory,
    entry: [part.start, part.end],
    endsLastLine,
  });

  const added = splitLines(inserted);
  // A deleted file comes back with its own line ends.
  if (lines.length === 0) draft.newline = lineEnd(added[0] ?? '') || newline;
  if (endsLastLine) lines[range.start - 1] += newline;
  draft.lines = lines.slice(0, range.start).concat(added, lines.slice(range.end));

  const shift = added.length - (range.end - range.start);
  marks.delete(slot);
  for (const mark of shift === 0 ? [] : marks.values()) {
    if (mark.start >= range.end)
      Object.assign(mark, { start: mark.start + shift, end: mark.end + shift });
  }
  if (entry) marks.set(slot, { start: range.start + entry.start, end: range.start + entry.end });
}

export function dropFinalLineEnd({ lines }: Draft): void {
  lines.push(withoutEnd(lines.pop() ?? ''));
}
