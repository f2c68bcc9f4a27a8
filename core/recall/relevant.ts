/** The memories that bear on a prompt. Its cost depends on neither the store's size nor the prompt's. */
import type { Context } from '../context.ts';
import { readStateAt } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';
import { meaningTerms, wordsByTerm } from '../text/terms.ts';
import { candidatesFor } from './candidates.ts';
import { EVERYDAY_TERMS } from './everyday.precomputed.ts';

/** How many of them one prompt is given. */
export const RELEVANT_MEMORIES = 6;
/** The request is at one end of a long prompt, and a paste in between. */
const END_LENGTH = 1200;
const WORDS = 32;
const BRIEF_PROMPT = 12;
const EVERYDAY = new Set(EVERYDAY_TERMS);

/** Best first. `isAsked` is for a search, where any shared word is worth a look. */
export function relevantTo(
  context: Context,
  prompt: string,
  { isAsked = false } = {},
): MemoryState[] {
  const words = wordsByTerm(
    prompt.length > END_LENGTH * 2
      ? `${prompt.slice(-END_LENGTH)}\n${prompt.slice(0, END_LENGTH)}`
      : prompt,
  );
  const telling = [...words.keys()].filter(
    (term) => term.length > 1 && (isAsked || !EVERYDAY.has(term)),
  );
  const terms =
    telling.length > WORDS
      ? telling
          .slice(0, WORDS / 2)
          .concat(telling.slice(WORDS / 2).sort((a, b) => b.length - a.length))
          .slice(0, WORDS)
      : telling;
  if (terms.length === 0) return [];

  return context.store.read(() => {
    const { weights, rows } = candidatesFor(
      context,
      terms.map((term) => words.get(term) ?? ''),
    );
    const weightOf = new Map(terms.map((term, index) => [term, weights[index] ?? 0]));
    const asked = new Set(words.keys());
    return rows
      .map((row) => readStateAt(context.store, row))
      .map((state) => ({ state, score: scoreOf(state, asked, weightOf, isAsked) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .filter(({ score }, _, [top]) => score >= (top?.score ?? 0) * 0.4)
      .map(({ state }) => state);
  });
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
