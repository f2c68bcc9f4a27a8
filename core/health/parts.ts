/** One sentence can hold several rules. A fix for one of them must leave the others. */
import type { Span } from '../../shared/session-views.ts';
import type { Frame } from './pairs/frame.ts';
import { isTelling, overlapOf } from './pairs/overlap.ts';
import type { Term } from './pairs/terms.ts';

/** Code is matched only to be stepped over. */
const JOINT =
  /`[^`]*`|([,;.!](?=\s)|[，；。！—\n]|\s[-–]\s|\s(?:and|but|n?or)\s|[并而]且|且|但是?|或者?|以及|、)/gi;

/** The stretches between punctuation and conjunctions. */
export function partsOf(text: string): Span[] {
  const joints = [...text.matchAll(JOINT)].filter(([, joint]) => joint !== undefined);
  const starts = [0, ...joints.map(({ 0: joint, index }) => index + joint.length)];
  return starts.map((start, index) => [start, joints[index]?.index ?? text.length]);
}

/** Whether it has a part, besides the one that was compared, that says what the other does not. */
export function saysMore(
  { text, frame }: { text: string; frame: Frame },
  other: Frame,
  disputed: Term[] = [],
): boolean {
  const [{ matched, implied }] = overlapOf(frame, other).sides;
  const isOwn = (term: Term): boolean =>
    isTelling(term) &&
    !term.isPurpose &&
    ![matched, implied, disputed].some((terms) => terms.includes(term));
  // A ban or a condition is a clause of its own, with or without a comma.
  const parts = partsOf(text).flatMap(([from, to]) => {
    const terms = frame.terms.filter(({ span: [start] }) => from <= start && start < to);
    return [...Map.groupBy(terms, ({ clause }) => clause).values()];
  });
  const closeness = (terms: Term[]): number =>
    Number(terms.some((term) => disputed.includes(term))) +
    terms.filter((term) => matched.includes(term)).length / terms.length;
  const [, ...further] = parts.sort((a, b) => closeness(b) - closeness(a));
  return further.some((terms) => terms.some(isOwn));
}
