/**
 * What each feature of a pair adds to its score. They come from a logistic regression on
 * model-written pairs and on the pairs of real files, with each weight's sign fixed, and with
 * those that should rule a pair out held low. `npm run evaluate:pairs` measures a change.
 */

export type Features = Record<string, number>;

/** A pair is reported above the first score, and a conflict is an error from the second. */
export const LIKELY = 0.7;
export const CERTAIN = 3;

export const CONFLICT_WEIGHTS: Features = {
  similarity: 2.9,
  option: 2.2,
  bias: 1.1,
  shared: 0.3,
  amount: -0.1,
  greater: -0.3,
  polarity: -0.5,
  modified: -0.6,
  lesser: -1.1,
  named: -1.2,
  name: -1.5,
  aside: -1.7,
  swapped: -2.1,
  rivalled: -2.3,
  hedge: -2.6,
  numbered: -2.6,
  polarityDoubt: -3,
  renumbered: -3,
  exception: -4,
  minimal: -4,
  observed: -4.4,
  narrowed: -4.5,
  nameDoubt: -4.6,
  contrast: -5.2,
  reversed: -6,
  amountDoubt: -6.3,
};

export const DUPLICATE_WEIGHTS: Features = {
  similarity: 3.2,
  shared: 0.4,
  bias: -0.2,
  extended: -0.3,
  greater: -0.3,
  lesser: -0.7,
  qualified: -1.3,
  partlyOpposed: -2,
  named: -2.1,
  sign: -2.7,
  numbered: -2.8,
  renumbered: -3,
  aside: -3.4,
  scoped: -3.5,
  strength: -3.6,
  exception: -4,
  minimal: -4,
  swapped: -4.2,
  narrowed: -4.5,
  disputed: -4.9,
  contrast: -5.7,
  reversed: -6,
  opposed: -6.3,
};
