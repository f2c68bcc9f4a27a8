/** Weighs the evidence on a pair. A score is the log of the odds that the finding is true. */
import { disputesBetween, type Dispute } from './disputes.ts';
import { editBetween, type Slot } from './edits.ts';
import { conflictFeatures, duplicateFeatures, scoreOf } from './features.ts';
import type { Frame } from './frame.ts';
import { stemOf } from './lexicon.ts';
import { hasDenial, inSameWords } from './opposites.ts';
import { overlapOf } from './overlap.ts';
import { differIn } from './signs.ts';
import { addsOne, changesTheChoice, isAdditive } from './slots.ts';
import type { Term } from './terms.ts';
import { WEIGHTS } from './weights.ts';
import { CUE } from './words/cues.ts';

/** A pair is reported above the first score, and a conflict is an error from the second. */
export const LIKELY = 0.6;
export const CERTAIN = 3;
/** What an edit of a value or a sign scores, whatever its words. */
const EDITED = 2;
/** The same for a number, a listed option or a negation that is all that differs. */
const PLAINLY_EDITED = 4.5;

export interface Verdict {
  dispute: Dispute;
  score: number;
  /** The score is that of an edit, and no guess at what two wordings share. */
  isEdit: boolean;
}

/** Only an edit can be certain. A rewording has words whose meaning is a guess. */
export function likeliestDispute(one: Frame, other: Frame, weights = WEIGHTS): Verdict | undefined {
  const [a, b] = inSameWords(one, other);
  const edit = editBetween(a, b);
  if (edit?.every(numbersItsSubject) && edit[0].kept.some(({ amount }) => amount)) return undefined;
  let best: Verdict | undefined;
  if (edit && changesTheChoice(edit)) {
    const values: Dispute['values'] = [edit[0].values, edit[1].values];
    best = { dispute: { kind: 'name', values, topics: [], doubt: 0 }, score: EDITED, isEdit: true };
  }
  for (const dispute of disputesBetween(a, b)) {
    const features = conflictFeatures(a, b, dispute);
    if (!features) continue;
    let score = Math.min(scoreOf(features, weights, dispute.kind), CERTAIN - 0.1);
    const isEdit =
      edit !== undefined && !features['contrast'] && !features['hedge'] && isAllOf(edit, dispute);
    if (isEdit && renamesItsSubject(edit)) continue;
    if (isEdit) score = isPlain(edit, dispute) ? PLAINLY_EDITED : Math.max(score, EDITED);
    if (!best || score > best.score)
      best = { dispute, score, isEdit: isEdit || best?.isEdit === true };
  }
  return best;
}

/** The dispute is all that the edit changes. */
function isAllOf(edit: [Slot, Slot], { kind, values, doubt }: Dispute): boolean {
  const isDisputed = (term: Term): boolean => values.some((side) => side.includes(term));
  const [a, b] = edit;
  if (doubt > 0.2 || !edit.every((slot) => slot.values.every(isDisputed))) return false;
  if (kind === 'polarity') return !haveOwnVerbs(edit);
  if (a.values.length === 0 || edit.some(isAdditive)) return false;
  if (kind !== 'amount') return changesTheChoice(edit) || (kind === 'option' && isLast(a));
  // Each number can be the threshold for what follows it, and a reading can lie within a limit.
  if (haveOwnTails(edit)) return false;
  return a.values[0]?.bound === b.values[0]?.bound || !edit.some(isReading);
}

/** Nothing else in either could show that they are about two things. */
function isPlain(edit: [Slot, Slot], { kind, doubt }: Dispute): boolean {
  const [own, theirs] = edit.map(({ tail }) => String(tail.map(({ id }) => id)));
  return (
    kind !== 'name' &&
    doubt === 0 &&
    own === theirs &&
    !haveOwnVerbs(edit) &&
    !differIn(CUE.locator, edit[0].frame, edit[1].frame) &&
    edit.every((slot, side) => hasNoOwnDeterminer(slot, edit[1 - side] ?? slot)) &&
    !edit.some(isReading) &&
    !edit.some(numbersItsSubject) &&
    (kind === 'polarity' || !edit.some(addsOne))
  );
}

