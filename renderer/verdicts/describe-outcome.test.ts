import { expect, test } from 'vitest';
import type { FileEffect } from '../../shared/views.ts';
import { describeOutcome } from './describe-outcome.ts';

function effect(path: string, rest: Partial<FileEffect>): FileEffect {
  const file = { fileId: path, path, absolutePath: path, checkout: null, readers: [] };
  return { ...file, result: 'written', cause: null, hunks: [], ...rest };
}

test('says who gets a verdict and who does not', () => {
  const files = [
    effect('CLAUDE.md', { readers: ['Claude Code', 'OpenCode'] }),
    effect('AGENTS.md', {
      readers: ['Codex'],
      checkout: 'hotfix',
      result: 'failed',
      cause: 'it is read-only',
    }),
  ];
  expect(describeOutcome({ files, stillSaidIn: [] })).toEqual({
    details: ['Changed CLAUDE.md. Claude Code and OpenCode will get it at the next start.'],
    warnings: ['Codex still reads the old text in AGENTS.md (hotfix): it is read-only.'],
  });
});

test('counts files rather than naming many', () => {
  const files = ['a', 'b', 'c', 'd', 'e'].flatMap((name) => [
    effect(name, {}),
    effect(`${name}2`, { result: 'skipped' }),
  ]);
  const { details, warnings } = describeOutcome({ files, stillSaidIn: [] });
  expect(details).toEqual(['Changed 5 files.']);
  expect(warnings.slice(2)).toEqual([
    'c2 still has the old text.',
    'The same goes for 2 more files.',
  ]);
});
