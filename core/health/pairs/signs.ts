/** The signs that two statements with much in common are about two things. */
import type { Frame } from './frame.ts';
import { groupsIn, stemOf } from './lexicon.ts';
import { AKIN, isTelling, likenessOf, type Side } from './overlap.ts';
import { areReversed } from './reversal.ts';
import type { Term } from './terms.ts';
import { OPPOSITE_AFFIXES, SIBLINGS } from './words/contrasts.ts';
import { CUE } from './words/cues.ts';

export type Signs = {
  /** Each names another of a set of siblings: "in staging", "in production". */
  contrast: number;
  /** Each narrows one noun in its own way: "audit logs", "access logs". */
  rivalled: number;
  /** Two that are worded alike differ only in a word that stands where the other has another. */
  minimal: number;
  /** One is the other with words put in that narrow it. */
  narrowed: number;
  /** One narrows a shared noun: "cached avatars". */
  modified: number;
  /** One is about a part or a kind of the other's subject: "docs for the plugin", "sound cues". */
  reheaded: number;
  /** One says when or where it holds: "for uploads". */
  qualified: number;
  /** One is confined to an environment, a platform or the like. */
  scoped: number;
  /** One sets a language or an environment apart from a rule that the other gives for all. */
  confined: number;
  /** One has a name or a path of its own. */
  named: number;
  /** Each has a number of its own, as the lines of a list made from a template do. */
  renumbered: number;
  /** One has a number of its own. */
  numbered: number;
  /** The same terms have each other's roles: "A calls B", "B calls A". */
  reversed: number;
};

/** From this echo on, two statements are worded alike. */
const ALIKE = 0.45;

type Swap = [Term, Term];

/** The sets that each idea belongs to. */
const SIBLING_SETS = new Map<string, string[]>();
for (const group of groupsIn(SIBLINGS))
  for (const id of group) SIBLING_SETS.set(id, [...(SIBLING_SETS.get(id) ?? []), group.join()]);

const AFFIXES = OPPOSITE_AFFIXES.split(' ');
const AFFIX = new RegExp(`[${AFFIXES.join('')}](?=\\S)`, 'g');

/** `echo` is the share of their words that the two have in one order. */
export function signsOf(sides: [Side, Side], echo: number): Signs {
  const [a, b] = sides;
  const lone = [...a.lone, ...b.lone];
  const count = (test: (term: Term) => boolean): number => Math.min(2, lone.filter(test).length);
  const isParallel = echo >= ALIKE && spellingsOf(a) === spellingsOf(b);
  const isExtended =
    isParallel &&
    lone.some(isTelling) &&
    sides.some((side) => side.lone.length + side.implied.length === 0);
  const [modified, qualified] = [
    sides.filter((side) => modifiersOf(side).some(isTelling)).length,
    sides.filter(isQualified).length,
  ];
  const reheaded = sides.filter((side) => hasOwnHead(side, side === a ? b : a)).length;
  return {
    reheaded,
    contrast: Number(
      haveSiblings(a, b) ||
        differIn(CUE.determiner, a.frame, b.frame) ||
        haveOppositeAffixes(a, b) ||
        haveOtherOccasions(a, b) ||
        goOtherWays(a, b) ||
        goOtherWays(b, a),
    ),
    rivalled: Number(haveRivalModifiers(a, b)),
    minimal: Number(isParallel && isSoleSwap(lone, swapsBetween(a, b))),
    narrowed: Number(isExtended && modified + qualified + reheaded > 0),
    modified,
    qualified,
    scoped: count(({ role }) => role === 'scope'),
    confined: Number(isConfined(a, b) || isConfined(b, a)),
    named: count(
      ({ role, isName }) => role === 'literal' || role === 'option' || (isName && role === 'word'),
    ),
    renumbered: Number(sides.every((side) => side.lone.some(({ amount }) => amount))),
    numbered: Number(lone.some(({ amount }) => amount)),
    reversed: Number((echo >= ALIKE || lone.length === 0) && areReversed(a, b)),
  };
}

/** "Python files have 4 spaces" is an exception to "use 2 spaces". */
function isConfined({ lone, frame }: Side, other: Side): boolean {
  const isCase = (term: Term): boolean =>
    (term === frame.terms[0] || term.isQualifier) &&
    term.families.some(({ topics }) => topics.includes('exception'));
  const isGeneral =
    !other.lone.some(isTelling) && !other.terms.some(({ role }) => role === 'scope');
  return isGeneral && lone.some(isCase);
}

