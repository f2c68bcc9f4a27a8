/** Tells a running session of the person's verdicts on what it has been given. */
import { excerpt } from '../../shared/text.ts';
import type { Context } from '../context.ts';
import type { StoredEvent } from '../ledger/events.ts';
import type { Store } from '../ledger/store.ts';
import { labelledFields } from '../memories/view.ts';
import type { Briefing } from '../recall/briefing.ts';
import { sessionIdOf } from '../sessions/passage.ts';
import { tracesOf } from '../sessions/traces.ts';
import { textOf } from '../state/fields.ts';
import { fold } from '../state/fold.ts';
import { eventsOfFamily, familyOf, readSurvivor, storedBans } from '../state/read.ts';
import { statusOf, type MemoryState } from '../state/state.ts';
import { isServed } from '../verdicts/reach.ts';
import type { Memo } from './memo.ts';
import { takeIn } from './take-in.ts';

const HEADING =
  'The user has changed what you were given earlier. This overrides it, and any file that says otherwise:';

export interface Listener {
  memo: Memo;
  harness: string;
  session: string;
  /** A place in the ledger. Verdicts that it has been told of are repeated only against its files. */
  after: number;
}

/** True once there is nothing more to tell. */
export async function tellVerdicts(
  context: Context,
  briefing: Briefing,
  { memo, harness, session, after }: Listener,
): Promise<boolean> {
  const { store, checkout } = context;
  const judged = store.all<{ memory: string; first: number; last: number }>(
    `SELECT memory, min(events.seq) AS first, max(actions.seq) AS last FROM actions CROSS JOIN events ON action = actions.id
     WHERE actions.seq > ? AND verdict NOT IN ('approve', 'dismiss', 'merge', 'move') AND kind = 'verdict'
       AND scope IN (?, 'personal') GROUP BY memory`,
    after,
    checkout?.project ?? '',
  );
  if (judged.length === 0) return true;
  // What tools showed the session may still be in the spool.
  await takeIn(context).catch(() => undefined);
  const sessionId = sessionIdOf(harness, session);
  let isAllTold = true;

  for (const { memory, first, last } of judged.sort(
    (a, b) => Number(b.memory in memo.given) - Number(a.memory in memo.given),
  )) {
    const state = readSurvivor(store, memory);
    const isRepeat = last <= memo.toldUpTo;
    // Its new words may have been given as a rule, which does not say what they replace.
    if (!state || (isRepeat ? memo.repeating?.done.includes(state.id) : briefing.has(state)))
      continue;
    const { before, since } = splitAt(store, state, first);

    const isRescuedHere = since.some(
      (event) =>
        event.kind === 'verdict' &&
        event.verdict === 'rescue' &&
        event.said.jump.session === sessionId,
    );
    if (isRescuedHere && isServed(state))
      briefing.offer('Rescued by the user from earlier conversation:', [state]);
    const news = before && newsOf(before, state);
    if (!news) continue;
    const [line = ''] = textOf(before.fields)
      .split('\n')
      .sort((a, b) => b.length - a.length);
    const wasGiven =
      Object.values(state.placements).some(briefing.loads) ||
      (!isRepeat &&
        (familyOf(store, state.id).some((id) => id in memo.given) ||
          tracesOf(store, line).some((trace) => trace.session === sessionId)));
    if (!wasGiven) continue;
    if (briefing.say(HEADING, news, state)) memo.repeating?.done.push(state.id);
    else isAllTold = false;
  }
  return isAllTold;
}

/** The memory as it was before an event, when later verdicts and their undoing had not come yet. */
function splitAt(
  store: Store,
  { id }: MemoryState,
  seq: number,
): { before?: MemoryState; since: StoredEvent[] } {
  const family = familyOf(store, id);
  const sql = 'SELECT id FROM events WHERE memory = ? AND seq >= ?';
  const later = new Set(family.flatMap((member) => store.column<string>(sql, member, seq)));
  const { earlier = [], since = [] } = Object.groupBy(eventsOfFamily(store, family), (event) =>
    later.has(event.id) ? 'since' : 'earlier',
  );
  return { before: fold(earlier, storedBans(store, family)).get(id), since };
}

function newsOf(was: MemoryState, state: MemoryState): string | undefined {
  const old = wording(was);
  const reason = state.reason ? ` Reason: ${excerpt(state.reason, 200)}` : '';
  const wasServed = isServed(was);
  if (!isServed(state)) {
    const verb = statusOf(state) === 'revoked' ? 'Revoked' : 'Withdrawn';
    return wasServed ? `${verb}, so do not rely on it: “${excerpt(old, 300)}”${reason}` : undefined;
  }
  const now = wording(state);
  if (now === old) return wasServed ? undefined : `Stands again: “${excerpt(now, 600)}”`;
  return `Now: “${excerpt(now, 600)}” It replaces: “${excerpt(old, 200)}”${reason}`;
}

function wording({ fields, textField }: MemoryState): string {
  const text = textOf(fields);
  const others = Object.entries(labelledFields(fields, textField)).filter(
    ([, value]) => value !== text,
  );
  return [text, ...others.map(([name, value]) => `${name}: ${value}`)].join('; ');
}
