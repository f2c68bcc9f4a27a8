/** Records the origin of each observation that a transcript explains, whichever of the two came first. */
import { PERSONAL } from '../../shared/model.ts';
import { commit } from '../ledger/commit.ts';
import type { Observation, StoredEvent } from '../ledger/events.ts';
import { eventId } from '../ledger/ids.ts';
import { byTimeThenId } from '../ledger/order.ts';
import { eventsOfMemory } from '../ledger/read.ts';
import type { Origin } from '../ledger/session-events.ts';
import type { Store } from '../ledger/store.ts';
import { cursorOf, moveCursor } from '../sessions/cursors.ts';
import { harnessName, sessionById } from '../sessions/read.ts';
import { IS_WRITE } from '../sessions/traces.ts';
import { isSame } from '../state/fields.ts';
import { trailOf } from './trail.ts';
import { SLACK_MS, writerFinder, type Change } from './writer.ts';

export async function linkOrigins(store: Store): Promise<void> {
  const [fromEvent, fromTrace] = [
    cursorOf(store, 'linked-events'),
    cursorOf(store, 'linked-traces'),
  ];
  const lastTrace = store.value<number>(
    `SELECT row FROM traces WHERE ${IS_WRITE} ORDER BY row DESC`,
  );
  if (lastTrace === undefined) return;
  const lastEvent = store.value<number>('SELECT max(seq) FROM events') ?? 0;

  const observed = store.column<string>(
    "SELECT +memory FROM events WHERE seq > ? AND kind IN ('entry', 'write')",
    fromEvent,
  );
  const mayBeExplained = store
    .all<{ scope: string; since: number }>(
      `SELECT scope, min(time) AS since FROM traces JOIN sessions ON id = session
       WHERE row > ? AND ${IS_WRITE} GROUP BY scope`,
      fromTrace,
    )
    .flatMap(({ scope, since }) =>
      store.column<string>(
        `SELECT id FROM memories INDEXED BY memories_by_event WHERE scope IN (?, '${PERSONAL}') AND last_event_at >= ?`,
        scope,
        since - SLACK_MS,
      ),
    );
  if (observed.length === 0 && lastTrace === fromTrace) return;

  const findWriter = writerFinder(store);
  const found = [...new Set([...observed, ...mayBeExplained])]
    .flatMap((memory) => unexplained(eventsOfMemory(store, memory)))
    .flatMap((change) => {
      const writer = findWriter(change);
      return writer ? { change, writer } : [];
    });
  // A session at a time, since only a few outlines are kept.
  const origins = [...Map.groupBy(found, ({ writer }) => writer.session).values()]
    .flat()
    .flatMap(({ change, writer }): Origin | [] => {
      const session = sessionById(store, writer.session);
      const trail = session && trailOf(store, session, writer, change);
      if (!trail) return [];
      const { id: observation, scope, time, memory } = change.observation;
      const actor = { kind: 'agent' as const, name: harnessName(session.harness) };
      const id = eventId(time, 'origin', observation, writer.record);
      return { kind: 'origin', id, scope, time, memory, observation, actor, ...trail };
    });
  await commit(store, origins, () => {
    moveCursor(store, 'linked-events', lastEvent);
    moveCursor(store, 'linked-traces', lastTrace);
    return true;
  });
}

/** The observations that changed what the memory says, and whose author is not known yet. */
function unexplained(events: StoredEvent[]): Change[] {
  const explained = new Set(
    events.flatMap((event) => (event.kind === 'origin' ? event.observation : [])),
  );
  const commits = events.filter((event) => event.kind === 'history');
  const observations = events
    .filter((event): event is Observation => event.kind === 'entry' || event.kind === 'write')
    .sort(byTimeThenId);
  return observations.flatMap((observation, index) => {
    const previous = observations[index - 1];
    const isCopy =
      isSame(previous?.fields ?? null, observation.fields) &&
      (observation.kind === 'write' || observation.via !== 'edit');
    if (explained.has(observation.id) || observation.actor.kind === 'person' || isCopy) return [];
    const committed = commits
      .filter(({ fields }) => isSame(fields, observation.fields))
      .map(({ time }) => time);
    return { observation, previous, committedAt: Math.min(...committed) };
  });
}
