/** Edits of lines that need not be an entry: an import, a comment, a whole section. */
import { MemoscopeError } from '../../shared/errors.ts';
import type { EntrySplice, Lineage } from '../ledger/events.ts';
import { splitLines, withoutEnd, type Range } from '../markdown/lines.ts';
import { redactorFor } from '../secrets/redact.ts';
import { dropFinalLineEnd, replace, type Draft } from './draft.ts';
import { findGap } from './splices.ts';

/** Both the lines that it is given and those that it returns have their line ends. */
export type Rewording = (lines: string[], file: { newline: string; secrets: string[] }) => string[];

export function replacePlain(draft: Draft, range: Range, text: string, lineage: Lineage): void {
  replace(draft, range, text, lineage);
  Object.assign(draft.splices.at(-1) ?? {}, { isPlain: true });
}

/** The inverse splice. It refuses unless the lines still stand together, as they were written. */
export function revertPlain(
  draft: Draft,
  path: string,
  secrets: string[],
  splice: EntrySplice,
): void {
  const { lines } = draft;
  const written = splitLines(splice.inserted).map(withoutEnd);
  const redactorAt = (start: number): ReturnType<typeof redactorFor> =>
    redactorFor(lines.slice(start, start + written.length).join(''), secrets);
  const standsAt = (start: number): boolean =>
    written.every((line, index) => {
      const current = lines[start + index];
      return current !== undefined && redactorAt(start).hide(withoutEnd(current)) === line;
    });
  const [start] =
    written.length === 0
      ? [findGap(lines, splice)]
      : [...lines.keys()]
          .filter(standsAt)
          .sort((a, b) => Math.abs(a - splice.line) - Math.abs(b - splice.line));
  if (start === undefined)
    throw new MemoscopeError('conflict', `${path} has changed there since, so nothing was undone.`);
  const range = { start, end: start + written.length };
  replacePlain(draft, range, redactorAt(start).reveal(splice.removed), splice);
  if (splice.endsLastLine && start === draft.lines.length) dropFinalLineEnd(draft);
}
