import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Harness } from '../harness.ts';
import { openCodeHooks } from './hooks.ts';
import { configFolder, dataFolder } from './paths.ts';

export const openCode: Harness = {
  id: 'opencode',
  order: 4,
  name: 'OpenCode',
  shellName: 'opencode',
  mcpClient: /^opencode/i,
  hooks: openCodeHooks,
  instructionFile: 'AGENTS.md',
  signs: ['.opencode', 'opencode.json', 'opencode.jsonc'],
  projectFiles: [{ glob: '**/AGENTS.md' }, { glob: 'CLAUDE.md', unless: ['AGENTS.md'] }],

  // It only falls back on another harness's file, which matters only to those who run it.
  mindsShadowing: (environment) =>
    [dataFolder, configFolder].some((folderOf) => existsSync(folderOf(environment))),

  personalFolders(environment) {
    const folder = configFolder(environment);
    const fallback = { glob: 'CLAUDE.md', unless: [join(folder, 'AGENTS.md')] };
    return [
      { folder, label: 'opencode', rules: [{ glob: 'AGENTS.md' }] },
      { folder: join(environment.home, '.claude'), label: 'opencode-fallback', rules: [fallback] },
    ];
  },

  async configuredFiles(environment, root) {
    return (await import('./configured-files.ts')).configuredFiles(environment, root);
  },

  async workingFolders(environment) {
    return (await import('./working-folders.ts')).workingFolders(environment);
  },

  async installer() {
    return (await import('./install.ts')).installer;
  },

  async transcripts(environment) {
    return (await import('./transcripts.ts')).listTranscripts(environment);
  },

  async requests() {
    return (await import('./requests.ts')).requests;
  },

  async loadRules() {
    return (await import('./loads.ts')).loadRules;
  },
};
