/** How much of their subject two statements share, and what kind of words each has alone. */
import type { Features } from './features.ts';
import type { Frame } from './frame.ts';
import { stemOf } from './lexicon.ts';
import { isTelling, type Overlap, type Side } from './overlap.ts';
import { signsOf } from './signs.ts';
import type { Term } from './terms.ts';
import { isVague } from './unsaid.ts';
import { CUE } from './words/cues.ts';

/** Most rules weigh less than this. */
const USUAL_WEIGHT = 6;

/** The lists do not say which words of another language matter. */
const FOREIGN = /[\u00c0-\u1fff\u3041-\u30ff\uac00-\ud7af]/;

/** No score makes up for this much that each has alone, so no more evidence is gathered. */
export function areRemote({ sides: [a, b], shared }: Overlap): boolean {
  return (
    Math.min(a.rest, b.rest) > Math.min(2.5, shared * 0.9) ||
    a.rest + b.rest > Math.min(2 + shared, 5 + shared / 2)
  );
}

/** A name ending in `Both` measures what each has of its own, and one ending in `One` what either has. */
export function measuresOf(overlap: Overlap): Features {
  const {
    sides: [a, b],
    shared,
  } = overlap;
  const base = shared + 0.3;
  const [lesser, greater] = [Math.min(a.rest, b.rest), Math.max(a.rest, b.rest)];
  const sharedOf = (test: (term: Term) => boolean): number =>
    Math.min(2, countIn(a, test), countIn(b, test));
  const loneOf = (test: (term: Term) => boolean): number =>
    Math.max(weigh(a.lone.filter(test)), weigh(b.lone.filter(test)));
  const closings = [closingOf(a), closingOf(b)].map(weigh);
  const telling = [a, b].filter(({ lone }) => lone.some(isTelling)).length;
  // One who writes two rules side by side changes only the words that matter.
  const echo = echoOf(a.frame, b.frame);
  const measures = {
    bias: 1,
    shared: Math.min(shared, 3.5),
    scant: Math.max(0, 1.5 - shared),
    containment: base / (base + lesser),
    dilution: greater / (base + greater),
    sharedNames: sharedOf(isRare),
    sharedDeed: Math.min(1, sharedOf(isDeed)),
    sharedCommon: sharedOf(({ role }) => role === 'everyday'),
    sharedInOtherWords: Math.min(2, rewordedIn(a, b), rewordedIn(b, a)),
    sharedSubject: overlap.sides.filter((side) => hasSubjectIn(side, side.matched)).length,
    ownSubjects: Number(overlap.sides.every((side) => hasSubjectIn(side, side.lone))),
    // A word that no list has is more often chatter than a listed one is.
    restUnlisted: loneOf(({ role, isName }) => role === 'word' && !isName),
    restCommon: loneOf(({ role }) => role === 'everyday'),
    universal: overlap.sides.filter(isUniversal).length,
    unsaid: weigh([...a.unsaid, ...b.unsaid]),
    restBoth: lesser,
    restOne: greater,
    tellingBoth: Number(telling === 2),
    tellingOne: Number(telling > 0),
    echoBoth: echo ** 2 * Math.min(1, lesser),
    echoOne: echo ** 2 * Math.min(1, greater),
    asideBoth: Math.log1p(Math.min(a.aside, b.aside)),
    asideOne: Math.log1p(Math.max(a.aside, b.aside)),
    turnedDown: Math.log1p(a.turnedDown + b.turnedDown),
    closingBoth: Math.min(...closings),
    closingOne: Math.max(...closings),
    deeds: loneOf(isDeed),
    code: loneOf(({ isCode }) => isCode),
    codeBoth: Number([a, b].every(({ lone }) => lone.some(({ isCode }) => isCode))),
    cases: loneOf((term) => term.isCondition && isTelling(term)),
    casesBoth: Number(
      overlap.sides.every(({ terms }) => terms.some(({ isCondition }) => isCondition)) &&
        loneOf((term) => term.isCondition && isTelling(term)) > 0,
    ),
    openingBoth: Math.min(weigh(openingOf(a)), weigh(openingOf(b))),
    restLeading: Math.max(leadOf(a), leadOf(b)),
    restVague: loneOf(isVague),
    attributesBoth: Number(
      overlap.sides.every(({ lone }) => lone.some(({ role }) => role === 'attribute')),
    ),
    // The freer the rewording, the less a word of its own tells.
    restReworded: Math.min(2, greater) * (1 - echo) ** 2,
    foreign: loneOf(({ spelling }) => FOREIGN.test(spelling)),
    sentences: Math.log1p(Math.max(stopsIn(a), stopsIn(b))),
    // Two long statements share much by chance, and have room for a difference that is not seen.
    lengthBoth: Math.log(Math.max(1, Math.min(a.frame.weight, b.frame.weight) / USUAL_WEIGHT)),
    lengthOne: Math.log(Math.max(1, Math.max(a.frame.weight, b.frame.weight) / USUAL_WEIGHT)),
  };
  return Object.assign(measures, signsOf(overlap.sides, echo));
}

