/** Finds the pairs of statements that are about one thing, in time that grows with their number. */
import type { Span } from '../../shared/session-views.ts';
import { GROUP_OF } from '../text/difference/alternatives.ts';
import { linesOf, sentencesIn, unwrapped } from '../text/sentences.ts';
import { isNumber, meaningTerms } from '../text/terms.ts';
import { isRetired } from './claims.ts';
import type { Claim } from './detection.ts';

export interface Statement {
  claim: Claim;
  span: Span;
  text: string;
  /** What it is about, numbers aside. */
  subject: Set<string>;
}

/** Words that a rule can have or lack without being about anything else. */
const NEUTRAL = new Set(
  meaningTerms(
    `set keep prefer default value required require mandatory allow allowed permitted forbidden prohibited avoid
     only exactly currently project repository codebase code new remember note important ensure rule team
     listen run runs limit times dependency dependencies package packages manager manage`,
  ),
);
const HAN = /[\u4e00-\u9fff]+/g;
const NEUTRAL_HAN =
  /项目|统一|一律|必须|务必|应该|应当|需要|使用|采用|设置|设为|设定|默认|禁止|严禁|允许|可以|不要|不得|不能|始终|总是|永远|所有|全部|时间|[两二三四五六七八九十的了吗呢吧请我们你这那是把被就都也还和与或在要用为不来里中时作]/g;
export const RULE_OPENING = /^\W*(?:always|never|use|prefer|do not|don't)\b|必须|禁止|不要|使用/i;
const LEANS_BACK =
  /^\W*(?:this (?!project|repo)|that|these|it|they|then|returns?|defaults? to|will|\w+s that)\b|^<|^\[!/i;
const REASON = /[,;]? (?:because|since|so that|otherwise) |[，；]?(?:因为|否则|以免)/i;
const CHOICE = '~';
const SENTENCES = 12;
const LONGEST = 40;
/** How many earlier statements with a term are tried. Only lists made from a template have more. */
const TRIED = 25;

export function subjectOf(text: string): Set<string> {
  const terms = meaningTerms(text.replace(HAN, ' ')).filter(
    (term) => !NEUTRAL.has(term) && !isNumber(term),
  );
  // Pairs of characters would change with the order of the words.
  const characters = (text.match(HAN) ?? []).join('').replace(NEUTRAL_HAN, '');
  return new Set([...terms, ...Array.from(characters)]);
}

/** Chinese takes about two characters to say what a word does. */
export function sizeOf(subject: Iterable<string>): number {
  let size = 0;
  for (const term of subject)
    if (!term.startsWith(CHOICE)) size += term.length === 1 && term > '\u3000' ? 0.5 : 1;
  return size;
}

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
  // "Use pnpm" and "use yarn" share nothing but what they are a choice of.
  for (const term of subject.size <= 2 ? [...subject] : [])
    if (GROUP_OF.has(term)) subject.add(`${CHOICE}${GROUP_OF.get(term)}`);
  return { claim, span, text, subject };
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
    const spare = Math.min(LONGEST, Math.max(1, Math.floor(subject.size * (1 - share))));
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
      if (other.claim !== statement.claim && shared >= Math.min(most - 1, most * share))
        yield [other, statement];
    }
  }
}

/** Rules for different folders have nothing to do with each other. */
function reachOf({ place }: Claim): string {
  return place?.file.reach ?? '';
}
