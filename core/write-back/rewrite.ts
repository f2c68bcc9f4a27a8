/** Works out a file's new bytes. Nothing is written here. */
import { MemoscopeError } from '../../shared/errors.ts';
import type { Fields } from '../../shared/model.ts';
import type { FileEffect, Hunk } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { pairVersions } from '../files/lineage.ts';
import { readEntries, safeEntry, type Reading } from '../files/read-entries.ts';
import { entriesOfFile, type FileRecord, type TrackedEntry } from '../files/records.ts';
import { encode, hashOf, type TextFile } from '../files/text-file.ts';
import type { EntrySplice, FileFormat, Intent, Splice } from '../ledger/events.ts';
import { allIntents } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import type { Entry } from '../markdown/entries.ts';
import { splitLines, withoutEnd } from '../markdown/lines.ts';
import { typeNames } from '../memories/types.ts';
import { secretsIn } from '../secrets/redact.ts';
import { textOf } from '../state/fields.ts';
import { draftOf } from './draft.ts';
import { applyEdit, changeMoved, type Edit } from './edits.ts';
import { reanchorer } from './old-order.ts';
import { hidden } from './splices.ts';
import { turnedEntry } from './turned.ts';

export interface FileWrite {
  intent: Pick<Intent, 'checkout' | 'path' | 'beforeHash' | 'afterHash' | 'splices' | 'pins'>;
  /** Null where there is no file. */
  before: Buffer | null;
  after: Buffer | null;
  mode: number;
}

export interface FilePlan {
  effect: FileEffect;
  write?: FileWrite;
  /** What each changed entry will read as, by memory, with its secrets hidden. */
  readBack: Map<string, Fields>;
  /** Says which entry the plan leaves with the opposite meaning, if it does. */
  turned?: string;
  /** It takes out text that these put elsewhere, so it is not written unless they were. */
  needs?: FilePlan[];
}

export async function rewrite(
  { store }: Context,
  effect: FileEffect,
  edits: Edit[],
  { path, shape }: Pick<FileRecord, 'path' | 'shape'>,
  file: TextFile | undefined,
  format: FileFormat,
): Promise<FilePlan> {
  const kind = { path, shape, knownTypes: typeNames(store) };
  const reading = await readEntries(file?.text ?? '', kind, format);
  const entries = locateEntries(effect, entriesOfFile(store, effect.fileId), reading, edits);
  const draft = draftOf(
    reading.lines,
    new Map(Array.from(entries, ([slot, { start, end }]) => [slot, { start, end }])),
  );

  const { checkout } = edits[0] as Edit;
  const isRestore = edits.some((edit) => edit.kind === 'insert');
  const reanchor = reanchorer(reading.lines, isRestore ? removalsFrom(store, checkout, path) : []);

  // From the bottom up, so that each edit finds its lines where they were read. Notes go last.
  const position = (edit: Edit): number =>
    edit.kind === 'change' || edit.kind === 'remove' ? (entries.get(edit.slot)?.start ?? 0) : -1;
  const changed = new Map<string, { entry: Entry; lines: string[] }>();
  const editing = { draft, kind, secrets: reading.secrets, entries, reanchor };
  // Lines that come back find their neighbours by the words that those have now, so rewording waits.
  const late = isRestore
    ? edits.filter((edit) => edit.kind === 'insert' || edit.kind === 'change')
    : [];
  const early = edits.filter((edit) => !isRestore || edit.kind !== 'change');
  const removed = new Set<string>();
  for (const edit of early.toSorted((a, b) => position(b) - position(a))) {
    if (edit.kind === 'remove' || edit.kind === 'change') {
      // Another entry has moved up into its lines.
      if (removed.has(edit.slot)) continue;
      if (edit.kind === 'remove') removed.add(edit.slot);
    }
    const entry = applyEdit(editing, edit);
    if (entry) changed.set(edit.memory, { entry, lines: draft.lines });
  }
  for (const edit of late) changeMoved(editing, edit);

  const text = draft.lines.join('');
  checkReadsBack(draft.lines, effect, format);
  const secrets = [...reading.secrets, ...(await secretsIn(text))];
  const readBack = new Map(
    Array.from(changed, ([memory, { entry, lines }]) => [
      memory,
      safeEntry(entry, lines, secrets).fields,
    ]),
  );
  if (text === file?.text) return { effect: { ...effect, result: 'unchanged' }, readBack };

  // An empty CLAUDE.md would still hide AGENTS.md.
  const wasMadeForIt = edits.some((edit) => edit.kind === 'revert' && edit.madeTheFile);
  const isDeleted = (shape !== 'entries' || wasMadeForIt) && text === '';
  const splices = draft.splices.map((splice) =>
    hidden(isDeleted ? { ...splice, deletedFile: format } : splice, secrets),
  );
  const pins = splices.flatMap(({ slot, memory }) => {
    const line = draft.marks.get(slot)?.start;
    return line === undefined ? [] : { slot, memory, line };
  });
  const after = isDeleted ? null : encode(text, format);
  return {
    effect: {
      ...effect,
      // Any other encoding reaches them garbled, which `check` reports.
      readers: format.encoding === 'utf-8' ? effect.readers : [],
      result: isDeleted ? 'deleted' : 'written',
      hunks: netOf(splices)
        .map(hunkOf)
        .sort((a, b) => a.line - b.line),
    },
    write: {
      intent: {
        checkout,
        path,
        beforeHash: file?.hash ?? null,
        afterHash: after && hashOf(after),
        splices,
        pins,
      },
      before: file ? encode(file.text, format) : null,
      after,
      mode: format.mode,
    },
    readBack,
    turned: turnedEntry(draft, kind, entries),
  };
}