export function weigh(terms: Term[]): number {
  return Math.log1p(terms.reduce((total, { weight }) => total + weight, 0));
}

function countIn({ matched }: Side, test: (term: Term) => boolean): number {
  return new Set(matched.filter(test).map(({ id }) => id)).size;
}

function rewordedIn({ matched }: Side, { frame }: Side): number {
  const stems = frame.terms.map(({ spelling }) => stemOf(spelling));
  return matched.filter((term) => isTelling(term) && !stems.includes(stemOf(term.spelling))).length;
}

function stopsIn({ frame: { tokens } }: Side): number {
  return tokens.slice(0, -1).filter(({ spelling }) => /^[.!?。！]$/.test(spelling)).length;
}

/** The share of their words, grammar included, that the two have in one order. */
function echoOf(a: Frame, b: Frame): number {
  const lengths = new Uint16Array(b.tokens.length + 1);
  for (const { spelling } of a.tokens) {
    let diagonal = 0;
    for (let index = 0; index < b.tokens.length; index += 1) {
      const above = lengths[index + 1] ?? 0;
      lengths[index + 1] =
        b.tokens[index]?.spelling === spelling
          ? diagonal + 1
          : Math.max(above, lengths[index] ?? 0);
      diagonal = above;
    }
  }
  return (2 * (lengths.at(-1) ?? 0)) / Math.max(1, a.tokens.length + b.tokens.length);
}

function isRare({ role, spelling }: Term): boolean {
  return role === 'literal' || role === 'option' || (role === 'word' && spelling.length > 1);
}

function isDeed({ role }: Term): boolean {
  return role === 'action';
}

/** Its first noun is what it is about. */
function hasSubjectIn({ terms }: Side, some: Term[]): boolean {
  const subject = terms.find((term) => isTelling(term) && !isDeed(term) && !term.amount);
  return subject !== undefined && some.includes(subject);
}

/** "All" and "always" leave no room for an exception. */
function isUniversal({ frame: { tokens } }: Side): boolean {
  return tokens.some(({ spelling }) => CUE.sweeping.has(spelling));
}

/** Its own words before the first shared one, which is where it names its subject. */
function openingOf({ lone, matched }: Side): Term[] {
  const start = matched.find(isTelling)?.span[0] ?? 0;
  return lone.filter((term) => term.span[0] < start && isTelling(term));
}

/** Its own words in the clauses that lead up to the rule. */
function leadOf({ lone, matched }: Side): number {
  const last = matched.findLast(isTelling)?.clause ?? 0;
  return weigh(lone.filter(({ clause }) => clause < last));
}

/** Its own words after the last shared one, which is where it says something else of one subject. */
function closingOf({ lone, matched }: Side): Term[] {
  const end = matched.findLast(isTelling)?.span[0] ?? 0;
  return lone.filter((term) => term.span[0] > end && isTelling(term));
}
