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
  similarity: 2.7,
  option: 2.1,
  bias: 0.9,
  amount: 0.4,
  shared: 0.4,
  greater: -0.2,
  modified: -0.5,
  polarity: -0.7,
  numbered: -1,
  named: -1.1,
  lesser: -1.4,
  name: -1.8,
  nameDoubt: -1.8,
  swapped: -1.8,
  aside: -1.9,
  polarityDoubt: -2.5,
  rivalled: -2.5,
  renumbered: -3,
  hedge: -3.8,
  exception: -4,
  minimal: -4,
  narrowed: -4.5,
  observed: -4.6,
  contrast: -5.9,
  reversed: -6,
  amountDoubt: -6.2,
};

export const DUPLICATE_WEIGHTS: Features = {
  similarity: 3.3,
  bias: 0.2,
  shared: 0.2,
  condition: -0.2,
  greater: -0.5,
  hedge: -0.7,
  lesser: -0.7,
  extended: -0.8,
  qualified: -1.4,
  named: -1.7,
  numbered: -2.5,
  sign: -2.8,
  renumbered: -3,
  aside: -3.3,
  scoped: -3.3,
  exception: -4,
  minimal: -4,
  swapped: -4.2,
  narrowed: -4.5,
  contrast: -4.7,
  disputed: -4.8,
  opposed: -6,
  reversed: -6,
};
