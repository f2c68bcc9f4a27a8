/** The things that a verdict can do to an entry in its file. */
import { MemoscopeError } from '../../shared/errors.ts';
import type { Fields } from '../../shared/model.ts';
import type { EntrySplice, Lineage, Splice } from '../ledger/events.ts';
import { parseDocument, type Entry, type FileKind } from '../markdown/entries.ts';
import { splitLines, withoutEnd, type Range } from '../markdown/lines.ts';
import { hideFields, redactorFor } from '../secrets/redact.ts';
import { appendEntry } from './append.ts';
import { changeEntry } from './change-entry.ts';
import { dropFinalLineEnd, replace, type Draft } from './draft.ts';
import { addNote } from './note.ts';
import type { Reanchor } from './old-order.ts';
import { replacePlain, revertPlain, type Rewording } from './plain-lines.ts';
import { putBack } from './put-back.ts';
import { isAnchoredBelow, removalOf } from './splices.ts';

export type Edit = Lineage & { checkout: string; path: string } & (
    | { kind: 'change'; patch: Fields }
    | { kind: 'remove' }
    /** `patch` is for lines that are to come back in other words. */
    | { kind: 'insert'; gap: Splice; context: string[]; lostAt: number; patch?: Fields }
    | { kind: 'note' | 'append'; text: string; heading?: string }
    | { kind: 'lines'; hash: string | null; range: Range; reword: Rewording }
    | { kind: 'revert'; splice: EntrySplice; context: string[]; madeTheFile: boolean }
  );

export interface Editing {
  draft: Draft;
  kind: FileKind;
  secrets: string[];
  reanchor: Reanchor;
  /** The file's entries as it was read, by slot. */
  entries: Map<string, Entry>;
}

/** Each line that comes back then finds the one that stood above it. Of two from one place, the later left from below. */
export function topDown(edits: Edit[]): Edit[] {
  const [lineOf, timeOf] = [
    (edit: Edit): number => (edit.kind === 'insert' ? edit.gap.line : 0),
    (edit: Edit): number => (edit.kind === 'insert' ? edit.lostAt : 0),
  ];
  return edits.toSorted((a, b) => lineOf(a) - lineOf(b) || timeOf(b) - timeOf(a));
}

/** Returns the entry as it reads after a change. */
export function applyEdit(editing: Editing, edit: Edit): Entry | undefined {
  const { draft, kind, secrets } = editing;
  switch (edit.kind) {
    case 'change': {
      const entry = editing.entries.get(edit.slot) as Entry;
      const { reveal } = redactorFor(draft.lines.slice(entry.start, entry.end).join(''), secrets);
      return changeEntry(draft, kind, edit, entry, hideFields(edit.patch, { hide: reveal }));
    }
    case 'remove': {
      const { line, removed } = removalOf(draft.lines, editing.entries.get(edit.slot) as Entry);
      replace(draft, { start: line, end: line + splitLines(removed).length }, '', edit);
      return undefined;
    }
    case 'insert': {
      const gap = editing.reanchor(edit.slot, edit.gap);
      putBack(draft, kind, edit, gap, edit.context, gap !== edit.gap);
      return undefined;
    }
    case 'note':
      addNote(draft, kind, edit, edit.text);
      return undefined;
    case 'append':
      return appendEntry(draft, kind, edit, edit.text, edit.heading);
    case 'lines': {
      const { range, reword } = edit;
      const lines = reword(draft.lines.slice(range.start, range.end), {
        newline: draft.newline,
        secrets,
      });
      replacePlain(draft, range, lines.join(''), edit);
      return undefined;
    }
    case 'revert':
      if (edit.splice.isPlain) revertPlain(draft, kind.path, secrets, edit.splice);
      else if (edit.splice.inserted === '') putBack(draft, kind, edit, edit.splice, edit.context);
      else revert(editing, edit, edit.splice);
      return undefined;
  }
}

/** Changes an entry wherever other edits have left it. */
export function changeMoved(
  editing: Editing,
  { patch = {}, ...edit }: Edit & { kind: 'insert' | 'change' },
): void {
  if (Object.keys(patch).length === 0) return;
  const { draft, kind, entries } = editing;
  const line = draft.marks.get(edit.slot)?.start;
  const entry = parseDocument(draft.lines, kind).entries.find(({ start }) => start === line);
  if (!entry) return;
  entries.set(edit.slot, entry);
  applyEdit(editing, { ...edit, kind: 'change', patch });
}

/** The inverse splice. It refuses unless the entry still reads exactly as it was written. */
function revert({ draft, kind, secrets }: Editing, lineage: Lineage, splice: EntrySplice): void {
  const written = splitLines(splice.inserted);
  const [from, to] = splice.entry;
  const mark = draft.marks.get(lineage.slot);
  const current = mark && draft.lines.slice(mark.start, mark.end).join('');
  const { hide, reveal } = redactorFor(current ?? '', secrets);
  const matches = (lines: string[], expected: string[]): boolean =>
    lines.map((line) => hide(withoutEnd(line))).join('\n') === expected.map(withoutEnd).join('\n');

  // Someone has already put the old text back.
  if (current && matches(splitLines(current), splitLines(splice.removed))) return;
  if (!mark || !matches(splitLines(current ?? ''), written.slice(from, to))) {
    throw new MemoscopeError(
      'conflict',
      `The entry in ${kind.path} has changed since, so nothing was undone.`,
      {
        path: kind.path,
        shown: written.slice(from, to).join('').trimEnd(),
        current: current === undefined ? null : hide(current).trimEnd(),
      },
    );
  }
  const padded = { start: mark.start - from, end: mark.end + written.length - to };
  // A heading that was added for a note stays once other notes stand under it.
  const takesPadding =
    padded.start >= 0 &&
    matches(draft.lines.slice(padded.start, padded.end), written) &&
    (splice.removed !== '' || isAnchoredBelow(draft.lines, padded.end, splice));
  const range = takesPadding ? padded : mark;
  const entry =
    splice.removed === '' ? undefined : { start: 0, end: splitLines(splice.removed).length };
  replace(draft, { ...range }, reveal(splice.removed), lineage, entry);
  if (splice.endsLastLine && range.start === draft.lines.length) dropFinalLineEnd(draft);
}
