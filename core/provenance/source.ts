/** Picks the statement that a memory really came from, and checks the memory against it. */
import type { Origin } from '../ledger/session-events.ts';
import type { Item } from '../receipts/items.ts';
import { differenceBetween } from '../text/difference.ts';
import { linesOf, sentencesIn } from '../text/sentences.ts';
import { meaningTerms, shareOf } from '../text/terms.ts';

const RELATED = 0.34;
/** Between statements that fit about as well, the later is the one in force. */
const RECENCY = 0.12;
const SENTENCES = 20;
/** "Note that…" and "…, remember that" ask for the memory, and are no part of it. */
const REQUEST =
  /^(?:(?:also|and|ok(?:ay)?|please|btw|fyi)[, ]+)*(?:(?:note|remember|keep in mind)(?: that\b|[:,])?\s+|(?:请)?记住[：:，]?)|[,;.]? *(?:please )?(?:remember|note|save) (?:that|this)[.!]?$/gi;

const termsByItem = new WeakMap<Item, Set<string>>();

function termsOf(item: Item): Set<string> {
  const terms =
    termsByItem.get(item) ?? new Set(meaningTerms(`${item.text} ${item.question ?? ''}`));
  termsByItem.set(item, terms);
  return terms;
}

export function sourceOf(memory: string, statements: Item[], end: number): Item | undefined {
  const terms = new Set(meaningTerms(memory.slice(0, 2000)));
  let best: { item: Item; score: number } | undefined;
  for (const item of statements) {
    const own = termsOf(item);
    const shared = own.intersection(terms).size;
    if (shared < Math.min(2, terms.size) || shared === 0) continue;
    // A long memory has room for a whole statement, and a long statement for a whole memory.
    const fit = (shared / terms.size + shared / own.size) / 2;
    const position = item.sayings.findLast(({ index }) => index < end)?.index ?? 0;
    const score = fit + (RECENCY * position) / end + Math.min(shared, 8) * 0.01;
    if (fit >= RELATED && score > (best?.score ?? 0)) best = { item, score };
  }
  return best?.item;
}

export function differenceFrom(
  source: Item,
  memory: string,
  statements: Item[],
): Origin['differs'] {
  if (/[?？]$/.test(source.text)) return undefined;
  const own = termsOf(source);
  const [closest] = linesOf(memory)
    .flatMap(({ span }) => sentencesIn(memory, span))
    .slice(0, SENTENCES)
    .map((span) => memory.slice(...span))
    .sort(
      (a, b) => shareOf(own, new Set(meaningTerms(b))) - shareOf(own, new Set(meaningTerms(a))),
    );
  const statement = withoutRequest(source.text);
  const mismatch = closest === undefined ? undefined : differenceBetween(statement, closest);
  if (!mismatch) return undefined;

  // "Make that 5" changes a rule without saying it again.
  const { kind, said, found } = mismatch;
  const saidAt = source.sayings.at(-1)?.index ?? 0;
  const isTheirs = (item: Item): boolean =>
    item.sayings.some(({ index }) => index > saidAt) &&
    meaningTerms(found).some((term) => termsOf(item).has(term));
  return kind !== 'polarity' && statements.some(isTheirs)
    ? undefined
    : { kind, said, found, statement };
}

export function withoutRequest(text: string): string {
  const rest = text.replace(REQUEST, '').trim();
  if (rest === text || rest.length < 4) return text;
  const sentence =
    /^[a-z]+ /.test(rest) && /^[A-Z]/.test(text)
      ? rest.charAt(0).toUpperCase() + rest.slice(1)
      : rest;
  return /[a-z\d]$/i.test(sentence) && text.endsWith('.') ? `${sentence}.` : sentence;
}
