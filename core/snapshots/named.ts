/** A named snapshot marks the ledger's length, so what arrives later under an earlier time is not in it. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { NamedSnapshot, Snapshots } from '../../shared/snapshot-views.ts';
import { isoTime } from '../../shared/time.ts';
import { pastImports } from '../importing/record.ts';
import type { Context } from '../context.ts';
import { finishBacklog } from '../ledger/commit.ts';
import { lastSeq } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { tidyName } from '../memories/types.ts';
import { pastPurges } from '../purging/record.ts';

interface Row {
  name: string;
  time: number;
  seq: number;
}

export function snapshots({ store }: Context): Snapshots {
  const named = store.all<Row>('SELECT * FROM named_snapshots ORDER BY time DESC').map(viewOf);
  return { named, imports: pastImports(store), purges: pastPurges(store) };
}

export async function saveSnapshot(
  context: Context,
  input: Input<'saveSnapshot'>,
): Promise<NamedSnapshot> {
  const { store } = context;
  const name = tidyName(input.name, "A snapshot's name");
  if (name.toLowerCase() === 'now')
    throw new MemoscopeError('invalid', '"now" always means the present. Choose another name.');
  // An edit that is read later would count as a later one, and a roll-back would take it back.
  await (await import('../files/sync.ts')).syncCheckouts(context);
  await finishBacklog(store);
  return store.write(() => {
    const sql = 'INSERT OR IGNORE INTO named_snapshots VALUES (?, ?, ?)';
    if (store.run(sql, name, Date.now(), lastSeq(store)).changes > 0)
      return viewOf(snapshotNamed(store, name));
    throw new MemoscopeError(
      'refused',
      `There is a snapshot "${name}" already. Forget it first, or choose another name.`,
    );
  });
}

export function forgetSnapshot(
  { store }: Context,
  { name }: Input<'forgetSnapshot'>,
): NamedSnapshot {
  const row = snapshotNamed(store, name);
  store.write(() => store.run('DELETE FROM named_snapshots WHERE name = ?', name));
  return viewOf(row);
}

export function snapshotNamed(store: Store, name: string): Row {
  const row = store.get<Row>('SELECT * FROM named_snapshots WHERE name = ?', name);
  if (row) return row;
  throw new MemoscopeError('not-found', `There is no snapshot "${name}".`);
}

function viewOf({ name, time }: Row): NamedSnapshot {
  return { name, time: isoTime(time) };
}
