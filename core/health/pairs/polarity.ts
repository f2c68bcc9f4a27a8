/** The evidence on whether what one statement forbids is what the other asks for. */
import type { Dispute } from './disputes.ts';
import type { Features } from './features.ts';
import { differ, type Frame } from './frame.ts';
import { weigh } from './measures.ts';
import { hasDenial } from './opposites.ts';
import { AKIN, isTelling, likenessOf, type Overlap, type Side } from './overlap.ts';
import type { Term, Token } from './terms.ts';
import { isVague } from './unsaid.ts';
import { CUE } from './words/cues.ts';

export function polarityFeatures({ sides }: Overlap, { opposed = [] }: Dispute): Features {
  const [own, theirs] = sides;
  const [a, b] = [own.frame, theirs.frame];
  const denied = [...a.terms, ...b.terms].filter(({ isDenied }) => isDenied);
  const unopposed = [...own.lone, ...theirs.lone].filter(({ isDenied }) => isDenied);
  const deed = opposed.find(({ role }) => role === 'action');
  const isHedged =
    (differ(a, b, 'only') === 1 && !sides.some((side) => limitsAnotherClause(side, opposed))) ||
    bothPermit(a, b) ||
    bothPermit(b, a);
  const features: Features = {
    sharedDenied: weigh(opposed),
    opposesACase: weigh(opposed.filter((term) => isOnlyACase(term, denied))),
    opposesAPlace: Number(opposed.some((term) => isOnlyAPlace(term, denied))),
    inAReason: Number(
      opposed.length > 0 &&
        [opposed, denied].some((terms) => terms.every(({ isPurpose }) => isPurpose)),
    ),
    otherDeed: Number(unopposed.some((term) => term.role === 'action' && !isVague(term))),
    deedIsACase: Number(
      deed !== undefined && (isOnlyACase(deed, denied) || isOnlyAPlace(deed, denied)),
    ),
    otherVagueDeed: Number(unopposed.some((term) => term.role === 'action' && isVague(term))),
    otherObject: Number(unopposed.some(isObject)),
    hedge: Number(isHedged),
    exempted: Number(!isHedged && [a, b].some(({ tokens }) => tokens.some(exempts))),
    permitted: Number(a.marks.has('may') || b.marks.has('may')),
    bothDeny: Number(denyOneThing(a, b)),
  };
  // "A rather than B" against "B rather than A" is the dispute itself.
  if (a.marks.has('instead') && b.marks.has('instead'))
    Object.assign(features, { bothDeny: 0, reversed: 0 });
  if (permitsWhatIsBanned(own, theirs) || permitsWhatIsBanned(theirs, own))
    Object.assign(features, {
      narrowed: 0,
      confined: 0,
      opposesACase: 0,
      permittedThoughBanned: 1,
    });
  return features;
}

/** In "we only go forward, so no rollback is needed", the "only" does not soften the denial. */
function limitsAnotherClause({ frame: { tokens, terms } }: Side, opposed: Term[]): boolean {
  const only = tokens.find(({ role }) => role === 'only');
  const clause = only && terms.find(({ span }) => span[0] > only.span[0])?.clause;
  const disputed = terms.filter((term) => opposed.some((each) => likenessOf(term, each) >= AKIN));
  return clause !== undefined && disputed.some((term) => term.isDenied && term.clause > clause);
}

/** "When a password is forgotten" asks for no password, nor "after editing" for an edit. */
function isOnlyACase(term: Term, denied: Term[]): boolean {
  const isCase =
    term.isCondition ||
    (term.isQualifier && term.role === 'action' && /ing$|^\W/.test(term.spelling));
  return isCase && !denied.some((each) => each.isQualifier && likenessOf(term, each) >= AKIN);
}

/** "Delete it in a migration" deletes no migration. */
function isOnlyAPlace(term: Term, denied: Term[]): boolean {
  return (
    term.isQualifier && !denied.some((each) => each.isQualifier && likenessOf(term, each) >= AKIN)
  );
}

/** "No arbitrary values in components" forbids the values, and not components. */
function isObject(term: Term): boolean {
  return isTelling(term) && !term.isQualifier && term.role !== 'action';
}

/** A ban with no limits of its own leaves no room for "when …, you may". */
function permitsWhatIsBanned(one: Side, { frame, lone }: Side): boolean {
  return one.frame.marks.has('may') && opensDenying(frame) && !lone.some(isTelling);
}

export function exempts({ spelling, id }: Token): boolean {
  return CUE.exempting.has(spelling) || CUE.exempting.has(id);
}

/** "You may" and "you need not" can both be true. */
function bothPermit(one: Frame, other: Frame): boolean {
  return one.marks.has('may') && !hasDenial(one) && other.tokens.some(exempts);
}

export function opensDenying({ terms }: Frame): boolean {
  return terms.find(({ isCondition, isPurpose }) => !isCondition && !isPurpose)?.isDenied === true;
}

export function denyOneThing(a: Frame, b: Frame): boolean {
  return a.terms.some(
    (mine) =>
      mine.isDenied && b.terms.some((yours) => yours.isDenied && likenessOf(mine, yours) >= AKIN),
  );
}
