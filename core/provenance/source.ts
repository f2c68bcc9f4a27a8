/** Picks the statement that a memory really came from, and checks the memory against it. */
import type { Span } from '../../shared/session-views.ts';
import type { Origin } from '../ledger/session-events.ts';
import { reverses } from '../receipts/afterwards.ts';
import type { Item } from '../receipts/items.ts';
import { differenceBetween } from '../text/difference.ts';
import { withoutRequest } from '../text/requests.ts';
import { linesOf, sentencesIn } from '../text/sentences.ts';
import { meaningTerms, shareOf } from '../text/terms.ts';

const RELATED = 0.34;
/** Between statements that fit about as well, the later is the one in force. */
const RECENCY = 0.12;
const SENTENCES = 20;
/** It tells what the agent did, so the rule that comes of it rightly says the opposite. */
const COMPLAINT =
  /\byou(?:['’](?:ve|re))? (?:just |still |always |never )?(?:keep|kept|did|forgot|broke|ran|left|made|wrote|put|are|were|have|\w+(?:ed|ing|n['’]?t))\b|\b(?:again|stop)\b|你又|你怎么/i;

const termsByItem = new WeakMap<Item, Set<string>>();

function termsOf(item: Item): Set<string> {
  return termsByItem.getOrInsertComputed(
    item,
    () => new Set(meaningTerms(`${item.text} ${item.question ?? ''}`)),
  );
}

export function sourceOf(memory: string, statements: Item[], end: number): Item | undefined {
  const terms = new Set(meaningTerms(memory.slice(0, 2000)));
  const fitting = statements.flatMap((item) => {
    const own = termsOf(item);
    const shared = own.intersection(terms).size;
    if (shared < Math.min(2, terms.size) || shared === 0) return [];
    // A long memory has room for a whole statement, and a long statement for a whole memory.
    const fit = (shared / terms.size + shared / own.size) / 2;
    const position = item.sayings.findLast(({ index }) => index < end)?.index ?? 0;
    const score = fit + (RECENCY * position) / end + Math.min(shared, 8) * 0.01;
    return fit >= RELATED ? { item, position, score } : [];
  });
  const [best] = fitting.toSorted((a, b) => b.score - a.score);
  // A memory that repeats what the person has since put right is measured against the correction.
  const correction = fitting.findLast(
    ({ item, position }) =>
      best &&
      position > best.position &&
      reverses(item.text, best.item.text) &&
      differenceBetween(best.item.text, item.text),
  );
  return (correction ?? best)?.item;
}

export function differenceFrom(
  source: Item,
  memory: string,
  statements: Item[],
): Origin['differs'] {
  const statement = withoutRequest(source.text);
  if (/[?？]$/.test(statement)) return undefined;
  const fitOf = (span: Span): number =>
    shareOf(termsOf(source), new Set(meaningTerms(memory.slice(...span))));
  const [closest] = linesOf(memory)
    .flatMap(({ span }) => sentencesIn(memory, span))
    .slice(0, SENTENCES)
    .sort((a, b) => fitOf(b) - fitOf(a));
  const mismatch = closest && differenceBetween(statement, memory.slice(...closest));
  if (!mismatch) return undefined;

  const { kind, said, found } = mismatch;
  // "Make that 5" changes a rule without saying it again.
  const saidAt = source.sayings.at(-1)?.index ?? 0;
  const isTheirs = (item: Item): boolean =>
    item.sayings.some(({ index }) => index > saidAt) &&
    meaningTerms(found).some((term) => termsOf(item).has(term));
  const isRight = kind === 'polarity' ? COMPLAINT.test(statement) : statements.some(isTheirs);
  if (isRight) return undefined;
  return { kind, said, found, statement, replaces: memory.slice(...closest) };
}
