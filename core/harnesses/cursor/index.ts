import type { Harness } from '../harness.ts';
import { cursorHooks } from './hooks.ts';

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

  async workingFolders(environment) {
    return (await import('./working-folders.ts')).workingFolders(environment);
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
