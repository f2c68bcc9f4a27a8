/** What a request gets back: the person's dropped statements, rescued ones, and memories that bear on the prompt. */
import type { Context } from '../context.ts';
import { allCheckouts, checkoutAt, projectRootOf } from '../projects/checkouts.ts';
import { createBriefing, HEADINGS } from '../recall/briefing.ts';
import { quotesOf } from '../recall/quotes.ts';
import { RELEVANT_MEMORIES, relevantTo } from '../recall/relevant.ts';
import { rescuedStates } from '../recall/served.ts';
import { follow } from '../receipts/standing.ts';
import { harnessName, sessionById } from '../sessions/read.ts';
import { readSettings } from '../settings.ts';
import { textOf } from '../state/fields.ts';
import type { MemoryState } from '../state/state.ts';
import type { Thread } from './threads/thread.ts';
import { textOfItem, type Turn } from './turn.ts';

export interface Restoration {
  text: string;
  /** The lines that are memories. Quotes are left out of the record, so that their statements stay pending. */
  memories: string;
}

/** The client never sees what is added, so each request gets it anew. */
export function restorationFor(base: Context, thread: Thread, turn: Turn): Restoration | undefined {
  const { store } = base;
  const { harness, scope } = thread;
  const own =
    turn.folder === undefined ? undefined : checkoutAt(store, projectRootOf(base, turn.folder));
  const checkout = [own, base.checkout, ...allCheckouts(store)].find(
    (each) => each?.project === scope,
  );
  const context: Context = {
    store,
    environment: base.environment,
    caller: { kind: 'agent', name: harnessName(harness) },
    checkout,
  };
  const memo = { startedAt: Date.now(), toldUpTo: 0, given: {} };
  const briefing = createBriefing(context, {
    harness,
    memo,
    budget: readSettings(store).budget,
    rereadsFiles: true,
  });

  const spoken = turn.items.filter(({ kind }) => kind !== 'result').map(textOfItem);
  const present = [...turn.context.map(({ draft }) => draft.text), ...spoken];
  const isAbsent = (text: string): boolean => !present.some((each) => each.includes(text));
  const lacking = (states: Iterable<MemoryState>): IteratorObject<MemoryState> =>
    Iterator.from(states).filter(
      ({ id, fields }) => isAbsent(`[${id.slice(0, 8)}]`) && isAbsent(textOf(fields)),
    );

  const session = sessionById(store, thread.session);
  const quotes = session
    ? quotesOf(follow(store, session), ['pending', 'unchecked'], isAbsent)
    : [];
  briefing.offer(HEADINGS.rescued, lacking(rescuedStates(context)));
  briefing.quote(quotes);
  const prompt = turn.items.findLast(({ kind }) => kind === 'prompt');
  if (prompt)
    briefing.offer(
      HEADINGS.relevant,
      lacking(relevantTo(context, textOfItem(prompt))),
      RELEVANT_MEMORIES,
    );

  const text = briefing.text();
  if (text === undefined) return undefined;
  return {
    text,
    memories: text
      .split('\n')
      .filter((line) => /^- \[[\da-f]{8}\] /.test(line))
      .join('\n'),
  };
}
