/** Two steps in the other order. "A before B" and "B after A" agree. */
import { shareOf } from '../terms.ts';
import { haveOneSign, spotAt, termsWithin, type Pair, type Side, type Spot } from './sides.ts';

interface Order {
  spot: Spot;
  first: Set<string>;
  second: Set<string>;
}

const SAME_STEP = 0.66;

function orderOf(side: Side): Order | undefined {
  const [hit, ...more] = side.text.matchAll(/(?<= )(?:before|after)(?= )/gi);
  if (!hit || more.length > 0) return undefined;
  const spot = spotAt(side, [hit.index, hit.index + hit[0].length]);
  const left = termsWithin(side, [0, hit.index]);
  const right = termsWithin(side, [hit.index, side.text.length]);
  return /before/i.test(hit[0])
    ? { spot, first: left, second: right }
    : { spot, first: right, second: left };
}

function isSameStep(a: Set<string>, b: Set<string>): boolean {
  return Math.max(shareOf(a, b), shareOf(b, a)) >= SAME_STEP;
}

export function otherOrder(said: Side, found: Side): Pair | undefined {
  const own = orderOf(said);
  const other = own && orderOf(found);
  if (!own || !other) return undefined;
  const isReversed =
    isSameStep(own.first, other.second) &&
    isSameStep(own.second, other.first) &&
    !isSameStep(own.first, other.first);
  if (!isReversed || !haveOneSign([own.spot, other.spot])) return undefined;
  const [ownWord, otherWord] = [own, other].map(({ spot }) => spot.side.text.slice(...spot.span));
  // Where the word is the same, it is what comes after it that differs.
  const onward = ({ spot: { side, span } }: Order): Spot =>
    spotAt(side, [span[0], side.tokens.at(-1)?.span[1] ?? span[1]]);
  return ownWord === otherWord ? [onward(own), onward(other)] : [own.spot, other.spot];
}
