import { join } from 'node:path';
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

  async workingFolders(environment) {
    return (await import('./working-folders.ts')).workingFolders(environment);
  },

  async loadRules() {
    return (await import('./loads.ts')).loadRules;
  },
};
