/** Finds the pairs of statements that may be about one thing, in time that grows with their number. */
import type { Frame } from './pairs/frame.ts';
import { isTelling } from './pairs/overlap.ts';
import type { Term } from './pairs/terms.ts';
import type { Statement } from './statements.ts';

/** How many earlier statements with an idea are tried, and how many of the nearest are compared. */
const TRIED = 25;
const COMPARED = 5;
/** For each unit of the lighter statement's weight. */
const LEAST_NEARNESS = 0.22;
/** The share of the lighter statement's weight that the other must have too. */
const LEAST_SHARE = 0.25;
/** No pair is reported whose first clauses lack more of each other than this. */
const MOST_UNSHARED = 4;

const ALONE = [0];

/** Each pair with the earlier statement first, and a statement's nearest neighbour before its others. */
export function* pairsAmong(statements: Statement[]): Generator<[Statement, Statement]> {
  // Rules for different folders have nothing to do with each other.
  const byReach = Map.groupBy(statements, ({ claim }) => claim.place?.file.reach ?? '');
  for (const group of byReach.values()) {
    const nearestTo = createIndex(group);
    for (const [position, statement] of group.entries())
      for (const other of nearestTo(position))
        if (other.claim !== statement.claim && shareEnough(statement.frame, other.frame))
          yield [other, statement];
  }
}

/** Call what it returns for each position in turn. It looks among those that came before. */
function createIndex(statements: Statement[]): (position: number) => Statement[] {
  const positionsByKey = new Map<string | number, number[]>();
  const nearness = new Float64Array(statements.length);
  const weights = Float64Array.from(statements, ({ frame }) => frame.weight);
  const touched = new Int32Array(statements.length);
  let touches = 0;

  const enter = (key: string | number, position: number): number[] => {
    const positions = positionsByKey.get(key);
    if (!positions) positionsByKey.set(key, [position]);
    positions?.push(position);
    return positions ?? ALONE;
  };
  /** The last of the positions is the statement's own. */
  const credit = (positions: number[], factor: number): void => {
    const count = positions.length - 1;
    // A rare idea says more than a common one.
    const gain = factor * (0.4 + 1 / Math.log2(2 + count));
    for (let at = Math.max(0, count - TRIED); at < count; at += 1) {
      const index = positions[at] as number;
      if (nearness[index] === 0) touched[touches++] = index;
      nearness[index] = (nearness[index] as number) + gain;
    }
  };
  const takeNearest = (weight: number): Statement[] => {
    const nearest: { index: number; rank: number }[] = [];
    while (touches > 0) {
      const index = touched[--touches] as number;
      const near = nearness[index] as number;
      const theirs = weights[index] as number;
      nearness[index] = 0;
      if (near < Math.min(weight, theirs) * LEAST_NEARNESS) continue;
      // A long statement has something in common with every other.
      const rank = near / (weight + theirs);
      let place = nearest.length;
      while (place > 0 && rank > (nearest[place - 1]?.rank ?? 0)) place -= 1;
      if (place < COMPARED) nearest.splice(place, 0, { index, rank });
      if (nearest.length > COMPARED) nearest.pop();
    }
    return nearest.map(({ index }) => statements[index] as Statement);
  };

  return (position) => {
    const { frame } = statements[position] as Statement;
    const lists: number[][] = [];
    let common = 0;
    for (const key of frame.keys) {
      const positions = enter(key, position);
      if (positions.length > 1) lists.push(positions);
      if (positions.length > TRIED) common += 1;
    }
    // Where most of its ideas are rare, those find its neighbours, and the common ones only cost time.
    const isRare = common * 2 <= frame.keys.size;
    for (const positions of lists) if (!isRare || positions.length <= TRIED) credit(positions, 1);
    for (const key of endsOf(frame)) credit(enter(key, position), 2);
    return takeNearest(frame.weight);
  };
}

/** Its first two ideas and its last two. An edit keeps one of these, which are rare even where its words are common. */
function endsOf({ terms }: Frame): number[] {
  const ideas = terms.filter(isIdea);
  if (ideas.length < 2) return [];
  return [hashOf(ideas.slice(0, 2)), ~hashOf(ideas.slice(-2))];
}

function isIdea(term: Term): boolean {
  return isTelling(term) && !term.amount;
}

/** A small integer is a quicker key than a new string, and a collision only offers one more neighbour. */
function hashOf(terms: Term[]): number {
  let hash = 0;
  for (const { id } of terms)
    for (let at = 0; at < id.length; at += 1) hash = Math.imul(hash, 131) + id.charCodeAt(at);
  return hash & 0x3fffffff;
}

function shareEnough(a: Frame, b: Frame): boolean {
  const lighter = a.weight <= b.weight ? a : b;
  const { keys } = lighter === a ? b : a;
  let shared = 0;
  let unshared = 0;
  for (const term of lighter.terms) {
    if (isAmong(term, keys)) shared += term.weight;
    else if (term.clause === 0) unshared += term.weight;
    if (unshared > MOST_UNSHARED) return false;
  }
  // "Target ES2020" has little but its value.
  return shared >= lighter.weight * LEAST_SHARE || (shared > 0 && lighter.terms.length <= 2);
}

function isAmong({ id, senses, parts, families, amount }: Term, keys: Set<string>): boolean {
  if (amount) return keys.has(`~${amount.dimension}`);
  if (keys.has(id)) return true;
  // Most words are in no list, and have nothing more to try.
  if (senses.length + parts.length + families.length === 0) return false;
  return (
    senses.some((sense) => keys.has(sense)) ||
    parts.some((part) => keys.has(part)) ||
    families.some((family) => keys.has(family.id))
  );
}
