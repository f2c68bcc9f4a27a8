/** Files that no harness loads, and that a memory protocol or an index sends an agent to. */
import { dirname, resolve } from 'node:path';
import { pathWithin, realPath } from '../disk.ts';
import { expandHome } from '../environment.ts';
import type { Launch, Load } from '../harnesses/load-rules.ts';
import type { Shelf } from './shelf.ts';

export function loadPointedTo(
  launch: Launch,
  shelf: Shelf,
  loads: Load[],
  omitted: Set<string>,
): void {
  const { root, environment, projectFiles } = launch;
  const memoryFolders = Map.groupBy(
    projectFiles.filter((path) => /[/\\]memory$/.test(dirname(path))),
    (path) => pathWithin(root, dirname(path)) ?? '',
  );
  const queue = loads.map(({ source }) => source);
  for (const { record, lines, realPath: from } of queue) {
    const named = (record?.references.pointers ?? []).flatMap((target) => {
      const options = [dirname(from), root].map((folder) =>
        resolve(folder, expandHome(target, environment.home)),
      );
      return options.find((path) => launch.exists(path)) ?? [];
    });
    const text = memoryFolders.size > 0 ? lines.join('') : '';
    // Naming the folder sends an agent to all of it, and naming one file in it does not.
    const inNamedFolders = [...memoryFolders].flatMap(([folder, paths]) => {
      const followers = text.split(folder).slice(1);
      return followers.some((rest) => !/^\/?[\w-]/.test(rest)) ? paths : [];
    });
    for (const path of [...named, ...inNamedFolders]) {
      // Discovery has decided which of them may be read.
      if (omitted.has(path) || shelf.recordAt(realPath(path) ?? path)?.error !== null) continue;
      const source = launch.open(path, 'person');
      if (!source) continue;
      launch.load({ source, when: 'request' });
      queue.push(source);
    }
  }
}
