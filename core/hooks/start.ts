/** What a session gets at its start, and again after a compaction. */
import { setTimeout as sleep } from 'node:timers/promises';
import { excerpt } from '../../shared/text.ts';
import { DAY_MS } from '../../shared/time.ts';
import type { Context } from '../context.ts';
import { syncCheckout } from '../files/sync.ts';
import type { HookCall } from '../harnesses/dialect.ts';
import { HEADINGS, type Briefing } from '../recall/briefing.ts';
import { rescuedStates, servedStates } from '../recall/served.ts';
import { readSettings } from '../settings.ts';
import { textOf } from '../state/fields.ts';
import { readStateAt } from '../state/read.ts';
import { isDiverged, presentPlacements, statusOf, type MemoryState } from '../state/state.ts';

const HANDOFF_DAYS = 30;

const HOW_TO_LOOK_UP =
  'The context was just compacted. To look up what was said before, use the Memoscope history tool or run: memoscope search --history WORDS';

const MORE_RULES =
  'More approved rules did not fit. Get them with the Memoscope recall tool, or: memoscope list --type rule';

/** The app may be closed, and a handoff may have been written since the last scan. It can do without. */
export async function refresh(context: Context): Promise<void> {
  const { checkout, deadline = Infinity } = context;
  if (!checkout) return;
  const synced = syncCheckout(context, checkout.id).catch(() => undefined);
  const left = Math.min(deadline - performance.now(), 60_000);
  await Promise.race([synced, sleep(Math.max(1, left), undefined, { ref: false })]);
}

export async function brief(
  context: Context,
  briefing: Briefing,
  { harness, call, isCompacted }: { harness: string; call: HookCall; isCompacted: boolean },
): Promise<void> {
  const { store, checkout } = context;
  const served = (clauses: string): IteratorObject<MemoryState> => servedStates(context, clauses);

  if (isCompacted) briefing.say('', HOW_TO_LOOK_UP);
  const release = briefing.reserve(MORE_RULES);
  warnOfFiles(context, briefing);
  briefing.offer(HEADINGS.rescued, rescuedStates(context));
  const handoff = served(
    `type = 'handoff' AND scope <> 'personal' AND updated_at > ${Date.now() - HANDOFF_DAYS * DAY_MS} ORDER BY updated_at DESC`,
  ).take(1);
  if (!isCompacted && call.parent === undefined)
    briefing.offer('Handoff for this checkout:', handoff);
  const hasAllRules = briefing.offer(
    'Rules that the user approved:',
    served(
      "type IN ('rule', 'preference') AND is_vouched ORDER BY scope = 'personal', updated_at DESC",
    ),
  );
  release();
  if (!hasAllRules) briefing.say('', MORE_RULES);

  if (isCompacted && readSettings(store).restoresPending.includes(checkout?.project ?? '')) {
    const { droppedQuotes } = await import('./dropped.ts');
    briefing.quote(await droppedQuotes(context, harness, call));
  }
}

/** A file that disagrees with a verdict is about to be loaded as it is. */
function warnOfFiles({ store, checkout }: Context, briefing: Briefing): void {
  const rows = store.column<number>(
    "SELECT row FROM memories INDEXED BY memories_diverged WHERE is_diverged AND scope IN (?, 'personal')",
    checkout?.project ?? '',
  );
  for (const state of rows.map((row) => readStateAt(store, row))) {
    const line = presentPlacements(state).find(
      (placement) => isDiverged(state, placement) && briefing.loads(placement),
    );
    if (!line || briefing.has(state)) continue;
    const instead =
      statusOf(state) === 'revoked'
        ? 'revoked it'
        : `corrected it to “${excerpt(textOf(state.fields), 400)}”`;
    briefing.say(
      'Your instruction files are out of date:',
      `They say “${excerpt(textOf(line.fields), 200)}”, but the user ${instead}.`,
      state,
    );
  }
}
