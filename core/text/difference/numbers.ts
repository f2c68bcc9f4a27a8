/** Another number in the same place, or the same numbers in each other's places. */
import { isNumber } from '../terms.ts';
import { misplaced } from './places.ts';
import {
  areAlike,
  covers,
  haveANeighbour,
  pairsOf,
  spotAt,
  type Likeness,
  type Pair,
  type Side,
} from './sides.ts';

const ALIKE: Likeness = [0.6, 0.3];
/** A number that labels something, or is part of a name such as ENT-109, is no quantity. */
const BEFORE_A_LABEL =
  /(?:[A-Za-z#]-?|\b(?:lines?|step|item|task|option|scenario|phase) ~?(?:\d+-)?)$/i;

function numbersOf({ tokens, text }: Side): Side['tokens'] {
  return tokens.filter(
    ({ term, span }) => isNumber(term) && !BEFORE_A_LABEL.test(text.slice(0, span[0])),
  );
}

export function otherNumber(said: Side, found: Side): Pair | undefined {
  // A unit that one side leaves out is no change.
  const isIn = ({ tokens }: Side, { term, figure }: Side['tokens'][number]): boolean =>
    tokens.some((other) => other.term === term || other.term === figure || other.figure === term);
  const onlyIn = (side: Side, other: Side): Pair[0][] =>
    numbersOf(side)
      .filter((number) => !isIn(other, number))
      .map(({ span }) => spotAt(side, span));
  return (
    pairsOf(onlyIn(said, found), onlyIn(found, said)).find(
      (pair) =>
        (said.isSameSubject || haveANeighbour(pair) || haveOneDimension(pair)) &&
        areAlike(pair, ALIKE),
    ) ?? misplaced(said, found, numbersOf)[0]
  );
}

function haveOneDimension(pair: Pair): boolean {
  const [own, other] = pair.map(({ side, span }) => side.tokens.find(covers(span))?.dimension);
  return Boolean(own) && own === other;
}