/** "Gate 2 is …" tells which one is meant. With a count after it, that is all that the number does. */
function numbersItsSubject({ before, values: [value], after }: Slot): boolean {
  const isOpening =
    before.length <= 1 &&
    before[0]?.role !== 'filler' &&
    before[0]?.role !== 'action' &&
    before[0]?.role !== 'light';
  return isOpening && value?.amount?.dimension === '' && after.length > 1;
}

/** "Never push to other branches" leaves some to push to. */
function hasNoOwnDeterminer({ frame }: Slot, { frame: other }: Slot): boolean {
  return frame.tokens.every(
    ({ spelling }) =>
      !CUE.determiner.has(spelling) ||
      CUE.universal.has(spelling) ||
      other.tokens.some((token) => token.spelling === spelling),
  );
}

/** Who changes the value and the one noun before it, and nothing else, means another thing: "titles", "summaries". */
function renamesItsSubject([a, b]: [Slot, Slot]): boolean {
  const [own, theirs] = [a.frame.tokens, b.frame.tokens];
  const reworded = own.filter(
    (token, index) =>
      !a.inside.includes(token) && stemOf(token.spelling) !== stemOf(theirs[index]?.spelling ?? ''),
  );
  const [noun] = reworded;
  return (
    own.length === theirs.length &&
    reworded.length === 1 &&
    noun === a.kept[0] &&
    noun?.role === 'thing'
  );
}

function isReading({ frame }: Slot): boolean {
  return frame.marks.has('observed');
}

/** An edit passes over light verbs, but "leave" is not "keep". */
function haveOwnVerbs([a, b]: [Slot, Slot]): boolean {
  const hasOwn = (one: Slot, other: Slot): boolean =>
    one.kept.some(({ role, id }) => role === 'light' && !other.frame.keys.has(id));
  return hasOwn(a, b) && hasOwn(b, a);
}

function haveOwnTails([a, b]: [Slot, Slot]): boolean {
  const hasOwn = (one: Slot, other: Slot): boolean =>
    one.tail.some(({ id }) => !other.frame.keys.has(id));
  return hasOwn(a, b) && hasOwn(b, a);
}

/** An option before a noun can name a case: "JSON files". */
function isLast({ values }: Slot): boolean {
  return values.at(-1)?.isModifier === false;
}

/** Two that are likelier to disagree are no duplicates, as removing either would settle it unseen. */
export function duplicateScore(one: Frame, other: Frame, weights = WEIGHTS): number {
  const features = duplicateFeatures(...inSameWords(one, other));
  const score = features ? scoreOf(features, weights, 'duplicate') : -Infinity;
  if (score <= LIKELY) return score;
  if (areOtherUses(one, other) || endsInALoneDenial(one) !== endsInALoneDenial(other))
    return -Infinity;
  const rival = likeliestDispute(one, other, weights);
  return rival && (rival.isEdit || rival.score > LIKELY) ? -Infinity : score;
}

/** One tool does several jobs: "build with npm" does not repeat "install with npm". */
function areOtherUses(one: Frame, other: Frame): boolean {
  const isAction = ({ role }: Term): boolean => role === 'action';
  return overlapOf(one, other).sides.every(
    ({ implied, matched }) => implied.some(isAction) && !matched.some(isAction),
  );
}

/** "…, so don't" denies something that was not worked out, so the rule may be the opposite of its words. */
function endsInALoneDenial(frame: Frame): boolean {
  const last = frame.tokens.findLast(
    ({ role, spelling }) => spelling === 'off' || (role !== 'filler' && role !== 'break'),
  );
  const isDenial = last?.role === 'not' || last?.role === 'denial' || last?.spelling === 'off';
  return isDenial && !hasDenial(frame);
}
