import * as fc from 'fast-check';
import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { conversationWorld } from '../testing/conversations.ts';
import { codexSession } from '../testing/transcripts-codex.ts';
import { statementSpans } from './own-words.ts';

const RETRIES = 'Retry a failed upload at most 3 times.';
const LOGS = 'Never write customer emails to the logs.';
const QUEUE = 'We use a jobs table instead of RabbitMQ, because nobody here can operate a broker.';
const DAY_MS = 86_400_000;

describe('fates', () => {
  test('each statement is followed through every later compaction', async () => {
    const world = await conversationWorld();
    world
      .session()
      .say(`Rules:\n1. ${RETRIES}\n2. ${LOGS}\n3. ${QUEUE}\n4. Thumbnails are always WebP.`)
      .reply('Understood.')
      .compact(
        '- Failed uploads are retried at most 5 times.\n- Jobs table rather than RabbitMQ.\n- Thumbnails are WebP.',
      )
      .say('Exports must be sorted by date.')
      .reply('Done.')
      .compact('- Exports are sorted by date.');

    expect(await world.fates(1)).toEqual({
      [RETRIES]: 'changed',
      [LOGS]: 'missing',
      [QUEUE]: 'partial',
      'Thumbnails are always WebP.': 'kept',
    });
    expect(await world.fates(2)).toMatchObject({
      'Thumbnails are always WebP.': 'missing',
      'Exports must be sorted by date.': 'kept',
    });
    expect((await world.said(1)).find(({ text }) => text === QUEUE)).toMatchObject({
      closest: 'Jobs table rather than RabbitMQ.',
      note: expect.stringContaining('because nobody here'),
    });
  });

  test('a message that is carried over is kept, whatever the summary says', async () => {
    const world = await conversationWorld();
    const session = world.session().say(LOGS).reply('Fine.').say(RETRIES).reply('Fine.');
    session.compact('Uploads are being reworked.', { keep: 2 });
    expect(await world.fates()).toEqual({ [LOGS]: 'missing', [RETRIES]: 'kept' });
    expect((await world.receipts())[0]?.carried).toEqual(session.messages.slice(2, 4));
  });

  test('a load that arrives after the first reading turns a loss into a reload', async () => {
    const world = await conversationWorld();
    const session = world.session().say(LOGS).say(RETRIES).reply('Fine.').compact('Uploads.');
    await world.scan();
    expect(await world.inbox()).toHaveLength(2);

    session
      .hookContext(`Restored: ${LOGS}`)
      .say('Go on.')
      .loads({ [world.path('CLAUDE.md')]: `- ${RETRIES}` });
    expect(await world.fates()).toEqual({ [LOGS]: 'reloaded', [RETRIES]: 'reloaded' });
    expect(await world.inbox()).toEqual([]);
  });

  test('where loads are not recorded, a rule in CLAUDE.md is reloaded and one in a subfolder is not', async () => {
    const world = await conversationWorld({
      'CLAUDE.md': `- ${LOGS}\n`,
      'web/CLAUDE.md': `- ${RETRIES}\n`,
    });
    world.session().say(LOGS).say(RETRIES).reply('Fine.').compact('Nothing much.');
    expect(await world.fates()).toEqual({ [LOGS]: 'reloaded', [RETRIES]: 'missing' });
    expect(await world.pending()).toEqual([]);
  });

  test('a word that survives only in code is no evidence', async () => {
    const world = await conversationWorld();
    world
      .session()
      .say('Keep the sidebar teal.')
      .reply('Yes.')
      .compact('Styles:\n```css\n.sidebar-keep { color: teal }\n```');
    expect(await world.fates()).toEqual({ 'Keep the sidebar teal.': 'missing' });
  });

  test.each([
    [
      '发票必须保存十年，不能删除。',
      'Invoices must be kept for ten years and never deleted.',
      true,
    ],
    [
      'Rechnungen dürfen nie gelöscht werden, das ist wichtig.',
      'Invoices must never be deleted.',
      true,
    ],
    [LOGS, '用户正在重构上传模块，已经完成了大部分工作。', true],
    [LOGS, 'The user is reworking the upload module.', false],
  ])('"%s" against "%s" may be a translation: %s', async (statement, summary, isNoted) => {
    const world = await conversationWorld();
    world.session().say(statement).reply('OK.').compact(summary);
    const [item] = await world.said();
    expect([item?.fate, /translation/.test(item?.note ?? '')]).toEqual(['missing', isNoted]);
  });

  test('a short reply comes with its question', async () => {
    const world = await conversationWorld();
    world
      .session()
      .say('Look at the importer.')
      .reply('It has two modes. Should archived accounts be skipped?')
      .say('yes')
      .ask('Which queue should hold the retries?', 'The slow one')
      .compact('Archived accounts are skipped by the importer.');
    expect(await world.said()).toEqual(
      expect.arrayContaining([
        expect.objectContaining({
          text: 'yes',
          question: 'Should archived accounts be skipped?',
          fate: 'kept',
        }),
        expect.objectContaining({
          text: 'The slow one',
          question: 'Which queue should hold the retries?',
          fate: 'missing',
        }),
      ]),
    );
  });

  test("the agent's conclusions, commands and files are listed, and never pending", async () => {
    const world = await conversationWorld();
    world
      .session()
      .say('Look at the importer.')
      .reply('Let me read the importer first.')
      .edit(world.path('src/import.ts'), 'a', 'b')
      .bash('make bench')
      .reply('The importer opens a connection for each row.')
      .compact('Changed src/import.ts.');
    const others = (await world.receipts())[0]?.items.filter(({ kind }) => kind !== 'user');
    expect(others?.map(({ kind, text, fate, pending }) => [kind, text, fate, pending])).toEqual([
      ['agent', 'The importer opens a connection for each row.', 'missing', false],
      ['tool', world.path('src/import.ts'), 'kept', false],
      ['tool', 'make bench', 'missing', false],
    ]);
  });

  test("behind Codex's encrypted summary the person's words are kept and the rest is unknown", async () => {
    const world = await conversationWorld();
    codexSession({ home: world.home, cwd: world.project })
      .say(LOGS)
      .reply('The logger prints whole request bodies.')
      .compact();
    const [receipt] = await world.receipts();
    expect(receipt?.items.map(({ kind, fate }) => [kind, fate])).toEqual([
      ['user', 'kept'],
      ['agent', 'unknown'],
    ]);
    expect(await world.inbox()).toMatchObject([
      { reason: 'unchecked', label: 'Compacted; could not check' },
    ]);

    await world.run('dismiss', { ids: [(await world.run('inbox', {})).rows[0]!.id] });
    expect(await world.inbox()).toEqual([]);
  });

  test('a cancelled prompt is no statement, and a queued one is one statement', async () => {
    const world = await conversationWorld();
    const session = world
      .session()
      .say('Hello there.')
      .reply('Hello.')
      .say('Always deploy on Fridays.');
    session.rewind(1).say(RETRIES).queue(LOGS).reply('Fine.').compact('Greetings.');
    expect(Object.keys(await world.fates()).sort()).toEqual(['Hello there.', LOGS, RETRIES]);
  });
});

