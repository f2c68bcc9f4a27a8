import * as fc from 'fast-check';
import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import { commit } from '../ledger/commit.ts';
import { readForeign } from './index.ts';
import { importingWorld } from './testing/importing.ts';

const entity = (name: string, ...observations: string[]) =>
  JSON.stringify({ type: 'entity', name, entityType: 'service', observations });
const GRAPH = [
  entity('Billing', 'Is active', 'Runs in Dublin'),
  entity('Search', 'Is active'),
  JSON.stringify({ type: 'relation', from: 'Search', to: 'Billing', relationType: 'depends_on' }),
].join('\n');

const agentFile = (value: string, created_at?: string) =>
  JSON.stringify(
    {
      agents: [
        {
          name: 'helper',
          block_ids: ['block-0'],
          tool_exec_environment_variables: { REGION: 'not-to-be-read' },
          messages: [{ content: 'not-to-be-read' }],
        },
      ],
      blocks: [{ id: 'block-0', label: 'project', value, description: 'The shop' }],
      created_at,
    },
    null,
    2,
  );

test("server-memory's observations are revoked one by one, and a newer copy adds the rest", async () => {
  const world = await importingWorld();
  await world.importFile('memory.jsonl', GRAPH);
  const search = await world.named('Search');
  expect(search.relations.map(({ label, memory }) => [label, memory.text])).toEqual([
    ['depends on', 'Billing'],
    ['is about', 'Search: Is active'],
  ]);
  expect(search.timeline[0]?.summary).toBe('imported it from server-memory');

  await world.run('revoke', { ids: [(await world.find('Dublin')).id] });
  expect((await world.importFile('moved.json', GRAPH)).added).toBe(0);
  expect(
    (await world.importFile('new.jsonl', `${GRAPH}\n${entity('Search', 'Is slow')}`)).added,
  ).toBe(2);
  expect(await world.texts('unreviewed')).toEqual([
    'Billing',
    'Billing: Is active',
    'Search',
    'Search: Is active',
    'Search: Is slow',
  ]);
});

test("Letta's blocks come from either format, and nothing else does", async () => {
  const first = JSON.stringify({
    name: 'helper',
    core_memory: [
      {
        label: 'project',
        value: 'Sells books',
        description: 'The shop',
        updated_at: '2026-01-05T10:00:00.123456',
      },
    ],
  });
  const second = agentFile('Sells books', '2026-01-05T10:00:00.123456+00:00');
  for (const content of [first, second, JSON.stringify(second)]) {
    const world = await importingWorld();
    const { events } = await world.importFile('helper.af', content);
    expect(await world.list()).toMatchObject([
      {
        name: 'helper/project',
        text: 'Sells books',
        fields: { description: 'The shop' },
        author: { kind: 'agent', name: 'helper' },
        createdAt: '2026-01-05T10:00:00.123Z',
      },
    ]);
    expect(events).toMatchObject([{ imported: { from: 'Letta', file: 'helper.af' } }]);
    expect(JSON.stringify(events)).not.toContain('not-to-be-read');
  }
});

test('a block that changes, or changes back, gets a version; an older export does not', async () => {
  const world = await importingWorld();
  const exports = [
    ['Sells books', '2026-01-01'],
    ['Sells books', '2026-01-02'],
    ['Sells maps', '2026-01-03'],
    ['Sells books', '2026-01-01'],
    ['Sells books', '2026-01-04'],
    ['Sells books', '2026-01-04'],
  ] as const;
  const added: number[] = [];
  for (const [value, day] of exports)
    added.push((await world.importFile('a.af', agentFile(value, day))).added);
  expect(added).toEqual([1, 0, 1, 0, 1, 0]);
  expect(await world.texts()).toEqual(['Sells books']);
});

