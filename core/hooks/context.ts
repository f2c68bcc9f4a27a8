/** What a hook gives its agent. */
import { excerpt } from '../../shared/text.ts';
import type { Context } from '../context.ts';
import type { HookCall, HookDialect } from '../harnesses/dialect.ts';
import type { Store } from '../ledger/store.ts';
import { enterFolder } from '../projects/enter.ts';
import { createBriefing, HEADINGS, stampOf, type Briefing } from '../recall/briefing.ts';
import { RELEVANT_MEMORIES, relevantTo } from '../recall/relevant.ts';
import { readSettings } from '../settings.ts';
import { textOf } from '../state/fields.ts';
import { readStateAt, readSurvivor } from '../state/read.ts';
import { lastVerdictBefore, memoFile, readMemo, recentMemos, saveMemo, type Memo } from './memo.ts';
import type { Listener } from './verdicts.ts';

export const SUMMARY_REQUEST =
  '<memoscope>In the summary, keep every rule, decision, constraint and preference that the user has stated and not ' +
  'withdrawn, also those in an earlier summary. Quote each in its own language, with its numbers, names and reason.</memoscope>';

export interface Giving {
  text?: string;
  /** What the session was given at its start no longer holds. */
  isStartStale?: boolean;
}

interface Occasion {
  harness: string;
  dialect: HookDialect;
  call: HookCall;
  memo: Memo;
  isStart: boolean;
  /** It gives back what compactions dropped. */
  restores: boolean;
}

export async function contextFor(
  context: Context,
  harness: string,
  dialect: HookDialect,
  call: HookCall,
): Promise<Giving> {
  const { store } = context;
  const { moment } = call;
  const file = memoFile(store.folder, harness, call.session);
  const known = readMemo(file);
  const memo = known ?? firstMemo(context, harness, call);
  const saved = JSON.stringify(known);
  if (moment === 'compacting' && dialect.isSilentAfterCompaction)
    saveMemo(file, { ...memo, isCompacted: true });
  if (moment === 'stop' || moment === 'compacting' || (moment === 'tool' && !memo.isCompacted))
    return {};

  const isCompacted = moment === 'compacted' || memo.isCompacted === true;
  const isStart = isCompacted || moment === 'start';
  const isStanding = isStart && dialect.forgetsStart === true;
  if (isCompacted || isStanding) for (const id of Object.keys(memo.given)) memo.given[id] = '';
  if (isCompacted) noteCompaction(store, memo, dialect);

  const restores = isCompacted || (isStanding && memo.hasEverCompacted === true);
  const text = await textFor(context, { harness, dialect, call, memo, isStart, restores });
  if (isStanding)
    memo.standing = Object.fromEntries(Object.entries(memo.given).filter(([, stamp]) => stamp));
  if (JSON.stringify(memo) !== saved) saveMemo(file, memo);
  return { text, isStartStale: !isStart && hasChanged(context, memo.standing) };
}

/** Notes in the memo what it gives. */
async function textFor(context: Context, occasion: Occasion): Promise<string | undefined> {
  const { harness, dialect, call, memo, isStart, restores } = occasion;
  if (call.folder !== undefined) await enterFolder(context, call.folder).catch(() => undefined);
  const starting = isStart ? await import('./start.ts') : undefined;
  await starting?.refresh(context);

  const briefing = createBriefing(context, {
    harness,
    memo,
    budget: readSettings(context.store).budget,
    rereadsFiles: dialect.rereadsFiles,
  });
  const tell = (after: number): Promise<boolean> =>
    passOnVerdicts(context, briefing, { memo, harness, session: call.session, after });
  await tell(memo.toldUpTo);
  tellRetractions(context, briefing, memo);
  await starting?.brief(context, briefing, { harness, call, isCompacted: restores });
  if (memo.repeating && (await tell(memo.repeating.after))) delete memo.repeating;
  if (call.moment === 'prompt')
    briefing.offer(
      HEADINGS.relevant,
      relevantTo(context, call.content.prompt ?? ''),
      RELEVANT_MEMORIES,
    );
  return briefing.text();
}

function noteCompaction(store: Store, memo: Memo, { rereadsFiles }: HookDialect): void {
  delete memo.isCompacted;
  memo.hasEverCompacted = true;
  // Its files stay as they were at its start, and the summary may have lost what overrides them.
  if (!rereadsFiles) memo.repeating = { after: lastVerdictBefore(store, memo.startedAt), done: [] };
}

function hasChanged({ store }: Context, stamps: Memo['standing'] = {}): boolean {
  return Object.entries(stamps).some(([id, stamp]) => {
    const state = readSurvivor(store, id);
    return !state || stampOf(state) !== stamp;
  });
}

/** True once there is nothing more to tell. */
async function passOnVerdicts(
  context: Context,
  briefing: Briefing,
  listener: Listener,
): Promise<boolean> {
  const latest = context.store.value<number>('SELECT max(seq) FROM actions') ?? 0;
  if (latest <= listener.after) return true;
  const { tellVerdicts } = await import('./verdicts.ts');
  const isAllTold = await tellVerdicts(context, briefing, listener);
  if (isAllTold) listener.memo.toldUpTo = latest;
  return isAllTold;
}

function tellRetractions({ store }: Context, briefing: Briefing, { given }: Memo): void {
  const ids = Object.keys(given);
  const sql =
    "SELECT row FROM json_each(?) CROSS JOIN memories ON memories.id = value WHERE status = 'removed'";
  for (const row of ids.length > 0 ? store.column<number>(sql, JSON.stringify(ids)) : []) {
    const state = readStateAt(store, row);
    if (state.isRetracted && !briefing.has(state))
      briefing.say(
        'Taken back by the agent that wrote it:',
        `[${state.id.slice(0, 8)}] ${excerpt(textOf(state.fields), 300)}`,
        state,
      );
  }
}

/** A session that was running before its first hook has had its files since it began. */
function firstMemo({ store }: Context, harness: string, call: HookCall): Memo {
  const { moment, session, folder } = call;
  // A fork may have whatever any of these was given.
  const parents = call.isFork ? recentMemos(store.folder, harness, folder) : [];
  const sql = 'SELECT started_at FROM sessions WHERE native_id = ? AND harness = ?';
  const startedAt = Math.min(
    (moment === 'start' ? undefined : store.value<number>(sql, session, harness)) ?? Date.now(),
    ...parents.map((parent) => parent.startedAt),
  );
  const given = parents.flatMap((parent) =>
    Object.keys(parent.given).map((id) => [id, ''] as const),
  );
  const toldUpTo = lastVerdictBefore(store, startedAt);
  return { startedAt, folder, toldUpTo, given: Object.fromEntries(given) };
}
