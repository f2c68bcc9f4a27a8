import { join, resolve } from 'node:path';
import type { Harness } from '../harness.ts';
import { readColumn } from '../records.ts';

export const openCode: Harness = {
  id: 'opencode',
  name: 'OpenCode',
  shellName: 'opencode',
  projectFiles: [{ glob: '**/AGENTS.md' }, { glob: 'CLAUDE.md', unless: ['AGENTS.md'] }],

  personalFolders({ home, variables }) {
    const folder = join(variables.XDG_CONFIG_HOME || join(home, '.config'), 'opencode');
    const fallback = { glob: 'CLAUDE.md', unless: [join(folder, 'AGENTS.md')] };
    return [
      { folder, label: 'opencode', rules: [{ glob: 'AGENTS.md' }] },
      { folder: join(home, '.claude'), label: 'opencode-fallback', rules: [fallback] },
    ];
  },

  workingFolders({ home, variables }) {
    const data = join(variables.XDG_DATA_HOME || join(home, '.local', 'share'), 'opencode');
    // The same database holds credentials. Only the session table is read.
    const database = resolve(data, variables.OPENCODE_DB || 'opencode.db');
    return readColumn(database, 'SELECT DISTINCT directory FROM session');
  },
};
