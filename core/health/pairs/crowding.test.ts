import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { healthWorld } from '../../testing/health.ts';

interface Pair {
  set?: string;
  a: string;
  b: string;
}

const pairs = readFileSync(new URL('../../../bench/labelled-pairs.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Pair);

/** In sections of ten, since neighbours in one section are doubted anyway. */
async function findingsAmong(rules: string[]): Promise<string[]> {
  const text = rules
    .map((rule, index) => `${index % 10 === 0 ? `\n## Part ${index} notes\n\n` : ''}- ${rule}\n`)
    .join('');
  const { findings } = await (await healthWorld({ 'CLAUDE.md': text })).run('check', {});
  return findings
    .filter(({ rule }) => rule === 'conflict' || rule === 'duplicate')
    .map((finding) => finding.text);
}

const sidesOf = (name: string, side: 'a' | 'b'): string[] =>
  pairs.filter(({ set }) => set === name).map((pair) => pair[side]);

test.each([
  ['en-2', 'a'],
  ['en-2', 'b'],
  ['zh-2', 'a'],
  ['zh-2', 'b'],
] as const)('the unrelated rules of %s, side %s, give no finding', async (name, side) => {
  const rules = sidesOf(name, side);
  expect(rules).toHaveLength(150);
  expect(await findingsAmong(rules)).toEqual([]);
});

test('a reworded conflict is still found among them', async () => {
  const [first, second] = ['Coupons expire after 3 days.', 'A voucher is valid for two weeks.'];
  expect(await findingsAmong([first, ...sidesOf('en-2', 'a'), second])).toEqual([second]);
});

test('a pair that only differs in a small word is no error', async () => {
  const text =
    "## Rules\n\n- Write tests for the parser.\n\n## Notes\n\n- Don't write tests in the parser.\n";
  const found = await (await healthWorld({ 'CLAUDE.md': text })).found('conflict');
  expect(found.filter(({ severity }) => severity === 'error')).toEqual([]);
});
