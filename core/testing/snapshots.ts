/** A scratch world, with exports and imports as a test wants to call them. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Input } from '../../shared/api.ts';
import { sealer } from '../archive/checksum.ts';
import type { World } from './world.ts';

let exports = 0;

export async function exportOf(world: World, options: Partial<Input<'export'>> = {}) {
  const { path } = await world.run('export', {
    out: join(world.folder, `export-${(exports += 1)}`),
    ...options,
  });
  return { path, text: readFileSync(path, 'utf8') };
}

export async function carry(
  from: World,
  to: World,
  options: Partial<Input<'import'>> = { trust: true },
) {
  return to.run('import', { path: (await exportOf(from)).path, ...options });
}

export async function hashOf(world: World) {
  const { ok, problems, stateHash } = await world.run('verify', {});
  if (!ok) throw new Error(problems.join('\n'));
  return stateHash;
}

/** An archive with sound checksums, whatever its lines say. */
export function archiveOf(lines: object[]) {
  const seal = sealer();
  const all = [
    { memoscope: 'archive', version: 1, scopes: null, selection: null },
    ...lines,
    { memoscope: 'end' },
  ];
  return all.map((line) => `${seal(JSON.stringify(line).slice(0, -1))}\n`).join('');
}

/** The files in the data folder that have these bytes, in any case. */
export function filesHolding(world: World, text: string) {
  return readdirSync(world.store.folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) =>
      readFileSync(path, 'latin1')
        .toLowerCase()
        .includes(Buffer.from(text).toString('latin1').toLowerCase()),
    )
    .map((path) => relative(world.store.folder, path));
}
