import { statfsSync, statSync } from 'node:fs';
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { PurgeReport } from '../../shared/snapshot-views.ts';
import { sizeOf } from '../../shared/text.ts';
import { countSetAside, listBackups } from '../backups/files.ts';
import type { Context } from '../context.ts';
import { takeIn } from '../hooks/take-in.ts';
import { commit, finishBacklog } from '../ledger/commit.ts';
import { eventId } from '../ledger/ids.ts';
import { storeFile } from '../ledger/store-errors.ts';
import type { Store } from '../ledger/store.ts';
import { writesOfSessions } from '../provenance/session-writes.ts';
import { versionsOf } from '../snapshots/version.ts';
import { effectsOf } from './effects.ts';
import { outsideFiles } from './outside.ts';
import { purgedBy } from './purged.ts';
import { sweep } from './sweep.ts';
import { targetOf, type Target } from './targets.ts';

const ROOM_NEEDED = 1.5;

export async function previewPurge(context: Context, input: Input<'purge'>): Promise<PurgeReport> {
  return reportOn(context, await currentTarget(context, input));
}

export async function purge(context: Context, input: Input<'purge'>): Promise<PurgeReport> {
  const target = await currentTarget(context, input);
  const report = await reportOn(context, target);
  refuseWithoutRoom(context.store);
  const time = Date.now();
  const { scope, purge: what } = target;
  await commit(context.store, [
    { kind: 'tombstone', id: eventId(time), scope, time, erases: [], purge: what },
  ]);
  await sweep(context);
  return report;
}

async function currentTarget(context: Context, input: Input<'purge'>): Promise<Target> {
  await finishBacklog(context.store);
  await takeIn(context);
  return targetOf(context.store, input);
}

async function reportOn(context: Context, target: Target): Promise<PurgeReport> {
  const { store } = context;
  const { kind, memories = [], sessions = [] } = target.purge;
  const purged = purgedBy([target]);
  const effects = effectsOf(context, purged);
  const nativeIds = store.column<string>(
    'SELECT native_id FROM sessions WHERE id = ?',
    sessions[0] ?? '',
  );
  const ids = { memory: memories, session: nativeIds, project: [target.scope] }[kind];
  const whole = effects.sessions.intersection(purged.sessions).size;
  return {
    kind,
    title: target.title,
    memories: effects.named.size + effects.emptied.size,
    sessions: whole,
    emptiedMemories: versionsOf(store, effects.emptied),
    quotingMemories: versionsOf(store, effects.quoting),
    quotingSessions: effects.sessions.size - whole,
    keptMemories:
      kind === 'session' ? versionsOf(store, writesOfSessions(store, sessions).keys()) : [],
    backups: listBackups(store.folder).length,
    damagedStores: countSetAside(store.folder),
    outside: await outsideFiles(store, purged, { ...effects, ids }),
  };
}

/** Rewriting the database takes a copy of it in the WAL. The old backups go first, which makes room. */
function refuseWithoutRoom({ folder }: Store): void {
  const { bavail, bsize } = statfsSync(folder);
  const reclaimed = listBackups(folder).reduce((sum, { bytes }) => sum + bytes, 0);
  const missing = statSync(storeFile(folder)).size * ROOM_NEEDED - bavail * bsize - reclaimed;
  if (missing > 0)
    throw new MemoscopeError(
      'refused',
      `Nothing was purged: rewriting the store needs ${sizeOf(missing)} more free space.`,
    );
}
