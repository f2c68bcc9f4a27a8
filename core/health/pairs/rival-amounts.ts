/** Whether two amounts can be two values of one setting. */
import type { Amount } from './amounts.ts';
import type { Dispute } from './disputes.ts';
import type { Frame } from './frame.ts';
import type { Term } from './terms.ts';
import { CUE } from './words/cues.ts';

/** Ideas that say what a number counts. Two numbers of different ones measure different things. */
const MEASURES = /^(?:line|character|file|row|replica|spaces|request|word|day|user|table|worker)$/;

/** Two values of one setting are seldom more than this many times each other. */
const FAR_APART = 60;

export function amountDispute(
  [a, mine]: [Frame, Term],
  [b, yours]: [Frame, Term],
): Dispute | undefined {
  if (!mine.amount || !yours.amount) return undefined;
  if (mine.amount.dimension !== yours.amount.dimension)
    return differWithoutUnit([a, mine], yours.amount) || differWithoutUnit([b, yours], mine.amount)
      ? { kind: 'amount', values: [[mine], [yours]], topics: [], doubt: 0.3 }
      : undefined;
  const [own, theirs] = [mine.amount.value, yours.amount.value];
  // An address is no rival to a count.
  if (own.split('.').length > 3 !== theirs.split('.').length > 3) return undefined;
  // Version 20.11 is a version 20.
  if (own.startsWith(`${theirs}.`) || theirs.startsWith(`${own}.`)) return undefined;
  const counted = [measureOf(a, mine), measureOf(b, yours)];
  if (counted.every(Boolean) && counted[0] !== counted[1]) return undefined;

  const isLower = isBelow(own, theirs);
  const [low, high] = isLower ? [mine, yours] : [yours, mine];
  const [lowFrame, highFrame] = isLower ? [a, b] : [b, a];
  if (high.bound === 'most' && (low.bound === 'least' || namesABaseline(lowFrame, highFrame)))
    return undefined;
  const isDefault = (term: Term): boolean => (term === mine ? a : b).marks.has('byDefault');
  // A bare number above a floor is mostly a case of it, and one below a ceiling another ceiling.
  const isLimit = highFrame.tokens.some(({ spelling }) => CUE.limit.has(spelling));
  const isWithin = (low.bound === 'least' && !isLimit) || (high.bound === 'most' && isDefault(low));
  const doubt = low.bound === high.bound ? 0 : isWithin ? 1 : high.bound === 'most' ? 0.2 : 0;
  const isFarApart = Number(high.amount?.value) > Number(low.amount?.value) * FAR_APART;
  return {
    kind: 'amount',
    values: [[mine], [yours]],
    topics: [],
    doubt: Math.max(doubt, isFarApart ? 0.4 : 0),
  };
}

/** A pool has a core or initial size beside its maximum. */
function namesABaseline({ terms }: Frame, other: Frame): boolean {
  return terms.some(({ id, spelling }) => CUE.baseline.has(spelling) && !other.keys.has(id));
}

/** Some units go without saying: "375 wide", "a rate of 0.1". */
function differWithoutUnit([frame, bare]: [Frame, Term], { value, dimension }: Amount): boolean {
  if (bare.amount?.dimension !== '' || frame.keys.has(`~${dimension}`) || measureOf(frame, bare))
    return false;
  const figure = Number(bare.amount.value);
  if (dimension === 'percent') return figure < 1 && Math.abs(figure * 100 - Number(value)) > 1e-6;
  if (dimension === 'bitrate') return figure !== Number(value) * 1e3 && figure !== Number(value);
  return /^(?:pixels|money|frequency|degrees)$/.test(dimension) && figure !== Number(value);
}

/** Part by part, so that version 3.9 is below 3.12. */
function isBelow(one: string, other: string): boolean {
  const [own = [], theirs = []] = [one, other].map((value) => value.split('.').map(Number));
  const at = own.findIndex((part, index) => part !== theirs[index]);
  return own[0] === 0 ? Number(one) < Number(other) : (own[at] ?? 0) < (theirs[at] ?? 0);
}

function measureOf({ terms }: Frame, amount: Term): string | undefined {
  const next = terms
    .slice(terms.indexOf(amount) + 1)
    .find(({ role }) => role !== 'everyday' && role !== 'light');
  return amount.isModifier && !amount.amount?.dimension && MEASURES.test(next?.id ?? '')
    ? next?.id
    : undefined;
}
