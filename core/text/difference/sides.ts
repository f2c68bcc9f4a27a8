/** The two texts of a comparison, and how alike they are around a place in each. */
import type { Span } from '../../../shared/session-views.ts';
import { isNegatedAt } from '../polarity.ts';
import { quantitiesIn, type Quantity } from '../quantities.ts';
import { clausesIn } from '../sentences.ts';
import { shareOf, tokensOf, type Token } from '../terms.ts';

export interface Side {
  text: string;
  /** A quantity is one token, unit and all. */
  tokens: (Token & Partial<Quantity>)[];
  terms: Set<string>;
  isSameSubject?: boolean;
}

/** A place in a text, and the terms on either side of it. */
export interface Spot {
  side: Side;
  span: Span;
  before?: string;
  after?: string;
}

export type Pair = [said: Spot, found: Spot];

/** How much of the rest of the one is in the other, and the other way round. */
export type Likeness = readonly [most: number, some: number];

/** "Change the port from 3000 to 4000" does not say that it is 3000. */
const FORMER_VALUE =
  /(?<=\b(?:chang|mov|switch|bump|rais|lower|increas|reduc|upgrad)\w* (?:\S+ ){0,6}from )\S+(?= to )/gi;

export function sideOf(written: string): Side {
  const text = /from /.test(written)
    ? written.replace(FORMER_VALUE, (value) => ' '.repeat(value.length))
    : written;
  const quantities = quantitiesIn(text);
  const words = tokensOf(text).filter(({ span }) => !quantities.some(covers(span)));
  const tokens = [...words, ...quantities].sort((a, b) => a.span[0] - b.span[0]);
  return { text, tokens, terms: new Set(tokens.map(({ term }) => term)) };
}

export function covers([start, end]: Span): (outer: { span: Span }) => boolean {
  return ({ span }) => span[0] <= start && end <= span[1];
}

export function termsWithin({ tokens }: Side, span: Span): Set<string> {
  return new Set(tokens.filter((token) => covers(token.span)({ span })).map(({ term }) => term));
}

export function spotAt(side: Side, span: Span): Spot {
  const before = side.tokens.findLast((token) => token.span[1] <= span[0])?.term;
  return { side, span, before, after: side.tokens.find((token) => token.span[0] >= span[1])?.term };
}

export function wordsAt({ side, span }: Spot): string {
  return side.text.slice(...span);
}

export function pairsOf(said: Spot[], found: Spot[]): Pair[] {
  return said.flatMap((own) => found.map((other): Pair => [own, other]));
}

export function haveANeighbour([own, other]: Pair): boolean {
  const theirs = [other.before, other.after];
  return [own.before, own.after].some((term) => term !== undefined && theirs.includes(term));
}

/** "Never in production" and "only in test" agree. */
export function haveOneSign([own, other]: Pair): boolean {
  return isNegatedAt(own.side.text, own.span[0]) === isNegatedAt(other.side.text, other.span[0]);
}

/** The terms around the spot: of its whole text, and of its clause. */
function restsOf({ side, span: [start, end] }: Spot): Set<string>[] {
  const clause = clausesIn(side.text).filter(([from, to]) => from <= start && start < to);
  return [[0, side.text.length], ...clause].map(([from = 0, to = 0]) =>
    termsWithin(side, [from, start]).union(termsWithin(side, [end, to])),
  );
}

export function areAlike([own, other]: Pair, [most, some]: Likeness): boolean {
  if (own.side.isSameSubject) return true;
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
