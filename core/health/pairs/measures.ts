/** How much of their subject two statements share, and what kind of words each has alone. */
import type { Features } from './features.ts';
import type { Term } from './frame.ts';
import { stemOf } from './lexicon.ts';
import { AKIN, isTelling, likenessOf, type Overlap, type Side } from './overlap.ts';

/** Most rules weigh less than this. */
const USUAL_WEIGHT = 6;

/** The lists do not say which words of another language matter. */
const FOREIGN = /[\u00c0-\u1fff\u3041-\u30ff\uac00-\ud7af]/;

export function measuresOf({ sides, shared }: Overlap): Features {
  const [a, b] = sides;
  const base = shared + 0.3;
  const features: Features = {
    bias: 1,
    shared: Math.min(shared, 3.5),
    scant: Math.max(0, 1.5 - shared),
    similarity: base / (base + a.rest + b.rest),
    containment: base / (base + Math.min(a.rest, b.rest)),
    sharedNames: Math.min(2, countIn(a, isRare), countIn(b, isRare)),
    sharedSetting: Math.min(1, countIn(a, isSetting), countIn(b, isSetting)),
    sharedDeed: Math.min(1, countIn(a, isDeed), countIn(b, isDeed)),
    sharedPhrases: Math.min(2, phrasesShared(a, b)),
    sharedInOtherWords: Math.min(2, rewordedIn(a, b), rewordedIn(b, a)),
    sentences: Math.log1p(Math.max(stopsIn(a), stopsIn(b))),
    sharedSubject: Number(hasSharedSubject(a)) + Number(hasSharedSubject(b)),
    // Two long statements share much by chance, and have room for a difference that is not seen.
    length: Math.log(Math.max(1, Math.min(a.frame.weight, b.frame.weight) / USUAL_WEIGHT)),
    longer: Math.log(Math.max(1, Math.max(a.frame.weight, b.frame.weight) / USUAL_WEIGHT)),
  };
  // What both have of their own parts them. What only one has is often a detail.
  const compare = (name: string, measure: (side: Side) => number): void => {
    const [own, theirs] = [measure(a), measure(b)];
    features[`${name}Both`] = Math.min(own, theirs);
    features[`${name}One`] = Math.max(own, theirs);
  };
  const weigh = (terms: Term[]): number =>
    Math.log1p(terms.reduce((total, { weight }) => total + weight, 0));
  compare('rest', ({ rest }) => rest);
  compare('aside', ({ aside }) => Math.log1p(aside));
  compare('nouns', ({ lone }) => weigh(lone.filter(({ role }) => role === 'thing')));
  compare('deeds', ({ lone }) => weigh(lone.filter(isDeed)));
  compare('settings', ({ lone }) => weigh(lone.filter(isSetting)));
  compare('names', ({ lone }) => weigh(lone.filter(isName)));
  compare('code', ({ lone, implied }) =>
    weigh([...lone, ...implied].filter(({ isCode }) => isCode)),
  );
  compare('foreign', ({ lone }) => weigh(lone.filter(({ spelling }) => FOREIGN.test(spelling))));
  compare('telling', ({ lone }) => Math.min(1, lone.filter(isTelling).length));
  // One who writes two rules side by side changes only the words that matter.
  const echo = echoOf(a, b) ** 2;
  compare('echo', ({ rest }) => echo * Math.min(1, rest));
  compare('cases', ({ lone }) => weigh(lone.filter((term) => term.isCondition && isTelling(term))));
  compare('opening', (side) => weigh(openingOf(side)));
  compare('closing', (side) => weigh(closingOf(side)));
  return features;
}

function countIn({ matched }: Side, test: (term: Term) => boolean): number {
  return new Set(matched.filter(test).map(({ id }) => id)).size;
}

function rewordedIn({ matched }: Side, { frame }: Side): number {
  return matched.filter(
    (term) =>
      isTelling(term) &&
      !frame.terms.some(({ spelling }) => stemOf(spelling) === stemOf(term.spelling)),
  ).length;
}

function stopsIn({ frame: { tokens } }: Side): number {
  return tokens.slice(0, -1).filter(({ spelling }) => /^[.!?。！]$/.test(spelling)).length;
}

/** The share of their words, grammar included, that the two have in one order. */
function echoOf({ frame: a }: Side, { frame: b }: Side): number {
  const lengths = new Uint16Array(b.tokens.length + 1);
  for (const { spelling } of a.tokens) {
    let diagonal = 0;
    for (const [index, token] of b.tokens.entries()) {
      const above = lengths[index + 1] ?? 0;
      lengths[index + 1] =
        token.spelling === spelling ? diagonal + 1 : Math.max(above, lengths[index] ?? 0);
      diagonal = above;
    }
  }
  return (2 * (lengths.at(-1) ?? 0)) / Math.max(1, a.tokens.length + b.tokens.length);
}

function isName({ role, isName: isWrittenAsOne }: Term): boolean {
  return role === 'literal' || role === 'option' || (isWrittenAsOne && role === 'word');
}

function isRare(term: Term): boolean {
  return isName(term) || (term.role === 'word' && term.spelling.length > 1);
}

function isSetting({ role }: Term): boolean {
  return role === 'attribute';
}

function isDeed({ role }: Term): boolean {
  return role === 'action';
}

/** Its first noun is what it is about. */
function hasSharedSubject({ terms, matched }: Side): boolean {
  const subject = terms.find((term) => isTelling(term) && !isDeed(term) && !term.amount);
  return subject !== undefined && matched.includes(subject);
}

/** The neighbours in one that are neighbours in the other too. */
function phrasesShared(a: Side, b: Side): number {
  const [own, theirs] = [a.terms.filter(isTelling), b.terms.filter(isTelling)];
  const areAkin = (one?: Term, other?: Term): boolean =>
    one !== undefined && other !== undefined && likenessOf(one, other) >= AKIN;
  return own.filter((term, index) =>
    theirs.some((each, at) => areAkin(term, each) && areAkin(own[index + 1], theirs[at + 1])),
  ).length;
}

/** Its own nouns before the first shared word, which is where a statement says whom it is for. */
function openingOf({ lone, matched }: Side): Term[] {
  const start = matched.find(isTelling)?.span[0] ?? Infinity;
  return lone.filter((term) => term.span[0] <= start && isTelling(term) && !isDeed(term));
}

/** Its own words after the last shared one, which is where it says something else of one subject. */
function closingOf({ lone, matched }: Side): Term[] {
  const end = matched.findLast(isTelling)?.span[0] ?? 0;
  return lone.filter((term) => term.span[0] > end && isTelling(term));
}
