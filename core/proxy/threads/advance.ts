/** Moves a thread on by one request or reply, and gives the records that say how. */
import { inSubagent } from '../../harnesses/reading/drafts.ts';
import type { Draft } from '../../harnesses/reading/recorder.ts';
import { randomId } from '../../ledger/ids.ts';
import {
  PROXIED,
  PROXIED_SUMMARY,
  type Compaction,
  type SessionRecord,
} from '../../sessions/records.ts';
import type { Output } from '../formats/format.ts';
import { asksForSummary, summaryStartIn } from '../summaries.ts';
import { textOfItem, type Item, type Turn } from '../turn.ts';
import { hashedWords, type Recognition } from './recognise.ts';
import { openingOf, type Change } from './shrinking.ts';
import type { Sent, Thread } from './thread.ts';

const WORDS_KEPT = 300;
/** For how many requests after a shrinking the old history may still come back. */
const DOUBT = 3;

export interface Journal {
  records: SessionRecord[];
  /** Gives the ids of the new records. */
  add(drafts: Draft[], prefix?: string): string[];
}

export function journalFor(thread: Thread): Journal {
  // Sightings are put in order by their time.
  const time = (thread.time = Math.max(Date.now(), thread.time + 1));
  const records: SessionRecord[] = [];
  return {
    records,
    add: (drafts, prefix = PROXIED) =>
      (thread.parent === undefined ? drafts : inSubagent(drafts)).map((draft) => {
        const id = prefix + randomId().slice(0, 12);
        records.push({ ...draft, id, time });
        thread.before?.ids.push(id);
        return id;
      }),
  };
}

function idsOf(items: Sent[], which: 'ids' | 'callIds' = 'ids'): string[] {
  return items.flatMap((item) => item[which] ?? []);
}

export function advance(
  { thread, change, isBack }: Recognition,
  turn: Turn,
  journal: Journal,
): Map<Item, Sent> {
  const { before } = thread;
  const withdrawn = [...(isBack && before ? before.ids : []), ...idsOf(change.takenBack)];
  if (isBack && before) Object.assign(thread, { sent: before.sent, context: before.context });
  if (isBack || (before && thread.turns - before.turn >= DOUBT)) thread.before = undefined;
  if (withdrawn.length > 0) journal.add([{ kind: 'withdrawal', ids: withdrawn }]);
  thread.turns += 1;
  thread.roles[1] = turn.role;

  const placed = new Map(change.matches);
  if (change.dropped.length + change.cleared.length > 0)
    shrink(thread, change, turn, journal, placed);
  const given = thread.turns === 1 ? turn.items.findLastIndex(({ kind }) => kind === 'prompt') : 0;
  const sent = turn.items.map((item, index): Sent => {
    const known = placed.get(item);
    // A copy, so that the earlier history stays as it was.
    if (known) return { ...known, size: item.size };
    return { ...recorded(thread, item, journal), isGiven: index < given || undefined };
  });
  thread.sent = withCalls(sent, turn.items);
  return new Map(turn.items.map((item, index) => [item, thread.sent[index] as Sent]));
}

/** For items that only follow what the thread has: a reply, or a request whose history the upstream keeps. */
export function extend(thread: Thread, items: Item[], journal: Journal): void {
  thread.sent = [...thread.sent, ...items.map((item) => recorded(thread, item, journal))];
}

/** Nothing is ever compared with a chain's items, so they would only pile up. */
export function continueChain(thread: Thread, turn: Turn, journal: Journal): void {
  extend(thread, turn.items, journal);
  Object.assign(thread, { turns: thread.turns + 1, sent: [] });
}

function recorded(thread: Thread, item: Item, journal: Journal, drafts = item.drafts()): Sent {
  const { key, kind, size } = item;
  const sent: Sent = { key, kind, size, opening: openingOf(item), ids: journal.add(drafts) };
  if (kind !== 'prompt') return sent;
  thread.words = [...thread.words, ...hashedWords(textOfItem(item))].slice(-WORDS_KEPT);
  return asksForSummary(textOfItem(item)) ? { ...sent, asksForSummary: true } : sent;
}

function withCalls(sent: Sent[], items: Item[]): Sent[] {
  const calls = new Map<string, string[]>();
  for (const [index, { part }] of items.entries()) {
    const own = sent[index] as Sent;
    if (part.kind === 'call') calls.set(part.callId, own.ids);
    if (part.kind === 'result') own.callIds ??= calls.get(part.callId);
  }
  return sent;
}

function shrink(
  thread: Thread,
  change: Change,
  turn: Turn,
  journal: Journal,
  placed: Map<Item, Sent>,
): void {
  const { dropped, cleared, summaries, hasSummary } = change;
  const taken = new Set(change.takenBack);
  thread.before = {
    sent: thread.sent.filter((old) => !taken.has(old)),
    context: thread.context,
    ids: [],
    turn: thread.turns,
  };

  const old = new Map(thread.context.map((each) => [each.key, each]));
  const keys = new Set(turn.context.map(({ key }) => key));
  const isEncrypted = [...summaries].some(
    ({ part, size }) => part.kind === 'summary' && size === 0,
  );
  const compaction: Draft<Compaction> = {
    kind: 'compaction',
    trigger: hasSummary ? 'summary' : dropped.length > 0 ? 'window' : 'cleared',
    summary: isEncrypted ? 'encrypted' : hasSummary ? undefined : 'none',
    carried: [],
    dropped: [
      ...idsOf(dropped),
      ...thread.context.flatMap(({ key, id }) => (keys.has(key) ? [] : (id ?? []))),
    ],
    cleared: idsOf([...cleared, ...dropped], 'callIds'),
  };
  journal.add([compaction], hasSummary ? PROXIED_SUMMARY : PROXIED);

  for (const item of summaries) {
    const text = item
      .drafts()
      .map((draft) => ('text' in draft ? draft.text : ''))
      .join('');
    placed.set(
      item,
      recorded(thread, item, journal, text === '' ? [] : [{ kind: 'summary', text }]),
    );
  }
  thread.context = turn.context.map(({ key, draft }) => {
    if (old.has(key)) return old.get(key) ?? { key };
    const start = summaryStartIn(draft.text);
    const [id] = journal.add([
      start === undefined ? draft : { kind: 'summary', text: draft.text.slice(start) },
    ]);
    return { key, id };
  });
}

/** A receipt for the stubs that this request is the first to have. */
export function noteTrim(
  sent: Map<Item, Sent>,
  savings: Map<Output, number>,
  sizeAfter: number,
  journal: Journal,
): void {
  const fresh: Sent[] = [];
  let sizeBefore = sizeAfter;
  for (const [{ part }, own] of sent) {
    const saved = part.kind === 'result' && !own.isStubbed ? savings.get(part) : undefined;
    if (saved === undefined) continue;
    own.isStubbed = true;
    fresh.push(own);
    sizeBefore += saved;
  }
  if (fresh.length === 0) return;
  journal.add([
    {
      kind: 'compaction',
      trigger: 'budget',
      summary: 'none',
      carried: [],
      dropped: [],
      cleared: idsOf(fresh, 'callIds'),
      tokensBefore: Math.round(sizeBefore),
      tokensAfter: Math.round(sizeAfter),
    },
  ]);
}
