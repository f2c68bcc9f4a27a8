/** An exported file as one side of a comparison. */
import { readFileSync, statSync } from 'node:fs';
import * as z from 'zod/mini';
import { messageOf } from '../../shared/errors.ts';
import { PERSONAL, STATUSES } from '../../shared/model.ts';
import type { Version } from '../../shared/snapshot-views.ts';
import { sizeOf } from '../../shared/text.ts';
import { badFile, openArchive, type Archive } from '../archive/read.ts';
import { coverage, type Coverage } from '../archive/schema.ts';
import type { Context } from '../context.ts';
import { readStart } from '../disk.ts';
import { jsonOf } from '../importers/source-text.ts';
import { sourcePath } from '../importing/source-path.ts';
import { appendAll } from '../ledger/commit.ts';
import { openScratchStore } from '../ledger/store.ts';
import { LIMITS } from '../limits.ts';
import { standingAt } from './moment.ts';
import { versionIn } from './version.ts';

export interface Side {
  /** The memories in which it may differ from the store as it is now. */
  ids: Iterable<string>;
  versionOf(id: string): Version | undefined;
  /** For a file, whether it would have the memory if that existed. `origin` is where that is confined to. */
  covers?: (version: Version, origin?: string) => boolean;
  /** For a file that is of some scopes only. */
  scopes?: string[] | null;
  close?: () => void;
}

const jsonExport = z.extend(coverage, {
  version: z.literal(1),
  memories: z.array(
    z.object({
      id: z.string(),
      type: z.string(),
      name: z.nullable(z.string()),
      text: z.string(),
      fields: z.record(z.string(), z.string()),
      status: z.enum(STATUSES),
      scope: z.object({ id: z.string(), name: z.string() }),
    }),
  ),
});

export async function fileSide(context: Context, typed: string): Promise<Side> {
  const path = sourcePath(context, typed);
  const archive = await openArchive(path);
  if (archive) return archiveSide(context, archive);
  if (!/"memoscope":\s*"memories"/.test(readStart(path, 200) ?? ''))
    throw badFile(
      path,
      'it is neither an archive nor a JSON export of Memoscope. Only those can be compared',
    );
  if (statSync(path).size > LIMITS.comparedJsonBytes)
    throw badFile(
      path,
      `it is larger than ${sizeOf(LIMITS.comparedJsonBytes)}. Compare an archive instead`,
    );

  const { memories, ...covered } = readJsonExport(path);
  const byId = new Map(memories.map((memory) => [memory.id, memory]));
  return {
    ids: byId.keys(),
    versionOf: (id) => byId.get(id),
    covers: coverer(covered),
    scopes: covered.scopes,
  };
}

function readJsonExport(path: string): z.infer<typeof jsonExport> {
  try {
    return jsonExport.parse(jsonOf(new TextDecoder().decode(readFileSync(path))));
  } catch (error) {
    const where = error instanceof z.core.$ZodError ? error.issues[0]?.path.join('.') : undefined;
    throw badFile(
      path,
      where === undefined
        ? messageOf(error)
        : `"${where}" is not as this version of Memoscope writes it`,
    );
  }
}

async function archiveSide(context: Context, archive: Archive): Promise<Side> {
  const store = openScratchStore({ isLarge: true });
  try {
    for await (const events of archive.read(context, 'Reading the archive')) {
      store.write(() =>
        appendAll(
          store,
          events.filter(({ kind }) => kind !== 'passage'),
        ),
      );
    }
  } catch (error) {
    store.close();
    throw error;
  }
  const standing = standingAt(store);
  return {
    ids: store.column<string>('SELECT id FROM memories ORDER BY row'),
    versionOf(id) {
      const state = standing.stateOf(id);
      return state && versionIn(store, state);
    },
    covers: coverer(archive.header),
    scopes: archive.header.scopes,
    close: () => store.close(),
  };
}

function coverer({ scopes, selection }: Coverage): Side['covers'] {
  const selected = selection && new Set(selection);
  return ({ id, scope }, origin = PERSONAL) => {
    if (selected) return selected.has(id);
    if (!scopes) return true;
    return scopes.includes(scope.id) && (scope.id !== PERSONAL || scopes.includes(origin));
  };
}
