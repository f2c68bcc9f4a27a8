import { openScratchStore, type Store } from '../ledger/store.ts';
import { replay } from '../state/replay.ts';
import { saveState } from '../state/rows.ts';

/** How the memories stood at a moment. Most are as they are today, or did not exist yet. */
export interface Past {
  moment: number;
  /** The others, in a store of their own, so that the same queries serve. */
  replayed: Store;
  /** Their ids, as a JSON array. */
  ids: string;
}

/** The last moment asked for, so that paging and searching within it do not replay again. */
const latest = new WeakMap<Store, Past & { seq?: number }>();

export function pastAt(store: Store, moment: number): Past {
  const seq = store.value<number>('SELECT max(seq) FROM events');
  const cached = latest.get(store);
  if (cached?.moment === moment && cached.seq === seq) return cached;

  const changedSince = store.column<string>(
    'SELECT id FROM memories INDEXED BY memories_by_event WHERE created_at <= ? AND last_event_at > ? UNION SELECT memory FROM kin',
    moment,
    moment,
  );
  const replayed = openScratchStore();
  replayed.write(() => {
    for (const state of replay(store, { asOf: moment, only: changedSince }))
      saveState(replayed, state);
  });
  const past = {
    moment,
    replayed,
    ids: JSON.stringify(replayed.column('SELECT id FROM memories')),
    seq,
  };
  cached?.replayed.close();
  latest.set(store, past);
  return past;
}
