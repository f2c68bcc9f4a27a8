/** The file through which a harness can be given a memory. */
import { basename, join } from 'node:path';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { isFolder } from '../disk.ts';
import { fileById, fileId } from '../files/records.ts';
import { MAIN_FILES } from '../harnesses/file-names.ts';
import type { Harness } from '../harnesses/harness.ts';
import { reachOf } from '../memories/confines.ts';
import type { Checkout } from '../projects/checkouts.ts';
import { checkoutsFor, newTarget, targetsFor, type Target } from '../receipts/targets.ts';
import type { MemoryState } from '../state/state.ts';
import { lossFrom } from './losses.ts';
import { switchedOffBy } from './shadowing.ts';

export interface Destination extends Target {
  /** Why it is not the harness's usual file. */
  note?: string;
}

/** The file that the harness reads at every start there, or why it has none that can be written. */
export async function fileFor(
  context: Context,
  harness: Harness,
  state: MemoryState,
  { scope = state.scope, makesFolder = false } = {},
): Promise<Destination | string> {
  const checkout = checkoutsFor(context, { scope }).find(({ project }) => project === scope);
  if (!checkout) return 'The project has no folder on this machine.';
  const reach = reachOf(state);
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
      const isMain = MAIN_FILES.includes(path.replace(/^.*[/:]/s, ''));
      const governs = fileById(context.store, fileId(id, path))?.reach === reach;
      return id === checkout.id && !isNew && isMain && governs && readers.includes(harness.name);
    })
    .sort((a, b) => Number(basename(b.shown) === name) - Number(basename(a.shown) === name));
  return existing ?? newFileFor(context, checkout, harness, folder, state);
}

async function newFileFor(
  context: Context,
  checkout: Checkout,
  { name: reader, instructionFile: name = '', projectFiles }: Harness,
  folder: string,
  state: MemoryState,
): Promise<Destination | string> {
  const harmOf = async (file: string): Promise<string | undefined> =>
    (await lossFrom(context, checkout, file, state)) ?? switchedOffBy(context, checkout, file);
  const usual = join(folder, name);
  const harm = await harmOf(usual);
  if (harm === undefined)
    return (
      newTarget(context, checkout, usual) ??
      `${name} is not read, as when it is excluded, so it is not written either.`
    );

  // A name that this harness takes in place of the usual one hides nothing from the others.
  const [own] = projectFiles.find(({ glob }) => basename(glob) === name)?.unless ?? [];
  const file = own === undefined ? undefined : join(folder, own);
  const target = file && !(await harmOf(file)) && newTarget(context, checkout, file);
  if (!target) return `${harm} If you connect ${reader}, it can get the memory from Memoscope.`;
  return {
    ...target,
    note: `${harm} Only ${reader} reads ${own}. If you add ${name} later, merge the two: ${reader} reads only one.`,
  };
}
