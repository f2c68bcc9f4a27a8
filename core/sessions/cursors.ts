/** How far each cache has caught up. */
import type { Store } from '../ledger/store.ts';

type Name = 'history' | 'linked-events' | 'linked-traces';

export function cursorOf(store: Store, name: Name): number {
  return store.value<number>('SELECT position FROM cursors WHERE name = ?', name) ?? 0;
}

export function moveCursor(store: Store, name: Name, position: number): void {
  store.run('REPLACE INTO cursors VALUES (?, ?)', name, position);
}
