import { openScratchStore, type Store } from '../ledger/store.ts';
import { replay } from '../state/replay.ts';
import { saveState } from '../state/rows.ts';

/** The last moment asked for, so that paging and searching within it do not replay again. */
const latest = new WeakMap<Store, { key: string; past: Store }>();

/** The memories as they stood at a moment, in a store of their own, so the same queries serve. */
export function storeAsOf(store: Store, moment: number): Store {
  return store.read(() => {
    const key = `${moment} ${store.value<number>('SELECT count(*) FROM events WHERE time <= ?', moment)}`;
    const cached = latest.get(store);
    if (cached?.key === key) return cached.past;

    const past = openScratchStore();
    past.write(() => {
      for (const state of replay(store, moment)) saveState(past, state);
    });
    cached?.past.close();
    latest.set(store, { key, past });
    return past;
  });
}
