import * as fc from 'fast-check';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../ledger/store.ts';
import { call } from '../operations.ts';
import { conversationWorld } from '../testing/conversations.ts';
import { clip } from './clip.ts';
import { recordsAt } from './passage.ts';

const RULE = 'Never cache invoices.';
const OTHER_RULE = 'Always compress backups.';

type World = Awaited<ReturnType<typeof conversationWorld>>;

const textsOf = async (world: World, session: string) =>
  (await world.run('conversation', { session, limit: 1000 })).entries.map(({ text }) => text);
const everythingStored = ({ store }: World) =>
  JSON.stringify(
    store.column<number>('SELECT seq FROM passages').map((seq) => recordsAt(store, seq)),
  );
const eventCount = ({ store }: World) => store.value<number>('SELECT count(*) FROM events');

describe('copying', () => {
  test('a transcript read in any pieces gives the receipts of one reading', async () => {
    const whole = await conversationWorld();
    const session = whole.session().say(RULE).queue(OTHER_RULE).bash('ls', 'a').reply('Fine.');
    session
      .compact('Backups are compressed.', { keep: 1 })
      .hookContext(RULE)
      .reply('On.')
      .say('发票不能删除。')
      .compact('Nothing.');
    const bytes = readFileSync(session.path);
    const summarise = async (world: World) => ({
      receipts: (await world.receipts()).map(({ items }) =>
        items.map(({ text, fate, pending }) => [text, fate, pending]),
      ),
      inbox: await world.inbox(),
    });
    const expected = await summarise(whole);

    const property = fc.asyncProperty(
      fc.array(fc.nat(bytes.length), { maxLength: 5 }),
      async (cuts) => {
        const world = await conversationWorld();
        const path = session.path.replace(whole.home, world.home);
        mkdirSync(dirname(path), { recursive: true });
        for (const end of [...cuts.sort((a, b) => a - b), bytes.length]) {
          writeFileSync(path, bytes.subarray(0, end));
          await world.scan();
        }
        expect(await summarise(world)).toEqual(expected);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 12 });
  });

  test('reading again adds nothing, and a rewritten or deleted transcript loses nothing', async () => {
    const world = await conversationWorld();
    const session = world.session().say(RULE).reply('One.').say(OTHER_RULE);
    await world.scan();
    const count = eventCount(world);
    writeFileSync(session.path, readFileSync(session.path, 'utf8').split('\n').slice(1).join('\n'));
    await world.scan();
    expect(eventCount(world)).toBe(count);

    session.reply('Two.');
    await world.scan();
    rmSync(session.path);
    await world.scan();
    expect(await textsOf(world, session.id)).toEqual([RULE, 'One.', OTHER_RULE, 'Two.']);
  });

  test('two processes that scan at once copy each record once', async () => {
    const world = await conversationWorld();
    const session = world.session();
    for (let turn = 0; turn < 300; turn += 1) session.bash(`echo ${turn}`, 'x'.repeat(20_000));
    const store = openStore(world.store.folder);
    onTestFinished(() => store.close());
    await Promise.all([world.scan(), call({ ...world.context, store }, 'scan', {})]);
    expect(JSON.parse(everythingStored(world)).flat()).toHaveLength(600);
  });

  test('lines that cannot be read are counted, and a format that is not understood says so', async () => {
    const world = await conversationWorld();
    world
      .session()
      .say(RULE)
      .raw('{"broken\n{"type":"novel"}\n')
      .reply('Fine.')
      .say('Go.')
      .compact('Nothing.');
    const strange = world.session();
    strange.raw(`${JSON.stringify({ kind: 'turn', cwd: world.project, words: RULE })}\n`.repeat(3));

    expect(await world.scan()).toMatchObject({
      skippedLines: 5,
      problems: [{ path: strange.path, cause: expect.stringContaining('not understood') }],
    });
    expect((await world.receipts())[0]).toMatchObject({
      problem: expect.stringContaining('2 lines'),
      items: [{ text: RULE }, {}],
    });
    const { rows } = await world.run('sessions', { isCompacted: true });
    expect(rows.find(({ nativeId }) => nativeId === strange.id)?.problem).toMatch(
      /does not understand/,
    );
  });

  test('a compaction whose summary never comes is unknown, not a loss', async () => {
    const world = await conversationWorld();
    world
      .session()
      .say(RULE)
      .reply('Fine.')
      .line({ type: 'system', subtype: 'compact_boundary' })
      .reply('On.');
    expect(await world.fates()).toEqual({ [RULE]: 'unknown' });
  });

  test('a fork has its own receipts only, and they follow what its parent was told', async () => {
    const world = await conversationWorld();
    const parent = world.session().say(RULE).reply('Fine.').compact('Invoices are never cached.');
    const fork = world.session();
    const live = readFileSync(parent.path, 'utf8').split('\n').slice(2).join('\n');
    fork.raw(live.replaceAll(parent.id, fork.id));
    expect((await world.receipts()).map(({ session }) => session)).toEqual([parent.id]);

    fork.say('Try another way.').reply('Trying.').compact('Another way is being tried.');
    expect((await world.receipts()).map(({ session }) => session)).toEqual([parent.id, fork.id]);
    expect(await world.pending()).toEqual([RULE]);
  });

  test('a project that is left out is neither copied nor shown, until it is included', async () => {
    const world = await conversationWorld();
    const session = world.session().say(RULE).reply('Fine.').compact('Nothing.');
    await world.run('scan', { isListOnly: true });
    expect((await world.run('overview', {})).copy).toMatchObject({
      awaitsConsent: true,
      copiedBytes: 0,
    });
    expect((await world.run('transcripts', {})).projects).toMatchObject([
      { name: 'shop', sessions: 1, bytes: readFileSync(session.path).length },
    ]);

    await world.run('configure', { leftOut: [world.scope()] });
    await world.scan();
    expect(everythingStored(world)).toBe('[]');
    await world.run('configure', { leftOut: [] });
    expect(await world.pending()).toEqual([RULE]);

    await world.run('configure', { leftOut: [world.scope()] });
    const shown = [
      await world.receipts(),
      await world.inbox(),
      await world.run('history', { search: 'invoices' }),
    ];
    expect(shown).toEqual([[], [], []]);
  });

  test('a session whose folder is gone still has a project', async () => {
    const world = await conversationWorld();
    world
      .session({ cwd: join(world.folder, 'deleted') })
      .say(RULE)
      .reply('Fine.')
      .compact('Nothing.');
    const [item] = await world.said();
    expect((await world.run('rescue', { id: item!.id })).memories).toMatchObject([
      { scope: { name: 'deleted' }, file: null },
    ]);
  });
});

