/** Whether clauses say yes or no. */
import type { Span } from '../../shared/session-views.ts';
import { clausesIn } from './sentences.ts';
import { meaningTerms } from './terms.ts';

interface Clause {
  span: Span;
  text: string;
  terms: Set<string>;
  isNegative: boolean;
}

const NEGATION =
  /\b(?:not(?! (?:so|only|just|sure|yet|forget)\b)|never(?! forget| mind)|(?<=\w-)free|no(?![,.!-]|$)|none|without|cannot|avoid\w*|instead of|rather than|^over(?= )|forbid\w*|prohibit\w*|(?:\w+n['’]t|dont)(?! forget)|doesnt|nicht|nie|kein\w*|jamais|nunca|não)\b|不(?![同过仅错断少管论低]|得?超|要忘)|没有?|禁止|严禁|切?勿|避免|(?<![特区识分级类性告个差鉴])别(?![名人的])|无需|ない|ません|금지|마세요|않|नहीं|(?<![а-я])(?:не|нельзя)(?![а-я])/gi;
/** These may stand for a negation, or may not. */
const LIKE_A_NEGATION =
  /\b(?:remov|drop|skip|stop|ban|disabl|disallow|omit|exclud|reject|unless|only|leave|untouched|unchanged|immutable|off\b|fail|lack|missing|prevent|before|until|if\b|whether|ask)|[只仅才]|删除/gi;
const RESTRICTS =
  /\b(?:no|not|non|nothing|neither|declin\w+|refus\w+|restrict\w*|limit\w*|exclusiv\w+|sole\w*|just|must|requir\w+|ke(?:ep|pt)|preserv\w+|retain\w*|mask\w*|redact\w*|block\w*|against|off-limits)\b/i;
const CANCELLATION =
  /\bno longer (?:appl(?:y|ies)|holds?|stands?|in (?:force|effect))\b|(?<=\b(?:rule|requirement|constraint|instruction|restriction|decision) (?:was|is|has been) (?:later |since |now )?)(?:dropped|withdrawn|lifted|revoked|rescinded|cancell?ed|retracted)\b|不再适用|已(?:作废|撤回)/i;
/** "Use pnpm and never npm" has two polarities. */
const TURN =
  /\sand (?=not |never |don|do not )|(?<=\b(?:use|prefer) \S+) (?=not )|(?<=\b(?:prefer|favou?r) .{1,40}) (?=over )/i;

function clausesOf(text: string): Clause[] {
  return clausesIn(text)
    .flatMap(([start, end]): Span[] => {
      const turn = TURN.exec(text.slice(start, end));
      if (!turn) return [[start, end]];
      return [
        [start, start + turn.index],
        [start + turn.index + turn[0].length, end],
      ];
    })
    .map((span) => {
      const words = text.slice(...span);
      // Two negations cancel: "not without asking" says to ask.
      const isNegative = (words.match(NEGATION)?.length ?? 0) % 2 === 1;
      return {
        span,
        text: words,
        isNegative,
        terms: new Set(meaningTerms(words.replace(NEGATION, ' '))),
      };
    });
}

export function isNegatedAt(text: string, at: number): boolean {
  return clausesOf(text).find(({ span }) => at < span[1])?.isNegative ?? false;
}

/** What a text turns down in a word or two: the "Redis" of "Postgres, not Redis". */
export function rejectedTerms(text: string): Set<string> {
  const clauses = clausesOf(text);
  const brief = clauses.filter(({ isNegative, terms }) => isNegative && terms.size <= 2);
  return new Set(clauses.length > 1 ? brief.flatMap(({ terms }) => [...terms]) : []);
}

/** Where a text says that a rule has ended. */
export function cancellationIn(text: string): Span | undefined {
  const hit = CANCELLATION.exec(text);
  return hit ? [hit.index, hit.index + hit[0].length] : undefined;
}

/** Whether a text could be forbidding or limiting something, in any words. */
export function mayRestrict(text: string): boolean {
  return text.search(NEGATION) >= 0 || text.search(LIKE_A_NEGATION) >= 0 || RESTRICTS.test(text);
}

/** One has all the terms of the other, and little else. */
function areTwins({ terms: a }: Clause, { terms: b }: Clause): boolean {
  const [fewer, more] = a.size <= b.size ? [a, b] : [b, a];
  const shared = fewer.intersection(more).size;
  return shared > 0 && shared >= Math.ceil(fewer.size * 0.8) && shared >= more.size * 0.6;
}

/** The negation on each side of a clause that one text affirms and the other denies. One span is empty. */
export function oppositionIn(
  said: string,
  found: string,
): [saidAt: Span, foundAt: Span] | undefined {
  if (/[?？]/.test(said + found)) return undefined;
  const [owns, others] = [clausesOf(said), clausesOf(found)];
  const size = owns.reduce((sum, { terms }) => sum + terms.size, 0);
  for (const own of owns) {
    const isOpposite = (other: Clause): boolean => other.isNegative !== own.isNegative;
    const twins = others.filter((other) => areTwins(own, other));
    const [twin] = twins;
    if (!twin || !twins.every(isOpposite)) continue;
    if (owns.some((other) => isOpposite(other) && areTwins(other, twin))) continue;
    // A small part of a sentence counts only where the rest is matched too: "pnpm, not npm".
    const isSmall = own.terms.size < Math.max(2, size * 0.4);
    if (isSmall && !owns.every((each) => others.some((other) => areTwins(each, other)))) continue;

    const [positive, negative] = own.isNegative ? [twin, own] : [own, twin];
    const standIns = positive.text.toLowerCase().match(LIKE_A_NEGATION) ?? [];
    if (standIns.every((word) => negative.text.toLowerCase().includes(word)))
      return [negationIn(own, twin), negationIn(twin, own)];
  }
  return undefined;
}

/** Of the one that has more. Both may have a "without". */
function negationIn({ span: [start], text }: Clause, other: Clause): Span {
  const [hits, theirs] = [
    [...text.matchAll(NEGATION)],
    other.text.toLowerCase().match(NEGATION) ?? ([] as string[]),
  ];
  const isMore = hits.length > theirs.length;
  const hit = isMore
    ? (hits.find(([word]) => !theirs.includes(word.toLowerCase())) ?? hits[0])
    : undefined;
  return hit ? [start + hit.index, start + hit.index + hit[0].length] : [start, start];
}
