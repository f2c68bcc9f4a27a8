/** The evidence on a pair, as numbers that a weight can be fitted to. */
import { disputesBetween, type Dispute } from './disputes.ts';
import type { Frame } from './frame.ts';
import { overlapOf, type Overlap } from './overlap.ts';
import { signsOf } from './signs.ts';
import type { Token } from './tokens.ts';
import { CUE } from './words/cues.ts';

export type Features = Record<string, number>;

/** Most rules weigh less than this. */
const USUAL_WEIGHT = 6;

function subjectFeatures({ sides, shared }: Overlap): Features {
  const [a, b] = sides;
  const base = shared + 0.3;
  return {
    ...signsOf(sides),
    bias: 1,
    shared: Math.min(shared, 3),
    similarity: base / (base + a.rest + b.rest),
    containment: base / (base + Math.min(a.rest, b.rest)),
    // Two long statements share much by chance, and have room for a difference that is not seen.
    length: Math.log(Math.max(1, Math.max(a.frame.weight, b.frame.weight) / USUAL_WEIGHT)),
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

/** "You may" and "you need not" can both be true. */
function bothPermit(one: Frame, other: Frame): boolean {
  const exempts = ({ spelling, id }: Token): boolean =>
    CUE.exempting.has(spelling) || CUE.exempting.has(id);
  return one.marks.has('may') && !hasDenial(one) && other.tokens.some(exempts);
}

function differ(a: Frame, b: Frame, ...marks: string[]): number {
  return Number(
    marks.some((mark) => a.marks.has(mark)) !== marks.some((mark) => b.marks.has(mark)),
  );
}

export function conflictFeatures(
  a: Frame,
  b: Frame,
  { kind, values, topics, doubt }: Dispute,
): Features {
  const overlap = overlapOf(a, b, values, topics);
  if (topics.length > 0) overlap.shared += 0.7;
  const isPolarity = Number(kind === 'polarity');
  return {
    ...subjectFeatures(overlap),
    [kind]: 1,
    [`${kind}Doubt`]: doubt,
    exception: differ(a, b, 'unless'),
    observed: Number(kind === 'amount') * differ(a, b, 'observed'),
    polarityRest: isPolarity * (overlap.sides[0].rest + overlap.sides[1].rest),
    otherDeed:
      isPolarity *
      Number(
        overlap.sides.some(({ lone }) =>
          lone.some(({ isDenied, role }) => isDenied && role === 'action'),
        ),
      ),
    hedge:
      isPolarity * Math.max(differ(a, b, 'only'), Number(bothPermit(a, b) || bothPermit(b, a))),
    // Each number can be the threshold for what follows it.
    twoAsides: Number(kind === 'amount' && overlap.sides.every(({ aside }) => aside > 0.5)),
  };
}

export function duplicateFeatures(a: Frame, b: Frame): Features {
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
    sameValue: Number(a.terms.some(({ id, amount }) => amount && b.keys.has(id))),
    sign: Number((isAllDenied(a) && !hasDenial(b)) || (isAllDenied(b) && !hasDenial(a))),
    exception: differ(a, b, 'unless'),
    strength: Math.max(differ(a, b, 'only'), differ(a, b, 'may')),
    condition: differ(a, b, 'when', 'before', 'after'),
  };
}

export function scoreOf(features: Features, weights: Features): number {
  let score = 0;
  for (const name in features) score += (features[name] ?? 0) * (weights[name] ?? 0);
  return score;
}
