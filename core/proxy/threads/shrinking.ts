/** Tells history that shrank from history that was retried, edited or forked. */
import { idOf } from '../../ledger/ids.ts';
import { PROXY_HARNESS } from '../../sessions/records.ts';
import { summaryStartIn } from '../summaries.ts';
import { isSpeech, isSummary, textOfItem, type Item, type Turn } from '../turn.ts';
import { align, promptsIn, type Alignment, type Stretch } from './align.ts';
import type { History, Sent } from './thread.ts';

export interface Change extends Alignment {
  /** The model is no longer sent these, though the conversation went through them. */
  dropped: Sent[];
  /** The conversation went another way, so these never were part of it. */
  takenBack: Sent[];
  /** Results that are still there, with less in them. */
  cleared: Sent[];
  summaries: Set<Item>;
  hasSummary: boolean;
}

/** A text with less than this share of its length may have been cut. */
const CUT = 0.6;
const WORTH_CUTTING = 200;
const OPENING_LENGTH = 20;
const PLACEHOLDER = /^\s*(?:[[(<【…]|\.{3})|\b(?:omitted|truncated)\b|省略|截断/i;

export function changeOf(history: History, turn: Turn): Change {
  const alignment = alignAroundSummary(history.sent, turn.items);
  const { matches, gaps, end } = alignment;
  const change: Change = {
    ...alignment,
    dropped: [],
    takenBack: [],
    cleared: [],
    summaries: new Set(),
    hasSummary: false,
  };
  const lose = (gone: Sent[], summaries: Item[]): void => {
    for (const old of gone) change.dropped.push(old);
    for (const item of summaries) change.summaries.add(item);
  };

  for (const gap of gaps) {
    if (isEdit(gap)) change.takenBack.push(...gap.gone);
    else lose(gap.gone, gap.gone.length > 0 && !isCut(gap) ? gap.come.filter(isSpeech) : []);
  }
  const summaries = summariesAtTheEnd(end.come, turn);
  const hasNewNotes = hasSummaryInContext(history, turn);
  // With a summary elsewhere, what follows the last match was summed up too, unless it is one more question and its answer.
  const isSummedUp = summaries.length > 0 || (hasNewNotes && change.dropped.length === 0);
  const isWiped =
    matches.size === 0 &&
    turn.harness === PROXY_HARNESS &&
    (promptsIn(end.gone) > 1 || turn.items[0]?.kind === 'reply');
  if (end.gone.length > 0 && (isSummedUp || isWiped)) lose(end.gone, summaries);
  else {
    change.takenBack = change.takenBack.concat(end.gone);
    if (change.dropped.length > 0) lose([], summaries);
  }

  for (const [{ kind, size }, old] of matches)
    if (kind === 'result' && size < old.size * CUT) change.cleared.push(old);
  change.hasSummary = change.dropped.length > 0 && (change.summaries.size > 0 || hasNewNotes);
  return change.hasSummary ? withoutItsRequest(change, history.sent) : change;
}

/** The model's own summary may come back as its reply, in first place. It is then no message that was kept. */
function alignAroundSummary(sent: Sent[], items: Item[]): Alignment {
  const [first] = items;
  const isSummaryNow =
    first?.kind === 'reply' && first.key === sent.at(-1)?.key && sent.at(-2)?.asksForSummary;
  if (!isSummaryNow || !isSummary(first)) return align(sent, items);
  const alignment = align(sent.slice(0, -1), items);
  alignment.end.gone.push(...sent.slice(-1));
  return alignment;
}

/** A client that asked for the summary as one more turn was not speaking for the person. */
function withoutItsRequest(change: Change, sent: Sent[]): Change {
  const start = sent.findLastIndex(({ kind }) => kind === 'prompt');
  const request = new Set(sent[start]?.asksForSummary ? sent.slice(start) : []);
  return {
    ...change,
    dropped: change.dropped.filter((old) => !request.has(old)),
    takenBack: [...change.takenBack, ...change.dropped.filter((old) => request.has(old))],
  };
}

function isLikeForLike({ gone, come }: Stretch): boolean {
  return (
    gone.length === come.length &&
    gone.every(({ kind }, index) => kind === come[index]?.kind) &&
    !come.some(isSummary)
  );
}

function isCut(gap: Stretch): boolean {
  const isCutDown = ({ size, opening }: Sent, index: number): boolean => {
    const text = textOfItem(gap.come[index] as Item);
    if (opening === undefined || text.length >= size * CUT) return false;
    return digestOfOpening(text) === opening || PLACEHOLDER.test(text);
  };
  return isLikeForLike(gap) && gap.gone.some(isCutDown);
}

export function openingOf(item: Item): string | undefined {
  return isSpeech(item) && item.size > WORTH_CUTTING
    ? digestOfOpening(textOfItem(item))
    : undefined;
}

function digestOfOpening(text: string): string {
  return idOf(text.trimStart().slice(0, OPENING_LENGTH)).slice(0, 6);
}

function isEdit(gap: Stretch): boolean {
  return isLikeForLike(gap) && !isCut(gap);
}

/** The last message is the person's own next one, even where it looks like a summary, unless it is all there is. */
function summariesAtTheEnd(come: Item[], { items }: Turn): Item[] {
  const index = come.findIndex(
    (item) =>
      isSummary(item) && (item.kind === 'summary' || item !== items.at(-1) || items.length === 1),
  );
  const [first, next] = index < 0 ? [] : come.slice(index);
  if (!first) return [];
  // An empty one only announces the reply that follows it.
  return first.size === 0 && first.part.kind === 'user' && next?.kind === 'reply'
    ? [first, next]
    : [first];
}

function hasSummaryInContext({ context }: History, turn: Turn): boolean {
  return turn.context.some(
    ({ key, draft }) =>
      !context.some((old) => old.key === key) && summaryStartIn(draft.text) !== undefined,
  );
}
