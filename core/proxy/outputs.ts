/** The tool output that stubs stand for. It is a cache: every request brings the originals again. */
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { eachInBatches } from '../ledger/commit.ts';
import type { Store } from '../ledger/store.ts';
import { purgedIn, type Purged } from '../purging/purged.ts';
import { hideInBulk } from '../secrets/bulk.ts';

const FASTEST = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };

export async function saveOutputs(
  store: Store,
  session: string,
  outputs: { id: string; text: string }[],
): Promise<void> {
  const known = new Set(
    store.column<string>('SELECT id FROM tool_outputs WHERE session = ?', session),
  );
  const fresh = outputs.filter(({ id }) => known.size < known.add(id).size);
  const hide = await hideInBulk(
    fresh.map(({ text }) => text),
    new Set(),
  );
  const rows = fresh.map(({ id, text }) => {
    const hidden = hide?.(text) ?? text;
    return { id, packed: brotliCompressSync(purgedIn(store)?.scrub(hidden) ?? hidden, FASTEST) };
  });
  await eachInBatches(store, rows, ({ id, packed }) => {
    store.run(
      'INSERT OR IGNORE INTO tool_outputs VALUES (?, ?, ?, ?)',
      id,
      session,
      Date.now(),
      packed,
    );
  });
}

export function readOutput(store: Store, id: string): string | undefined {
  const packed = store.value<Buffer>('SELECT packed FROM tool_outputs WHERE id = ?', id);
  return packed && brotliDecompressSync(packed).toString();
}

export async function dropPurgedOutputs(store: Store, purged: Purged): Promise<void> {
  const rows = store.all<{ id: string; session: string }>('SELECT id, session FROM tool_outputs');
  const doomed = rows.filter(({ id, session }) => {
    const text = readOutput(store, id);
    return purged.sessions.has(session) || purged.scrub(text) !== text;
  });
  await eachInBatches(store, doomed, ({ id, session }) => {
    store.run('DELETE FROM tool_outputs WHERE id = ? AND session = ?', id, session);
  });
}
