/** The person's top statements that a compaction has dropped, or is about to. */
import type { Standing } from '../../shared/session-views.ts';
import type { Context } from '../context.ts';
import type { HookCall } from '../harnesses/dialect.ts';
import { quotesOf, type Quote } from '../recall/quotes.ts';
import { follow } from '../receipts/standing.ts';
import { sessionIdOf } from '../sessions/passage.ts';
import { sessionById } from '../sessions/read.ts';
import { takeIn } from './take-in.ts';

export async function droppedQuotes(
  context: Context,
  harness: string,
  call: HookCall,
): Promise<Quote[]> {
  const { store } = context;
  await takeIn(context, { harness, call }).catch(() => undefined);
  const session = sessionById(store, sessionIdOf(harness, call.session));
  if (!session) return [];
  const follower = follow(store, session);
  const { account } = follower;
  // Claude Code writes its compaction only after this hook, so all that is at risk may be gone.
  const last = account.compactionCount > 0 ? account.boundary(account.compactionCount) : undefined;
  const isKnown = last !== undefined && !last.isSettled;
  const wanted: Standing[] = isKnown
    ? ['pending', 'unchecked']
    : ['pending', 'unchecked', 'at-risk', 'in-context'];
  return quotesOf(follower, wanted);
}
