/** Another number in the same place, or the same numbers in each other's places. */
import type { Span } from '../../../shared/session-views.ts';
import { isNumber } from '../terms.ts';
import {
  areAlike,
  covers,
  haveANeighbour,
  pairsOf,
  spotAt,
  termsWithin,
  type Likeness,
  type Pair,
  type Side,
} from './sides.ts';

const ALIKE: Likeness = [0.6, 0.3];
/** A number that labels something, or is part of a name such as ENT-109, is no quantity. */
const BEFORE_A_LABEL =
  /(?:[A-Za-z#]-?|\b(?:lines?|step|item|task|option|scenario|phase) ~?(?:\d+-)?)$/i;
const PART = /(?:(?![,;，；](?!\d)| and | while ).)+/g;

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
    ) ?? misplacedNumber(said, found)
  );
}

function haveOneDimension(pair: Pair): boolean {
  const [own, other] = pair.map(({ side, span }) => side.tokens.find(covers(span))?.dimension);
  return Boolean(own) && own === other;
}

interface Setting {
  term: string;
  span: Span;
  /** What the number is said of. */
  subject: Set<string>;
}

function settingsOf(side: Side): Setting[] {
  const numbers = numbersOf(side);
  return [...side.text.matchAll(PART)].flatMap(({ 0: words, index }) => {
    const span: Span = [index, index + words.length];
    const [number, ...more] = numbers.filter((each) => covers(each.span)({ span }));
    if (!number || more.length > 0) return [];
    return { ...number, subject: termsWithin(side, span).difference(new Set([number.term])) };
  });
}

/** "The API on 8080 and the admin panel on 9090" does not put the panel on 8080. */
function misplacedNumber(said: Side, found: Side): Pair | undefined {
  const settings = numbersOf(said).length > 1 ? settingsOf(said) : [];
  for (const theirs of settings.length > 1 ? settingsOf(found) : []) {
    const fits = (setting: Setting, rather: Setting): boolean => {
      const distinct = setting.subject.difference(rather.subject);
      return distinct.size > 0 && distinct.isSubsetOf(theirs.subject);
    };
    const same = settings.filter(({ term }) => term === theirs.term);
    const meant = settings.find(
      (rival) => same.length > 0 && same.every((own) => fits(rival, own) && !fits(own, rival)),
    );
    if (meant) return [spotAt(said, meant.span), spotAt(found, theirs.span)];
  }
  return undefined;
}
