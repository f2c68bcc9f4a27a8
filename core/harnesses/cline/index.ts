import { join } from 'node:path';
import type { Harness } from '../harness.ts';

export const cline: Harness = {
  id: 'cline',
  order: 7,
  name: 'Cline',
  memoryPath: /memory-bank\/[^\s'"]*\.md/,
  signs: ['.clinerules'],
  projectFiles: [
    { glob: 'memory-bank/**/*.md' },
    { glob: '.clinerules' },
    { glob: '.clinerules/**/*.md' },
  ],

  personalFolders: ({ home }) => [
    {
      folder: join(home, 'Documents', 'Cline', 'Rules'),
      label: 'cline',
      rules: [{ glob: '*.md' }],
    },
  ],

  async loadRules() {
    return (await import('./loads.ts')).loadRules;
  },
};
