/** Another name or option in the same place. */
import type { Span } from '../../../shared/session-views.ts';
import { rejectedTerms } from '../polarity.ts';
import { isNumber, shareOf } from '../terms.ts';
import { ALTERNATIVES } from './alternatives.ts';
import { misplaced } from './places.ts';
import {
  areAlike,
  covers,
  haveANeighbour,
  haveOneSign,
  pairsOf,
  spotAt,
  wordsAt,
  type Likeness,
  type Pair,
  type Side,
  type Spot,
} from './sides.ts';

const ALIKE_BUT_FOR_AN_OPTION: Likeness = [0.66, 0.5];
const ALIKE_BUT_FOR_A_NAME: Likeness = [0.8, 0.66];
const SHORT_SENTENCE = 7;
/** Two names, and what each is said of. */
const LEAST_FOR_A_SWAP = 4;
const WORD = /[\w@](?:[\w./@:-]*\w)?/g;
const NAME = /[a-z][A-Z]|^[A-Z]{2}|[a-zA-Z]-?\d|\w[_./]\w/;
/** What follows one of these is a choice, whatever it looks like. */
const BEFORE_A_CHOICE =
  /\b(?:use[sd]?|using|via|under|to|in|on|with|from|named|called) (?:the )?[`"']?$/i;
const BEFORE_A_HAN_CHOICE = /[由用叫找给到]$/;
/** A capital at the start of a sentence shows nothing, but what comes next can. */
const AFTER_A_PERSON =
  /^ (?:owns|maintains|handles|reviews|approves|leads|manages|signs|decides|is (?:the|our|responsible|in charge|on call))\b/;

export function otherName(said: Side, found: Side): Pair | undefined {
  return (
    swappedChoice(said, found) ??
    swappedNames(said, found) ??
    otherWord(said, found) ??
    otherHanWord(said, found)
  );
}

export function otherOption(said: Side, found: Side): Pair | undefined {
  const onlyIn = (side: Side, other: Side, group: RegExp[]): Spot[] =>
    group.flatMap((member) => {
      const hit = member.exec(side.text);
      if (!hit || member.test(other.text)) return [];
      const span: Span = [hit.index, hit.index + hit[0].length];
      const isUnit = side.tokens.some((token) => token.figure && covers(span)(token));
      return isUnit ? [] : spotAt(side, span);
    });
  return ALTERNATIVES.values()
    .flatMap((group) => {
      const own = onlyIn(said, found, group);
      return own.length > 0 ? pairsOf(own, onlyIn(found, said, group)) : [];
    })
    .find((pair) => areAlike(pair, ALIKE_BUT_FOR_AN_OPTION) && haveOneSign(pair));
}

/** "Postgres, not Redis" and "Redis, not Postgres": each chooses what the other turns down. */
function swappedChoice(said: Side, found: Side): Pair | undefined {
  const ownRejects = rejectedTerms(said.text);
  if (ownRejects.size === 0) return undefined;
  const theirRejects = rejectedTerms(found.text);
  const own = said.tokens.find(({ term }) => theirRejects.has(term) && !ownRejects.has(term));
  const other = found.tokens.find(({ term }) => ownRejects.has(term) && !theirRejects.has(term));
  const pair = own && other && ([spotAt(said, own.span), spotAt(found, other.span)] as Pair);
  return pair && haveOneSign(pair) ? pair : undefined;
}

/** "Postgres for orders and Redis for sessions", the other way round. Names are many, so one out of place shows too little. */
function swappedNames(said: Side, found: Side): Pair | undefined {
  const isValue = (side: Side, span: Span): boolean => {
    const spot = spotAt(side, span);
    return (
      isName(spot) ||
      ALTERNATIVES.some((group) => group.some((member) => member.test(wordsAt(spot))))
    );
  };
  if (said.terms.intersection(found.terms).size < LEAST_FOR_A_SWAP) return undefined;
  const [pair, another] = misplaced(said, found, (side) =>
    side.tokens.filter(({ span }) => isValue(side, span)),
  );
  return pair && another && haveOneSign(pair) ? pair : undefined;
}

function otherWord(said: Side, found: Side): Pair | undefined {
  const onlyIn = (side: Side, other: Side): Spot[] =>
    Array.from(side.text.matchAll(WORD), ({ 0: word, index }): Span => [index, index + word.length])
      .filter((span) =>
        side.tokens.some((token) => covers(token.span)({ span }) && !other.terms.has(token.term)),
      )
      .map((span) => spotAt(side, span));
  const [own, others] = [onlyIn(said, found), onlyIn(found, said)];
  const isOnlyChange = own.length === 1 && others.length === 1;
  return pairsOf(own, others).find(
    (pair) =>
      !pair.some((spot) => isNumber(wordsAt(spot))) &&
      ((pair.every(isName) && (isOnlyChange || areInOnePlace(pair))) ||
        (isOnlyChange && areChoices(pair))) &&
      !isSameName(pair) &&
      areAlike(pair, ALIKE_BUT_FOR_A_NAME) &&
      haveOneSign(pair),
  );
}

/** In a long sentence, many names have one neighbour in common by chance. */
function areInOnePlace(pair: Pair): boolean {
  const [own, other] = pair;
  return Math.max(own.side.terms.size, other.side.terms.size) <= SHORT_SENTENCE
    ? haveANeighbour(pair)
    : own.before === other.before && own.after === other.after;
}

/** A longer form, or a typo put right, is the same name. */
function isSameName(pair: Pair): boolean {
  const [a = '', b = ''] = pair.map((spot) => wordsAt(spot).toLowerCase().replace(/\W/g, ''));
  return (
    a.includes(b) ||
    b.includes(a) ||
    (Math.abs(a.length - b.length) <= 1 && a.length > 4 && shareOf(a, new Set(b)) === 1)
  );
}

function isName(spot: Spot): boolean {
  const [before, after] = [
    spot.side.text.slice(0, spot.span[0]),
    spot.side.text.slice(spot.span[1]),
  ];
  const word = wordsAt(spot);
  const isCapitalised =
    /^[A-Z]/.test(word) && (/[^\s.!?:*"(—-]\s*$/.test(before) || AFTER_A_PERSON.test(after));
  return isCapitalised || NAME.test(word) || before.endsWith('`') || after.startsWith('/');
}

function areChoices(pair: Pair): boolean {
  const [own, other] = pair.map(({ side, span }) =>
    BEFORE_A_CHOICE.exec(side.text.slice(0, span[0]))?.[0].toLowerCase(),
  );
  return own !== undefined && other !== undefined && (own === other || haveANeighbour(pair));
}

/** Without spaces, a name shows only as the few characters by which two sentences differ. */
function otherHanWord(said: Side, found: Side): Pair | undefined {
  const [a = '', b = ''] = [said, found].map(({ text }) => text.replace(/[。.！\s]+$/, ''));
  let [start, tail] = [0, 0];
  while (start < a.length && a[start] === b[start]) start += 1;
  while (tail < Math.min(a.length, b.length) - start && a.at(-1 - tail) === b.at(-1 - tail))
    tail += 1;
  const pair: Pair = [
    spotAt(said, [start, a.length - tail]),
    spotAt(found, [start, b.length - tail]),
  ];
  const [own = '', other = ''] = pair.map(wordsAt);
  const areNames =
    BEFORE_A_HAN_CHOICE.test(a.slice(0, start)) &&
    [own, other].every((word) => /^[\u4e00-\u9fff]{2,4}$/.test(word)) &&
    shareOf(own, new Set(other)) === 0;
  return areNames && start + tail >= 4 ? pair : undefined;
}
