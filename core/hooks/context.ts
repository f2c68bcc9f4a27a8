/** What a hook gives its agent. */
import type { Context } from '../context.ts';
import type { HookCall, HookDialect } from '../harnesses/dialect.ts';
import { enterFolder } from '../projects/enter.ts';
import { createBriefing, type Briefing } from '../recall/briefing.ts';
import { relevantTo } from '../recall/relevant.ts';
import { readSettings } from '../settings.ts';
import { memoFile, readMemo, saveMemo, type Memo } from './memo.ts';

export const SUMMARY_REQUEST =
  '<memoscope>In the summary, keep every rule, decision, constraint and preference that the user has stated and not ' +
  'withdrawn, also those in an earlier summary. Quote each in its own language, with its numbers, names and reason.</memoscope>';

const RELEVANT = 6;

export async function contextFor(
  context: Context,
  harness: string,
  dialect: HookDialect,
  call: HookCall,
): Promise<string | undefined> {
  const { store } = context;
  const { moment } = call;
  const file = memoFile(store.folder, harness, call.session);
  const known = readMemo(file);
  const memo = known ?? firstMemo(context, harness, call);
  const saved = JSON.stringify(known);
  if (moment === 'compacting' && dialect.isSilentAfterCompaction)
    saveMemo(file, { ...memo, isCompacted: true });
  if (moment === 'stop' || moment === 'compacting' || (moment === 'tool' && !memo.isCompacted))
    return undefined;

  const isCompacted = moment === 'compacted' || memo.isCompacted === true;
  const isStart = isCompacted || moment === 'start';
  if (isCompacted || (isStart && dialect.forgetsStart))
    for (const id of Object.keys(memo.given)) memo.given[id] = '';
  delete memo.isCompacted;

  if (call.folder !== undefined) await enterFolder(context, call.folder).catch(() => undefined);
  const starting = isStart ? await import('./start.ts') : undefined;
  await starting?.refresh(context);

  const briefing = createBriefing(context, {
    harness,
    memo,
    budget: readSettings(store).budget,
    rereadsFiles: dialect.rereadsFiles,
  });
  await passOnVerdicts(context, briefing, memo, harness, call);
  await starting?.brief(context, briefing, { harness, call, isCompacted });
  if (moment === 'prompt')
    briefing.offer('Possibly relevant:', relevantTo(context, call.content.prompt ?? ''), RELEVANT);

  if (JSON.stringify(memo) !== saved) saveMemo(file, memo);
  return briefing.text();
}

async function passOnVerdicts(
  context: Context,
  briefing: Briefing,
  memo: Memo,
  harness: string,
  call: HookCall,
): Promise<void> {
  const latest = context.store.value<number>('SELECT max(seq) FROM actions') ?? 0;
  if (latest <= memo.toldUpTo) return;
  const { tellVerdicts } = await import('./verdicts.ts');
  if (await tellVerdicts(context, briefing, { memo, harness, session: call.session }))
    memo.toldUpTo = latest;
}

/** A session that was running before its first hook has had its files since it began. */
function firstMemo({ store }: Context, harness: string, { moment, session }: HookCall): Memo {
  const sql = 'SELECT started_at FROM sessions WHERE native_id = ? AND harness = ?';
  const startedAt =
    (moment === 'start' ? undefined : store.value<number>(sql, session, harness)) ?? Date.now();
  const toldUpTo = store.value<number>(
    'SELECT seq FROM actions JOIN events USING (seq) WHERE time <= ? ORDER BY actions.seq DESC',
    startedAt,
  );
  return { startedAt, toldUpTo: toldUpTo ?? 0, given: {} };
}
