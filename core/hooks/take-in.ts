/** Moves what hooks spooled into the ledger, and copies the transcripts that they named. */
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import type { HookCall, Sightings } from '../harnesses/dialect.ts';
import { HARNESSES } from '../harnesses/index.ts';
import { inSubagent, load } from '../harnesses/reading/drafts.ts';
import { append } from '../ledger/commit.ts';
import { idOf } from '../ledger/ids.ts';
import type { Passage } from '../ledger/session-events.ts';
import { checkoutOfFolder } from '../projects/enter.ts';
import { copyTranscripts, memoryFileNames } from '../sessions/copy.ts';
import { keeper } from '../sessions/keep.ts';
import { pack } from '../sessions/passage.ts';
import { SIGHTED, type SessionRecord } from '../sessions/records.ts';
import { enlist } from '../sessions/survey.ts';
import { readSettings } from '../settings.ts';
import { noteActivity, noteFailure } from './activity.ts';
import { leaveFollowUp, readSpooled, unspool, waitingIn, type Spooled } from './spool.ts';

interface Seen {
  harness: string;
  call: HookCall;
}

const ENTRIES_AT_ONCE = 50;

/** What is left at the deadline waits. `also` is a call that is not spooled yet, for its transcripts. */
export async function takeIn(context: Context, also?: Seen): Promise<void> {
  const { store, deadline = Infinity } = context;
  const { entries } = waitingIn(store.folder);
  const latest = new Map<string, Seen>(also && [['', also]]);

  for (
    let start = 0;
    start < entries.length && (start === 0 || performance.now() < deadline);
    start += ENTRIES_AT_ONCE
  ) {
    const names = entries.slice(start, start + ENTRIES_AT_ONCE);
    const spooled = names.flatMap((name) => readSpooled(store.folder, name) ?? []);
    const passages: Passage[] = [];
    const seen = spooled.filter((entry): entry is Spooled & Seen => entry.call !== undefined);
    for (const [key, own] of Map.groupBy(
      seen,
      ({ harness, call }) => `${harness} ${call.session}`,
    )) {
      passages.push(...(await passagesOf(context, own)));
      latest.set(key, own.at(-1) as Seen);
    }
    store.write(() => {
      for (const passage of passages) append(store, passage);
      for (const { harness, time, call, given, failure } of spooled) {
        if (call) noteActivity(store, harness, 'hook', time);
        if (given !== undefined) noteActivity(store, harness, 'delivery', time);
        if (failure !== undefined) noteFailure(store, harness, failure, call?.event, time);
      }
    });
    unspool(store.folder, names);
  }
  for (const each of latest.values()) await copyNamed(context, each);
}

async function sightingsOf(harness: string): Promise<Sightings | undefined> {
  return HARNESSES.find(({ id }) => id === harness)?.hooks?.sightings();
}

async function passagesOf(context: Context, entries: (Spooled & Seen)[]): Promise<Passage[]> {
  const { store } = context;
  const [{ harness, call: first, time }] = entries as [Spooled & Seen];
  const checkout = await checkoutOfFolder(context, first.folder);
  const scope = checkout?.project ?? PERSONAL;
  const sightings = await sightingsOf(harness);
  if (!sightings || readSettings(store).leftOut.includes(scope)) return [];
  if (checkout) leaveFollowUp(store.folder, checkout.id);

  const records = entries.flatMap(({ call, given = '', time: at }) => {
    // The same payload twice, as from two settings files, is one sighting. A compaction has only its time.
    const isOnce = call.moment === 'compacting' || call.moment === 'compacted';
    const key = idOf(
      JSON.stringify([
        call.event,
        call.turn,
        call.callId,
        call.content,
        isOnce && Math.round(at / 2000),
      ]),
    );
    const seen = sightings.recordsOf({ ...call, callId: call.callId ?? key });
    const drafts = [...(call.parent === undefined ? seen : inSubagent(seen)), ...load(given)];
    return drafts.map((draft, index): SessionRecord => {
      const id = draft.kind === 'load' ? `${key}-${at}` : `${key}#${index}`;
      return { ...draft, id: SIGHTED + id, time: at };
    });
  });
  if (records.length === 0) return [];
  const facts = { nativeId: first.session, parent: first.parent };
  await keeper(memoryFileNames(store), []).keep(facts, records);
  return pack({ scope, harness, facts, start: -1, time }, records);
}

async function copyNamed(context: Context, { harness, call }: Seen): Promise<void> {
  const transcripts = (await sightingsOf(harness))?.transcriptsOf(call, context.environment) ?? [];
  const changed = await enlist(context, harness, transcripts);
  await copyTranscripts(context.store, changed, { deadline: context.deadline });
}
