/** The evidence on a pair, as numbers that a weight can be fitted to. */
import { disputesBetween, type Dispute } from './disputes.ts';
import type { Frame, Term } from './frame.ts';
import { measuresOf } from './measures.ts';
import { hasDenial } from './opposites.ts';
import { AKIN, isTelling, likenessOf, overlapOf, type Overlap } from './overlap.ts';
import { signsOf } from './signs.ts';
import type { Token } from './tokens.ts';
import { CUE } from './words/cues.ts';

export type Features = Record<string, number>;

/** What a pair can be scored as. Each has a column of weights. */
export const READINGS = ['amount', 'option', 'name', 'polarity', 'duplicate'] as const;
export type Reading = (typeof READINGS)[number];
export type Weights = Record<string, number[]>;

export function scoreOf(features: Features, weights: Weights, reading: Reading): number {
  const column = READINGS.indexOf(reading);
  let score = 0;
  for (const name in features) score += (features[name] ?? 0) * (weights[name]?.[column] ?? 0);
  return score;
}

export function conflictFeatures(a: Frame, b: Frame, dispute: Dispute): Features {
  const { kind, values, topics, doubt } = dispute;
  const overlap = overlapOf(a, b, values, topics);
  if (topics.length > 0) overlap.shared += 0.7;
  const features = Object.assign(measuresOf(overlap), signsOf(overlap.sides), {
    doubt,
    exception: differ(a, b, 'unless'),
  });
  if (kind === 'polarity') return Object.assign(features, polarityFeatures(overlap));
  const [mine, yours] = values.map(([value]) => value);
  return Object.assign(
    features,
    { valueAside: Number(isAside(a, mine)) + Number(isAside(b, yours)) },
    kind === 'amount' ? amountFeatures(overlap, mine, yours) : choiceFeatures(overlap, dispute),
  );
}

/** It stands in a later clause that has nothing else to say of the subject. */
function isAside({ terms }: Frame, value?: Term): boolean {
  const main = terms.find(({ isCondition }) => !isCondition)?.clause ?? 0;
  return value !== undefined && (value.isPurpose || value.clause > main + 1);
}

function amountFeatures({ sides }: Overlap, mine?: Term, yours?: Term): Features {
  const [{ frame: a }, { frame: b }] = sides;
  const ratio = Math.abs(Math.log(Number(mine?.amount?.value) / Number(yours?.amount?.value)));
  const [own, theirs] = [countedBy(a, mine), countedBy(b, yours)];
  const areCounted = own !== undefined && theirs !== undefined;
  const countsTheSame = areCounted && likenessOf(own, theirs) >= AKIN;
  return {
    observed: differ(a, b, 'observed'),
    // Each number can be the threshold for what follows it.
    twoAsides: Number(sides.every(({ aside }) => aside > 0.5)),
    farApart: Number.isFinite(ratio) ? Math.min(3, Math.max(0, ratio - 1.5)) : 0,
    sameUnit: Number(countsTheSame || !/^(?:time)?$/.test(mine?.amount?.dimension ?? '')),
    otherUnit: Number(areCounted && !countsTheSame && mine?.amount?.dimension === ''),
  };
}

function countedBy({ terms }: Frame, amount?: Term): Term | undefined {
  const next = amount?.isModifier ? terms[terms.indexOf(amount) + 1] : undefined;
  return next && isTelling(next) ? next : undefined;
}

function choiceFeatures({ sides }: Overlap, { values, topics }: Dispute): Features {
  const isOnTopic = ({ keys }: Frame): boolean => topics.some((topic) => keys.has(topic));
  const count = (test: (term: Term) => boolean): number =>
    values.filter((terms) => terms.some(test)).length;
  return {
    onTopic: sides.filter(({ frame }) => isOnTopic(frame)).length,
    answers: count(({ isAnswer, isValue }) => isAnswer || isValue),
    products: count(({ isName }) => isName),
    // Each is an item of a list, which it opens with its name.
    listed: Number(sides.every(({ frame }, index) => frame.terms[0] === values[index]?.[0])),
    exclusive: Number(sides.some(({ frame }) => frame.marks.has('only'))),
  };
}

function polarityFeatures({ sides }: Overlap): Features {
  const [{ frame: a }, { frame: b }] = sides;
  return {
    otherDeed: Number(
      sides.some(({ lone }) => lone.some(({ isDenied, role }) => isDenied && role === 'action')),
    ),
    hedge: Math.max(differ(a, b, 'only'), Number(bothPermit(a, b) || bothPermit(b, a))),
    permitted: Number(a.marks.has('may') || b.marks.has('may')),
    otherSign: Number(opensDenying(a) !== opensDenying(b)),
    bothDeny: Number(denyOneThing(a, b)),
  };
}

export function duplicateFeatures(a: Frame, b: Frame): Features {
  const disputes = disputesBetween(a, b);
  const strengthOf = (kind: Dispute['kind']): number =>
    Math.max(0, ...disputes.map((each) => (each.kind === kind ? 1 - each.doubt / 2 : 0)));
  const denials = disputes.filter(({ kind }) => kind === 'polarity');
  const overlap = overlapOf(a, b);
  const isDeniedByBoth = denyOneThing(a, b);
  return Object.assign(measuresOf(overlap), signsOf(overlap.sides), {
    disputed: Math.ceil(Math.max(strengthOf('amount'), strengthOf('option'))),
    renamed: strengthOf('name'),
    [denials.length < 2 && isDeniedByBoth ? 'partlyOpposed' : 'opposed']: strengthOf('polarity'),
    sameValue: Number(a.terms.some(({ id, amount }) => amount && b.keys.has(id))),
    sameChoice: Number(
      a.terms.some(({ id, role }) => (role === 'option' || role === 'literal') && b.keys.has(id)),
    ),
    sameDenial: Number(isDeniedByBoth),
    sign: Number((opensDenying(a) && !hasDenial(b)) || (opensDenying(b) && !hasDenial(a))),
    exception: differ(a, b, 'unless'),
    strength: differ(a, b, 'may'),
    onlyOne: differ(a, b, 'only'),
    onlySome: Number(differ(a, b, 'only') && differ(a, b, 'may') === 0 && a.marks.has('may')),
    condition: differ(a, b, 'when', 'before', 'after'),
  });
}

function opensDenying({ terms }: Frame): boolean {
  return terms.find(({ isCondition }) => !isCondition)?.isDenied === true;
}

function denyOneThing(a: Frame, b: Frame): boolean {
  return a.terms.some(
    (mine) =>
      mine.isDenied && b.terms.some((yours) => yours.isDenied && likenessOf(mine, yours) >= AKIN),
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
