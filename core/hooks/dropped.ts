/** The person's top statements that a compaction has dropped, or is about to. */
import type { Standing } from '../../shared/session-views.ts';
import type { Context } from '../context.ts';
import type { HookCall } from '../harnesses/dialect.ts';
import { isoTime } from '../memories/view.ts';
import { follow, type Follower } from '../receipts/standing.ts';
import { sessionIdOf } from '../sessions/passage.ts';
import { sessionById } from '../sessions/read.ts';
import { takeIn } from './take-in.ts';

const QUOTES = 10;
export const QUOTES_HEADING =
  'Earlier in this session the user said (quotes, which later messages override):';

export async function droppedQuotes(
  context: Context,
  harness: string,
  call: HookCall,
): Promise<string[]> {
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

/** The most important first. */
export function quotesOf(
  follower: Follower,
  wanted: Standing[],
  isNeeded = (_text: string): boolean => true,
): string[] {
  const { account } = follower;
  return account
    .items('user')
    .filter((item) => account.assess(item).isStanding && !account.assess(item).sequel)
    .sort((a, b) => account.assess(b).score - account.assess(a).score)
    .values()
    .filter((item) => wanted.includes(follower.standing(item).standing) && isNeeded(item.text))
    .take(QUOTES)
    .map(({ text, question, sayings: [{ line }] }) => {
      const asked = question === undefined ? '' : `, asked “${question}”`;
      return `${isoTime(line.time).slice(0, 10)}${asked}: “${text}”`;
    })
    .toArray();
}
