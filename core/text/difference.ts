/** Tells whether a rewording says something else: another number, name or polarity. */
import type { Difference, Span } from '../../shared/session-views.ts';
import { ALTERNATIVES } from './alternatives.ts';
import { clausesIn } from './sentences.ts';
import { isNumber, meaningTerms, shareOf, tokensOf, type Token } from './terms.ts';

/** With where it stands on each side. */
export interface Mismatch extends Difference {
  saidAt: Span;
  foundAt: Span;
}

interface Side {
  text: string;
  tokens: Token[];
  terms: Set<string>;
}

/** How much of the rest two texts share before they count as versions of one statement. */
const ALIKE = 0.6;
const NEGATION =
  /\b(?:not|never|no(?![,.!]|$)|none|without|cannot|avoid\w*|instead of|rather than|forbid\w*|prohibit\w*|\w+n['’]t|dont|doesnt|nicht|nie|kein\w*|jamais|nunca|não)\b|不(?![同过仅错断少管论])|没有?|禁止|严禁|切?勿|避免|无需|ない|ません|नहीं|(?<![а-я])(?:не|нельзя)(?![а-я])/gi;
/** These may stand for a negation, or may not. */
const LIKE_A_NEGATION =
  /\b(?:remov|drop|skip|stop|ban|disabl|disallow|omit|exclud|reject|unless|only|leave|untouched|unchanged|immutable|off\b|fail|lack|missing|prevent|before|until|if\b|whether|ask)|[?？只仅]|才|删除/i;
const NAME = /[a-z][A-Z]|^[A-Z]{2}|[a-zA-Z]\d|\w[_./]\w/;
/** What follows one of these is a choice, whatever it looks like. */
const BEFORE_A_CHOICE =
  /\b(?:use[sd]?|using|via|under|to|in|on|with|from|named|called) (?:the )?[`"']?$/i;

export function differenceBetween(saidText: string, foundText: string): Mismatch | undefined {
  const [said, found] = [sideOf(saidText), sideOf(foundText)];
  return (
    otherNumber(said, found) ??
    otherAlternative(said, found) ??
    otherName(said, found) ??
    otherPolarity(said, found)
  );
}

function sideOf(text: string): Side {
  const tokens = tokensOf(text);
  return { text, tokens, terms: new Set(tokens.map(({ term }) => term)) };
}

function mismatch(
  kind: Difference['kind'],
  said: Side,
  saidAt: Span,
  found: Side,
  foundAt: Span,
): Mismatch {
  return {
    kind,
    said: said.text.slice(...saidAt),
    found: found.text.slice(...foundAt),
    saidAt,
    foundAt,
  };
}

/** Whether the clause around each span, or all of either text, is much like the other text. */
function areAlikeBut(said: Side, saidAt: Span, found: Side, foundAt: Span, least = 2): boolean {
  const restOf = ({ tokens }: Side, [start, end]: Span, [from, to]: Span): string[] =>
    tokens
      .filter(
        ({ span }) => span[0] >= from && span[1] <= to && (span[1] <= start || span[0] >= end),
      )
      .map(({ term }) => term);
  const isIn = (side: Side, at: Span, other: Side): boolean =>
    [
      [0, side.text.length] as Span,
      ...clausesIn(side.text).filter(([from, to]) => from <= at[0] && at[0] < to),
    ]
      .map((range) => new Set(restOf(side, at, range)))
      .some(
        (rest) =>
          rest.intersection(other.terms).size >= least && shareOf(rest, other.terms) >= ALIKE,
      );
  return isIn(said, saidAt, found) || isIn(found, foundAt, said);
}

/** Runs of tokens that the other side lacks, each with the terms on either side of it. */
function gapsIn(
  { tokens }: Side,
  other: Side,
): { span: Span; size: number; before?: string; after?: string }[] {
  const gaps = [];
  for (let start = 0; start < tokens.length; start += 1) {
    let end = start;
    while (end < tokens.length && !other.terms.has(tokens[end]?.term ?? '')) end += 1;
    if (end === start) continue;
    const span: Span = [tokens[start]?.span[0] ?? 0, tokens[end - 1]?.span[1] ?? 0];
    gaps.push({
      span,
      size: end - start,
      before: tokens[start - 1]?.term,
      after: tokens[end]?.term,
    });
    start = end;
  }
  return gaps;
}

function otherNumber(said: Side, found: Side): Mismatch | undefined {
  const numbersOnlyIn = ({ tokens }: Side, other: Side): { span: Span; around: string[] }[] =>
    tokens.flatMap(({ term, span }, index) => {
      if (!isNumber(term) || other.terms.has(term)) return [];
      const around = tokens.slice(Math.max(0, index - 2), index + 3).map((token) => token.term);
      return { span, around: around.filter((each) => !isNumber(each)) };
    });
  for (const own of numbersOnlyIn(said, found)) {
    const other = numbersOnlyIn(found, said).find(
      ({ span, around }) =>
        around.some((term) => own.around.includes(term)) &&
        areAlikeBut(said, own.span, found, span),
    );
    if (other) return mismatch('number', said, own.span, found, other.span);
  }
  return undefined;
}

function otherAlternative(said: Side, found: Side): Mismatch | undefined {
  const onlyIn = (side: Side, other: Side, group: RegExp[]): Span | undefined => {
    for (const member of group) {
      const hit = member.exec(side.text);
      if (hit && !member.test(other.text)) return [hit.index, hit.index + hit[0].length];
    }
    return undefined;
  };
  for (const group of ALTERNATIVES) {
    const saidAt = onlyIn(said, found, group);
    const foundAt = saidAt && onlyIn(found, said, group);
    // "Never in production" and "only in test" agree.
    if (!saidAt || !foundAt || isNegated(said, saidAt) !== isNegated(found, foundAt)) continue;
    if (areAlikeBut(said, saidAt, found, foundAt))
      return mismatch('name', said, saidAt, found, foundAt);
  }
  return undefined;
}

function otherName(said: Side, found: Side): Mismatch | undefined {
  const isName = ({ text }: Side, span: Span): boolean => {
    const [before, word] = [
      text.slice(0, span[0]),
      text.slice(Math.max(0, span[0] - 2), span[1] + 2),
    ];
    const isCapitalised = /^[A-Z]/.test(text.slice(...span)) && /[^\s.!?:*"-]\s*$/.test(before);
    return isCapitalised || NAME.test(text.slice(...span)) || /`|\w[_./]\w/.test(word);
  };
  const isChoice = ({ text }: Side, [start]: Span): boolean =>
    BEFORE_A_CHOICE.test(text.slice(0, start));
  const plain = ({ text }: Side, span: Span): string =>
    text
      .slice(...span)
      .toLowerCase()
      .replace(/\W/g, '');

  for (const own of gapsIn(said, found).filter(({ size }) => size <= 2)) {
    for (const other of gapsIn(found, said).filter(({ size }) => size <= 2)) {
      const sameSides = Number(own.before === other.before) + Number(own.after === other.after);
      const isBeside =
        (own.before && own.before === other.before) || (own.after && own.after === other.after);
      const [a, b] = [plain(said, own.span), plain(found, other.span)];
      // A longer form, or a typo put right, is the same name.
      if (
        !isBeside ||
        a.includes(b) ||
        b.includes(a) ||
        (a.length > 4 && a.slice(0, 4) === b.slice(0, 4))
      )
        continue;
      const areNames = isName(said, own.span) && isName(found, other.span);
      const isOnlyChange =
        sameSides === 2 && said.terms.symmetricDifference(found.terms).size === 2;
      const areChoices = isOnlyChange && isChoice(said, own.span) && isChoice(found, other.span);
      const isSameSign = isNegated(said, own.span) === isNegated(found, other.span);
      if ((areNames || areChoices) && isSameSign && areAlikeBut(said, own.span, found, other.span))
        return mismatch('name', said, own.span, found, other.span);
    }
  }
  return undefined;
}

/** Two negations cancel: "not without asking" says to ask. */
function isNegative(clause: string): boolean {
  return (clause.match(NEGATION)?.length ?? 0) % 2 === 1;
}

function isNegated({ text }: Side, [at]: Span): boolean {
  const clause = clausesIn(text).find(([, end]) => at < end);
  return clause !== undefined && isNegative(text.slice(...clause));
}

function otherPolarity(said: Side, found: Side): Mismatch | undefined {
  const clausesOf = ({ text }: Side): { span: Span; text: string; terms: Set<string> }[] =>
    clausesIn(text)
      .flatMap((clause) => partsOf(text, clause))
      .map((span) => ({
        span,
        text: text.slice(...span),
        terms: new Set(meaningTerms(text.slice(...span))),
      }));
  const negationIn = ({ span, text }: { span: Span; text: string }): Span => {
    const [hit] = isNegative(text) ? text.matchAll(NEGATION) : [];
    return hit ? [span[0] + hit.index, span[0] + hit.index + hit[0].length] : [span[0], span[0]];
  };
  const [owns, others] = [clausesOf(said), clausesOf(found)];
  const areTwins = (a: Set<string>, b: Set<string>): boolean =>
    shareOf(a, b) >= ALIKE && shareOf(b, a) >= ALIKE;

  for (const own of owns) {
    if (own.terms.size < 2 && shareOf(said.terms, found.terms) < 0.8) continue;
    const isOpposite = ({ text }: { text: string }): boolean =>
      isNegative(text) !== isNegative(own.text);
    const twins = others.filter(({ terms }) => areTwins(own.terms, terms));
    const [twin] = twins;
    if (!twin || !twins.every(isOpposite)) continue;
    if (owns.some((other) => isOpposite(other) && areTwins(other.terms, twin.terms))) continue;
    const [positive, negative] = isNegative(own.text) ? [twin, own] : [own, twin];
    const standIn = LIKE_A_NEGATION.exec(positive.text)?.[0].toLowerCase();
    if (standIn && !negative.text.toLowerCase().includes(standIn)) continue;
    if (/[?？]/.test(own.text + twin.text)) continue;
    return mismatch('polarity', said, negationIn(own), found, negationIn(twin));
  }
  return undefined;
}

/** "Use pnpm and never npm" has two polarities. */
function partsOf(text: string, [start, end]: Span): Span[] {
  const turn = /\sand (?=not |never |don|do not )|(?<=\b(?:use|prefer) \S+) (?=not )/i.exec(
    text.slice(start, end),
  );
  return turn
    ? [
        [start, start + turn.index],
        [start + turn.index + turn[0].length, end],
      ]
    : [[start, end]];
}
