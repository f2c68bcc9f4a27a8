/** Memories that belong beside another: notes that correct it, and look-alikes. */
import type { Store } from '../ledger/store.ts';
import { textOf } from '../state/fields.ts';
import { readStateAt, IS_IN_USE } from '../state/read.ts';
import { searchIndexFor } from '../state/search-index.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';
import { isUnderCorrections } from '../text/corrections.ts';
import { normalise } from '../text/keys.ts';
import { matchAny } from '../text/query.ts';
import { isFiller, keyTermsOf, similarity, unitsOf } from '../text/similarity.ts';

const LOOK_ALIKE = 0.6;
const CANDIDATES = 60;
const SHOWN = 3;
/** A record's number, such as D-023 or ADR-7. */
const REFERENCE = /\b[A-Z]{1,6}-\d{1,6}\b/g;

export function wordingOf({ name, fields }: MemoryState): string {
  return [name ?? '', ...Object.values(fields)].join('\n');
}

function distinctWords(text: string): string[] {
  return [...new Set(unitsOf(text))].filter((unit) => !isFiller(unit));
}

function candidates(
  store: Store,
  state: MemoryState,
  query: string,
  clauses: string,
): MemoryState[] {
  const sql = `SELECT row FROM ${searchIndexFor(store, [state.scope])} CROSS JOIN memories ON row = search.rowid
    WHERE search MATCH ? AND scope = ? AND id <> ? AND ${clauses} LIMIT ${CANDIDATES}`;
  return store
    .column<number>(sql, `content: (${query})`, state.scope, state.id)
    .map((row) => readStateAt(store, row));
}

function best(options: { state: MemoryState; score: number }[]): MemoryState[] {
  return options
    .sort((a, b) => b.score - a.score)
    .slice(0, SHOWN)
    .map(({ state }) => state);
}

/** Long words are the rare ones, and a rewording shares at least two of a few. */
export function matchTwoOf(text: string, few: number): string | undefined {
  const words = distinctWords(text.slice(0, 500))
    .sort((a, b) => b.length - a.length)
    .slice(0, few);
  if (words.length === 0) return undefined;
  const pairs = words.flatMap((word, index) =>
    words.slice(index + 1).map((other) => `(${matchAny([word])} AND ${matchAny([other])})`),
  );
  return words.length <= 2 ? matchAny(words) : pairs.join(' OR ');
}

export function lookAlikesOf(store: Store, state: MemoryState): MemoryState[] {
  const query = matchTwoOf(state.name ?? textOf(state.fields), 4);
  if (query === undefined) return [];

  const [terms, nameTerms] = [keyTermsOf(textOf(state.fields)), keyTermsOf(state.name ?? '')];
  const clauses = `${IS_IN_USE} AND NOT is_note ORDER BY search.rowid DESC`;
  const scored = candidates(store, state, query, clauses).map((other) => {
    const byName =
      other.type === state.type ? similarity(nameTerms, keyTermsOf(other.name ?? '')) : 0;
    const byText = similarity(terms, keyTermsOf(textOf(other.fields)));
    const areNumberedRecords = state.textField !== undefined && other.textField !== undefined;
    return { state: other, score: areNumberedRecords ? byText : Math.max(byName, byText) };
  });
  return best(scored.filter(({ score }) => score >= LOOK_ALIKE));
}

export function isNote(state: MemoryState): boolean {
  return presentPlacements(state).some(({ context }) => isUnderCorrections(context));
}

/** How surely the note is about the entry: by its number, its opening keywords, or shared words. */
function aboutness(note: MemoryState, entry: MemoryState): number {
  const [said, target] = [wordingOf(note), wordingOf(entry)];
  const own = (entry.name ?? textOf(entry.fields)).match(REFERENCE);
  if (said.match(REFERENCE)?.some((reference) => own?.includes(reference))) return 3;

  const [noteTerms, entryTerms] = [keyTermsOf(said), keyTermsOf(target)];
  const shared = noteTerms.intersection(entryTerms).size;
  const overlap = shared / Math.min(noteTerms.size, entryTerms.size);
  const keywords = /^(.{2,60}?)(?:: |：| \| )/.exec(textOf(note.fields))?.[1];
  if (keywords !== undefined && normalise(target).includes(normalise(keywords)))
    return 2 + overlap / 2;
  return shared >= 2 && overlap >= 0.3 ? overlap : 0;
}

export function targetsOf(store: Store, note: MemoryState): MemoryState[] {
  const words = distinctWords(wordingOf(note)).slice(0, 40);
  if (words.length === 0) return [];
  const clauses =
    "status <> 'hidden' AND status <> 'removed' AND NOT is_note ORDER BY bm25(search)";
  const scored = candidates(store, note, matchAny(words), clauses).map((state) => ({
    state,
    score: aboutness(note, state),
  }));
  const top = Math.max(0, ...scored.map(({ score }) => score));
  return best(scored.filter(({ score }) => score > 0 && score >= top * 0.85));
}

export function notesOn(store: Store, state: MemoryState): MemoryState[] {
  return store
    .column<number>(
      "SELECT row FROM memories INDEXED BY memories_notes WHERE is_note AND scope = ? AND status <> 'hidden'",
      state.scope,
    )
    .map((row) => readStateAt(store, row))
    .filter(
      (note) =>
        aboutness(note, state) > 0 && targetsOf(store, note).some(({ id }) => id === state.id),
    );
}
