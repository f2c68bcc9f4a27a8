/** The words that only one of two statements has, but that the other takes for granted. */
import type { Frame } from './frame.ts';
import type { Term } from './terms.ts';
import { CUE } from './words/cues.ts';
import { ALWAYS_UNSAID, UNSAID } from './words/unsaid.ts';

const ALWAYS = new Set(ALWAYS_UNSAID.split(' '));

/** For each idea, those that imply it. */
const IMPLIED_BY = new Map<string, string[]>();
for (const line of UNSAID.trim().split(/\n +/)) {
  const [ideas = '', implied = ''] = line.split(': ');
  for (const id of implied.split(' ')) IMPLIED_BY.getOrInsert(id, []).push(...ideas.split(' '));
}

export function isTakenForGranted(
  { id, isCode }: Term,
  { terms }: Frame,
  topics: string[] = [],
): boolean {
  if (isCode) return false;
  const ideas = IMPLIED_BY.get(id);
  return (
    ALWAYS.has(id) ||
    (ideas !== undefined &&
      (topics.some((topic) => ideas.includes(topic)) ||
        terms.some((term) => ideas.includes(term.amount ? `~${term.amount.dimension}` : term.id))))
  );
}

/** One implies the other, so they can be two words for one part: "rate limit" and "calls". */
export function goTogether(a: Term, b: Term): boolean {
  return (
    IMPLIED_BY.get(a.id)?.includes(b.id) === true || IMPLIED_BY.get(b.id)?.includes(a.id) === true
  );
}

/** "The `--json` flag" says no more than `--json`, nor "Helm charts" than the `values` in dispute. */
export function classifiesAName(term: Term, { terms }: Frame, values: Term[]): boolean {
  if (term.role !== 'thing') return false;
  const name = terms[terms.indexOf(term) - 1];
  if (!name?.isModifier) return false;
  return values.includes(name) ? !term.isQualifier : name.isName && CUE.classifying.has(term.id);
}
