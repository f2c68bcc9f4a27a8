/** The evidence on a pair, as numbers that a weight can be fitted to. */
import { disputesBetween, type Dispute } from './disputes.ts';
import { differ, type Frame } from './frame.ts';
import { areRemote, measuresOf } from './measures.ts';
import { hasDenial } from './opposites.ts';
import { AKIN, isTelling, likenessOf, overlapOf, type Overlap, type Side } from './overlap.ts';
import { denyOneThing, opensDenying, polarityFeatures } from './polarity.ts';
import { haveOneForm } from './rival-choices.ts';
import type { Term, Token } from './terms.ts';
import { CUE } from './words/cues.ts';

export type Features = Record<string, number>;

/** What a pair can be scored as. Each has a column of weights. */
export const READINGS = ['amount', 'option', 'name', 'polarity', 'duplicate'] as const;
export type Reading = (typeof READINGS)[number];
export type Weights = Record<string, number[]>;

const COUNTABLE = /^(?:word|thing|attribute|action|scope|option|everyday)$/;
const STATUS = /^[2-5][0-2]\d$/;
const MEASURE_WORD = /^[名笔份张台次条位件种]$/;

export function scoreOf(features: Features, weights: Weights, reading: Reading): number {
  const column = READINGS.indexOf(reading);
  let score = 0;
  for (const name in features) {
    const value = features[name];
    if (value) score += value * (weights[name]?.[column] ?? 0);
  }
  return score;
}

export function conflictFeatures(a: Frame, b: Frame, dispute: Dispute): Features | undefined {
  const { kind, values, topics, doubt } = dispute;
  const overlap = overlapOf(a, b, values, topics);
  // Two options of one choice show what both are about, and so do two amounts of one kind.
  if (kind === 'amount' || (kind === 'option' && topics.length > 0)) overlap.shared += 0.7;
  if (areRemote(overlap)) return undefined;
  const features = Object.assign(measuresOf(overlap), {
    doubt,
    compatible: Math.floor(doubt),
    exception: differ(a, b, 'unless'),
  });
  if (kind === 'polarity') return Object.assign(features, polarityFeatures(overlap, dispute));
  const [mine, yours] = values.map(([value]) => value);
  return Object.assign(
    features,
    kind === 'amount' ? amountFeatures(overlap, mine, yours) : choiceFeatures(overlap, dispute),
  );
}

function amountFeatures({ sides }: Overlap, mine?: Term, yours?: Term): Features {
  const [{ frame: a }, { frame: b }] = sides;
  const ratio = Math.abs(Math.log(Number(mine?.amount?.value) / Number(yours?.amount?.value)));
  const [own, theirs] = [countedBy(a, mine), countedBy(b, yours)];
  const areCounted =
    mine?.amount?.dimension === '' &&
    [own, theirs].every(
      (token) => token && (COUNTABLE.test(token.role) || MEASURE_WORD.test(token.spelling)),
    );
  const countsTheSame = areCounted && own && theirs && likenessOf(own, theirs) >= AKIN;
  return {
    oneBound: Number((mine?.bound === undefined) !== (yours?.bound === undefined)),
    offset: Number(isOffset(a, mine) !== isOffset(b, yours)),
    observed: differ(a, b, 'observed'),
    // Each number can be the threshold for what follows it.
    twoAsides: Number(sides.every(({ aside }) => aside > 0.5)),
    farApart: Number.isFinite(ratio) ? Math.min(3, Math.max(0, ratio - 2)) : 0,
    otherOwner: Number(
      [mine, yours].some((amount, index) => followsALoneName(sides[index] as Side, amount)),
    ),
    // An API has a status for each case.
    statusCases: Number(
      [mine, yours].every((term) => STATUS.test(term?.id ?? '')) &&
        sides.every(({ terms }) => terms.some(isCase)) &&
        sides.some(({ lone }) => lone.some((term) => isCase(term) && isTelling(term))),
    ),
    sameUnit: Number(countsTheSame === true || !/^(?:time)?$/.test(mine?.amount?.dimension ?? '')),
    otherUnit: Number(areCounted && !countsTheSame),
  };
}

