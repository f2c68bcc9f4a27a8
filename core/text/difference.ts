/** Tells whether a rewording says something else: another number, name or polarity. It errs towards no. */
import type { Difference, Span } from '../../shared/session-views.ts';
import { ALTERNATIVES } from './alternatives.ts';
import { isNegatedAt, oppositionIn } from './polarity.ts';
import { clausesIn } from './sentences.ts';
import { isNumber, shareOf, tokensOf, type Token } from './terms.ts';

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

/** A place in a text, and the terms on either side of it. */
interface Spot {
  side: Side;
  span: Span;
  before?: string;
  after?: string;
}

type Pair = [said: Spot, found: Spot];

/** How much of the rest of the one is in the other, and the other way round. */
const ALIKE_BUT_FOR_A_NUMBER = [0.6, 0.34] as const;
const ALIKE_BUT_FOR_AN_OPTION = [0.66, 0.5] as const;
const ALIKE_BUT_FOR_A_NAME = [0.8, 0.66] as const;
/** A number that labels something, or is part of a name such as ENT-109, is no quantity. */
const BEFORE_A_LABEL =
  /(?:[A-Za-z#]-?|\b(?:lines?|step|item|task|option|scenario|phase) ~?(?:\d+-)?)$/i;
const WORD = /[\w@](?:[\w./@:-]*\w)?/g;
const NAME = /[a-z][A-Z]|^[A-Z]{2}|[a-zA-Z]\d|\w[_./-]\w/;
/** What follows one of these is a choice, whatever it looks like. */
const BEFORE_A_CHOICE =
  /\b(?:use[sd]?|using|via|under|to|in|on|with|from|named|called) (?:the )?[`"']?$/i;

export function differenceBetween(saidText: string, foundText: string): Mismatch | undefined {
  const [said, found] = [sideOf(saidText), sideOf(foundText)];
  const mismatch = (kind: Difference['kind'], saidAt: Span, foundAt: Span): Mismatch => {
    return {
      kind,
      said: saidText.slice(...saidAt),
      found: foundText.slice(...foundAt),
      saidAt,
      foundAt,
    };
  };
  const numbers = otherNumber(said, found);
  if (numbers) return mismatch('number', numbers[0].span, numbers[1].span);
  const names = otherOption(said, found) ?? otherName(said, found);
  if (names) return mismatch('name', names[0].span, names[1].span);
  const negations = oppositionIn(saidText, foundText);
  return negations && mismatch('polarity', ...negations);
}

function sideOf(text: string): Side {
  const tokens = tokensOf(text);
  return { text, tokens, terms: new Set(tokens.map(({ term }) => term)) };
}

function spotAt(side: Side, span: Span): Spot {
  const before = side.tokens.findLast((token) => token.span[1] <= span[0])?.term;
  return { side, span, before, after: side.tokens.find((token) => token.span[0] >= span[1])?.term };
}

function pairsOf(said: Spot[], found: Spot[]): Pair[] {
  return said.flatMap((own) => found.map((other): Pair => [own, other]));
}

function haveANeighbour([own, other]: Pair): boolean {
  const theirs = [other.before, other.after];
  return [own.before, own.after].some((term) => term !== undefined && theirs.includes(term));
}

/** "Never in production" and "only in test" agree. */
function haveOneSign([own, other]: Pair): boolean {
  return isNegatedAt(own.side.text, own.span[0]) === isNegatedAt(other.side.text, other.span[0]);
}

/** The terms around the spot: of its whole text, and of its clause. */
function restsOf({ side, span: [start, end] }: Spot): Set<string>[] {
  const clause = clausesIn(side.text).filter(([from, to]) => from <= start && start < to);
  const outside = side.tokens.filter(({ span }) => span[1] <= start || span[0] >= end);
  return [[0, side.text.length], ...clause].map(
    ([from = 0, to = 0]) =>
      new Set(
        outside.filter(({ span }) => span[0] >= from && span[1] <= to).map(({ term }) => term),
      ),
  );
}

function areAlike([own, other]: Pair, [most, some]: readonly [number, number]): boolean {
  const others = restsOf(other);
  return restsOf(own).some((a) =>
    others.some((b) => {
      const shares = [shareOf(a, b), shareOf(b, a)];
      // "Use pnpm" and "use yarn" have no more than that to share.
      const isEnough =
        a.intersection(b).size >= Math.min(2, own.side.terms.size - 1, other.side.terms.size - 1);
      const isBare = own.side.terms.size === 1 && other.side.terms.size === 1;
      return isBare || (isEnough && Math.max(...shares) >= most && Math.min(...shares) >= some);
    }),
  );
}

function otherNumber(said: Side, found: Side): Pair | undefined {
  const onlyIn = (side: Side, other: Side): Spot[] =>
    side.tokens
      .filter(
        ({ term, span }) =>
          isNumber(term) &&
          !other.terms.has(term) &&
          !BEFORE_A_LABEL.test(side.text.slice(0, span[0])),
      )
      .map(({ span }) => spotAt(side, span));
  return pairsOf(onlyIn(said, found), onlyIn(found, said)).find(
    (pair) => haveANeighbour(pair) && areAlike(pair, ALIKE_BUT_FOR_A_NUMBER),
  );
}

function otherOption(said: Side, found: Side): Pair | undefined {
  const onlyIn = (side: Side, other: Side, group: RegExp[]): Spot[] =>
    group.flatMap((member) => {
      const hit = member.exec(side.text);
      return hit && !member.test(other.text)
        ? spotAt(side, [hit.index, hit.index + hit[0].length])
        : [];
    });
  return ALTERNATIVES.values()
    .flatMap((group) => {
      const own = onlyIn(said, found, group);
      return own.length > 0 ? pairsOf(own, onlyIn(found, said, group)) : [];
    })
    .find((pair) => areAlike(pair, ALIKE_BUT_FOR_AN_OPTION) && haveOneSign(pair));
}

function otherName(said: Side, found: Side): Pair | undefined {
  const onlyIn = (side: Side, other: Side): Spot[] =>
    Array.from(side.text.matchAll(WORD), ({ 0: word, index }): Span => [index, index + word.length])
      .filter(([start, end]) =>
        side.tokens.some(
          ({ term, span }) => span[0] >= start && span[1] <= end && !other.terms.has(term),
        ),
      )
      .map((span) => spotAt(side, span));
  const [own, others] = [onlyIn(said, found), onlyIn(found, said)];
  const isOnlyChange = own.length === 1 && others.length === 1;
  return pairsOf(own, others).find((pair) => {
    const [a = '', b = ''] = pair.map(({ side, span }) =>
      side.text
        .slice(...span)
        .toLowerCase()
        .replace(/\W/g, ''),
    );
    // A longer form, or a typo put right, is the same name.
    const isSameName =
      a.includes(b) ||
      b.includes(a) ||
      (Math.abs(a.length - b.length) <= 1 && a.length > 4 && shareOf(a, new Set(b)) === 1);
    const areNames = pair.every(isName) || (isOnlyChange && pair.every(isChoice));
    return (
      !isSameName &&
      areNames &&
      haveANeighbour(pair) &&
      areAlike(pair, ALIKE_BUT_FOR_A_NAME) &&
      haveOneSign(pair)
    );
  });
}

function isName({ side: { text }, span }: Spot): boolean {
  const [before, word] = [text.slice(0, span[0]), text.slice(...span)];
  const isCapitalised = /^[A-Z]/.test(word) && /[^\s.!?:*"(—-]\s*$/.test(before);
  return (
    !isNumber(word) &&
    (isCapitalised || NAME.test(word) || before.endsWith('`') || text.charAt(span[1]) === '/')
  );
}

function isChoice({ side, span }: Spot): boolean {
  return BEFORE_A_CHOICE.test(side.text.slice(0, span[0]));
}
