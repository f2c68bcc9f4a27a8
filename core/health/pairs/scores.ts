/** Weighs the evidence on a pair. A score is the log of the odds that the finding is true. */
import { disputesBetween, type Dispute } from './disputes.ts';
import type { Frame } from './frame.ts';
import { overlapOf, type Overlap } from './overlap.ts';
import { signsOf } from './signs.ts';
import { CONFLICT_WEIGHTS, DUPLICATE_WEIGHTS, type Features } from './weights.ts';

function subjectFeatures({ sides, shared }: Overlap): Features {
  const [a, b] = sides;
  const base = shared + 0.3;
  return {
    ...signsOf(sides),
    bias: 1,
    shared: Math.min(shared, 3),
    similarity: base / (base + a.rest + b.rest),
    lesser: Math.min(a.rest, b.rest),
    greater: Math.max(a.rest, b.rest),
    aside: Math.log1p(a.aside + b.aside),
  };
}

function hasDenial({ terms }: Frame): boolean {
  return terms.some(({ isDenied }) => isDenied);
}

function denyOneThing(a: Frame, b: Frame): boolean {
  return a.terms.some(
    ({ id, isDenied }) => isDenied && b.terms.some((term) => term.isDenied && term.id === id),
  );
}

function differ(a: Frame, b: Frame, ...marks: string[]): number {
  return Number(
    marks.some((mark) => a.marks.has(mark)) !== marks.some((mark) => b.marks.has(mark)),
  );
}

function conflictFeatures(a: Frame, b: Frame, { kind, values, topics, doubt }: Dispute): Features {
  const overlap = overlapOf(a, b, values, topics);
  if (topics.length > 0) overlap.shared += 0.7;
  const isPolarity = Number(kind === 'polarity');
  return {
    ...subjectFeatures(overlap),
    [kind]: 1,
    [`${kind}Doubt`]: doubt,
    exception: differ(a, b, 'unless'),
    observed: Number(kind === 'amount') * differ(a, b, 'observed'),
    hedge: isPolarity * differ(a, b, 'only'),
  };
}

function duplicateFeatures(a: Frame, b: Frame): Features {
  const isAllDenied = ({ terms }: Frame): boolean => terms.every(({ isDenied }) => isDenied);
  const disputes = disputesBetween(a, b);
  const denials = disputes.filter(({ kind }) => kind === 'polarity');
  return {
    ...subjectFeatures(overlapOf(a, b)),
    disputed: Number(disputes.length > denials.length),
    [denials.length < 2 && denyOneThing(a, b) ? 'partlyOpposed' : 'opposed']: Math.max(
      0,
      ...denials.map(({ doubt }) => 1 - doubt / 2),
    ),
    sign: Number((isAllDenied(a) && !hasDenial(b)) || (isAllDenied(b) && !hasDenial(a))),
    exception: differ(a, b, 'unless'),
    strength: Math.max(differ(a, b, 'only'), differ(a, b, 'may')),
    condition: differ(a, b, 'when', 'before', 'after'),
  };
}

function scoreOf(features: Features, weights: Features): number {
  let score = 0;
  for (const name in features) score += (features[name] ?? 0) * (weights[name] ?? 0);
  return score;
}

export function likeliestDispute(
  a: Frame,
  b: Frame,
): { dispute: Dispute; score: number } | undefined {
  return disputesBetween(a, b)
    .map((dispute) => ({
      dispute,
      score: scoreOf(conflictFeatures(a, b, dispute), CONFLICT_WEIGHTS),
    }))
    .sort((one, other) => other.score - one.score)[0];
}

export function duplicateScore(a: Frame, b: Frame): number {
  return scoreOf(duplicateFeatures(a, b), DUPLICATE_WEIGHTS);
}