/** Lines that would be read otherwise once they are joined could not be found again, or undone exactly. */
function checkReadsBack(lines: string[], { path }: FileEffect, format: FileFormat): void {
  const refusal = (cause: string): Error =>
    new MemoscopeError('refused', `Nothing was changed: ${path} ${cause}, and try again.`);
  if (lines.some((line, index) => line.endsWith('\r') && lines[index + 1]?.startsWith('\n')))
    throw refusal('mixes CR and LF line ends at that entry. Save it with one kind');
  if (!format.hasByteOrderMark && lines[0]?.startsWith('\ufeff'))
    throw refusal('would begin with a stray byte order mark (U+FEFF). Take that out of the text');
}

function removalsFrom(store: Store, checkout: string, path: string): EntrySplice[] {
  const intents = allIntents(store).filter(
    (intent) => intent.checkout === checkout && intent.path === path,
  );
  return intents.flatMap(({ splices }) => splices.filter(({ inserted }) => inserted === ''));
}

/** Finds the entries in the file as it is now. Those to edit may not have changed. */
function locateEntries(
  { path }: FileEffect,
  known: TrackedEntry[],
  reading: Reading,
  edits: Edit[],
): Map<string, Entry> {
  const pairs = pairVersions(known, reading.entries);
  const current = new Map(
    reading.entries.flatMap((safe, index) => {
      const slot = pairs.get(safe)?.slot;
      return slot === undefined
        ? []
        : [[slot, { safe, entry: reading.document.entries[index] as Entry }] as const];
    }),
  );
  const knownBySlot = new Map(known.map((entry) => [entry.slot, entry]));

  for (const { kind, slot } of edits) {
    const [shown, found] = [knownBySlot.get(slot), current.get(slot)];
    if ((kind === 'change' || kind === 'remove') && (!found || found.safe.key !== shown?.key))
      throw entryChanged(
        path,
        textOf(shown?.fields ?? {}),
        found ? textOf(found.safe.fields) : null,
      );
  }
  return new Map(Array.from(current, ([slot, { entry }]) => [slot, entry]));
}

export function entryChanged(
  path: string | null,
  shown: string,
  current: string | null,
): MemoscopeError {
  const what = path === null ? 'The memory' : `The entry in ${path}`;
  const message = `${what} ${current === null ? 'was removed' : 'changed'} after it was shown, so nothing was written.`;
  return new MemoscopeError('conflict', message, { path, shown, current });
}

/** An entry that is put back and then reworded is shown as it ends up. */
function netOf(splices: EntrySplice[]): EntrySplice[] {
  const net: EntrySplice[] = [];
  const insertions = new Map<string, number>();
  for (const splice of splices) {
    const index = splice.removed === '' ? -1 : (insertions.get(splice.slot) ?? -1);
    const earlier = net[index];
    if (splice.removed === '') insertions.set(splice.slot, net.length);
    if (earlier?.inserted.includes(splice.removed))
      net[index] = {
        ...earlier,
        inserted: earlier.inserted.replace(splice.removed, () => splice.inserted),
      };
    else net.push(splice);
  }
  return net;
}

function hunkOf({ line, removed, inserted }: Splice): Hunk {
  const [before, after] = [
    splitLines(removed).map(withoutEnd),
    splitLines(inserted).map(withoutEnd),
  ];
  let same = 0;
  for (; before.length > 0 && before[0] === after[0]; same += 1)
    for (const side of [before, after]) side.shift();
  while (before.length > 0 && before.at(-1) === after.at(-1))
    for (const side of [before, after]) side.pop();
  return { line: line + same + 1, before: before.join('\n'), after: after.join('\n') };
}