test("Letta's folders give a memory for each file, and nothing from git, skills or links", async () => {
  const world = await importingWorld();
  world.write({
    '~/agent/memory/system/project/tools.md':
      '---\ndescription: Tools\nlimit: 2000\n---\nUses pnpm\n',
    '~/agent/memory/notes.md': 'Releases are monthly\n',
    '~/agent/memory/.git/notes.md': 'From git\n',
    '~/agent/memory/skills/deploy/SKILL.md': 'A skill\n',
    '~/outside/private.md': 'Outside\n',
    '~/second/MEMORY.md': 'An index\n',
    '~/second/people/MEMORY.md': 'Another index\n',
    '~/second/unindexed/draft.md': 'A draft\n',
  });
  symlinkSync(world.path('~/outside'), world.path('~/agent/memory/system/folder'));
  symlinkSync(world.path('~/outside/private.md'), world.path('~/agent/memory/file.md'));
  const { notes } = await world.bring({ path: world.path('~/agent') });
  expect(await world.texts()).toEqual(['Releases are monthly', 'Uses pnpm']);
  expect(notes).toContain('Links not followed: 2.');

  world.write({ '~/agent/memory/system/project/tools.md': 'Uses bun\n' });
  expect((await world.bring({ path: world.path('~/agent/memory') })).added).toBe(1);
  const { text, fields, stepCount } = await world.named('project/tools');
  expect([text, fields, stepCount]).toEqual(['Uses bun', {}, 2]);
  expect((await world.bring({ path: world.path('~/second') })).added).toBe(2);
  await expect(world.bring({ path: world.path('~/outside') })).rejects.toThrow('it has neither');
});

test.each([
  ['plain lines', 'Likes tea, not coffee\n\nWrites Go'],
  ['bullets', '\ufeff• Likes tea, not coffee\r\n  - Writes Go\r\n'],
  ['numbers and dates', '1. [2026-01-05]. Likes tea, not coffee\n2) 2026-01-06: Writes Go'],
  [
    'a fence',
    'Saved memories:\n```text\n## About\n[2026-01-05] - Likes tea, not coffee\n[unknown] - Writes Go\n```',
  ],
  ['headings', '# About\n[2026-01-05] - Likes tea, not coffee\n[unknown] - Writes Go\n'],
  [
    'Markdown',
    '# About\n\n<!-- exported -->\n\n- Likes tea, not coffee\n- Writes Go\n- writes go.\n',
  ],
  ['UTF-16', Buffer.from('\ufeffLikes tea, not coffee\r\nWrites Go', 'utf16le')],
])('a list with %s', async (_form, content) => {
  const world = await importingWorld();
  await world.importFile('list.txt', content);
  expect(await world.texts()).toEqual(['Likes tea, not coffee', 'Writes Go']);
  expect((await world.paste('Writes Go\nLikes tea, not coffee')).added).toBe(0);
});

test('what only looks like a prefix stays in its line', async () => {
  const world = await importingWorld();
  const lines = [
    '[[Roadmap]] is the plan',
    '2026-03-01 is the launch',
    '-5 degrees is the limit',
    '3.5 hours is a session',
  ];
  await world.paste(lines.join('\n'));
  expect(await world.texts()).toEqual(lines.toSorted());
});

test('a line that the scope has is that memory, and one that was revoked is held', async () => {
  const world = await importingWorld({ 'CLAUDE.md': '- Use pnpm for installs\n' });
  const here = await world.add('Deploy on Fridays at noon');
  const personal = await world.add('Answer in rhyming verse', { scope: PERSONAL });
  await world.run('revoke', { ids: [here.id] });
  await world.run('revoke', { ids: [personal.id] });
  await world.paste(
    'use pnpm for installs.\n[2020-01-01]. Deploy on Fridays at noon\nAnswer in rhyming verse',
  );
  expect(await world.list('unreviewed')).toMatchObject([
    { type: 'rule', text: 'Use pnpm for installs' },
  ]);
  expect(await world.list('revoked')).toMatchObject([{ heldCount: 1 }, { heldCount: 1 }]);
});

test('a line is not the same words under a heading that forbids them', async () => {
  const world = await importingWorld({ 'CLAUDE.md': '## Never\n\n- Push straight to main\n' });
  await world.paste('Push straight to main');
  expect(await world.texts()).toEqual(['Push straight to main', 'Push straight to main']);
});

test('personal imports wait for approval, without secrets and within the limits', async () => {
  const world = await importingWorld();
  const text = `The database password is hunter2hunter2\n${'long '.repeat(30_000)}`;
  const { events, notes } = await world.paste(text, PERSONAL);
  expect(events).toMatchObject([
    {
      origin: PERSONAL,
      actor: { kind: 'unknown' },
      fields: { text: 'The database password is [redacted]' },
    },
    { fields: { text: expect.toSatisfy((cut: string) => cut.length === 100_000) } },
  ]);
  expect(notes).toHaveLength(2);
});

