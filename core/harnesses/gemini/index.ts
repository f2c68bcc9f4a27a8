import { join } from 'node:path';
import { listFolder, readText } from '../../disk.ts';
import type { Harness } from '../harness.ts';

export const gemini: Harness = {
  id: 'gemini',
  order: 5,
  name: 'Gemini CLI',
  shellName: 'gemini',
  otherMainFiles: ['GEMINI.md'],
  signs: ['.gemini', 'GEMINI.md'],
  projectFiles: [{ glob: '**/GEMINI.md', hasImports: true }],

  personalFolders: ({ home }) => [
    {
      folder: join(home, '.gemini'),
      label: 'gemini',
      rules: [{ glob: 'GEMINI.md', hasImports: true }],
    },
  ],

  workingFolders({ home }) {
    const projects = join(home, '.gemini', 'tmp');
    return listFolder(projects).flatMap(
      ({ name }) => readText(join(projects, name, '.project_root'))?.trim() ?? [],
    );
  },

  async loadRules() {
    return (await import('./loads.ts')).loadRules;
  },
};
