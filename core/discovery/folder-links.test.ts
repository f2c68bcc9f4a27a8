import * as fs from 'node:fs';
import { expect, test } from 'vitest';
import { emptyWorld, type World } from '../testing/world.ts';

function worldWithPrivateFolder() {
  const world = emptyWorld();
  world.write({ 'CLAUDE.md': '- Ok\n', '../private/tax/divorce-plan.md': '- Private\n' });
  for (const folder of ['.claude', 'docs']) fs.mkdirSync(world.path(folder));
  return world;
}

async function expectNoNames(world: World) {
  const answers = [
    await world.scan(),
    await world.run('files', {}),
    await world.run('check', {}),
    await world.run('loadouts', { scope: world.scope() }),
  ];
  expect(JSON.stringify(answers)).not.toContain('divorce');
  const { storeFolder } = world.context.environment;
  for (const file of fs.globSync(`${storeFolder}/memoscope.db*`))
    expect(fs.readFileSync(file).includes('divorce')).toBe(false);
}

test.each([
  ['memory-bank', '../private'],
  ['.claude/rules', '../../private'],
  ['.clinerules', '../private'],
  ['docs/out', '../..'],
])('the link %s to a folder out of reach is reported once, and not listed', async (link, to) => {
  const world = worldWithPrivateFolder();
  await world.run('configure', { globs: ['docs/**/*.md'] });
  fs.symlinkSync(to, world.path(link));
  expect((await world.scan()).problems).toEqual([
    { path: world.path(link), cause: expect.stringContaining('leads outside the project') },
  ]);
  await expectNoNames(world);

  await world.run('configure', { exclusions: [link] });
  expect((await world.scan()).problems).toEqual([]);
});

test("a pattern in a repository's settings lists no folder out of reach", async () => {
  const world = worldWithPrivateFolder();
  fs.symlinkSync('../private', world.path('out'));
  const instructions = ['out/tax/*.md', world.path('../private/tax/*.md')];
  world.write({ 'opencode.json': JSON.stringify({ instructions }) });
  await expectNoNames(world);
  const [loadout] = await world.run('loadouts', { scope: world.scope(), harness: 'opencode' });
  expect(loadout?.leftOut.map(({ path }) => path)).toContain('out/tax/*.md');
});

test('a link to a folder is followed once that folder is added', async () => {
  const world = worldWithPrivateFolder();
  fs.symlinkSync('../../private', world.path('.claude/rules'));
  await world.scan();
  await world.run('scan', { folders: [world.path('../private')] });
  expect((await world.scan()).problems).toEqual([]);
  expect(await world.texts()).toEqual(['Ok', 'Private']);
});
