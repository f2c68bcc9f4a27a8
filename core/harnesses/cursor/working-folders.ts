import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listFolder, orNothing, readJson } from '../../disk.ts';
import type { Environment } from '../../environment.ts';
import { folderOfSlug, projectsFolder } from './paths.ts';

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

export function workingFolders(environment: Environment): string[] {
  const decoded = listFolder(projectsFolder(environment)).flatMap(
    ({ name }) => folderOfSlug(name, environment) ?? [],
  );
  return [...openedFolders(environment), ...decoded];
}
