/** Finds the pairs of statements that may be about one thing, in time that grows with their number. */
import type { Frame, Term } from './pairs/frame.ts';
import type { Statement } from './statements.ts';

/** How many earlier statements with an idea are tried, and how many of the nearest are compared. */
const TRIED = 25;
const COMPARED = 5;
/** For each unit of the lighter statement's weight. */
const LEAST_NEARNESS = 0.22;
/** The share of the lighter statement's weight that the other must have too. */
const LEAST_SHARE = 0.3;
/** No pair is reported whose first clauses lack more of each other than this. */
const MOST_UNSHARED = 4;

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
  const positionsByKey = new Map<string, number[]>();
  const nearness = new Float64Array(statements.length);
  const weights = Float64Array.from(statements, ({ frame }) => frame.weight);
  const nearnessAt = (index: number): number => nearness[index] as number;

  return (position) => {
    const { keys, weight } = (statements[position] as Statement).frame;
    const lists: number[][] = [];
    let common = 0;
    for (const key of keys) {
      const earlier = positionsByKey.get(key) ?? [];
      if (earlier.length === 0) positionsByKey.set(key, earlier);
      else lists.push(earlier);
      if (earlier.length > TRIED) common += 1;
      earlier.push(position);
    }
    // Where most of its ideas are rare, those find its neighbours, and the common ones only cost time.
    const isRare = common * 2 <= keys.size;
    const touched: number[] = [];
    for (const list of lists) {
      const count = list.length - 1;
      if (isRare && count > TRIED) continue;
      // A rare idea says more than a common one.
      const gain = 0.4 + 1 / Math.log2(2 + count);
      for (let at = Math.max(0, count - TRIED); at < count; at += 1) {
        const index = list[at] as number;
        if (nearness[index] === 0) touched.push(index);
        nearness[index] = nearnessAt(index) + gain;
      }
    }
    const nearest = touched
      .filter(
        (index) => nearnessAt(index) >= Math.min(weight, weights[index] as number) * LEAST_NEARNESS,
      )
      .sort((a, b) => nearnessAt(b) - nearnessAt(a))
      .slice(0, COMPARED);
    for (const index of touched) nearness[index] = 0;
    return nearest.map((index) => statements[index] as Statement);
  };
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

function isAmong({ id, senses, families, amount }: Term, keys: Set<string>): boolean {
  if (amount) return keys.has(`~${amount.dimension}`);
  return (
    keys.has(id) ||
    senses.some((sense) => keys.has(sense)) ||
    families.some((family) => keys.has(family.id))
  );
}
