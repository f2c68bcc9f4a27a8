/** Lays a request beside the one before it. */
import { diffArrays } from 'diff';
import { isSummary, type Item } from '../turn.ts';
import type { Sent } from './thread.ts';

/** What went, and what came, between two items that both requests have. */
export interface Stretch {
  gone: Sent[];
  come: Item[];
}

export interface Alignment {
  matches: Map<Item, Sent>;
  /** Each is followed by a match. */
  gaps: Stretch[];
  /** After the last match. */
  end: Stretch;
}

export function align(sent: Sent[], items: Item[]): Alignment {
  const shared = new Set(sent.map(({ key }) => key)).intersection(
    new Set(items.map(({ key }) => key)),
  );
  const [olds, news] = [
    sent.filter(({ key }) => shared.has(key)),
    items.filter(({ key }) => shared.has(key)),
  ];
  const matches = new Map<Item, Sent>();
  // A summary may stand where the front was.
  const lead = items[0] && isSummary(items[0]) ? Math.max(0, items.indexOf(news[0] as Item)) : 0;
  const slide = slideOf(sent, items.slice(lead), lead > 0);
  if (slide !== undefined) {
    for (const [index, old] of sent.slice(slide).entries())
      matches.set(items[lead + index] as Item, old);
  } else {
    // Only shared keys are compared, which keeps the diff short when most of the history has gone.
    let [from, to] = [0, 0];
    for (const { added, removed, count } of diffArrays(
      olds.map(({ key }) => key),
      news.map(({ key }) => key),
    )) {
      if (!added && !removed)
        for (let step = 0; step < count; step += 1)
          matches.set(news[to + step] as Item, olds[from + step] as Sent);
      if (!added) from += count;
      if (!removed) to += count;
    }
  }

  const positions = new Map(sent.map((old, index) => [old, index]));
  const gaps: Stretch[] = [];
  let [next, come]: [number, Item[]] = [0, []];
  for (const item of items) {
    const position = positions.get(matches.get(item) as Sent);
    if (position === undefined) {
      come.push(item);
      continue;
    }
    if (position > next || come.length > 0) gaps.push({ gone: sent.slice(next, position), come });
    [next, come] = [position + 1, []];
  }
  return { matches, gaps, end: { gone: sent.slice(next), come } };
}

/** How many items went from the front, if the request is the rest of them and more. A diff could pair up the wrong one of many equal replies. */
function slideOf(sent: Sent[], items: Item[], isSummedUp: boolean): number | undefined {
  const start = sent.findIndex(
    (_, from) => sent.length - from <= items.length && continuesFrom(sent, from, items),
  );
  const isTelling =
    isSummedUp || start === 0 || sent.slice(start).some(({ kind }) => kind !== 'reply');
  return start >= 0 && isTelling ? start : undefined;
}

function continuesFrom(sent: Sent[], from: number, items: Item[]): boolean {
  for (let index = from; index < sent.length; index += 1)
    if (sent[index]?.key !== items[index - from]?.key) return false;
  return true;
}

export function promptsIn(items: { kind: Item['kind'] }[]): number {
  return items.filter(({ kind }) => kind === 'prompt').length;
}