function isVerb({ role }: Term): boolean {
  return role === 'action';
}

function areAkin(one?: Term, other?: Term): boolean {
  return one && other ? likenessOf(one, other) >= AKIN : one === other;
}

/** Where what two share is spelt and ordered alike, what differs was meant to differ. */
function spellingsOf({ matched }: Side): string {
  return String([...new Set(matched.filter(isTelling).map(({ spelling }) => stemOf(spelling)))]);
}

/** The pairs of unshared terms that stand between the same shared ones. */
function swapsBetween(a: Side, b: Side): Swap[] {
  const slotsOf = ({ terms, matched, lone, implied }: Side): [Term, Term?, Term?][] => {
    const isAnchor = (term: Term): boolean => matched.includes(term) && isTelling(term);
    return [...lone, ...implied.filter(({ role }) => role === 'thing')]
      .filter(({ role }) => role !== 'light')
      .map((term) => {
        const at = terms.indexOf(term);
        return [term, terms.slice(0, at).findLast(isAnchor), terms.slice(at + 1).find(isAnchor)];
      });
  };
  const theirs = slotsOf(b);
  return slotsOf(a).flatMap(([mine, before, after]) =>
    theirs
      .filter((slot) => areAkin(before, slot[1]) && areAkin(after, slot[2]))
      .map(([yours]): Swap => [mine, yours]),
  );
}

function isSoleSwap(lone: Term[], swaps: Swap[]): boolean {
  const swapped = new Set(swaps.flat());
  const tells = ([mine, yours]: Swap): boolean => {
    // A listed verb and a listed noun cannot have one place.
    if (isVerb(mine) !== isVerb(yours) && mine.role !== 'word' && yours.role !== 'word')
      return false;
    // A word for how many, such as 人数, stands for whatever is counted.
    if ([mine, yours].some(isCount)) return false;
    return isTelling(mine) || isTelling(yours) || (mine.isModifier && yours.isModifier);
  };
  return lone.every((term) => swapped.has(term) || !isTelling(term)) && swaps.some(tells);
}

function isCount({ role, spelling }: Term): boolean {
  return role === 'everyday' && /数量?$|^(?:number|count)$/.test(spelling);
}

function haveSiblings(a: Side, b: Side): boolean {
  // "Non-paged" queries are the siblings of all others.
  if ([...a.lone, ...b.lone].some(({ id }) => CUE.negating.has(id))) return true;
  // A light verb such as "shows" has the siblings of the idea that it stands for.
  const ideaOf = ({ id, role, senses }: Term): string =>
    role === 'light' ? (senses[0] ?? id) : id;
  const kindsOf = (term: Term): string[] => [
    ...term.families.map(({ id }) => id),
    ...(SIBLING_SETS.get(ideaOf(term)) ?? []),
  ];
  const theirs = [...b.lone, ...b.implied];
  // Two words that can mean the same are no siblings.
  const areTwo = (mine: Term, yours: Term): boolean =>
    ideaOf(mine) !== ideaOf(yours) && !(SIBLING_SETS.has(mine.id) && likenessOf(mine, yours) > 0);
  return [...a.lone, ...a.implied].some((mine) =>
    kindsOf(mine).some((kind) =>
      theirs.some((yours) => areTwo(mine, yours) && kindsOf(yours).includes(kind)),
    ),
  );
}

/** Each has one of these words that the other lacks. */
export function differIn(words: Set<string | undefined>, a: Frame, b: Frame): boolean {
  const [own = [], theirs = []] = [a, b].map(({ tokens }) =>
    tokens.map(({ spelling }) => spelling).filter((spelling) => words.has(spelling)),
  );
  const isApart = (one: string[], other: string[]): boolean =>
    one.some((word) => !other.includes(word));
  return isApart(own, theirs) && isApart(theirs, own);
}

