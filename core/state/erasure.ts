/** Deletes the bodies that a tombstone names, and the rows that followed from them. */
import { eventAt } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { dropPassages } from '../sessions/projection.ts';

/** Gives the memories and actions that lost an event, which must be derived again. */
export function erase(
  store: Store,
  ids: string[],
): { memories: Set<string>; actions: Set<string> } {
  const [memories, actions] = [new Set<string>(), new Set<string>()];
  const rows = store.all<{ seq: number; kind: string }>(
    'SELECT seq, kind FROM events JOIN bodies USING (seq) WHERE id IN (SELECT value FROM json_each(?))',
    JSON.stringify(ids),
  );
  dropPassages(
    store,
    rows.flatMap(({ seq, kind }) => (kind === 'passage' ? seq : [])),
  );
  for (const { seq } of rows.filter(({ kind }) => kind !== 'tombstone')) {
    const { id = '', kind, memory, action } = eventAt(store, seq) ?? {};
    store.run('DELETE FROM bodies WHERE seq = ?', seq);
    if (memory !== undefined) memories.add(memory);
    if (action !== undefined) actions.add(action);
    if (kind === 'intent') store.run('DELETE FROM intents WHERE id = ?', id);
    if (kind === 'project') store.run('DELETE FROM projects WHERE event = ?', id);
  }
  for (const action of actions) {
    store.run('DELETE FROM actions WHERE id = ?', action);
    store.run('DELETE FROM handled WHERE action = ?', action);
  }
  return { memories, actions };
}
