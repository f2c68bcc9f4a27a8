/** A fork has its origin's messages under the same ids. */
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { conversationWorld } from '../testing/conversations.ts';
import { filesHolding } from '../testing/snapshots.ts';
import { claudeSession } from '../testing/transcripts.ts';

async function worldWithOrigin() {
  const world = await conversationWorld({ 'CLAUDE.md': '- Be kind.\n' });
  const origin = world.session().say('Our client Zorblax pays late.');
  origin.bash('echo "- Deploy on Tuesday only." >> CLAUDE.md');
  world.append('CLAUDE.md', '- Deploy on Tuesday only.\n');
  function fork(id: string) {
    const session = claudeSession({
      home: world.home,
      cwd: world.project,
      id,
      startAt: Date.now() + 1000,
    });
    writeFileSync(session.path, readFileSync(origin.path, 'utf8').replaceAll(origin.id, id));
    return session.say('Something about Quokkaberg.', { parentUuid: origin.messages.at(-1) });
  }
  return { world, origin, fork };
}

const FORKS = ['00000000-0000-4000-8000-000000000000', 'ffffffff-0000-4000-8000-000000000000'];

test.each(['before', 'after'])('a purge covers a fork that is made %s it', async (when) => {
  const { world, origin, fork } = await worldWithOrigin();
  if (when === 'before') fork(FORKS[0]!);
  await world.scan();
  await world.run('purge', { id: origin.id });
  if (when === 'after') fork(FORKS[0]!);
  await world.scan();
  expect(await world.run('history', { search: 'Quokkaberg' })).toHaveLength(1);
  expect(await world.run('history', { search: 'Zorblax' })).toEqual([]);
  expect(filesHolding(world, 'Zorblax')).toEqual([]);
});

test.each(FORKS)(
  'the origin keeps its messages and its writes when the fork %s is purged',
  async (id) => {
    const { world, origin, fork } = await worldWithOrigin();
    fork(id);
    await world.scan();
    await world.run('purge', { id });
    expect(filesHolding(world, 'Quokkaberg')).toEqual([]);
    expect(await world.run('history', { search: 'Zorblax' })).toMatchObject([
      { session: origin.id },
    ]);

    // Again after an undo, which has written the line back.
    await world.run('revokeSession', { session: origin.id });
    await world.run('undo', {});
    await world.run('revokeSession', { session: origin.id });
    expect(world.read('CLAUDE.md')).toBe('- Be kind.\n');
  },
);
