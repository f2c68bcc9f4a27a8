import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listFolder, orNothing, readJson } from '../../disk.ts';
import type { Environment } from '../../environment.ts';
import type { Harness } from '../harness.ts';

/** The editor keeps a `workspace.json` for each folder that it has opened, as VS Code does. */
function openedFolders({ home, variables }: Environment): string[] {
  const settingsFolders = [
    variables.XDG_CONFIG_HOME || join(home, '.config'),
    join(home, 'Library', 'Application Support'),
    variables.APPDATA || join(home, 'AppData', 'Roaming'),
  ];
  return settingsFolders.flatMap((settings) => {
    const storage = join(settings, 'Cursor', 'User', 'workspaceStorage');
    return listFolder(storage).flatMap(({ name }) => {
      const { folder } = readJson(join(storage, name, 'workspace.json'));
      return orNothing(() => fileURLToPath(String(folder))) ?? [];
    });
  });
}

/** A slug is a path with hyphens for all but letters and digits, so only the disk can decode it. */
function foldersWithSlug(parent: string, slug: string): string[] {
  return listFolder(parent).flatMap((child) => {
    const start = child.name.replace(/[^A-Za-z0-9]/g, '-');
    const folder = join(parent, child.name);
    if (slug === start) return folder;
    return slug.startsWith(`${start}-`)
      ? foldersWithSlug(folder, slug.slice(start.length + 1))
      : [];
  });
}

export const cursor: Harness = {
  id: 'cursor',
  name: 'Cursor',
  shellName: 'cursor',
  projectFiles: [
    { glob: '**/.cursor/rules/**/*.mdc' },
    { glob: '.cursorrules' },
    { glob: '**/AGENTS.md' },
  ],

  workingFolders(environment) {
    const { home } = environment;
    const decoded = listFolder(join(home, '.cursor', 'projects')).map(({ name }) =>
      foldersWithSlug(parse(home).root, name),
    );
    return [
      ...openedFolders(environment),
      ...decoded.filter((folders) => folders.length === 1).flat(),
    ];
  },
};
