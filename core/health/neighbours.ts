/** Finds the pairs of statements that are about one thing, in time that grows with their number. */
import type { Span } from '../../shared/session-views.ts';
import { isBan } from '../text/headings.ts';
import { isNegatedAt } from '../text/polarity.ts';
import { linesOf, sentencesIn, unwrapped } from '../text/sentences.ts';
import { isRetired } from './claims.ts';
import type { Claim } from './detection.ts';
import { choicesIn, sizeOf, subjectOf } from './subjects.ts';

export interface Statement {
  claim: Claim;
  span: Span;
  text: string;
  /** What it is about, numbers aside. */
  subject: Set<string>;
  /** Its heading forbids what its words say. */
  isBanned: boolean;
}

export const RULE_OPENING =
  /^\W*(?:always|never|use|prefer|no|do not|don't)\b|\b(?:must|required)\b|必须|禁止|不要|用/i;
const LEANS_BACK =
  /^\W*(?:this (?!project|repo)|that|these|it(?!(?:'s| is) (?:ok|fine))|they|then|returns?|defaults? to|will|\w+s that)\b|^<|^\[!/i;
const REASON = /[,;]? (?:because|since|so that|otherwise) |[，；]?(?:因为|否则|以免)/i;
const SENTENCES = 12;
const LONGEST = 40;
/** How many earlier statements with a term are tried. Only lists made from a template have more. */
const TRIED = 25;

export function isComparable(claim: Claim): boolean {
  return claim.type !== 'handoff' && claim.type !== 'task' && !isRetired(claim);
}

export function sentencesOf(claim: Claim): Statement[] {
  const whole = unwrapped(claim.fields.text ?? '');
  return linesOf(whole)
    .flatMap(({ span, isCode, isHeading }) => (isCode || isHeading ? [] : sentencesIn(whole, span)))
    .slice(0, SENTENCES)
    .map(([start, end]) => {
      const reason = whole.slice(start, end).search(REASON);
      return statementOf(claim, [start, reason > 0 ? start + reason : end]);
    })
    .filter(standsAlone);
}

/** "Defaults to 4 seconds" means nothing without the sentence before it. */
function standsAlone({ text, span, subject, claim }: Statement): boolean {
  const isFirst = !/[^\s*_>-]/.test(claim.text.slice(0, span[0]));
  return !LEANS_BACK.test(text) && (isFirst || RULE_OPENING.test(text) || sizeOf(subject) >= 2);
}

export function statementOf(claim: Claim, span: Span): Statement {
  const text = claim.text.slice(...span);
  const subject = subjectOf(text);
  for (const mark of sizeOf(subject) <= 5 ? choicesIn(text) : []) subject.add(mark);
  const isBanned = claim.context.slice(-2).some(isBan) && !isNegatedAt(text, 0);
  return { claim, span, text, subject, isBanned };
}

/**
 * Each pair with the earlier statement first. Two sets that share most of their terms have one of
 * their rarest in common, so only those are indexed.
 */
export function* pairsAmong(
  statements: Statement[],
  share: number,
): Generator<[Statement, Statement]> {
  const counts = new Map<string, number>();
  for (const { subject } of statements)
    for (const term of subject) counts.set(term, (counts.get(term) ?? 0) + 1);
  const byRarity = (a: string, b: string): number =>
    (counts.get(a) ?? 0) - (counts.get(b) ?? 0) || (a < b ? -1 : 1);
  const earlier = new Map<string, Statement[]>();

  for (const statement of statements) {
    const { subject } = statement;
    const spare = Math.min(LONGEST, Math.ceil(subject.size * (1 - share)));
    const candidates = new Set<Statement>();
    for (const term of [...subject].sort(byRarity).slice(0, spare + 1)) {
      const key = `${reachOf(statement.claim)}\n${term}`;
      const list = earlier.get(key) ?? [];
      earlier.set(key, list);
      for (const other of list.slice(-TRIED)) candidates.add(other);
      list.push(statement);
    }
    for (const other of candidates) {
      const most = Math.max(subject.size, other.subject.size);
      const shared = subject.intersection(other.subject).size;
      if (other.claim !== statement.claim && shared >= Math.min(most - 1, Math.floor(most * share)))
        yield [other, statement];
    }
  }
}

/** Rules for different folders have nothing to do with each other. */
function reachOf({ place }: Claim): string {
  return place?.file.reach ?? '';
}