test('a purged memory does not come back, even from a newer copy', async () => {
  const world = await importingWorld();
  const { events } = await world.importFile('a.af', agentFile('Something private'));
  const erases = events.map(({ id }) => id);
  await commit(world.store, [{ kind: 'tombstone', id: 'purge', scope: PERSONAL, time: 1, erases }]);
  expect((await world.importFile('a.af', agentFile('Something private, and more'))).events).toEqual(
    [],
  );
});

test.each([
  ['other JSON', '{\n "memories": []\n}', 'it is JSON, but not'],
  ['a JSON list', '["Likes tea"]', 'it is JSON, but not'],
  ['other JSON lines', '{"role":"user"}\n{"role":"assistant"}', 'it is JSON, but not'],
  ['a graph that is cut off', GRAPH.slice(0, -9), 'damaged at line 3'],
  ['a graph without its start', GRAPH.slice(20), 'line 2 is a piece of JSON'],
  ['a graph with a stranger', `${GRAPH}\n{"type":"note"}`, 'line 4 is neither'],
  ['an agent that is cut off', agentFile('Sells books').slice(0, 40), 'damaged at line 4'],
  ['a block with no value', '{"blocks":[{"label":"human"}]}', String.raw`blocks\[0\] has no text`],
  ['fenced JSON', '```json\n{\n  "name": "Billing"\n}\n```', 'line 2 is a piece of JSON'],
  ['CSV', 'id,text\n1,"Likes tea, not coffee"', 'a table such as CSV'],
  ['CSV under a title', 'My export\n1;fact;Likes tea\n2;fact;Writes Go', 'a table such as CSV'],
  ['HTML', '<!DOCTYPE html>\n<p>Likes tea</p>', 'HTML'],
  ['binary', Buffer.from([0x50, 0x4b, 3, 4, 0, 0xff]), 'binary'],
  ['Latin-1', Buffer.from('Fine\nCafé', 'latin1'), 'line 2 is not valid UTF-8'],
  ['nothing', ' \n', 'no memories'],
  ['too many lines', 'A line\n'.repeat(50_001), 'limit of 50,000'],
])('%s is refused', async (_what, content, cause) => {
  const world = await importingWorld();
  await expect(world.importFile('source.txt', content)).rejects.toMatchObject({
    code: 'bad-file',
    message: expect.stringMatching(new RegExp(`source.txt cannot be imported.*(${cause})`)),
  });
});

test('any text is refused or imports once, and JSON that is cut off is never a list', async () => {
  const world = await importingWorld();
  const words = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('__proto__', 'text', 'Billing', ' '),
  );
  const piece = fc.oneof(
    words,
    fc.constantFrom(
      '- ',
      '1. ',
      '[2026-01-05] ',
      '# ',
      '```',
      '\n',
      '\n',
      'Decision: ',
      'Date: ',
      '---',
    ),
  );
  const graph = fc
    .array(fc.tuple(words, words), { minLength: 1 })
    .map((pairs) => pairs.map((pair) => entity(...pair)).join('\n'));
  const structured = fc.oneof(
    graph,
    words.map((value) => agentFile(value)),
  );
  const read = (text: string) =>
    readForeign(world.context, { text }, world.scope()).catch((error: unknown) => {
      if (error instanceof MemoscopeError && error.code === 'bad-file') return undefined;
      throw error;
    });

  const anyText = fc.oneof(
    structured,
    fc.array(piece).map((pieces) => pieces.join('')),
  );
  await fc.assert(
    fc.asyncProperty(anyText, async (text) => {
      const events = (await read(text))?.events ?? [];
      await commit(world.store, events);
      expect((await read(text))?.events.map(({ id }) => id) ?? []).toEqual(
        events.map(({ id }) => id),
      );
      expect(events.filter((event) => event.kind === 'write' && !event.fields.text)).toEqual([]);
    }),
    { seed: 6, numRuns: 200 },
  );
  await fc.assert(
    fc.asyncProperty(structured, fc.nat(), async (text, length) => {
      expect((await read(text.slice(0, length % text.length)))?.source).not.toBe('list of lines');
    }),
    { seed: 6, numRuns: 200 },
  );
  expect((await world.run('verify', {})).problems).toEqual([]);
});
