/** The full-text index has every project's memories, and a common word's matches are all read to find a small one's. */
import { lastSeq } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { memoriesWhere } from './counts.ts';

/** Indexing one memory anew takes as long as passing over this many. */
const SMALLER_BY = 400;
/** Below this, no search of the whole takes two milliseconds. */
const LARGE_STORE = 10_000;

const SCHEMA = [
  `CREATE VIRTUAL TABLE IF NOT EXISTS few.search USING fts5 (
     content, context, content = '', tokenize = "porter unicode61 remove_diacritics 2 categories 'L* N* M* Co'")`,
  // Kept beside the index, so that a transaction that fails takes both back.
  'CREATE TABLE IF NOT EXISTS few.indexed (key TEXT)',
];

const attached = new WeakSet<Store>();

/** The table to name in `FROM`, for a search of these scopes alone. It is called `search` either way. */
export function searchIndexFor(store: Store, scopes: string[] | undefined): string {
  const all = scopes ? memoriesWhere(store) : 0;
  if (!scopes || all < LARGE_STORE) return 'search';
  const inScopes = `scope IN (${scopes.map(() => '?').join()})`;
  if (memoriesWhere(store, inScopes, ...scopes) * SMALLER_BY > all) return 'search';

  if (!attached.has(store)) store.run("ATTACH ':memory:' AS few");
  attached.add(store);
  store.read(() => {
    for (const sql of SCHEMA) store.run(sql);
    const key = String([lastSeq(store), ...scopes]);
    if (store.value('SELECT key FROM few.indexed') === key) return;
    store.run("INSERT INTO few.search (search) VALUES ('delete-all')");
    store.run(
      `INSERT INTO few.search (rowid, content, context) SELECT rowid, content, context FROM main.search
       WHERE rowid IN (SELECT row FROM memories WHERE ${inScopes})`,
      ...scopes,
    );
    store.run('REPLACE INTO few.indexed (rowid, key) VALUES (1, ?)', key);
  });
  return 'few.search';
}
