import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, orNothing, readText } from '../../disk.ts';
import type { Harness } from '../harness.ts';
import { firstWorkingFolder, readColumn } from '../records.ts';
import { codexHooks } from './hooks.ts';
import { codexHome } from './paths.ts';

const OVERRIDE = 'AGENTS.override.md';

function trustedProjects(folder: string): string[] {
  const tables = (readText(join(folder, 'config.toml')) ?? '').matchAll(
    /^\[projects\.(?:(".*")|'(.*)')\]/gm,
  );
  return Array.from(tables, ([, quoted = '', literal]) => {
    return literal ?? orNothing(() => JSON.parse(quoted) as string) ?? '';
  });
}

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

  workingFolders(environment) {
    const folder = codexHome(environment);
    const sessions = join(folder, 'sessions');
    const rollouts =
      orNothing(() => readdirSync(sessions, { recursive: true, encoding: 'utf8' })) ?? [];
    return [
      ...trustedProjects(folder),
      ...listFolder(folder)
        .filter(({ name }) => /^state_\d+\.sqlite$/.test(name))
        .flatMap(({ name }) => readColumn(join(folder, name), 'SELECT DISTINCT cwd FROM threads')),
      ...rollouts
        .filter((path) => path.endsWith('.jsonl'))
        .flatMap((path) => firstWorkingFolder(join(sessions, path)) ?? []),
    ];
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
