import {
  Client,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import type { Brief } from '../../core/mcp/answer.ts';
import { exportOf, filesHolding } from '../../core/testing/snapshots.ts';
import { conversationWorld } from '../../core/testing/conversations.ts';
import type { World } from '../../core/testing/world.ts';
import { COMMAND, commandIn, startServer } from '../testing/command.ts';

const RULE = { type: 'rule', text: 'Install dependencies with pnpm.' };

async function connect(world: World, name = 'claude-code', transport?: Transport) {
  const client = new Client({ name, version: '1' });
  const env = world.env as Record<string, string>;
  await client.connect(
    transport ??
      new StdioClientTransport({
        command: process.execPath,
        args: [COMMAND, 'mcp'],
        cwd: world.project,
        env,
      }),
  );
  onTestFinished(() => client.close());
  const use = async (
    tool: string,
    input: Record<string, unknown>,
    _meta?: Record<string, unknown>,
  ) => {
    const { content, isError } = await client.callTool({ name: tool, arguments: input, _meta });
    const { text } = content[0] as { text: string };
    return isError ? { error: text } : JSON.parse(text);
  };
  return { client, use };
}

test('the tools are few, annotated, give no verdict, and take at most 6 KB with the instructions', async () => {
  const { client } = await connect(await conversationWorld());
  const { tools } = await client.listTools();
  expect(
    tools.map(({ name, annotations }) => [
      name,
      annotations?.readOnlyHint,
      annotations?.destructiveHint,
    ]),
  ).toEqual([
    ['remember', false, false],
    ['recall', true, false],
    ['get', true, false],
    ['retract', false, false],
    ['history', true, false],
    ['expand', true, false],
  ]);
  expect(Buffer.byteLength(JSON.stringify(tools) + client.getInstructions())).toBeLessThan(6000);
});

test('a batch with relations is written by one client and read by another', async () => {
  const world = await conversationWorld();
  const [claude, codex] = [await connect(world), await connect(world, 'codex-mcp-client')];
  const { memories } = await claude.use('remember', {
    memories: [
      { type: 'service', name: 'billing', text: 'Sends the invoices.', fields: { port: 8080 } },
      { type: 'service', name: 'ledger', text: 'Keeps the accounts.' },
    ],
    relations: [{ from: 'billing', label: 'depends on', to: 'ledger' }],
  });
  await claude.use('remember', {
    memories: [{ type: 'service', name: 'billing', text: 'Sends invoices and reminders.' }],
  });

  const billing = {
    id: memories[0].id,
    text: 'Sends invoices and reminders.',
    fields: { port: '8080' },
    status: 'unreviewed',
  };
  expect(await codex.use('recall', { query: 'invoice' })).toMatchObject({ memories: [billing] });
  expect(await codex.use('recall', { query: 'Which service mails our reminders?' })).toMatchObject({
    memories: [billing],
  });
  expect(await codex.use('get', { id: billing.id.slice(0, 8) })).toMatchObject({
    ...billing,
    relations: [{ label: 'depends on', direction: 'out', memory: { name: 'ledger' } }],
    timeline: [
      { event: 'Claude Code first wrote it' },
      {},
      { set: ['text: Sends invoices and reminders.'] },
    ],
  });
  await expect
    .poll(async () => (await world.run('why', { id: billing.id })).deliveries)
    .toMatchObject([{ session: { title: 'Codex' }, how: 'recalled' }]);
});

test.each([
  [{ memories: [RULE, { type: 'rule' }] }, /memories\[1\]\.text/],
  [{ memories: [RULE, { ...RULE, type: 'law' }] }, /memories\[1\].*no type "law"/],
  [
    { memories: [RULE, { type: 'task', text: 'Ship.', fields: { due: 'soon' } }] },
    /memories\[1\].*"due"/,
  ],
  [{ memories: [RULE, { ...RULE, status: 'approved' }] }, /memories\[1\].*status/],
  [
    { memories: [RULE], relations: [{ from: 'nothing', label: 'x', to: 'nobody' }] },
    /relations\[0\].*"nothing"/,
  ],
])('an invalid write names its field and stores nothing: %j', async (input, message) => {
  const world = await conversationWorld();
  expect((await (await connect(world)).use('remember', input)).error).toMatch(message);
  expect([await world.texts(), await world.run('verify', {})]).toMatchObject([[], { ok: true }]);
});

test("a held write is told the person's value and reason, and a revoked memory is not given", async () => {
  const world = await conversationWorld();
  const { use } = await connect(world);
  const [{ id }] = (await use('remember', { memories: [RULE] })).memories;
  await world.run('correct', {
    id,
    text: 'Install dependencies with npm.',
    reason: 'CI has no pnpm',
  });
  expect((await use('remember', { memories: [RULE] })).memories).toMatchObject([
    {
      id,
      result: 'held',
      stands: { text: 'Install dependencies with npm.' },
      reason: 'CI has no pnpm',
    },
  ]);
  await world.run('revoke', { ids: [id] });
  expect(await use('recall', { query: 'install' })).toEqual({ memories: [] });
  expect(JSON.stringify(await use('get', { id }))).not.toMatch(/npm/);
});

test('an agent retracts only its own unreviewed write', async () => {
  const world = await conversationWorld();
  const [claude, codex] = [await connect(world), await connect(world, 'codex-mcp-client')];
  const write = async (text: string) =>
    (await claude.use('remember', { memories: [{ type: 'fact', name: 'port', text }] })).memories[0]
      .id;
  const id = await write('The port is 80.');
  expect((await codex.use('retract', { id })).error).toMatch(/not a write of yours/);
  expect(await claude.use('retract', { id })).toMatchObject({ stands: null });
  expect([await world.texts('removed'), await world.inbox()]).toEqual([['The port is 80.'], []]);

  await write('The port is 81.');
  await world.run('approve', { ids: [id] });
  expect((await claude.use('retract', { id })).error).toMatch(/reviewed/);
  await write('The port is 82.');
  expect(await claude.use('retract', { id })).toMatchObject({
    stands: { text: 'The port is 81.', status: 'approved' },
  });
  expect((await world.run('verify', {})).problems).toEqual([]);
});

test("another project's memories and conversations are out of reach", async () => {
  const world = await conversationWorld();
  world.write({ '../other/CLAUDE.md': '- Invoices are secret.\n' });
  world.session({ cwd: world.path('../other') }).say('Invoices are late.');
  world.session().say('Invoices are numbered.');
  await world.scan();
  const { use } = await connect(world);
  expect((await use('get', { id: (await world.find('secret')).id })).error).toMatch(/No memory/);
  expect(await use('recall', { query: 'invoices' })).toEqual({ memories: [] });
  expect(await use('history', { query: 'invoices' })).toMatchObject({
    messages: [{ from: 'user', text: 'Invoices are numbered.' }],
  });
});

test("what another project's agent wrote to a personal memory is neither shown nor retracted", async () => {
  const world = await conversationWorld();
  world.write({ '../other/CLAUDE.md': '- Be kind.\n' });
  await world.run('scan', { folders: [world.path('../other')] });
  const [here, there] = [
    await connect(world),
    await connect({ ...world, project: world.path('../other') }),
  ];
  const write = async (text: string) =>
    (
      await there.use('remember', {
        memories: [{ type: 'fact', scope: 'personal', name: 'bills', text }],
      })
    ).memories[0].id;
  const id = await write('Bill Zorblax in euros.');
  expect((await here.use('retract', { id })).error).toMatch(/not a write of yours/);
  await write('Bill in euros.');
  world
    .session({ cwd: world.path('../other') })
    .say('Always bill in euros, as Zorblax does.')
    .mcp('mcp__memoscope__remember', { memories: [{ text: 'Bill in euros.' }] });
  await world.scan();
  await world.run('approve', { ids: [id] });
  const { id: kind } = await world.find('kind');
  await world.run('relate', { from: id, label: 'needed by Quokkaberg', to: kind });

  expect(JSON.stringify(await there.use('get', { id }))).toMatch(/Bill Zorblax.*as Zorblax does/);
  const scopes = [world.scope(), 'personal'];
  const archive = await exportOf(world, { scopes });
  const json = await exportOf(world, { scopes, format: 'json' });
  for (const text of [JSON.stringify(await here.use('get', { id })), archive.text, json.text]) {
    expect(text).toContain('Bill in euros.');
    expect(text).not.toMatch(/Zorblax|Quokkaberg/);
  }
  const elsewhere = await conversationWorld();
  await elsewhere.run('import', { path: archive.path, trust: true });
  expect(await elsewhere.list()).toMatchObject([{ text: 'Bill in euros.', status: 'approved' }]);

  await Promise.all([here.client.close(), there.client.close()]);
  await world.run('purge', { id: (await world.find('kind')).scope.id });
  expect(filesHolding(world, 'Quokkaberg')).toEqual([]);
  expect((await world.run('verify', {})).problems).toEqual([]);
});

test('an empty query lists the latest that the agent may have', async () => {
  const world = await conversationWorld();
  world.write({ '../other/CLAUDE.md': '- Invoices are secret.\n' });
  await world.run('scan', { folders: [world.path('../other')] });
  await world.add('First');
  await world.add('Second', { type: 'rule', scope: 'personal' });
  await world.run('revoke', { ids: [(await world.add('Revoked')).id] });
  await world.add('Third');
  const agent = await connect(world);
  const latest = async (input: object) =>
    (await agent.use('recall', { query: '', ...input })).memories.map(({ text }: Brief) => text);
  expect(await latest({})).toEqual(['Third', 'Second', 'First']);
  expect(await latest({ query: ' ', limit: 2 })).toEqual(['Third', 'Second']);
  expect(await latest({ type: 'rule' })).toEqual(['Second']);
});

test('a write names its call, and leads to the prompt', async () => {
  const world = await conversationWorld();
  const input = { memories: [{ type: 'rule', text: 'Use pnpm.' }] };
  world
    .session()
    .say('We only use pnpm here.')
    .tool('mcp__memory__remember', input, 'ok', { callId: 'toolu_1' });
  await (await connect(world)).use('remember', input, { 'claudecode/toolUseId': 'toolu_1' });
  expect((await world.why('pnpm')).chain).toMatchObject([
    { kind: 'prompt', text: 'We only use pnpm here.' },
    { kind: 'call' },
    { kind: 'write', actor: 'Claude Code', callId: 'toolu_1' },
  ]);
});

test('over HTTP, each token opens only its own side', async () => {
  const world = await conversationWorld();
  const { origin, headers, mcpToken } = await startServer(world);
  const asAgent = { authorization: `Bearer ${mcpToken}` };
  const url = new URL(`${origin}/mcp?project=${encodeURIComponent(world.project)}`);
  const { use } = await connect(
    world,
    'Some Client',
    new StreamableHTTPClientTransport(url, { requestInit: { headers: asAgent } }),
  );
  await use('remember', { memories: [RULE] });
  expect(await world.find('pnpm')).toMatchObject({
    scope: { name: 'shop' },
    author: { kind: 'agent', name: 'Some Client' },
  });

  const post = async (path: string, sent: Record<string, string>) =>
    (await fetch(origin + path, { method: 'POST', headers: sent, body: '{}' })).status;
  expect([
    await post('/api/approve', asAgent),
    await post('/mcp', headers),
    await post('/mcp', { ...asAgent, origin: 'https://example.invalid' }),
  ]).toEqual([401, 401, 403]);
});

test('a script that closes its pipe after the last request still gets every reply', async () => {
  const world = await conversationWorld();
  const clientInfo = { name: 'script', version: '1' };
  const memories = [{ type: 'fact', text: 'Builds take a minute.' }];
  const requests = [
    {
      id: 1,
      method: 'initialize',
      params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
    },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'remember', arguments: { memories } } },
  ];
  const input = requests.map((request) => `${JSON.stringify({ jsonrpc: '2.0', ...request })}\n`);
  const { code, out } = commandIn(world).pipe(input.join(''), 'mcp');
  expect([code, out.trim().split('\n').length]).toEqual([0, 2]);
  expect(out).toContain('stored');
});

test('an edit that no scan has read is served, and the line that it removed is not', async () => {
  const world = await conversationWorld({ 'CLAUDE.md': '- Deploy on Fridays only.\n' });
  world.write({ 'CLAUDE.md': '- Staging is on port 8081.\n' });
  const { client } = await connect(world);
  const answer = JSON.stringify(
    await client.callTool({ name: 'recall', arguments: { query: '' } }),
  );
  expect(answer).toContain('8081');
  expect(answer).not.toContain('Fridays');
});
