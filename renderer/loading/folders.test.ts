import { expect, test } from 'vitest';
import { folderOf } from './folders.ts';

test.each([
  ['AGENTS.md', undefined],
  ['.claude/rules/style.md', undefined],
  ['/home/ada/.claude/CLAUDE.md', undefined],
  ['services/api/AGENTS.md', 'services/api'],
  ['api/.cursor/rules/style.mdc', 'api'],
])('%s speaks for %s', (path, folder) => {
  expect(folderOf(path)).toBe(folder);
});
