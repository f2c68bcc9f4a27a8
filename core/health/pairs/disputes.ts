/** The points on which two statements would disagree, if they were about one thing. */
import { denialsOf } from './denials.ts';
import type { Frame } from './frame.ts';
import { areOpposite, undoingOf } from './opposites.ts';
import { termsLacking } from './overlap.ts';
import { amountDispute } from './rival-amounts.ts';
import { nameDispute, optionDispute } from './rival-choices.ts';
import type { Term } from './terms.ts';

export interface Dispute {
  kind: 'amount' | 'option' | 'name' | 'polarity';
  /** The terms of each side that are in dispute. A plain negation has none. */
  values: [Term[], Term[]];
  /** What both are about by naming these values. */
  topics: string[];
  /** From 0 to 1: how far the values themselves could both stand. */
  doubt: number;
  /** The terms that the one asks for and the other forbids. */
  opposed?: Term[];
}

/** Two statements that differ on more points than this are not rivals on any. */
const MOST_DISPUTES = 6;

export function disputesBetween(a: Frame, b: Frame): Dispute[] {
  const [own, theirs] = [termsLacking(a, b), termsLacking(b, a)];
  const disputes = [
    ...denialsOf(a, b),
    ...denialsOf(b, a).map(flipped),
    nameDispute([a, own], [b, theirs]),
  ];
  for (const mine of own)
    for (const yours of theirs) {
      if (mine.isDenied || yours.isDenied) continue;
      const dispute = mine.amount
        ? amountDispute([a, mine], [b, yours])
        : (optionDispute(mine, yours) ?? reversal(mine, yours));
      if (!dispute || (dispute.kind === 'option' && agreeInFamily(a, b, mine, yours))) continue;
      disputes.push({ ...dispute, values: [wholeValue(own, mine), wholeValue(theirs, yours)] });
    }
  const undoings = [undoingOf(a, own, b), undoingOf(b, theirs, a)];
  if (undoings.filter(Boolean).length === 1 && !disputes.some((each) => each?.kind === 'polarity'))
    disputes.push({
      kind: 'polarity',
      values: [undoings[0] ? [undoings[0]] : [], undoings[1] ? [undoings[1]] : []],
      topics: [],
      doubt: 0.5,
    });
  return disputes.filter((dispute) => dispute !== undefined).slice(0, MOST_DISPUTES);
}

/** Where both also name one option, they list what is there and choose nothing. */
function agreeInFamily(a: Frame, b: Frame, { families, clause }: Term, yours: Term): boolean {
  return a.terms.some(
    (term) =>
      !term.isDenied &&
      term.clause <= clause &&
      term.families.some((family) => families.includes(family)) &&
      b.terms.some((each) => each.id === term.id && !each.isDenied && each.clause <= yours.clause),
  );
}

function areOneValue(left?: Term, right?: Term): boolean {
  if (!left || !right) return false;
  const gap = right.span[0] - left.span[1];
  // Chinese has a classifier between the two: 4 个空格.
  if (left.amount?.dimension === '' && right.role === 'option') return gap <= 2;
  if (gap > 1) return false;
  if (left.amount) return left.isModifier && left.amount.dimension === right.amount?.dimension;
  const isName = (term: Term): boolean =>
    term.role === 'option' || (term.isName && term.role !== 'action');
  return isName(left) && (isName(right) || right.amount?.dimension === '');
}

/** With the unshared terms that are part of it: "Spring Data JPA 3", "8px 12px", "2 spaces". */
function wholeValue(unshared: Term[], value: Term): Term[] {
  let from = unshared.indexOf(value);
  let to = from;
  // The name before a number says what it is the number of: "Java 17", "Node 20".
  const isSameKind = (term?: Term): boolean => !value.amount || term?.amount !== undefined;
  while (isSameKind(unshared[from - 1]) && areOneValue(unshared[from - 1], unshared[from]))
    from -= 1;
  while (areOneValue(unshared[to], unshared[to + 1])) to += 1;
  return unshared.slice(from, to + 1);
}

function flipped(dispute: Dispute): Dispute {
  return { ...dispute, values: [dispute.values[1], dispute.values[0]] };
}

/** "Keep it" against "delete it". */
function reversal(mine: Term, yours: Term): Dispute | undefined {
  return areOpposite(mine, yours)
    ? { kind: 'polarity', values: [[mine], [yours]], topics: [], doubt: 0.2 }
    : undefined;
}
