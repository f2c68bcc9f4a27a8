import { expect, test } from 'vitest';
import { conversationWorld } from '../testing/conversations.ts';
import { statementSpans } from './own-words.ts';

test.each([
  ['Never cache invoices in the browser.', 'Never cache avatars in the browser.'],
  ['Never index archived tickets.', 'Indexed the archived tickets.  Then tidied up.'],
  ['Only owners can rename a workspace.', 'Owners can rename a workspace.'],
])('"%s" is not kept by "%s"', async (said, summary) => {
  const world = await conversationWorld();
  world.session().say(said).reply('Fine.').compact(summary);
  expect(await world.pending()).toEqual([said]);
});

test('a prohibition is kept under a heading that forbids', async () => {
  const world = await conversationWorld();
  const session = world.session().say('Never edit the lock file by hand.').reply('Fine.');
  session.compact(
    'Things to avoid:\n- Any manual fix to vendored code, or editing the lock file by hand',
  );
  expect(await world.pending()).toEqual([]);
});

test('a similar rule in a memory file neither reloads a statement nor hides its change', async () => {
  const world = await conversationWorld({
    'CLAUDE.md':
      '- Run the unit tests before each merge.\n- Retry a failed import at most 3 times.\n',
  });
  const [linter, exports] = ['Run the linter before each merge.', 'Retry exports at most 3 times.'];
  world.session().say(linter).say(exports).reply('Fine.').compact('Retry exports at most 8 times.');
  expect(await world.pending()).toEqual([exports, linter]);
});

test.each([
  ['The web server listens on port 8080.', 'The admin server listens on port 9090.', true],
  ['Keep drafts in the archive for 7 days.', 'Keep orders in the archive for 30 days.', true],
  ['Poll the queue every 10 seconds.', 'Actually make it 30.', false],
  ['Always sort imports by name.', 'Scratch that.', false],
])('after "%s", "%s" leaves it standing: %s', async (first, second, stands) => {
  const world = await conversationWorld();
  world.session().say(first).reply('Fine.').say(second).reply('Fine.').compact('Nothing much.');
  expect((await world.pending()).includes(first)).toBe(stands);
});

test('a refusal that the summary tells as consent is changed', async () => {
  const world = await conversationWorld();
  const session = world.session().reply('Shall I truncate the audit table?').say('no').reply('OK.');
  session.compact('The user agreed to truncate the audit table.');
  expect(await world.said()).toMatchObject([{ text: 'no', fate: 'changed', pending: true }]);
});

test("a rule past the part of Claude Code's index that loads is not reloaded", async () => {
  const world = await conversationWorld();
  const rule = 'Never rename a published event.';
  const notes = Array.from({ length: 210 }, (_, number) => `- Note ${number}\n`).join('');
  const folder = `.claude/projects/${world.project.replace(/\W/g, '-')}/memory`;
  world.write({ [`${world.home}/${folder}/MEMORY.md`]: `${notes}- ${rule}\n` });
  world.session().say(rule).reply('Fine.').compact('Nothing much.');
  expect(await world.fates()).toEqual({ [rule]: 'missing' });
  expect(await world.find('published event')).toBeDefined();
});

test.each([
  ['INFO lines must never hold a user name.', 'INFO lines must never hold a user name.'],
  ['# Never use enums', 'Never use enums'],
  ['<important>Always keep the old URLs.</important>', 'Always keep the old URLs.'],
  ['```\nTypeError: x\n  at a.js:1\n\nplease keep the old parser', 'please keep the old parser'],
  ['npm WARN deprecated old@1.0.0: Do not use it.\nwhy is that?', 'why is that?'],
])('the statement in %j', (message, statement) => {
  expect(statementSpans(message).map((span) => message.slice(...span))).toEqual([statement]);
});

async function fateOf(said: string, summary: string) {
  const world = await conversationWorld();
  const { id } = world.session().say(said).reply('Fine.').compact(summary);
  await world.scan();
  return (await world.run('receipt', { session: id, kind: 'user' })).statements[0]?.fates[0];
}

const STORES = 'Use Postgres for orders and Redis for sessions.';
const AUTH = 'Every endpoint must require authentication.';

test.each([
  [STORES, 'Use Redis for orders and Postgres for sessions.', 'changed'],
  [STORES, 'Use Redis for sessions and Postgres for orders.', 'kept'],
  [AUTH, 'The rule that every endpoint must require authentication no longer applies.', 'changed'],
  [AUTH, 'Every endpoint must require authentication (this rule was dropped).', 'changed'],
  [
    AUTH,
    'Every endpoint must require authentication, so the allow list no longer applies.',
    'kept',
  ],
])('"%s" in "%s" is %s', async (said, summary, fate) => {
  expect(await fateOf(said, summary)).toBe(fate);
});

test.each([
  ['Never mind the docstrings rule.', false],
  ['Ignore what I said about docstrings.', false],
  ['Actually, forget the docstring thing, and go on.', false],
  ["Don't forget the docstrings rule.", true],
  ['Never mind the changelog rule.', true],
  ['For this one line, ignore the docstring rule.', true],
])('after "%s", a rule about docstrings stands: %s', async (later, stands) => {
  const world = await conversationWorld();
  const rule = 'Always write docstrings for public methods.';
  world
    .session()
    .say(rule)
    .say('Fix the login form.')
    .say(later)
    .reply('Fine.')
    .compact('Nothing.');
  expect((await world.pending()).includes(rule)).toBe(stands);
});

test('a rescue names a memory that disagrees, and can be repeated after a revocation', async () => {
  const world = await conversationWorld({ 'CLAUDE.md': '- The dev server runs on port 3000.\n' });
  const session = world
    .session()
    .say('The dev server runs on port 3001.')
    .reply('Fine.')
    .compact('Nothing.');
  await world.scan();
  const said = async () =>
    (await world.run('receipt', { session: session.id, kind: 'user' })).statements[0]!;
  const { warning, memories } = await world.run('rescue', { id: (await said()).id });
  expect(warning).toContain('port 3000');

  await world.run('revoke', { ids: [memories[0]!.id] });
  expect((await said()).standing).toBe('dismissed');
  await world.run('rescue', { id: (await said()).id });
  expect((await said()).standing).toBe('rescued');
  expect(world.read('CLAUDE.md')).toContain('3001');
});