function isCase({ isQualifier }: Term): boolean {
  return isQualifier;
}

/** The 20 of "Node 20" is the version of something that the other does not name. */
function followsALoneName({ frame: { terms }, lone }: Side, amount?: Term): boolean {
  const name = amount?.amount?.dimension === '' ? terms[terms.indexOf(amount) - 1] : undefined;
  return name !== undefined && name.isName && name.isModifier && lone.includes(name);
}

/** "Three days before it expires" counts back from something, where "expires in three days" does not. */
function isOffset({ tokens }: Frame, amount?: Term): boolean {
  const at = tokens.findIndex(({ span }) => span === amount?.span);
  const [previous, next] = [tokens[at - 1], tokens[at + 1]];
  if (amount?.amount?.dimension !== 'time') return false;
  return (
    CUE.ahead.has(next?.spelling) || (previous?.role === 'before' && previous.spelling > '\u3000')
  );
}

/** The noun after a number, or its measure word unless that is the general one. */
function countedBy({ tokens }: Frame, amount?: Term): Token | undefined {
  const at = tokens.findIndex(({ span }) => span === amount?.span);
  return tokens
    .slice(at + 1, at + 3)
    .find(({ spelling }) => spelling !== '个' && spelling !== 'of');
}

function choiceFeatures({ sides }: Overlap, { values, topics }: Dispute): Features {
  const isOnTopic = ({ keys }: Frame): boolean => topics.some((topic) => keys.has(topic));
  const count = (test: (term: Term) => boolean): number =>
    values.filter((terms) => terms.some(test)).length;
  return {
    sameForm: Number(haveOneForm(values[0][0], values[1][0])),
    unnamed: 2 - count(({ isName, role }) => isName || role === 'option'),
    onTopic: sides.filter(({ frame }) => isOnTopic(frame)).length,
    answers: count(({ isAnswer, isValue }) => isAnswer || isValue),
    products: count(({ isName }) => isName),
    // Each is an item of a list, which it opens with its name.
    listed: Number(sides.every(({ frame }, index) => opensWith(frame, values[index]?.[0]))),
    additive: Number(sides.some(({ frame }) => frame.tokens.some(({ id }) => CUE.besides.has(id)))),
    exclusive: Number(sides.some(({ frame }) => frame.marks.has('only'))),
  };
}

function opensWith({ tokens: [first] }: Frame, value?: Term): boolean {
  return first?.span === value?.span;
}

export function duplicateFeatures(a: Frame, b: Frame): Features | undefined {
  const overlap = overlapOf(a, b);
  if (areRemote(overlap)) return undefined;
  const disputes = disputesBetween(a, b);
  const strengthOf = (kind: Dispute['kind']): number =>
    Math.max(0, ...disputes.map((each) => (each.kind === kind ? 1 - each.doubt / 2 : 0)));
  const denials = disputes.filter(({ kind }) => kind === 'polarity');
  const isDeniedByBoth = denyOneThing(a, b);
  return Object.assign(measuresOf(overlap), {
    disputed: Math.ceil(Math.max(strengthOf('amount'), strengthOf('option'))),
    renamed: strengthOf('name'),
    [denials.length < 2 && (isDeniedByBoth || opensDenying(a) === opensDenying(b))
      ? 'partlyOpposed'
      : 'opposed']: Math.max(0, ...denials.map(({ doubt }) => 1 - doubt * 0.8)),
    sameValue: Number(a.terms.some(({ id, amount }) => amount && b.keys.has(id))),
    sameChoice: Number(
      a.terms.some(({ id, role }) => (role === 'option' || role === 'literal') && b.keys.has(id)),
    ),
    sameDenial: Number(isDeniedByBoth),
    sign: Number((opensDenying(a) && !hasDenial(b)) || (opensDenying(b) && !hasDenial(a))),
    exception: differ(a, b, 'unless'),
    strength: differ(a, b, 'may'),
    // "Admins can" leaves room for others, and "only admins can" does not.
    onlySome: Number(a.marks.has('may') && b.marks.has('may')) * differ(a, b, 'only'),
    condition: differ(a, b, 'when', 'before', 'after'),
  });
}
