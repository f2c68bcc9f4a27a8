/** The memories that bear on a prompt. Its cost depends on neither the store's size nor the prompt's. */
import type { Context } from '../context.ts';
import { servedWhere } from '../memories/filter.ts';
import { readStateAt } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';
import { matchAny } from '../text/query.ts';
import { meaningTerms, tokensOf } from '../text/terms.ts';
import { withoutHindiEnding } from '../text/words.ts';
import { EVERYDAY_TERMS } from './everyday.precomputed.ts';

/** How many of them one prompt is given. */
export const RELEVANT_MEMORIES = 6;
/** The request is at one end of a long prompt, and a paste in between. */
const END_LENGTH = 1200;
const WORDS = 32;
/** A word in more memories than this is too common to find any by itself. */
const COMMON = 200;
const CANDIDATES = 24;
const BRIEF_PROMPT = 12;
const EVERYDAY = new Set(EVERYDAY_TERMS);

/** Best first. `isAsked` is for a search, where any shared word is worth a look. */
export function relevantTo(
  context: Context,
  prompt: string,
  { isAsked = false } = {},
): MemoryState[] {
  const { store } = context;
  const text =
    prompt.length > END_LENGTH * 2
      ? `${prompt.slice(-END_LENGTH)}\n${prompt.slice(0, END_LENGTH)}`
      : prompt;
  const words = new Map(tokensOf(text).map(({ term, span }) => [term, text.slice(...span)]));
  const telling = [...words].filter(
    ([term]) => term.length > 1 && (isAsked || !EVERYDAY.has(term)),
  );
  const lookedUp =
    telling.length > WORDS
      ? [
          ...telling.slice(0, WORDS / 2),
          ...telling.slice(WORDS / 2).sort(([a], [b]) => b.length - a.length),
        ]
      : telling;

  const weights = new Map<string, number>();
  const scores = new Map<number, number>();
  const common: string[] = [];
  for (const [term, word] of lookedUp.slice(0, WORDS)) {
    const query = `content: ${matchAny([withoutHindiEnding(word)])}`;
    const rows = store.column<number>(
      `SELECT rowid FROM search WHERE search MATCH ? ORDER BY rowid DESC LIMIT ${COMMON}`,
      query,
    );
    const weight = 1 / Math.log2(2 + rows.length / 4);
    weights.set(term, weight);
    if (rows.length === COMMON) common.push(query);
    for (const row of rows) scores.set(row, (scores.get(row) ?? 0) + weight);
  }
  if (scores.size === 0) return [];

  const { sql, values } = servedWhere(context);
  // Thousands of rows share a few scores, and sorting those is quicker in a process that has just started.
  const best = [...Map.groupBy(scores.keys(), (row) => scores.get(row) ?? 0)]
    .sort(([a], [b]) => b - a)
    .flatMap(([, rows]) => rows)
    .slice(0, COMMON * 2);
  const served = (rows: number[]): number[] =>
    store.column<number>(
      `SELECT row FROM json_each(?) CROSS JOIN memories ON row = value WHERE ${sql} AND memories.type <> 'handoff' LIMIT ${CANDIDATES}`,
      JSON.stringify(rows),
      ...values,
    );
  // Words that are each too common can still single out a memory together.
  const withAll =
    common.length < 2
      ? []
      : store.column<number>(
          `SELECT rowid FROM search WHERE search MATCH ? ORDER BY rowid DESC LIMIT ${CANDIDATES}`,
          common.slice(0, 4).join(' AND '),
        );

  const asked = new Set(words.keys());
  return [...new Set([...served(best), ...served(withAll)])]
    .map((row) => readStateAt(store, row))
    .map((state) => ({ state, score: scoreOf(state, asked, weights, isAsked) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, _, [top]) => score >= (top?.score ?? 0) * 0.4)
    .map(({ state }) => state);
}

/** Zero where what the two share could be chance. */
function scoreOf(
  state: MemoryState,
  asked: Set<string>,
  weights: Map<string, number>,
  isAsked: boolean,
): number {
  const own = new Set(
    meaningTerms([state.name ?? '', ...Object.values(state.fields)].join('\n').slice(0, 2000)),
  );
  const shared = [...own.intersection(asked)];
  const telling = shared
    .map((term) => weights.get(term) ?? (EVERYDAY.has(term) ? 0 : 0.5))
    .filter(Boolean);
  const weight =
    telling.reduce((sum, each) => sum + each, 0) + (shared.length - telling.length) * 0.2;

  const isNamed =
    state.name !== undefined && meaningTerms(state.name).every((term) => asked.has(term));
  const share = shared.length / Math.min(own.size, asked.size);
  const isEnough =
    shared.length === 1
      ? asked.size <= BRIEF_PROMPT && own.size <= BRIEF_PROMPT * 2 && weight >= 0.45
      : share >= (asked.size <= BRIEF_PROMPT * 3 ? 0.2 : 0.3) && (weight >= 0.7 || share >= 0.6);
  if (telling.length === 0 || !(isAsked || isNamed || isEnough)) return 0;
  return weight * (1 + share) * (state.vouched ? 1.2 : 1);
}
