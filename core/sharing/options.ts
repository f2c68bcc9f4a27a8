/** Where a memory can be copied or moved to. */
import type { Input } from '../../shared/api.ts';
import type { ShareOptions } from '../../shared/health-views.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { isFolder } from '../disk.ts';
import { fileById, fileId, shownPath, type FileRecord } from '../files/records.ts';
import { HARNESSES } from '../harnesses/index.ts';
import { reachOf } from '../memories/confines.ts';
import { resolveMemory } from '../memories/resolve.ts';
import { allCheckouts, scopeOf } from '../projects/checkouts.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';
import { fileFor } from './destination.ts';
import { isPrivate, privateFileOf } from './privacy.ts';

export const SHAREABLE = HARNESSES.filter(({ instructionFile }) => instructionFile !== undefined);

export async function shareOptions(
  context: Context,
  { id }: Input<'shareOptions'>,
): Promise<ShareOptions> {
  const { store } = context;
  const state = resolveMemory(store, id);
  const options: ShareOptions = {
    files: [],
    refused: [],
    holders: [],
    scopes: [],
    privateFile: await privateFileOf(context, state),
  };
  for (const harness of SHAREABLE) {
    const named = { id: harness.id, name: harness.name };
    const holder = filesOf(context, state).find(({ readers }) => readers.includes(harness.name));
    if (holder) {
      options.holders.push({ harness: named, path: shownPath(holder) });
      continue;
    }
    const target = await fileFor(context, harness, state);
    if (typeof target === 'string') {
      options.refused.push({ harness: named, cause: target });
      continue;
    }
    const row = options.files.find(({ path }) => path === target.shown);
    row?.harnesses.push(named);
    if (row) continue;
    options.files.push({
      harnesses: [named],
      path: target.shown,
      isNew: target.isNew,
      isPrivate: await isPrivate(context, target.checkout.id, target.path),
      note: target.note ?? null,
    });
  }
  const projects = allCheckouts(store)
    .filter(({ project, root }) => project !== PERSONAL && isFolder(root))
    .map(({ project }) => project);
  const others = state.scope === PERSONAL ? [...new Set(projects)] : [PERSONAL];
  const scopes = reachOf(state) === '' ? others : [];
  options.scopes = scopes
    .map((scope) => scopeOf(store, scope))
    .sort((a, b) => a.name.localeCompare(b.name));
  return options;
}

function filesOf({ store }: Context, state: MemoryState): FileRecord[] {
  return presentPlacements(state).flatMap(
    ({ checkout, path }) => fileById(store, fileId(checkout, path)) ?? [],
  );
}

export function readersOf(context: Context, state: MemoryState): string[] {
  return filesOf(context, state).flatMap(({ readers }) => readers);
}
