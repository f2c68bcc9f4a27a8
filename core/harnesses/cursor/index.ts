import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listFolder, orNothing, readJson } from '../../disk.ts';
import type { Environment } from '../../environment.ts';
import type { Harness } from '../harness.ts';
import { cursorHooks } from './hooks.ts';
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

export const cursor: Harness = {
  id: 'cursor',
  order: 3,
  name: 'Cursor',
  shellName: 'cursor',
  mcpClient: /^cursor/i,
  hooks: cursorHooks,
  instructionFile: 'AGENTS.md',
  rulesFolder: '.cursor',
  memoryPath: /\.mdc\b|\.cursorrules/,
  signs: ['.cursor', '.cursorrules'],
  projectFiles: [
    { glob: '**/.cursor/rules/**/*.mdc' },
    { glob: '.cursorrules' },
    { glob: '**/AGENTS.md' },
  ],
  unloadedFiles: [{ glob: '**/*.mdc' }, { glob: '**/.cursor/rules/**/!(README).md' }],

  workingFolders(environment) {
    const decoded = listFolder(projectsFolder(environment)).flatMap(
      ({ name }) => folderOfSlug(name, environment) ?? [],
    );
    return [...openedFolders(environment), ...decoded];
  },

  async installer() {
    return (await import('./install.ts')).installer;
  },

  async transcripts(environment) {
    return (await import('./transcripts.ts')).listTranscripts(environment);
  },

  mistakes: () => import('./mistakes.ts'),

  async loadRules() {
    return (await import('./loads.ts')).loadRules;
  },
};
