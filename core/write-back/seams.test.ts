/** Files whose lines change their meaning when the line between them goes. */
import { expect, test } from 'vitest';
import { worldWith } from '../testing/world.ts';

test.each([
  ['-\r-1.\n\n', '1.', '-\r'],
  ['x\n\n\ufeff-', 'x', '\n\ufeff-'],
  ['\ufeff- One\n\ufeff- Two\n', 'One', '\ufeff\ufeff- Two\n'],
])('a revocation in %j is undone to the byte', async (text, words, revoked) => {
  const world = await worldWith({ 'CLAUDE.md': text });
  await world.run('revoke', { ids: [(await world.find(words)).id] });
  expect(world.read('CLAUDE.md')).toBe(revoked);
  await world.run('undo', {});
  expect(world.read('CLAUDE.md')).toBe(text);
});

test.each([
  ['- Zero\r- One\n\nTwo.\n', /mixes CR and LF/],
  ['- One\n\ufeff- Two\n', /stray byte order mark/],
])('a revocation in %j, which could not be undone so, is refused', async (text, cause) => {
  const world = await worldWith({ 'CLAUDE.md': text });
  await expect(world.run('revoke', { ids: [(await world.find('One')).id] })).rejects.toThrow(cause);
  expect([world.read('CLAUDE.md'), await world.texts('revoked')]).toEqual([text, []]);
});

test('files that were joined with their byte order marks keep their headings and items', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n\ufeff# Tests\n- Two\n\ufeff- Three\n' });
  expect(await world.texts()).toEqual(['One', 'Three', 'Two']);
});

test('a no-break space after a marker still makes an item, which a correction keeps', async () => {
  const world = await worldWith({ 'CLAUDE.md': '##\u00a0Rules\n-\u00a0One\n-\u00a0Two\n' });
  expect(await world.texts()).toEqual(['One', 'Two']);
  await world.run('correct', { id: (await world.find('Two')).id, text: 'Three' });
  expect(world.read('CLAUDE.md')).toBe('##\u00a0Rules\n-\u00a0One\n-\u00a0Three\n');
});

test('a no-break space after a date in a pasted list is a space', async () => {
  const world = await worldWith();
  await world.run('import', { text: '[2026-01-31]\u00a0-\u00a0Likes tea\n' });
  expect(await world.texts()).toEqual(['Likes tea']);
});

test('an entry finds its place again among 200,000 blank lines', async () => {
  const blanks = '\n'.repeat(200_000);
  const world = await worldWith({ 'CLAUDE.md': `${blanks}- One\n- Two\n- Three\n` });
  await world.run('revoke', { ids: [(await world.find('Two')).id] });
  world.write({ 'CLAUDE.md': `- Zero\n${world.read('CLAUDE.md')}` });
  await world.run('undo', {});
  expect(world.read('CLAUDE.md').replace(blanks, '')).toBe('- Zero\n- One\n- Two\n- Three\n');
});

test('a correction that is typed with a list marker does not double it', async () => {
  const world = await worldWith({ 'CLAUDE.md': '1. Build it\n2. Publish\n' });
  const { id } = await world.find('Publish');
  await world.run('correct', { id, text: '- Publish it' });
  expect(world.read('CLAUDE.md')).toBe('1. Build it\n2. Publish it\n');
  expect(await world.texts('corrected')).toEqual(['Publish it']);
});