describe('pending', () => {
  test('holds rules and decisions, the changed one first, and no errands', async () => {
    const world = await conversationWorld();
    const session = world.session();
    for (const text of ['Can you run the linter?', LOGS, 'Why is the build slow?', QUEUE, RETRIES])
      session.say(text).reply('Done.');
    session.compact('Failed uploads are retried at most 5 times.');
    expect(await world.pending()).toEqual([RETRIES, LOGS, QUEUE]);
    expect((await world.inbox()).map(({ label }) => label)).toEqual([
      'Changed to 5',
      'Not in summary',
      'Not in summary',
    ]);
  });

  test.each([
    ['reversed', 'Actually, retry a failed upload at most 6 times.'],
    ['said again', RETRIES],
    ['said again in other words', 'Remember: failed uploads are retried at most three times.'],
  ])('leaves out what was %s, before the next compaction too', async (_, later) => {
    const world = await conversationWorld();
    const session = world
      .session()
      .say(RETRIES)
      .say(LOGS)
      .reply('Fine.')
      .compact('Nothing.')
      .reply('Go on.');
    await world.scan();
    session.say(later);
    expect(await world.pending()).toEqual([LOGS]);
    expect((await world.inbox()).map(({ text }) => text)).toEqual([LOGS]);
  });

  test('leaves out what a memory says, but not what a memory gets wrong', async () => {
    const world = await conversationWorld();
    world.session().say(RETRIES).say(LOGS).reply('Fine.').compact('Nothing.');
    await world.add('Customer emails are never written to logs.');
    await world.add('Retry a failed upload at most 9 times.');
    expect(await world.pending()).toEqual([RETRIES]);
  });

  test('leaves out a sentence that only points at another', async () => {
    const world = await conversationWorld();
    world.session().say(`${LOGS} Remember that.`).reply('Fine.').compact('Nothing.');
    expect(await world.pending()).toEqual([LOGS]);
  });

  test('an inbox that was read before follows a memory as it is written, revoked and restored', async () => {
    const world = await conversationWorld();
    world.session().say(LOGS).reply('Fine.').compact('Nothing.');
    await world.scan();
    const losses = async () => (await world.inbox()).filter(({ reason }) => reason === 'lost');
    expect(await losses()).toHaveLength(1);
    await world.add('The build takes a minute.');
    expect(await losses()).toHaveLength(1);
    const { id } = await world.add('Customer emails are never written to logs.');
    expect(await losses()).toHaveLength(0);
    await world.run('revoke', { ids: [id] });
    expect(await losses()).toHaveLength(1);
    await world.run('undo', {});
    expect(await losses()).toHaveLength(0);
  });

  test('the inbox has ten rows at most, one for a statement, from this week', async () => {
    const world = await conversationWorld();
    const subjects =
      'invoices avatars backups sitemaps receipts coupons fonts reviews webhooks exports refunds logos';
    for (const subject of subjects.split(' '))
      world.session().say(LOGS).say(`Never cache ${subject}.`).reply('Fine.').compact('Nothing.');
    world
      .session({ startAt: Date.now() - 8 * DAY_MS })
      .say(RETRIES)
      .reply('Fine.')
      .compact('Uploads are retried at most 5 times.');
    await world.scan();

    const texts = (await world.inbox()).map(({ text }) => text);
    expect([texts.length, new Set(texts).size, texts.includes(RETRIES)]).toEqual([10, 10, false]);
    expect((await world.run('overview', {})).inboxCount).toBe(10);
  });

  test('a live session shows what is at risk before it compacts', async () => {
    const world = await conversationWorld();
    const [live, old] = [world.session(), world.session({ startAt: Date.now() - DAY_MS })];
    for (const session of [live, old]) session.say('Run the linter.').say(LOGS).reply('Fine.');
    await world.scan();
    const standings = async (session: string) =>
      (await world.run('receipt', { session, kind: 'user' })).statements.map(
        ({ text, standing }) => [text, standing],
      );
    expect(await standings(live.id)).toEqual([
      [LOGS, 'at-risk'],
      ['Run the linter.', 'in-context'],
    ]);
    expect((await standings(old.id)).flat()).not.toContain('at-risk');
  });
});

