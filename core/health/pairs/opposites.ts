/** Words that deny without a negation: "immutable" for "never edited", "dropped" for "not supported". */
import type { Frame } from './frame.ts';
import { groupsIn } from './lexicon.ts';
import { AKIN, likenessOf, termsLacking } from './overlap.ts';
import type { Term } from './terms.ts';
import { OPPOSITES } from './words/contrasts.ts';
import { CUE } from './words/cues.ts';

const LIGHT: Partial<Term> = { id: 'handle', role: 'light', weight: 0.1 };

const REVERSES = new Map<string, string[]>();
for (const [one = '', other = ''] of groupsIn(OPPOSITES)) {
  REVERSES.getOrInsert(one, []).push(other);
  REVERSES.getOrInsert(other, []).push(one);
}

export function areOpposite(a: Term, b: Term): boolean {
  const reverses = (one: Term, other: Term): boolean =>
    REVERSES.get(one.id)?.some((id) => id === other.id || other.senses.includes(id)) === true;
  return reverses(a, b) || reverses(b, a);
}

/** The verb by which it does away with what the other speaks of, where neither has a negation. */
export function undoingOf(frame: Frame, unshared: Term[], other: Frame): Term | undefined {
  if (hasDenial(frame) || hasDenial(other)) return undefined;
  return unshared.find(
    (term) => undoes(term) && !other.keys.has(term.id) && !other.terms.some(undoes),
  );
}

function undoes({ id, isCode, isQualifier, isPurpose }: Term): boolean {
  return CUE.undoing.has(id) && !isCode && !isQualifier && !isPurpose;
}

export function hasDenial({ terms }: Frame): boolean {
  return terms.some(({ isDenied }) => isDenied);
}

/** Against "never keep X", "delete X" is read as a negation too, so that the two can be compared. */
export function inSameWords(a: Frame, b: Frame): [Frame, Frame] {
  const [denies, isDenying] = [hasDenial(a), hasDenial(b)];
  if (denies === isDenying)
    return denies ? [a, b] : [withPrefixDenying(a, b), withPrefixDenying(b, a)];
  const [ban, other] = denies ? [a, b] : [b, a];
  if (ban.terms.every(({ isDenied, isPurpose }) => !isDenied || isPurpose)) return [a, b];
  const denial = asDenial(withPrefixDenying(other, ban), ban);
  const duty = denial === other ? asDuty(ban, other) : ban;
  return denies ? [duty, denial] : [denial, duty];
}

/** Against "handle errors", "never ignore errors" is read as a duty too. */
function asDuty(ban: Frame, other: Frame): Frame {
  const word = ban.terms.find(({ id, isDenied }) => isDenied && CUE.neglecting.has(id));
  if (!word || other.keys.has(word.id) || other.terms.some(({ id }) => CUE.neglecting.has(id)))
    return ban;
  return withSign(ban, word, LIGHT, false);
}

/** The word takes another meaning, and its clause the sign that this gives it. */
function withSign(frame: Frame, word: Term, meaning: Partial<Term>, isDenied: boolean): Frame {
  const terms = frame.terms.map((term) =>
    term.clause === word.clause ? { ...term, ...(term === word && meaning), isDenied } : term,
  );
  return { ...frame, terms };
}

/** Against a statement about root, "as a non-root user" is read as a denial. */
function withPrefixDenying(frame: Frame, other: Frame): Frame {
  const prefix = frame.terms.find(({ spelling, isAnswer }, index) => {
    // Only as the answer does it deny. Elsewhere it picks out a subject: "non-admins".
    if (!isAnswer || !CUE.negating.has(spelling) || other.keys.has(spelling)) return false;
    const root = frame.terms[index + 1];
    return other.terms.some((each) => root && likenessOf(each, root) >= AKIN);
  });
  return prefix ? withSign(frame, prefix, LIGHT, true) : frame;
}

function asDenial(frame: Frame, other: Frame): Frame {
  const denied = termsLacking(other, frame).filter(({ isDenied }) => isDenied);
  const own = termsLacking(frame, other).filter(
    ({ id, isCondition }) => !isCondition && !other.keys.has(id),
  );
  const word =
    own.find((term) => denied.some((each) => areOpposite(term, each))) ??
    (other.terms.some(undoes) ? undefined : own.find(undoes));
  if (!word) return frame;
  const reverse = denied.find((each) => areOpposite(word, each));
  return withSign(frame, word, reverse ? { id: reverse.id } : LIGHT, true);
}
