/** The few memories that share the most telling words with a prompt, from the search index alone. */
import type { Context } from '../context.ts';
import { scopesOf, servedWhere } from '../memories/filter.ts';
import { searchIndexFor } from '../state/search-index.ts';
import { matchAny } from '../text/query.ts';
import { withoutHindiEnding } from '../text/words.ts';

/** A word in more memories than this is too common to find any by itself. */
const COMMON = 200;
const CANDIDATES = 24;

interface Hits {
  query: string;
  rows: number[];
  weight: number;
}

export function candidatesFor(
  context: Context,
  words: string[],
): { weights: number[]; rows: number[] } {
  const { store } = context;
  const index = searchIndexFor(store, scopesOf(context));
  const newest = `SELECT rowid FROM ${index} WHERE search MATCH ? ORDER BY rowid DESC LIMIT`;
  const hits = words.map((word): Hits => {
    const query = `content: ${matchAny([withoutHindiEnding(word)])}`;
    const rows = store.column<number>(`${newest} ${COMMON}`, query);
    return { query, rows, weight: 1 / Math.log2(2 + rows.length / 4) };
  });
  const weights = hits.map(({ weight }) => weight);
  if (hits.every(({ rows }) => rows.length === 0)) return { weights, rows: [] };

  const { sql, values } = servedWhere(context);
  const served = (rows: number[]): number[] =>
    store.column<number>(
      `SELECT row FROM json_each(?) CROSS JOIN memories ON row = value WHERE ${sql} AND memories.type <> 'handoff' LIMIT ${CANDIDATES}`,
      JSON.stringify(rows),
      ...values,
    );
  // Words that are each too common can still single out a memory together.
  const common = hits.filter(({ rows }) => rows.length === COMMON).map(({ query }) => query);
  const withAll =
    common.length < 2
      ? []
      : store.column<number>(`${newest} ${CANDIDATES}`, common.slice(0, 4).join(' AND '));
  return { weights, rows: [...new Set([...served(heaviest(hits)), ...served(withAll)])] };
}

function heaviest(hits: Hits[]): number[] {
  const scores = new Map<number, number>();
  for (const { rows, weight } of hits)
    rows.forEach((row) => scores.set(row, (scores.get(row) ?? 0) + weight));
  // Thousands of rows share a few scores, and sorting those is quicker in a process that has just started.
  const byScore = new Map<number, number[]>();
  scores.forEach((score, row) => (byScore.get(score) ?? byScore.getOrInsert(score, [])).push(row));
  const groups = [...byScore].sort(([a], [b]) => b - a).map(([, rows]) => rows);
  return ([] as number[]).concat(...groups).slice(0, COMMON * 2);
}
