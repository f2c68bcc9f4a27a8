import { expect, test } from 'vitest';
import { mayWriteTo } from './shell-writes.ts';

test.each([
  ['AGENTS.md', true],
  ['./AGENTS.md', true],
  ['"/home/dev/My Shop/AGENTS.md"', true],
  [String.raw`/home/dev/My\ Shop/AGENTS.md`, true],
  ['$(pwd)/AGENTS.md', true],
  ['"$(git rev-parse --show-toplevel)/AGENTS.md"', true],
  ['"$ROOT"/AGENTS.md', true],
  ['/mnt/link/AGENTS.md', true],
  ['docs/AGENTS.md', false],
  ['"/home/dev/My Shop/docs/AGENTS.md"', false],
  ['~/.codex/AGENTS.md', false],
])("%s may be the project's own file: %s", (target, expected) => {
  const command = `echo "- Don't rush" >> ${target}`;
  expect(mayWriteTo(command, 'AGENTS.md', "Don't rush", '/home/dev/My Shop')).toBe(expected);
});
