import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conversationWorld } from '../testing/conversations.ts';
import { hookedSession } from '../testing/hooks.ts';
import { spoolFolder, waitingIn } from './spool.ts';

const SECRET = 'Tr0ub4dorX91';

test.for([
  { command: 'grep PASS .env', output: `\x1b[01;31m\x1b[KDB_PASSWORD\x1b[m\x1b[K=${SECRET}` },
  { command: 'grep 4do .env', output: 'DB_PASSWORD=Tr0ub\x1b[31m4do\x1b[mrX91' },
  { command: `registry login --password ${SECRET}`, output: '' },
  { command: ['mysql', '-u', 'root', `-p${SECRET}`], output: '' },
])('a secret does not reach the spool from $command', async ({ command, output }) => {
  const world = await conversationWorld();
  await hookedSession(world).tool('Bash', { command }, output);
  const [name] = waitingIn(world.store.folder).entries;
  const spooled = readFileSync(join(spoolFolder(world.store.folder), name!), 'utf8');
  expect(spooled).toContain('[redacted]');
  expect(spooled).not.toContain('Tr0ub');
});

test('a secret with a colour code inside it is hidden in a memory', async () => {
  const { text } = await (
    await conversationWorld()
  ).add('postgres://app:Tr0ub\x1b[31m4dorX91@db/shop');
  expect(text).toBe('postgres://app:[redacted]@db/shop');
});

test('a project that only hooks have seen is listed, so that it can be left out', async () => {
  const world = await conversationWorld();
  const session = hookedSession(world);
  await session.prompt('Never push to main.');
  await session.stop();
  expect((await world.run('transcripts', {})).projects).toMatchObject([
    { id: world.scope(), sessions: 1 },
  ]);
});
