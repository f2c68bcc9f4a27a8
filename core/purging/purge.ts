import type { Input } from '../../shared/api.ts';
import type { PurgeReport } from '../../shared/snapshot-views.ts';
import { listBackups } from '../backups/files.ts';
import type { Context } from '../context.ts';
import { takeIn } from '../hooks/take-in.ts';
import { commit, finishBacklog } from '../ledger/commit.ts';
import { eventId } from '../ledger/ids.ts';
import { writesOfSessions } from '../provenance/session-writes.ts';
import { sessionIdOf } from '../sessions/passage.ts';
import { MCP_HARNESS } from '../sessions/records.ts';
import { versionsOf } from '../snapshots/version.ts';
import { contentIn } from './censor.ts';
import { outsideFiles, type Traces } from './outside.ts';
import { purgedBy } from './purged.ts';
import { casualties, sweep } from './sweep.ts';
import { targetOf, type Target } from './targets.ts';

export async function previewPurge(context: Context, input: Input<'purge'>): Promise<PurgeReport> {
  return reportOn(context, await currentTarget(context, input));
}

export async function purge(context: Context, input: Input<'purge'>): Promise<PurgeReport> {
  const target = await currentTarget(context, input);
  const report = await reportOn(context, target);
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
  const [erased, quoting] = [new Set<string>(), new Set<string>()];
  const nativeIds = store.column<string>(
    'SELECT native_id FROM sessions WHERE id = ?',
    sessions[0] ?? '',
  );
  const ids = { memory: memories, session: nativeIds, project: [target.scope] }[kind];
  const traces: Traces = { sessions: new Set(), committed: new Map(), ids };

  for (const { event: found } of casualties(context, purged)) {
    const event = found.kind === 'stand-in' ? found.event : found;
    const { scope, memory } = event;
    if (event.kind === 'passage' && event.harness !== MCP_HARNESS)
      traces.sessions.add(sessionIdOf(event.harness, event.facts.nativeId));
    if (event.kind === 'history')
      traces.committed.set(
        scope,
        (traces.committed.get(scope) ?? new Set<string>()).add(event.path),
      );
    if (memory === undefined) continue;
    if (purged.memories.has(memory) || purged.projects.has(scope)) erased.add(memory);
    else if (purged.isIn(scope, contentIn(event) ?? {})) quoting.add(memory);
  }
  const whole = traces.sessions.intersection(purged.sessions).size;
  return {
    kind,
    title: target.title,
    memories: erased.size,
    sessions: whole,
    quotingMemories: versionsOf(store, quoting),
    quotingSessions: traces.sessions.size - whole,
    keptMemories:
      kind === 'session' ? versionsOf(store, writesOfSessions(store, sessions).keys()) : [],
    backups: listBackups(store.folder).length,
    outside: await outsideFiles(store, purged, traces),
  };
}