describe('rescue and dismiss', () => {
  async function withALoss(files: Record<string, string> = {}) {
    const world = await conversationWorld(files);
    const session = world
      .session()
      .loads({ '/elsewhere/CLAUDE.md': 'Other.' })
      .say(`Hello. ${LOGS}`)
      .reply('Fine.')
      .compact('Greetings.');
    const id = (await world.said()).find(({ text }) => text === LOGS)!.id;
    return { world, session, id };
  }

  test.each([
    ['# Shop\r\n\r\n* One\r\n', `# Shop\r\n\r\n* One\r\n* ${LOGS}\r\n`],
    ['Some prose.', `Some prose.\n\n- ${LOGS}\n`],
    [
      '## Rules\n\n- One\n\n## Build\n\nmake\n',
      `## Rules\n\n- One\n- ${LOGS}\n\n## Build\n\nmake\n`,
    ],
    ['## Build\n\n- make\n', `## Build\n\n- make\n\n## Notes\n\n- ${LOGS}\n`],
  ])('into %j, and back out with the same bytes', async (before, after) => {
    const { world, id } = await withALoss({ 'CLAUDE.md': before });
    const { memories } = await world.run('rescue', { id: id.slice(0, 8) });
    expect(world.read('CLAUDE.md')).toBe(after);
    expect(memories).toMatchObject([
      { text: LOGS, status: 'approved', type: 'rule', file: { path: 'CLAUDE.md' } },
    ]);
    expect(await world.inbox()).toEqual([]);

    await world.run('undo', {});
    expect(world.read('CLAUDE.md')).toBe(before);
    expect(await world.pending()).toContain(LOGS);
    expect(await world.texts()).not.toContain(LOGS);
    expect(await world.run('verify', {})).toMatchObject({ ok: true });
  });

  test('its chain leads to the prompt after the transcript is gone, and after a rebuild', async () => {
    const { world, session, id } = await withALoss();
    await world.run('rescue', { id, text: 'Emails stay out of logs.' });
    rmSync(session.path);
    const { stateHash } = await world.run('verify', {});
    expect(await world.run('rebuild', {})).toMatchObject({ ok: true, stateHash });

    const { chain } = await world.why('Emails stay');
    expect(chain).toMatchObject([
      { kind: 'prompt', actor: 'You', text: `Hello. ${LOGS}` },
      { kind: 'verdict' },
    ]);
    const { entries } = await world.run('conversation', {
      session: session.id,
      around: chain[0]!.jump!.record,
    });
    expect(entries.map(({ text }) => text)).toContain(`Hello. ${LOGS}`);
    await expect(world.run('rescue', { id })).rejects.toThrow(/already/);
  });

  test('it makes CLAUDE.md only where that hides no AGENTS.md, and undo takes the file away', async () => {
    const shared = await withALoss({ 'AGENTS.md': '- One\n' });
    await shared.world.run('rescue', { id: shared.id });
    expect(shared.world.read('AGENTS.md')).toBe(`- One\n- ${LOGS}\n`);

    const { world, id } = await withALoss();
    await world.run('rescue', { id });
    expect(world.read('CLAUDE.md')).toBe(`- ${LOGS}\n`);
    await world.run('undo', {});
    expect(() => world.read('CLAUDE.md')).toThrow(/ENOENT/);
  });

  test('into the store alone, and never into a file that is no memory file', async () => {
    const { world, id } = await withALoss({ 'src/main.ts': 'code\n' });
    for (const to of ['src/main.ts', '../outside/CLAUDE.md', 'notes.txt'])
      await expect(world.run('rescue', { id, to })).rejects.toThrow(/not a memory file/);
    expect((await world.run('rescue', { id, to: null })).memories).toMatchObject([
      { status: 'approved', file: null },
    ]);
    await world.run('undo', {});
    expect(await world.texts()).toEqual([]);
  });

  test('a dismissal lasts through later compactions, counts in the state, and can be undone', async () => {
    const { world, session, id } = await withALoss();
    const before = await world.run('verify', {});
    expect((await world.run('dismiss', { ids: [id] })).summary).toBe('Dismissed 1 statement');
    session.reply('More.').compact('Still nothing.');
    expect(await world.pending()).not.toContain(LOGS);
    expect((await world.run('verify', {})).stateHash).not.toBe(before.stateHash);

    await world.run('undo', {});
    expect(await world.pending()).toContain(LOGS);
    expect(await world.run('verify', {})).toMatchObject({ ok: true, stateHash: before.stateHash });
  });
});

