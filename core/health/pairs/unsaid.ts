/** The words that only one of two statements has, but that the other takes for granted. */
import type { Frame } from './frame.ts';
import type { Term } from './terms.ts';
import { ALWAYS_UNSAID, UNSAID } from './words/unsaid.ts';

const ALWAYS = new Set(ALWAYS_UNSAID.split(' '));

/** For each idea, those that imply it. */
const IMPLIED_BY = new Map<string, string[]>();
for (const line of UNSAID.trim().split(/\n +/)) {
  const [ideas = '', implied = ''] = line.split(': ');
  for (const id of implied.split(' ')) IMPLIED_BY.getOrInsert(id, []).push(...ideas.split(' '));
}

export function isTakenForGranted(term: Term, other: Frame): boolean {
  if (term.isCode) return false;
  return (
    ALWAYS.has(term.id) || IMPLIED_BY.get(term.id)?.some((idea) => other.keys.has(idea)) === true
  );
}
