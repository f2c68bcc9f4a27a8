import { join } from 'node:path';
import type { Harness } from '../harness.ts';

export const copilot: Harness = {
  id: 'copilot',
  name: 'Copilot',
  shellName: 'copilot',
  projectFiles: [
    { glob: '.github/copilot-instructions.md' },
    { glob: '.github/instructions/**/*.instructions.md' },
  ],

  personalFolders: ({ home }) => [
    {
      folder: join(home, '.copilot'),
      label: 'copilot',
      rules: [{ glob: 'copilot-instructions.md' }],
    },
  ],
};