describe('what is kept', () => {
  test('secrets are redacted wherever they stand, and also where they come again without a label', async () => {
    const world = await conversationWorld();
    const [token, password] = [`ghp_${'a1B2'.repeat(9)}`, 'hunter2hunter9'];
    const body = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASC';
    const key =
      ['-----BEGIN', 'PRIVATE KEY-----\n'].join(' ') +
      `${body}\n`.repeat(60) +
      '-----END PRIVATE KEY-----';
    world
      .session()
      .title(`Rotate ${token}`)
      .say(`The database password: ${password}`)
      .bash(`login ${password}`, `${'log line\n'.repeat(38)}${token}\n${'log line\n'.repeat(500)}`)
      .edit(world.path('.env'), token, `TOKEN=${token}x`)
      .bash('cat key.pem', key)
      .compact(`Used ${token}.`);
    await world.scan();
    const stored =
      everythingStored(world) + JSON.stringify(world.store.all('SELECT * FROM sessions, losses'));
    for (const secret of ['a1B2a1B2', password, body]) expect(stored).not.toContain(secret);
    expect(stored).toContain('login [redacted]');
  });

  test('a password that is given as a bare answer is redacted', async () => {
    const world = await conversationWorld();
    const session = world.session().reply('What is the database password?').say('orchard77gate');
    session.reply('Which commit?').say('3f9a1c7e').reply('Thanks.').compact('Nothing much.');
    expect(Object.keys(await world.fates()).sort()).toEqual(['3f9a1c7e', '[redacted]']);
  });

  test('a rule between two huge pastes is kept', async () => {
    const world = await conversationWorld();
    const [log, rule] = [
      '12:00:01 INFO tick\n'.repeat(20_000),
      'Never restart the worker by hand.',
    ];
    world.session().say(`${log}${rule}\n${log}`).reply('Fine.').compact('Nothing much.');
    expect(await world.pending()).toEqual([rule]);
  });

  test('bulky output keeps its two ends, and a cut never splits a word', () => {
    const clipped = clip(`start ${'word '.repeat(1000)}${'x'.repeat(1000)} end`, 100);
    expect(clipped).toMatch(/^start (word )*word\n\[[\d,]+ characters left out\]\nend$/);
  });

  test('a 20 MB line is read, and what follows the paste is a statement', async () => {
    const world = await conversationWorld();
    world
      .session()
      .say(`${'2026-01-01 10:00:00 INFO ok\n'.repeat(720_000)}${RULE}`)
      .reply('Fine.')
      .compact('Logs.');
    expect(await world.fates()).toEqual({ [RULE]: 'missing' });
    expect(everythingStored(world).length).toBeLessThan(200_000);
  });
});

test('history search finds messages in any script, the best first, and catches up', async () => {
  const world = await conversationWorld();
  const [first, second] = [
    world.session().say('Invoices are slow to render.'),
    world.session().say('结算回调改为幂等优先'),
  ];
  await world.scan();
  const search = async (words: string) =>
    (await world.run('history', { search: words })).map(({ session, text }) => [session, text]);
  expect(await search('invoice rendering')).toEqual([[first.id, 'Invoices are slow to render.']]);
  expect(await search('幂等')).toEqual([[second.id, '结算回调改为幂等优先']]);
  expect(await search('" OR * NEAR(')).toEqual([]);

  second.reply('The invoices were slow because of fonts.');
  await world.scan();
  expect((await search('why were the invoices slow, and which fonts?'))[0]?.[0]).toBe(second.id);
});

test('a handoff has what still stands, where the session stopped, and its files', async () => {
  const world = await conversationWorld();
  const session = world
    .session()
    .title('Uploads')
    .say('Retry uploads at most 3 times.')
    .say(RULE)
    .reply('Fine.')
    .compact('Uploads.');
  session
    .say('Actually, retry uploads at most 5 times.')
    .edit(world.path('src/upload.ts'), 'a', 'b')
    .bash('make test')
    .reply('Backoff is still to do.');
  await world.scan();
  const { text } = await world.run('handoff', { session: session.id.slice(0, 8) });
  for (const line of [
    '# Handoff: Uploads',
    `- ${RULE}`,
    'at most 5 times',
    'Backoff is still to do.',
    '- src/upload.ts',
    '- make test',
  ])
    expect(text).toContain(line);
  expect(text).not.toContain('3 times');
});