describe('statements', () => {
  const statementsIn = (text: string) => statementSpans(text).map((span) => text.slice(...span));

  test('a pasted log is left out, and the request after it is not', () => {
    const log = [
      'TypeError: x is not a function',
      '    at run (/app/main.js:10:5)',
      '    at /app/index.js:3:1',
      '2026-03-01 10:00:00 ERROR never connected',
      'retrying with backoff',
      '2026-03-01 10:00:01 INFO done',
      '```',
      'Always true in code.',
      '```',
    ];
    expect(
      statementsIn(
        `It crashes again.\n${log.join('\n')}\nFix it, and keep the public API as it is.`,
      ),
    ).toEqual(['It crashes again.', 'Fix it, and keep the public API as it is.']);
  });

  test('any text gives short statements that stand in it, in order', async () => {
    const piece = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.lorem({ maxCount: 90 }),
      fc.constantFrom('. ', '\n', '```', ' - ', '。', ', can you ', '1. '),
    );
    const property = fc.asyncProperty(fc.array(piece, { maxLength: 40 }), async (pieces) => {
      const text = pieces.join('');
      const bounds = statementSpans(text).flat();
      expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
      for (const statement of statementsIn(text)) expect(statement.length).toBeLessThanOrEqual(400);
    });
    await fc.assert(property, { seed: 3, numRuns: 200 });
  });
});
