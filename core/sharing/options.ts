/** Where a memory can be copied or moved to. */
import { basename, join } from 'node:path';
import type { Input } from '../../shared/api.ts';
import type { ShareOptions } from '../../shared/health-views.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { isFolder } from '../disk.ts';
import { fileById, fileId } from '../files/records.ts';
import type { Harness } from '../harnesses/harness.ts';
import { HARNESSES } from '../harnesses/index.ts';
import { resolveMemory } from '../memories/resolve.ts';
import { allCheckouts, scopeOf } from '../projects/checkouts.ts';
import { checkoutsFor, newTarget, targetsFor, type Target } from '../receipts/targets.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';
import { switchedOffBy } from './shadowing.ts';

export const SHAREABLE = HARNESSES.filter(({ instructionFile }) => instructionFile !== undefined);

export function shareOptions(context: Context, { id }: Input<'shareOptions'>): ShareOptions {
  const { store } = context;
  const state = resolveMemory(store, id);
  const readers = readersOf(context, state);
  const options: ShareOptions = { files: [], refused: [], scopes: [] };
  for (const harness of SHAREABLE.filter(({ name }) => !readers.includes(name))) {
    const target = fileFor(context, harness, state.scope, reachOf(state));
    if (typeof target === 'string') {
      options.refused.push({ harness: harness.name, cause: target });
      continue;
    }
    const named = { id: harness.id, name: harness.name };
    const row = options.files.find(({ path }) => path === target.shown);
    if (row) row.harnesses.push(named);
    else options.files.push({ harnesses: [named], path: target.shown, isNew: target.isNew });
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

export function readersOf({ store }: Context, state: MemoryState): string[] {
  return presentPlacements(state).flatMap(
    ({ checkout, path }) => fileById(store, fileId(checkout, path))?.readers ?? [],
  );
}

/** A rule for one folder stays a rule for that folder. */
export function reachOf(state: MemoryState): string {
  const reaches = presentPlacements(state).map(({ reach }) => reach);
  return reaches.includes('') || reaches[0]?.includes('agent-memory') ? '' : (reaches[0] ?? '');
}

/** The file that the harness reads at every start there, or why it has none that can be written. */
export function fileFor(
  context: Context,
  harness: Harness,
  scope: string,
  reach: string,
  { makesFolder = false } = {},
): Target | string {
  const checkout = checkoutsFor(context, { scope }).find(({ project }) => project === scope);
  if (!checkout) return 'The project has no folder on this machine.';
  const folder =
    scope === PERSONAL
      ? harness.personalFolders?.(context.environment)[0]?.folder
      : join(checkout.root, reach);
  if (folder === undefined) return 'It keeps personal rules in its own settings, not in a file.';
  if (!isFolder(folder) && !makesFolder)
    return scope === PERSONAL
      ? 'It has no folder on this machine.'
      : 'The memory is for certain files only, and a copy would apply to all.';

  const name = harness.instructionFile ?? '';
  const [existing] = targetsFor(context, { scope })
    .filter(({ checkout: { id }, path, readers, isNew }) => {
      const isMain = /(?:^|[/:])(?:CLAUDE|AGENTS(?:\.override)?|GEMINI)\.md$/.test(path);
      const governs = fileById(context.store, fileId(id, path))?.reach === reach;
      return id === checkout.id && !isNew && isMain && governs && readers.includes(harness.name);
    })
    .sort((a, b) => Number(basename(b.shown) === name) - Number(basename(a.shown) === name));
  if (existing) return existing;
  const file = join(folder, name);
  return (
    switchedOffBy(context, checkout, file) ??
    newTarget(context, checkout, file) ??
    `${name} cannot be written.`
  );
}
