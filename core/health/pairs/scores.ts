/** Weighs the evidence on a pair. A score is the log of the odds that the finding is true. */
import { disputesBetween, type Dispute } from './disputes.ts';
import { editBetween, type Slot } from './edits.ts';
import { conflictFeatures, duplicateFeatures, scoreOf } from './features.ts';
import type { Frame, Term } from './frame.ts';
import { changesTheChoice, isAdditive } from './slots.ts';
import { CONFLICT_WEIGHTS, DUPLICATE_WEIGHTS } from './weights.ts';

/** A pair is reported above the first score, and a conflict is an error from the second. */
export const LIKELY = 0.7;
export const CERTAIN = 3;
/** What an edit of a value or a sign scores, whatever its words. */
const EDITED = 2;
/** The same for a number, a listed option or a negation. */
const PLAINLY_EDITED = 4;

export interface Verdict {
  dispute: Dispute;
  score: number;
}

/** Only an edit can be certain. A rewording has words whose meaning is a guess. */
export function likeliestDispute(a: Frame, b: Frame): Verdict | undefined {
  const edit = editBetween(a, b);
  let best: Verdict | undefined;
  if (edit && changesTheChoice(edit)) {
    const values: Dispute['values'] = [edit[0].values, edit[1].values];
    best = { dispute: { kind: 'name', values, topics: [], doubt: 0 }, score: EDITED };
  }
  for (const dispute of disputesBetween(a, b)) {
    const features = conflictFeatures(a, b, dispute);
    const isEdit = edit !== undefined && !features['contrast'] && isAllOf(edit, dispute);
    const isPlain =
      isEdit && dispute.doubt === 0 && !features['observed'] && dispute.kind !== 'name';
    const floor = isPlain ? PLAINLY_EDITED : isEdit ? EDITED : -Infinity;
    const fitted = scoreOf(features, CONFLICT_WEIGHTS);
    const score = Math.max(floor, isPlain ? fitted : Math.min(fitted, CERTAIN - 0.1));
    if (!best || score > best.score) best = { dispute, score };
  }
  return best;
}

/** The dispute is all that the edit changes. */
function isAllOf(edit: [Slot, Slot], { kind, values, doubt }: Dispute): boolean {
  const isDisputed = (term: Term): boolean => values.some((side) => side.includes(term));
  const [a, b] = edit;
  if (doubt > 0.2 || !edit.every((slot) => slot.values.every(isDisputed))) return false;
  if (kind === 'polarity') return a.frame.marks.has('only') === b.frame.marks.has('only');
  if (a.values.length === 0 || edit.some(isAdditive)) return false;
  if (kind !== 'amount') return changesTheChoice(edit) || (kind === 'option' && isLast(a));
  // A reading can lie within a limit.
  return (
    a.values[0]?.bound === b.values[0]?.bound ||
    !edit.some(({ frame }) => frame.marks.has('observed'))
  );
}

/** An option before a noun can name a case: "JSON files". */
function isLast({ values }: Slot): boolean {
  return values.at(-1)?.isModifier === false;
}

export function duplicateScore(a: Frame, b: Frame): number {
  const score = scoreOf(duplicateFeatures(a, b), DUPLICATE_WEIGHTS);
  const edit = score > LIKELY ? editBetween(a, b) : undefined;
  return edit && changesTheChoice(edit) ? -EDITED : score;
}