/** 进水 and 出水, "published" and "unpublished": no list could have every such pair. */
function haveOppositeAffixes(a: Side, b: Side): boolean {
  const negates = (one: Side, other: Side): boolean =>
    one.terms.some(
      ({ spelling, isModifier }) =>
        isModifier &&
        other.lone.some((term) => term.isModifier && term.spelling === `un${spelling}`),
    );
  if (negates(a, b) || negates(b, a)) return true;
  if (![a, b].every(({ terms }) => terms.some(({ spelling }) => spelling > '\u3000'))) return false;
  const [own = '', theirs = ''] = [a, b].map(({ frame: { tokens } }) =>
    tokens.map(({ spelling }) => (spelling > '\u3000' ? spelling : ' ')).join(''),
  );
  return Array.from(own.matchAll(AFFIX)).some(({ 0: affix, index }) => {
    const root = own.charAt(index + 1);
    const rivals = AFFIXES.filter((set) => set.includes(affix))
      .join('')
      .replaceAll(affix, '');
    return (
      !theirs.includes(affix + root) &&
      Array.from(rivals).some(
        (rival) => theirs.includes(rival + root) && !own.includes(rival + root),
      )
    );
  });
}

/** "Before deploying" and "after deploying". */
function haveOtherOccasions(a: Side, b: Side): boolean {
  const hasOnly = ({ frame: { marks } }: Side, mark: string, other: string): boolean =>
    marks.has(mark) && !marks.has(other);
  const areOpposite =
    (hasOnly(a, 'before', 'after') && hasOnly(b, 'after', 'before')) ||
    (hasOnly(a, 'after', 'before') && hasOnly(b, 'before', 'after'));
  const [own, theirs] = [a, b].map(({ terms }) => terms.filter(({ isQualifier }) => isQualifier));
  return areOpposite && (own ?? []).some((mine) => theirs?.some((yours) => areAkin(mine, yours)));
}

/** "From production" and "to production". */
function goOtherWays(one: Side, other: Side): boolean {
  const objectsOf = ({ frame: { tokens } }: Side, cue: Set<string | undefined>): string[] =>
    tokens
      .filter(({ spelling }) => !CUE.article.has(spelling))
      .filter((_, index, words) => cue.has(words[index - 1]?.spelling))
      .map(({ id }) => id);
  if (!one.frame.tokens.some(({ spelling }) => CUE.source.has(spelling))) return false;
  const [sources, theirs] = [objectsOf(one, CUE.source), objectsOf(other, CUE.source)];
  return objectsOf(other, CUE.destination).some(
    (id) => sources.includes(id) && !theirs.includes(id),
  );
}

function headOf({ frame: { terms } }: Side, modifier: Term): Term | undefined {
  return terms[terms.indexOf(modifier) + 1];
}

/** The lone terms that stand straight before a shared noun. */
function modifiersOf(side: Side): Term[] {
  return side.lone.filter((term) => {
    const head = headOf(side, term);
    if (!head || !term.isModifier || head.role === 'action' || !side.matched.includes(head))
      return false;
    // English modifiers have no plural.
    if (/[^su]s$/.test(term.spelling) && !term.isName && term.role === 'action') return false;
    // A verb before a setting is its modifier: "read timeout".
    return term.role === 'action'
      ? head.role === 'attribute'
      : !/^(?:light|amount|attribute)$/.test(term.role);
  });
}

function hasOwnHead({ frame: { terms }, lone, matched }: Side, other: Side): boolean {
  return lone.some((term) => {
    if (!/^(?:word|thing)$/.test(term.role) || term.spelling > '\u3000') return false;
    const at = terms.indexOf(term);
    const [previous, next] = [terms[at - 1], terms[at + 1]];
    const theirs = (shared?: Term): Term | undefined =>
      shared && matched.includes(shared)
        ? other.matched.find((each) => areAkin(shared, each))
        : undefined;
    if (at <= 1 && next?.isQualifier && !term.isQualifier)
      return theirs(next) !== undefined && theirs(next) === other.terms[0];
    // The noun that was the plural head there is a singular modifier here.
    const isDemoted =
      previous?.isModifier && theirs(previous)?.spelling === `${previous.spelling}s`;
    return isDemoted === true && term.spelling.endsWith('s');
  });
}

function haveRivalModifiers(a: Side, b: Side): boolean {
  const theirs = modifiersOf(b);
  return modifiersOf(a).some((mine) =>
    theirs.some((yours) => areAkin(headOf(a, mine), headOf(b, yours))),
  );
}

/** "For testing" gives a purpose, where "for uploads" gives a case. */
function isQualified({ lone }: Side): boolean {
  return lone.some(
    (term) =>
      term.isQualifier &&
      isTelling(term) &&
      !(term.role === 'action' && term.spelling.endsWith('ing')),
  );
}
