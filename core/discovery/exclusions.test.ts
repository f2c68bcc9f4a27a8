import * as fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { purgeTitle } from '../../shared/purges.ts';
import { worldWith, type World } from '../testing/world.ts';

const FILES = {
  'CLAUDE.md': '- Use pnpm for scripts.\n',
  'examples/shop/CLAUDE.md': '- Prices are made up.\n',
  '~/.claude/rules/tone.md': '- Answer in short sentences.\n',
};
const ALL = ['Answer in short sentences.', 'Prices are made up.', 'Use pnpm for scripts.'];

async function exclude(world: World, ...exclusions: string[]) {
  await world.run('configure', { exclusions });
  await world.scan();
}

function watch(world: World, isWatched: boolean) {
  return world.run('configure', { watching: { project: world.scope(), isWatched } });
}

describe('an exclusion', () => {
  test.each([
    ['examples', 'Prices'],
    ['./examples/', 'Prices'],
    ['examples\\*\\CLAUDE.md', 'Prices'],
    ['**/shop', 'Prices'],
    ['CLAUDE.md', 'Use pnpm'],
    ['~/.claude/rules', 'Answer'],
  ])('%s takes "%s" out of the listings, and is no news', async (pattern, words) => {
    const world = await worldWith(FILES, { isRepository: true });
    await exclude(world, pattern);
    expect(await world.texts()).toEqual(ALL.filter((text) => !text.startsWith(words)));
    expect(await world.run('files', {})).toHaveLength(2);
    expect(await world.inbox()).toEqual([]);
  });

  test('ends with the same memories, their verdicts, and no news', async () => {
    const world = await worldWith(FILES, { isRepository: true });
    const { id } = await world.find('Prices');
    await world.run('approve', { ids: [id] });
    await exclude(world, 'examples');
    await exclude(world);
    expect(await world.texts()).toEqual(ALL);
    expect(await world.find('Prices')).toMatchObject({ id, status: 'approved' });
    expect(await world.inbox()).toEqual([]);
    expect((await world.run('verify', {})).ok).toBe(true);
  });

  test('ends the findings about the file', async () => {
    const world = await worldWith({
      'CLAUDE.md': `@gone.md\n\n${'Log in JSON. '.repeat(2000)}`,
    });
    expect((await world.run('check', {})).findings).not.toEqual([]);
    await exclude(world, 'CLAUDE.md');
    expect((await world.run('check', {})).findings).toEqual([]);
  });

  test('is not taken back by a roll-back', async () => {
    const world = await worldWith(FILES);
    await world.run('saveSnapshot', { name: 'before' });
    await exclude(world, 'examples');
    const to = { snapshot: 'before' };
    expect((await world.run('previewRollBack', { scope: world.scope(), to })).total).toBe(0);
  });

  test('wins over a pattern, an import and a link, and breaks no import', async () => {
    const world = await worldWith();
    await world.run('configure', { globs: ['private/*.md'], exclusions: ['private'] });
    world.write({ 'CLAUDE.md': 'See @private/a.md\n', 'private/a.md': '- Pay is secret.\n' });
    fs.symlinkSync(world.path('private/a.md'), world.path('AGENTS.md'));
    await world.scan();
    expect(await world.texts()).toEqual(['See @private/a.md']);
    expect((await world.run('check', {})).findings).toEqual([]);
  });

  test.each(['../x', '/etc', '!keep.md', '~/', ' '])('refuses "%s"', async (pattern) => {
    const world = await worldWith();
    await expect(exclude(world, pattern)).rejects.toThrow('cannot be used');
  });

  test('leaves the file as it is, whatever is asked', async () => {
    const world = await worldWith({ 'CLAUDE.md': '- Use pnpm for scripts.\n- Log in JSON.\n' });
    await world.run('revoke', { ids: [(await world.find('JSON')).id] });
    await exclude(world, '*.md');
    for (const to of ['CLAUDE.md', 'AGENTS.md'])
      await expect(world.add('Tabs are two wide.', { to })).rejects.toThrow('not a memory file');
    await expect(world.run('undo', {})).rejects.toThrow('CLAUDE.md');
    await world.run('restore', { ids: [(await world.find('pnpm', 'removed')).id] });
    const { id } = await world.find('pnpm');
    await expect(world.run('share', { id, harness: 'claude-code' })).rejects.toThrow('cannot be');
    expect(fs.readdirSync(world.project)).toEqual(['CLAUDE.md']);
    expect(world.read('CLAUDE.md')).toBe('- Use pnpm for scripts.\n');
  });
});

describe('a project that is not watched', () => {
  test('is not read, keeps what agents stored, and comes back whole', async () => {
    const world = await worldWith(FILES, { isRepository: true });
    const { id } = await world.find('pnpm');
    await world.add('Deploys run at noon.');
    const inbox = await world.inbox();

    await watch(world, false);
    world.append('CLAUDE.md', '- Log in JSON.\n');
    const { problems } = await world.scan();
    expect(problems).toEqual([{ path: world.project, cause: expect.stringContaining('removed') }]);
    expect(await world.texts()).toEqual(['Answer in short sentences.', 'Deploys run at noon.']);
    expect(await world.inbox()).toEqual(inbox);

    await watch(world, true);
    expect((await world.scan()).problems).toEqual([]);
    expect(await world.texts()).toEqual([...ALL, 'Deploys run at noon.', 'Log in JSON.'].sort());
    expect((await world.find('pnpm')).id).toBe(id);
  });

  test('is not read through an import of another project', async () => {
    const world = await worldWith({ 'notes.md': '- Pay is secret.\n' });
    await watch(world, false);
    world.write({ '../blog/CLAUDE.md': 'See @../shop/notes.md\n' });
    await world.run('scan', { folders: [world.path('../blog')] });
    expect(await world.texts()).toEqual(['See @../shop/notes.md']);
  });

  test.each([true, false])('gets back the choice of conversations: left out %s', async (isOut) => {
    const world = await worldWith(FILES);
    const leftOut = isOut ? [world.scope()] : [];
    await world.run('configure', { leftOut });
    await watch(world, false);
    expect((await watch(world, false)).leftOut).toEqual([world.scope()]);
    expect(await watch(world, true)).toMatchObject({ leftOut, unwatched: [] });
  });

  test.each(['personal', 'unheard-of'])('cannot be %s', async (project) => {
    const world = await worldWith();
    const watching = { project, isWatched: false };
    await expect(world.run('configure', { watching })).rejects.toThrow('no project');
  });
});

test('adding a purged project says that it is kept out', async () => {
  const world = await worldWith(FILES);
  await world.run('purge', { id: world.scope(), kind: 'project' });
  expect((await world.scan()).problems).toEqual([
    { path: world.project, cause: expect.stringContaining('purged') },
  ]);
  expect((await world.run('snapshots', {})).purges.map(purgeTitle)).toEqual([
    `The project ${world.project}`,
  ]);
});

test('the timeline of an excluded memory says that Memoscope stopped reading', async () => {
  const world = await worldWith(FILES);
  const { id } = await world.find('pnpm');
  await world.run('configure', { exclusions: ['CLAUDE.md'] });
  await world.scan();
  expect((await world.show(id)).timeline.at(-1)).toMatchObject({
    actor: { name: 'Memoscope' },
    summary: 'stopped reading the file that has it (CLAUDE.md)',
  });
});
