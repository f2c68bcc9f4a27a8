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

/** "Add", "write" and "run" say that a thing is done or had, whatever it is. */
export function isVague({ id }: Term): boolean {
  return ALWAYS.has(id);
}

/** `topics` are what the options in dispute are a choice for. */
export function isTakenForGranted(
  term: Term,
  frame: Frame,
  other: Frame,
  topics: string[] = [],
): boolean {
  if (term.isCode) return false;
  // A verb at the very end is what the statement asks for: "the rules must be stored".
  const isPredicate = term.role === 'action' && term.id !== 'enable' && term === frame.terms.at(-1);
  if (ALWAYS.has(term.id) && !isPredicate) return true;
  if (term.isCondition && CUE.occasion.has(term.id)) return true;
  const ideas = IMPLIED_BY.get(term.id);
  if (!ideas) return false;
  return (
    topics.some((topic) => ideas.includes(topic)) ||
    other.terms.some(({ id, amount }) => ideas.includes(amount ? `~${amount.dimension}` : id))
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
  if (!name?.isModifier || !(name.isName || name.role === 'option')) return false;
  return values.includes(name) ? !term.isQualifier : name.isName && CUE.classifying.has(term.id);
}
