/** What the person's later words make of an earlier statement. */
import { differenceBetween } from '../text/difference.ts';
import { meaningTerms, shareOf } from '../text/terms.ts';
import type { Wording } from './compare.ts';

export type Sequel = 'reversed' | 'repeated';

const TAKES_BACK =
  /\b(?:actually|instead|scratch that|forget|never ?mind|no longer|any ?more|after all|changed my mind|on second thought|ignore|disregard|revert|switch(?:ing)? to|from now on|take that back|is (?:fine|ok(?:ay)?) now)\b|改为|改成|算了|不用了|取消|不再/i;
const SAME = 0.8;
const RELATED = 0.5;

/** Indexes later statements, and gives the last word that they have on an earlier one. */
export function sequelsIn<Later extends Wording>(
  statements: Later[],
): (earlier: Wording, isLater: (statement: Later) => boolean) => Sequel | undefined {
  const byTerm = new Map<string, { statement: Later; terms: Set<string>; order: number }[]>();
  for (const [order, statement] of statements.entries()) {
    const entry = { statement, terms: new Set(meaningTerms(statement.text)), order };
    for (const term of entry.terms) {
      if (!byTerm.has(term)) byTerm.set(term, []);
      byTerm.get(term)?.push(entry);
    }
  }

  return (earlier, isLater) => {
    const terms = new Set(meaningTerms(earlier.text));
    // Whatever shares half of the terms has one of the rarer half.
    const lists = Array.from(terms, (term) => byTerm.get(term) ?? []).sort(
      (a, b) => a.length - b.length,
    );
    const candidates = new Set(
      lists.slice(0, Math.floor(lists.length / 2) + 2).flatMap((list) => list.slice(-50)),
    );
    for (const { statement, terms: own } of [...candidates].sort((a, b) => b.order - a.order)) {
      if (!isLater(statement) || terms.intersection(own).size < Math.min(2, terms.size)) continue;
      const sequel = sequelOf(earlier.text, terms, statement.text, own);
      if (sequel) return sequel;
    }
    return undefined;
  };
}

function sequelOf(
  earlier: string,
  terms: Set<string>,
  later: string,
  own: Set<string>,
): Sequel | undefined {
  const [repeats, isAbout] = [shareOf(terms, own), shareOf(own, terms)];
  if (Math.max(repeats, isAbout) < RELATED * 0.8 || /[?？]\W*$/.test(later)) return undefined;
  const takesBack = TAKES_BACK.test(later) && !TAKES_BACK.test(earlier);
  // Another name alone may as well be a second rule: "staging uses X" leaves "production uses X" standing.
  const kind = differenceBetween(earlier, later)?.kind;
  if (kind === 'name' ? takesBack || (isAbout >= RELATED && terms.size <= 4) : kind)
    return 'reversed';
  if (repeats >= SAME && !kind && terms.size >= 2) return 'repeated';
  return takesBack && !kind ? 'reversed' : undefined;
}
