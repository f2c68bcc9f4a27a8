import { join } from 'node:path';
import type { Harness } from '../harness.ts';

export const copilot: Harness = {
  id: 'copilot',
  order: 6,
  name: 'Copilot',
  shellName: 'copilot',
  signs: ['.github/copilot-instructions.md', '.github/instructions'],
  projectFiles: [
    { glob: '.github/copilot-instructions.md' },
    { glob: '.github/instructions/**/*.instructions.md' },
  ],
  unloadedFiles: [{ glob: '.github/instructions/**/!(README).md' }],

  personalFolders: ({ home }) => [
    {
      folder: join(home, '.copilot'),
      label: 'copilot',
      rules: [{ glob: 'copilot-instructions.md' }],
    },
  ],

  mistakes: () => import('./mistakes.ts'),

  async loadRules() {
    return (await import('./loads.ts')).loadRules;
  },
};
