/** The files beyond Memoscope's reach that still hold what a purge erases. */
import { createReadStream, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { PurgeReport } from '../../shared/snapshot-views.ts';
import { isFolder, listFolder, orNothing } from '../disk.ts';
import { entriesOfFile, filesOfCheckout } from '../files/records.ts';
import { readTextFile } from '../files/text-file.ts';
import type { Store } from '../ledger/store.ts';
import { allCheckouts } from '../projects/checkouts.ts';
import type { Effects } from './effects.ts';
import type { Purged } from './purged.ts';

type Outside = PurgeReport['outside'];

interface Traces extends Pick<Effects, 'sessions' | 'committed'> {
  /** Ids by which an export would hold it. */
  ids: string[];
}

export async function outsideFiles(store: Store, purged: Purged, traces: Traces): Promise<Outside> {
  const as = (kind: Outside[number]['kind'], paths: string[]): Outside =>
    Array.from(new Set(paths), (path) => ({ path, kind }));
  const holding = async (sql: string): Promise<string[]> => {
    const paths: string[] = [];
    for (const path of store.column<string>(sql))
      if (await holds(path, purged, traces.ids)) paths.push(path);
    return paths;
  };
  const transcripts = store
    .all<{ key: string; session: string; scope: string }>(
      'SELECT key, session, scope FROM transcripts',
    )
    .filter(({ session, scope }) => traces.sessions.has(session) || purged.projects.has(scope))
    .map(({ key }) => (existsSync(key) ? key : key.replace(/#[^#]*$/, '')));
  const committed = [...traces.committed].flatMap(([scope, paths]) => {
    const checkout = allCheckouts(store).find(
      ({ project, root }) => project === scope && isFolder(root),
    );
    return checkout ? Array.from(paths, (path) => join(checkout.root, path)) : [];
  });
  return [
    ...as('memory file', memoryFiles(store, purged)),
    ...as('git history', committed),
    ...as('transcript', transcripts.filter(existsSync)),
    ...as('export', await holding('SELECT path FROM exports')),
    ...as('import', await holding('SELECT path FROM imports WHERE path IS NOT NULL')),
  ];
}

function memoryFiles(store: Store, purged: Purged): string[] {
  return allCheckouts(store).flatMap(({ id, project }) =>
    filesOfCheckout(store, id)
      .filter((file) => {
        const text = orNothing(() => readTextFile(file.realPath).text);
        if (text === undefined) return false;
        const hasEntry = (): boolean =>
          entriesOfFile(store, file.id).some(
            (entry) => purged.memories.has(entry.memory) || purged.isIn(project, entry),
          );
        return (
          purged.projects.has(project) ||
          [text, file.path].some((each) => purged.scrub(each) !== each) ||
          hasEntry()
        );
      })
      .map(({ realPath }) => realPath),
  );
}

async function holds(path: string, purged: Purged, ids: string[]): Promise<boolean> {
  if (isFolder(path)) {
    for (const { name } of listFolder(path).filter(
      (entry) => !entry.isSymbolicLink() && entry.name !== '.git',
    ))
      if (await holds(join(path, name), purged, ids)) return true;
    return false;
  }
  if (!orNothing(() => statSync(path).isFile())) return false;
  const input = createReadStream(path);
  try {
    for await (const line of createInterface({ input }))
      if (ids.some((id) => line.includes(id)) || purged.scrub(line) !== line) return true;
    return false;
  } catch {
    // It may well hold the text, and saying so is the safer mistake.
    return true;
  } finally {
    input.destroy();
  }
}
