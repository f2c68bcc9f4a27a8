import type { Harness } from '../harness.ts';
import { codexHooks } from './hooks.ts';
import { codexHome } from './paths.ts';

const OVERRIDE = 'AGENTS.override.md';

export const codex: Harness = {
  id: 'codex',
  order: 2,
  name: 'Codex',
  shellName: 'codex',
  mcpClient: /^codex/i,
  hooks: codexHooks,
  instructionFile: 'AGENTS.md',
  otherMainFiles: [OVERRIDE],
  signs: ['.codex', OVERRIDE],
  projectFiles: [{ glob: '**/AGENTS.md', unless: [OVERRIDE] }, { glob: `**/${OVERRIDE}` }],

  personalFolders(environment) {
    const readOnlyCause = 'Codex rewrites its own memories, so Memoscope only reads them';
    const rules = [
      { glob: 'AGENTS.md', unless: [OVERRIDE] },
      { glob: OVERRIDE },
      { glob: 'memories/*.md', readOnlyCause },
    ];
    return [{ folder: codexHome(environment), label: 'codex', rules }];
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
