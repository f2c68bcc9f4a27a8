/** Says which entry of a new version is which entry of the old one. */
import { keyTermsOf, similarity, termsOf } from '../text/similarity.ts';
import type { SafeEntry } from './records.ts';

/** In the place of an old entry, a little in common is enough. Elsewhere it takes more. */
const SAME_PLACE = 0.4;
const SAME_FILE = 0.55;
export const OTHER_FILE = 0.7;
/** A term in more entries than this suggests no candidates, which keeps matching linear. */
const COMMON_TERM = 40;

/** From new entries to the old ones that they continue. */
export type Pairs<Old> = Map<SafeEntry, Old>;

export function pairVersions<Old extends SafeEntry>(before: Old[], after: SafeEntry[]): Pairs<Old> {
  const pairs: Pairs<Old> = new Map();
  // The ends that did not change settle which of several identical lines is which.
  const isSame = (a?: SafeEntry, b?: SafeEntry): boolean =>
    a?.key === b?.key && String(a?.context) === String(b?.context);
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  for (; head < shorter && isSame(before[head], after[head]); head += 1) {
    pairs.set(after[head] as SafeEntry, before[head] as Old);
  }
  for (
    let tail = 1;
    head + tail <= shorter && isSame(before.at(-tail), after.at(-tail));
    tail += 1
  ) {
    pairs.set(after.at(-tail) as SafeEntry, before.at(-tail) as Old);
  }

  pairEqual(pairs, before, after, ({ key, context }) => `${key} ${context.join('\n')}`);
  pairEqual(pairs, before, after, ({ key }) => key);
  pairEqual(pairs, before, after, ({ name }) => name);
  pairEqual(pairs, before, after, ({ gap }) => (gap.deletedFile ? 'the whole file' : undefined));
  pairSimilar(pairs, before, after, SAME_FILE, [
    neighbours(pairs, before, after),
    neighbours(pairs, before.toReversed(), after.toReversed()),
  ]);
  return pairs;
}

export function pairEqual<Old extends SafeEntry>(
  pairs: Pairs<Old>,
  before: Old[],
  after: SafeEntry[],
  keyOf: (entry: SafeEntry) => string | undefined,
): void {
  const waiting = Map.groupBy(unpaired(pairs, before).toReversed(), keyOf);
  for (const entry of after) {
    const key = pairs.has(entry) ? undefined : keyOf(entry);
    const old = key === undefined ? undefined : waiting.get(key)?.pop();
    if (old) pairs.set(entry, old);
  }
}

/** Pairs rewordings, the closest first. */
export function pairSimilar<Old extends SafeEntry>(
  pairs: Pairs<Old>,
  before: Old[],
  after: SafeEntry[],
  threshold: number,
  alignments: Map<SafeEntry, Old>[] = [],
): void {
  const added = after.filter((entry) => !pairs.has(entry));
  const gone = added.length === 0 ? [] : unpaired(pairs, before);
  if (gone.length === 0) return;
  const oldTerms = new Map(gone.map((old) => [old, keyTermsOf(wordingOf(old))]));
  const postings = Map.groupBy(
    gone.flatMap((old) => Array.from(oldTerms.get(old) ?? [], (term) => ({ term, old }))),
    ({ term }) => term,
  );

  const options = added.flatMap((entry) => {
    const terms = keyTermsOf(wordingOf(entry));
    const sharing = [...terms]
      .map((term) => postings.get(term) ?? [])
      .filter(({ length }) => length <= COMMON_TERM);
    const scored = Array.from(new Set(sharing.flat().map(({ old }) => old)), (old) => {
      return { entry, old, score: similarity(terms, oldTerms.get(old) ?? new Set()) };
    }).filter(({ score }) => score >= threshold);

    for (const old of alignments.flatMap((inPlaceOf) => inPlaceOf.get(entry) ?? [])) {
      const score = similarity(termsOf(wordingOf(entry)), termsOf(wordingOf(old)));
      if (score >= SAME_PLACE) scored.push({ entry, old, score: score + 0.1 });
    }
    return scored;
  });

  const taken = new Set<Old>();
  for (const { entry, old } of options.sort((a, b) => b.score - a.score)) {
    if (pairs.has(entry) || taken.has(old) || areSeparateRecords(entry, old)) continue;
    pairs.set(entry, old);
    taken.add(old);
  }
}

export function unpaired<Old>(pairs: Pairs<Old>, before: Old[]): Old[] {
  const taken = new Set(pairs.values());
  return before.filter((old) => !taken.has(old));
}

function wordingOf({ fields }: SafeEntry): string {
  return Object.values(fields).join('\n');
}

/** Two lines of a log are two events, however alike they read. */
function areSeparateRecords(a: SafeEntry, b: SafeEntry): boolean {
  return a.stamp !== undefined && b.stamp !== undefined && a.stamp !== b.stamp;
}

/** For each new entry, the old one that stood as far along from the same unchanged entry. */
function neighbours<Old extends SafeEntry>(
  pairs: Pairs<Old>,
  before: Old[],
  after: SafeEntry[],
): Map<SafeEntry, Old> {
  const positions = new Map(before.map((old, index) => [old, index]));
  const taken = new Set(pairs.values());
  const inPlaceOf = new Map<SafeEntry, Old>();
  let next = 0;
  for (const entry of after) {
    const paired = pairs.get(entry);
    const old = before[next];
    if (paired) next = (positions.get(paired) ?? 0) + 1;
    else if (old && !taken.has(old)) {
      inPlaceOf.set(entry, old);
      next += 1;
    }
  }
  return inPlaceOf;
}
