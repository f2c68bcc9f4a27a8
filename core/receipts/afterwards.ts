/** What the person's later words make of an earlier statement. */
import { differenceBetween } from '../text/difference.ts';
import { substitutedIn } from '../text/substitution.ts';
import { isNumber, meaningTerms, shareOf } from '../text/terms.ts';
import type { Wording } from './compare.ts';

export type Sequel = 'reversed' | 'repeated';

const TAKES_BACK =
  /\b(?:actually|instead|scratch that|no,? wait|(?<!n['’]?t |not )forget|never ?mind|no longer|any ?more|after all|changed my mind|on second thought|ignore|disregard|revert|switch(?:ing)? to|from now on|take that back|is (?:fine|ok(?:ay)?) now)\b|改为|改成|算了|不用了|取消|不再/i;
/** It needs no words of what it takes back, which is what was said just before. */
const WITHDRAWS = /^\W*(?:\w+\W+){0,2}(?:scratch|forget|ignore|disregard|strike) that\b/i;
/** It names only the subject of what it takes back. "Ignore the eslint rule" is about the code. */
const WITHDRAWS_TOPIC =
  /^\W*(?:(?:no|actually|wait|sorry|ok(?:ay)?|oh|also|and|please)\W+)*(?:(?:never ?mind|forget|ignore|disregard|scratch) (?:what I (?:said|told you)|(?:the|that|my) rule) (?:about|on) ([^,.;!?]{1,60})|(?:never ?mind|forget(?: about)?|scratch) (?:the|that|my) ([^,.;!?]{1,60}?) (?:rule|thing|instruction))(?=[,.;!]|$)/i;
const AMENDS =
  /^\W*(?:(?:no|actually|wait|sorry|ok(?:ay)?|hmm+)\W+)*(?:let's )?make (?:it|that)\b|改[为成]/i;
const SAME = 0.8;
const RELATED = 0.5;
const CACHED_PAIRS = 20_000;

/** Behind the proxy a session is assessed again with every turn, and nearly all of its pairs are old. */
const differences = new Map<string, ReturnType<typeof differenceBetween>>();

/** Indexes later statements, and gives the last word that they have on an earlier one. */
export function sequelsIn<Later extends Wording>(
  statements: Later[],
): (earlier: Wording, isLater: (statement: Later) => boolean) => Sequel | undefined {
  const byTerm = new Map<string, { statement: Later; terms: Set<string>; order: number }[]>();
  for (const [order, statement] of statements.entries()) {
    const entry = { statement, terms: new Set(meaningTerms(statement.text)), order };
    for (const term of entry.terms) {
      byTerm.getOrInsert(term, []).push(entry);
    }
  }

  const successors = new Map<Wording, Later | undefined>(
    statements.map((statement, order) => [statement, statements[order + 1]]),
  );

  const withdrawals = statements.flatMap((statement) => {
    const topic = new Set(
      meaningTerms(WITHDRAWS_TOPIC.exec(statement.text)?.slice(1).join(' ') ?? ''),
    );
    return topic.size > 0 ? { statement, topic } : [];
  });

  return (earlier, isLater) => {
    const terms = new Set(meaningTerms(earlier.text));
    if (withdrawals.some(({ statement, topic }) => isLater(statement) && topic.isSubsetOf(terms)))
      return 'reversed';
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
    const next = successors.get(earlier);
    return next && isLater(next) && amends(next.text, terms) ? 'reversed' : undefined;
  };
}

/** "Scratch that", or "make it 5" after another number. */
function amends(later: string, earlier: Set<string>): boolean {
  const terms = meaningTerms(later);
  const hasOtherNumber =
    terms.some((term) => isNumber(term) && !earlier.has(term)) && [...earlier].some(isNumber);
  return WITHDRAWS.test(later) || (AMENDS.test(later) && terms.length <= 3 && hasOtherNumber);
}

export function reverses(later: string, earlier: string): boolean {
  const [terms, own] = [new Set(meaningTerms(earlier)), new Set(meaningTerms(later))];
  return terms.intersection(own).size >= 2 && sequelOf(earlier, terms, later, own) === 'reversed';
}

function differenceOf(earlier: string, later: string): ReturnType<typeof differenceBetween> {
  const pair = `${earlier}\0${later}`;
  if (differences.size > CACHED_PAIRS) differences.clear();
  return differences.getOrInsertComputed(pair, () => differenceBetween(earlier, later));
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
  const kind = differenceOf(earlier, later)?.kind;
  // With another subject it is a second rule: "staging uses X" leaves "production uses X" standing.
  const isOfAnother = [terms.difference(own), own.difference(terms)].every((only) =>
    [...only].some((term) => !isNumber(term)),
  );
  if (kind === 'name' ? takesBack || (isAbout >= RELATED && terms.size <= 3) : kind)
    return kind === 'name' || takesBack || !isOfAnother ? 'reversed' : undefined;
  if (repeats >= SAME && !kind && terms.size >= 2 && !substitutedIn(earlier, later))
    return 'repeated';
  return takesBack && !kind ? 'reversed' : undefined;
}
