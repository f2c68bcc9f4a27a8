/** Whether two statements give the same terms each other's roles. */
import { isTelling, type Side } from './overlap.ts';
import type { Term } from './terms.ts';
import { CUE } from './words/cues.ts';

/** Two terms have changed places. The passive and a fronted phrase move more, or keep their marks. */
export function areReversed(a: Side, b: Side): boolean {
  const sharedBy = (one: Side, other: Side): Term[] =>
    one.matched.filter(
      (term) =>
        isTelling(term) &&
        other.matched.some(({ id }) => id === term.id) &&
        one.matched.find(({ id }) => id === term.id) === term,
    );
  const [own, theirs] = [sharedBy(a, b), sharedBy(b, a)];
  const moved = own.flatMap(({ id }, index) => (theirs[index]?.id === id ? [] : index));
  const [first = 0, last = 0] = moved;
  if (isPassive(a) !== isPassive(b) || isListed(a, own[first], own[moved.at(-1) ?? 0]))
    return false;
  // A tool and its task keep their roles in any order: "Vite builds it", "it is built with Vite".
  if (moved.filter((index) => own[index]?.role === 'option').length === 1) return false;
  const hasNoMore = ![...a.lone, ...b.lone].some(isTelling);
  // The parts of a rate come in any order: "per minute per key".
  if (moved.length > 2 && hasNoMore)
    return (
      !own.some(({ amount }) => amount) &&
      areMirrored(own.slice(first, (moved.at(-1) ?? 0) + 1), theirs.slice(first))
    );
  if (moved.length !== 2) return false;
  // A ban in a later clause can name what the other opens with.
  if (
    [own, theirs].some(
      (terms) => terms[first]?.clause !== terms[last]?.clause && terms[last]?.isDenied,
    )
  )
    return false;
  if (keepsItsMark(a, own[first], b, theirs[last]) || keepsItsMark(a, own[last], b, theirs[first]))
    return false;
  const isFronted = (terms: Term[], others: Term[]): boolean =>
    terms[first]?.isQualifier === true &&
    others[last]?.isQualifier === true &&
    !terms[last]?.isQualifier;
  // What a condition names keeps its role, wherever the condition stands.
  if (own[first]?.isCondition !== theirs[first]?.isCondition) return false;
  if (isFronted(own, theirs) || isFronted(theirs, own)) return false;
  const areDirected = own[last]?.isDirected === true && theirs[last]?.isDirected === true;
  return (
    areDirected ||
    (hasNoMore && isActedOn(a, own[first], own[last]) && isActedOn(b, theirs[first], theirs[last]))
  );
}

function isPassive({ frame: { tokens } }: Side): boolean {
  return tokens.some(
    ({ spelling }, index) =>
      /^[由被]$/.test(spelling) ||
      (spelling.endsWith('ed') && CUE.copula.has(tokens[index - 1]?.spelling)),
  );
}

/** 给用户 names the recipient wherever it stands. */
function keepsItsMark(a: Side, mine: Term | undefined, b: Side, yours: Term | undefined): boolean {
  const markOf = ({ frame: { tokens } }: Side, term?: Term): string =>
    tokens[tokens.findIndex(({ span }) => span === term?.span) - 1]?.spelling ?? '';
  return /^[给向对从在]$/.test(markOf(a, mine)) && markOf(a, mine) === markOf(b, yours);
}

/** The items of a list can come in any order. */
function isListed({ frame }: Side, first?: Term, last?: Term): boolean {
  const [from, to] = [first?.span[1] ?? 0, last?.span[0] ?? 0];
  return frame.tokens.some(
    ({ id, span }) => span[0] >= from && span[1] <= to && /^(?:and|or|[和与及或])$/.test(id),
  );
}

/** Something that can be a verb stands between the two, and the second is its object. */
function isActedOn({ terms }: Side, subject?: Term, object?: Term): boolean {
  if (!subject || !object || object.isQualifier) return false;
  return terms
    .slice(terms.indexOf(subject) + 1, terms.indexOf(object))
    .some(({ amount }) => !amount);
}

/** "X verb Y" against "Y verb X", where X or Y has several terms. A phrase of time or place moves freely. */
function areMirrored(own: Term[], theirs: Term[]): boolean {
  if ([...own, ...theirs.slice(0, own.length)].some(({ isQualifier }) => isQualifier)) return false;
  const places = own.map(({ id }) => theirs.findIndex((term) => term.id === id));
  const steps = places.slice(1).map((place, index) => place - (places[index] ?? 0));
  const turns = steps.filter((step) => step !== 1);
  return turns.length === 2 && turns.every((step) => step < 0);
}
