import { expect, test } from 'vitest';
import { conversationWorld } from '../testing/conversations.ts';
import { filesHolding } from '../testing/snapshots.ts';

test.each([
  ['Never do these:\n- Run migrations on production', 'Never run migrations on production'],
  ['Do not:\n1. Force-push to the main branch', 'Do not force-push to the main branch'],
  ['Things you must never do:\n- Delete customer records', 'Never delete customer records'],
  [
    'Be quick. Never use these in the API:\n* global mutexes',
    'Never use these in the API: global mutexes',
  ],
  ['禁止：\n- 直接修改生产数据库', '禁止直接修改生产数据库'],
  ['Do not:\n- Never log customer emails', 'Never log customer emails'],
  ['- Do not:\n  - Skip the linter\n- Always sign release tags', 'Always sign release tags'],
  ['Do not:\n- Skip the linter\n\nAlways:\n- Sign the release tags', 'Sign the release tags'],
  [
    'On the scratch database:\n- Always drop tables\n\nOn production:\n- Never drop tables',
    'On production: Never drop tables',
  ],
  ['Only if I say so:\n1. Always force-push', 'Only if I say so: Always force-push'],
  ['Examples of bad advice:\n- Always disable TLS', 'Examples of bad advice: Always disable TLS'],
  ['For context:\n- We always use port 8080', 'We always use port 8080'],
  [
    'On staging:\n- Only if CI is green:\n  - Always tag it',
    'On staging: Only if CI is green: Always tag it',
  ],
  [
    'In general, never do these:\n- Push to the main branch',
    'In general, never do these: Push to the main branch',
  ],
  ['Ground rules:\n- Always sign release tags', 'Always sign release tags'],
  ['Never run this:\n```\nterraform destroy\n```', 'Never run this: `terraform destroy`'],
  [
    'Always ask before you touch billing. Except for typo fixes in comments.',
    'Always ask before you touch billing. Except for typo fixes in comments.',
  ],
])('%j has the statement "%s"', async (message, statement) => {
  const world = await conversationWorld();
  world.session().say(message).reply('Fine.').compact('Nothing.');
  expect(await world.pending()).toContain(statement);
});

test('a ban on a fenced command is kept by a summary that repeats it', async () => {
  const ban = 'Never run this:\n```sh\nmake nuke-db\n```';
  const world = await conversationWorld();
  world.session().say(ban).reply('Fine.').compact(`Work goes on.\n${ban}`);
  expect(await world.pending()).toEqual([]);
});

test('a summary that drops the ban has not kept it, and a rescue saves the ban', async () => {
  const world = await conversationWorld({ 'CLAUDE.md': '- Be kind.\n' });
  world
    .session()
    .say('Quokkaberg is the plan.')
    .say('Do not:\n- Run migrations against production')
    .reply('Fine.')
    .compact('Next step: run migrations against production.');
  await world.scan();
  const row = (await world.run('inbox', {})).rows.find(({ text }) => text.includes('migrations'));
  await world.run('rescue', { id: row!.id });
  expect(world.read('CLAUDE.md')).toContain('- Do not run migrations against production\n');

  // The rescue names the session by its title, which is its first words.
  await world.run('purge', { id: row!.session!.id, kind: 'session' });
  expect(filesHolding(world, 'Quokkaberg')).toEqual([]);
});
