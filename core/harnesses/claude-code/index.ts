import { join } from 'node:path';
import type { Harness, OutsideFolder } from '../harness.ts';
import { claudeHooks } from './hooks.ts';
import { INDEX_LINES } from './index-limits.ts';
import { autoMemoryFolder, configFolder, movedAutoMemory, movedProjectMemory } from './paths.ts';

const OWN_FILES = ['CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md'];

function autoMemory(label: string, folder: string | undefined): OutsideFolder[] {
  return folder === undefined
    ? []
    : [{ folder, label, rules: [{ glob: '*.md', holdsTopics: true }] }];
}

export const claudeCode: Harness = {
  id: 'claude-code',
  order: 1,
  name: 'Claude Code',
  shellName: 'claude',
  mcpClient: /^claude-code/i,
  mcpCallKey: 'claudecode/toolUseId',
  projectVariable: 'CLAUDE_PROJECT_DIR',
  hooks: claudeHooks,
  instructionFile: 'CLAUDE.md',
  rulesFolder: '.claude',
  memoryPath: /\.claude\/rules\/[^\s'"]*\.md/,
  indexCap: { label: 'auto-memory', lines: INDEX_LINES },
  signs: ['.claude', 'CLAUDE.md', 'CLAUDE.local.md'],
  projectFiles: [
    ...OWN_FILES.map((name) => ({ glob: `**/${name}`, hasImports: true })),
    { glob: '**/.claude/rules/**/*.md', hasImports: true },
    { glob: 'AGENTS.md', unless: OWN_FILES, hasImports: true },
    { glob: '.claude/AGENTS.md', unless: OWN_FILES.map((name) => `../${name}`), hasImports: true },
    { glob: '.claude/agent-memory/**/*.md', holdsTopics: true },
    { glob: '.claude/agent-memory-local/**/*.md', holdsTopics: true },
  ],
  unloadedFiles: [
    { glob: 'docs/claude-project-memory.md' },
    { glob: '.claude/memory/*.md', holdsTopics: true },
    { glob: '{claude,Claude}.md' },
    { glob: '.claude/rules/**/*.txt' },
  ],
  homeFiles: [{ glob: 'CLAUDE.md', hasImports: true }],

  personalFolders(environment) {
    const folder = configFolder(environment);
    const rules = [
      { glob: 'CLAUDE.md', hasImports: true },
      { glob: 'rules/**/*.md', hasImports: true },
      { glob: 'agent-memory/**/*.md', holdsTopics: true },
    ];
    return [
      { folder, label: 'claude-code', rules },
      ...autoMemory('auto-memory', autoMemoryFolder(environment, environment.home)),
      ...autoMemory(
        'moved-auto-memory',
        movedAutoMemory(join(folder, 'settings.json'), environment),
      ),
    ];
  },

  projectFolders(environment, root) {
    const moved = movedProjectMemory(root, environment);
    return autoMemory('auto-memory', moved ?? autoMemoryFolder(environment, root));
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

  mistakes: () => import('./mistakes.ts'),

  async loadRules() {
    return (await import('./loads.ts')).loadRules;
  },
};
