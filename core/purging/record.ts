/** The purges that are on record, and ending one. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { PastPurge } from '../../shared/snapshot-views.ts';
import { isoTime } from '../../shared/time.ts';
import type { Context } from '../context.ts';
import { append } from '../ledger/commit.ts';
import { eventId } from '../ledger/ids.ts';
import { eventById } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { allCheckouts, scopeOf } from '../projects/checkouts.ts';
import { IS_IN_FORCE, purgedIn } from './purged.ts';

/** Newest first. */
export function pastPurges(store: Store): PastPurge[] {
  return store
    .all<{ id: string; isInForce: number; isSwept: number }>(
      `SELECT id, ${IS_IN_FORCE} AS isInForce, is_swept AS isSwept FROM purges WHERE lifts IS NULL ORDER BY id DESC`,
    )
    .flatMap(({ id, isInForce, isSwept }) => {
      const event = eventById(store, id);
      if (event?.kind !== 'tombstone' || !event.purge) return [];
      return {
        id,
        kind: event.purge.kind,
        time: isoTime(event.time),
        project: projectOf(store, event.scope),
        memories: event.purge.kind === 'project' ? null : (event.purge.memories?.length ?? 0),
        sessions: event.purge.sessions?.length ?? 0,
        isInForce: isInForce === 1,
        isFinished: isSwept === 1,
      };
    });
}

function projectOf(store: Store, scope: string): string | null {
  const isNamed = scope === PERSONAL || store.value('SELECT 1 FROM projects WHERE id = ?', scope);
  const name = isNamed
    ? scopeOf(store, scope).name
    : allCheckouts(store).find(({ project }) => project === scope)?.root;
  return name === undefined ? null : (purgedIn(store)?.scrub(name) ?? name);
}

/** An event's id starts with its time, so a shortened one is its end. */
export function liftPurge({ store }: Context, { id }: Input<'liftPurge'>): PastPurge {
  const [purge, another] = pastPurges(store).filter((each) => each.id.endsWith(id));
  if (!purge || another) throw new MemoscopeError('not-found', `"${id}" names no one purge.`);
  const time = Date.now();
  const scope = eventById(store, purge.id)?.scope ?? '';
  if (purge.isInForce)
    store.write(() =>
      append(store, {
        kind: 'tombstone',
        id: eventId(time),
        scope,
        time,
        erases: [],
        lifts: purge.id,
      }),
    );
  return { ...purge, isInForce: false };
}
