/** Words that deny without a negation: "immutable" for "never edited", "dropped" for "not supported". */
import type { Frame } from './frame.ts';
import { groupsIn } from './lexicon.ts';
import { AKIN, likenessOf, termsLacking } from './overlap.ts';
import type { Term } from './terms.ts';
import { OPPOSITES } from './words/contrasts.ts';
import { CUE } from './words/cues.ts';

const LIGHT = { id: 'handle', role: 'light', weight: 0.1 } as const;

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
  if (denies === isDenying) return [a, b];
  const [ban, other] = denies ? [a, b] : [b, a];
  if (ban.terms.every(({ isDenied, isPurpose }) => !isDenied || isPurpose)) return [a, b];
  const denial = asDenial(other, ban);
  const duty = denial === other ? asDuty(ban, other) : ban;
  return denies ? [duty, denial] : [denial, duty];
}

/** Against "handle errors", "never ignore errors" is read as a duty too. */
function asDuty(ban: Frame, other: Frame): Frame {
  const word = ban.terms.find(({ id, isDenied }) => isDenied && CUE.neglecting.has(id));
  if (!word || other.keys.has(word.id) || other.terms.some(({ id }) => CUE.neglecting.has(id)))
    return ban;
  const terms = ban.terms.map((term) =>
    term.clause === word.clause ? { ...term, ...(term === word && LIGHT), isDenied: false } : term,
  );
  return { ...ban, terms };
}

/** The "non" of "non-root", where the other forbids root. */
function prefixDenying({ terms }: Frame, other: Frame): Term | undefined {
  return terms.find(({ id, isAnswer }, index) => {
    const root = terms[index + 1];
    // Only as the answer does it deny. Elsewhere it picks out a subject: "non-admins".
    if (!CUE.negating.has(id) || !isAnswer || !root || other.keys.has(id)) return false;
    return other.terms.some((each) => each.isDenied && likenessOf(each, root) >= AKIN);
  });
}

function asDenial(frame: Frame, other: Frame): Frame {
  const denied = termsLacking(other, frame).filter(({ isDenied }) => isDenied);
  const own = termsLacking(frame, other).filter(
    ({ id, isCondition }) => !isCondition && !other.keys.has(id),
  );
  const word =
    own.find((term) => denied.some((each) => areOpposite(term, each))) ??
    prefixDenying(frame, other) ??
    (other.terms.some(undoes) ? undefined : own.find(undoes));
  if (!word) return frame;
  const reverse = denied.find((each) => areOpposite(word, each));
  const terms = frame.terms.map((term) => {
    if (term.clause !== word.clause) return term;
    const meaning = reverse ? { id: reverse.id } : LIGHT;
    return { ...term, ...(term === word && meaning), isDenied: true };
  });
  return { ...frame, terms };
}
