/** The built proxy between the official SDKs and a scripted upstream. */
import Anthropic from '@anthropic-ai/sdk';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync, zstdCompressSync } from 'node:zlib';
import OpenAI from 'openai';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../core/limits.ts';
import { readOutput } from '../core/proxy/outputs.ts';
import { question, RULE, SYSTEM, talk } from '../core/proxy/testing/observed.ts';
import {
  CHAT,
  logOf,
  MESSAGES,
  RESPONSES,
  WIRES,
  type Said,
  type Wire,
} from '../core/proxy/testing/wire.ts';
import { worldWith } from '../core/testing/world.ts';
import { COMMAND, commandIn } from './testing/command.ts';
import { eventText, exchange, startProxy, startUpstream } from './testing/proxy.ts';

const KEY = 'dummy-credential-for-the-local-mock';
const HELLO = [{ user: RULE }];
const EVENTUALLY = { timeout: 15_000 };
const MODES = [
  { mode: 'observing', flags: [] },
  { mode: 'rewriting', flags: ['--restore', '--budget', '5000'] },
];

function create(wire: Wire, origin: string, history: Said[], extra = {}, signal?: AbortSignal) {
  const body = { ...wire.request(history, SYSTEM), ...extra } as never;
  const options = { apiKey: KEY, maxRetries: 0 };
  if (wire === MESSAGES)
    return new Anthropic({ ...options, baseURL: origin }).messages.create(body, { signal });
  const client = new OpenAI({ ...options, baseURL: `${origin}/v1` });
  return wire === CHAT
    ? client.chat.completions.create(body, { signal })
    : client.responses.create(body, { signal });
}

/** What a program sees of a stream: its events, and then any error. */
async function outcomeOf(call: Promise<unknown>) {
  const events: unknown[] = [];
  try {
    for await (const event of (await call) as AsyncIterable<unknown>) events.push(event);
    return { events };
  } catch (thrown) {
    const error = thrown as InstanceType<typeof OpenAI.APIError>;
    const { status, message, headers } = error;
    return {
      events,
      error: error.constructor.name,
      status,
      message: message.replace(/:\d+/, ':PORT'),
      wait: headers?.get('retry-after'),
    };
  }
}

async function setUp(flags: string[] = [], respond?: Parameters<typeof startUpstream>[0]) {
  const world = await worldWith({ 'CLAUDE.md': '# Shop\n' });
  const upstream = await startUpstream(respond);
  const proxy = await startProxy(world, upstream.origin, ...flags);
  /** Does the same directly and through the proxy, which neither end may be able to tell apart. */
  async function expectSame<Result>(act: (origin: string) => Promise<Result>) {
    const direct = { result: await act(upstream.origin), received: upstream.received.splice(0) };
    expect({ result: await act(proxy.origin), received: upstream.received.splice(0) }).toEqual(
      direct,
    );
    return direct.result;
  }
  return { world, upstream, proxy, expectSame };
}

describe.each(MODES)('$mode, with nothing to change', ({ flags }) => {
  test('the SDKs send and get the same bytes, and the conversation is recorded', async () => {
    const { world, proxy, expectSame } = await setUp(flags);
    for (const wire of WIRES) {
      for (const stream of [false, true]) {
        const { limit } = await expectSame(async (origin) => {
          const history = [{ user: `Is ${wire.name} streamed? ${stream}` }];
          const response = await create(wire, origin, history, { stream }).asResponse();
          const limit = response.headers.get('x-ratelimit-remaining-requests');
          return { limit, bytes: await response.bytes() };
        });
        expect(limit).toBe('41');
      }
    }
    expect(await proxy.stop()).toMatch(
      /6 requests, about (\S+) tokens received and \1 sent, 0 receipts/,
    );
    expect(await world.run('history', { search: 'Noted' })).toHaveLength(6);
  });

  test('compressed and chunked bodies pass as they are, and are read', async () => {
    const reply = gzipSync(JSON.stringify(CHAT.reply('Unpacked.')));
    const { world, proxy, expectSame } = await setUp(flags, (_, response) =>
      response.writeHead(200, { 'Content-Encoding': 'gzip' }).end(reply),
    );
    const codings = { gzip: gzipSync, br: brotliCompressSync, zstd: zstdCompressSync };
    for (const [coding, pack] of Object.entries(codings)) {
      const body = pack(JSON.stringify(CHAT.request([{ user: `Is it ${coding}?` }]), null, 3));
      const headers = { 'Content-Encoding': coding, 'Transfer-Encoding': 'chunked' };
      await expectSame((origin) => exchange(origin, { path: CHAT.path, headers }, body));
    }
    await proxy.stop();
    expect(await world.run('history', { search: 'Unpacked' })).toHaveLength(3);
  });

  test('errors, a stream that breaks and an upstream that is down look as they do directly', async () => {
    let respond: (response: ServerResponse, wire: Wire) => void;
    const { upstream, proxy, expectSame } = await setUp(flags, ({ url }, response) =>
      respond(
        response,
        WIRES.find(({ path }) => path === url)!,
      ),
    );
    const expectError = async (expected: object) => {
      for (const wire of WIRES) {
        const stream = (origin: string) => outcomeOf(create(wire, origin, HELLO, { stream: true }));
        expect(await expectSame(stream)).toMatchObject(expected);
      }
    };
    for (const status of [400, 401, 429, 529]) {
      respond = (response) =>
        response.writeHead(status, { 'retry-after': '7' }).end('{"error":{"message":"No."}}');
      await expectError({ status, wait: '7' });
    }
    respond = (response, wire) =>
      response.write(eventText(wire.events('Hi')[0]!), () => response.socket!.end());
    await expectError({ events: [expect.anything()], error: expect.any(String) });
    respond = (response) => response.destroy();
    await expectError({ error: 'APIConnectionError' });
    respond = (response) => response.socket!.resetAndDestroy();
    await expectError({ error: 'APIConnectionError' });

    // The proxy has accepted the connection by then, so it can only reset what the upstream refused.
    upstream.stop();
    for (const origin of [upstream.origin, proxy.origin])
      for (const wire of WIRES)
        expect((await outcomeOf(create(wire, origin, HELLO))).error).toBe('APIConnectionError');
    expect(await proxy.stop()).toContain('could not be reached (ECONNREFUSED)');
  });

  test('events arrive as they are sent, and cancelling reaches the upstream', async () => {
    const open: ServerResponse[] = [];
    const { proxy } = await setUp(flags, (_, response) => open.push(response));
    for (const wire of WIRES) {
      for (const hasBegun of [false, true]) {
        const controller = new AbortController();
        const call = create(wire, proxy.origin, HELLO, { stream: true }, controller.signal);
        call.catch(() => undefined);
        await vi.waitUntil(() => open.length > 0, EVENTUALLY);
        const response = open.pop()!;
        if (hasBegun) {
          response.write(eventText(wire.events('Hi')[0]!));
          await (await call)[Symbol.asyncIterator]().next();
        }
        controller.abort();
        await once(response, 'close');
      }
    }
    expect(await proxy.stop()).not.toContain('could not be reached');
  });

  test('other paths pass, and a body that it cannot understand is forwarded and noted', async () => {
    const { proxy, expectSame } = await setUp(flags);
    for (const method of ['GET', 'HEAD', 'DELETE'])
      await expectSame((origin) => exchange(origin, { method, path: '/v1/models?after=a%20b' }));
    for (const path of ['/v1/files', '/v1/messages/count_tokens'])
      await expectSame((origin) => exchange(origin, { path }, Buffer.from([0, 255, 10])));
    expect(proxy.output()).not.toContain('untouched');

    for (const body of [
      '',
      '{"messages": [private',
      '[]',
      '{"messages":[1]}',
      Buffer.from([255, 0]),
    ])
      await expectSame((origin) => exchange(origin, { path: MESSAGES.path }, body));
    const headers = { 'content-encoding': 'gzip' };
    await expectSame((origin) => exchange(origin, { path: CHAT.path, headers }, 'not gzip'));
    const output = await proxy.stop();
    expect(output.match(/forwarded untouched/g)).toHaveLength(1);
    expect(output).not.toContain('private');
  });
});

describe.each(MODES)('$mode, a request is forwarded untouched and noted', ({ flags }) => {
  const body = JSON.stringify(CHAT.request([...HELLO, { call: 'a', output: logOf('a', 40_000) }]));

  test('while the store is locked', async () => {
    const { world, proxy, expectSame } = await setUp(flags);
    world.store.run('BEGIN IMMEDIATE');
    await expectSame((origin) => exchange(origin, { path: CHAT.path }, body));
    await vi.waitUntil(() => /forwarded untouched.*locked/.test(proxy.output()), EVENTUALLY);
    world.store.run('ROLLBACK');

    await exchange(proxy.origin, { path: CHAT.path }, body);
    await proxy.stop();
    expect(await world.run('history', { search: 'customer email' })).toHaveLength(1);
  });

  test('when it is too large to read', async () => {
    const { upstream, proxy } = await setUp(flags);
    const large = Buffer.alloc(LIMITS.proxiedBytes + 1_000_000, 'abcdefg');
    await exchange(proxy.origin, { path: CHAT.path }, large);
    expect(upstream.received[0]!.body.equals(large)).toBe(true);
    expect(await proxy.stop()).toContain('larger than');
  });

  test('while the store is damaged', async () => {
    const [world, upstream] = [await worldWith(), await startUpstream()];
    const [folder, junk] = [join(world.folder, 'damaged'), 'no database '.repeat(500)];
    mkdirSync(folder);
    writeFileSync(join(folder, 'memoscope.db'), junk);
    const env = { ...world.env, MEMOSCOPE_HOME: folder };
    const proxy = await startProxy({ ...world, env }, upstream.origin, ...flags);
    expect((await exchange(proxy.origin, { path: CHAT.path }, body)).status).toBe(200);
    expect(upstream.received[0]!.body.toString()).toBe(body);
    await vi.waitUntil(() => /forwarded untouched.*corrupt/.test(proxy.output()), EVENTUALLY);
    expect(readFileSync(join(folder, 'memoscope.db'), 'utf8')).toBe(junk);

    rmSync(folder, { recursive: true });
    await exchange(proxy.origin, { path: CHAT.path }, body);
    expect(await proxy.stop()).toContain('1 request,');
  });
});

test('a WebSocket is passed through, and the proxy stops while it is open', async () => {
  const { upstream, proxy } = await setUp();
  upstream.server.on('upgrade', (_, socket) => {
    socket.write(
      'HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n',
    );
    socket.on('error', () => undefined).pipe(socket);
  });
  const headers = { connection: 'Upgrade', upgrade: 'websocket' };
  const [, socket] = await once(
    request(proxy.origin + RESPONSES.path, { headers }).end(),
    'upgrade',
  );
  socket.write('ping');
  expect(String(await once(socket, 'data'))).toBe('ping');
  const fromAPage = { method: 'GET', headers: { ...headers, origin: 'https://page.example' } };
  expect((await exchange(proxy.origin, fromAPage)).status).toBe(403);
  await proxy.stop();
});

test('web pages are refused, and nothing goes to another server', async () => {
  const { upstream, proxy } = await setUp();
  const other = await startUpstream();
  for (const options of [
    { headers: { origin: 'https://page.example' } },
    { headers: { origin: 'null' } },
    { headers: { 'sec-fetch-site': 'cross-site' } },
    { headers: { host: 'page.example' } },
    { path: other.origin + CHAT.path },
  ])
    expect((await exchange(proxy.origin, { path: CHAT.path, ...options }, '{}')).status).toBe(403);
  expect(upstream.received).toEqual([]);

  await exchange(proxy.origin, { path: `${other.origin.slice('http:'.length)}/v1/models` });
  expect([upstream.received.length, other.received.length]).toEqual([1, 0]);
});

test.each([
  ['', '/v1/responses', '/v1/responses'],
  ['/v1', '/responses', '/v1/responses'],
  ['/v1/', '/v1/responses', '/v1/responses'],
  ['/api/v1', '/v1/responses', '/api/v1/responses'],
  ['/gateway', '/v1/responses', '/gateway/v1/responses'],
])('an upstream at "%s" gets %s as %s', async (base, path, url) => {
  const upstream = await startUpstream();
  const proxy = await startProxy(await worldWith(), upstream.origin + base);
  await exchange(proxy.origin, { path }, JSON.stringify(RESPONSES.request(HELLO)));
  expect(upstream.received).toMatchObject([{ url }]);
  expect(await proxy.stop()).toContain('1 request,');
});

test('options that cannot work are refused with a reason', async () => {
  const [{ run }, { origin }] = [commandIn(await worldWith()), await startUpstream()];
  for (const [reason, ...args] of [
    ['http or https', '--upstream', 'nowhere'],
    ['password', '--upstream', origin.replace('//', `//user:${KEY}@`)],
    ['--budget must be at least 1000, not 5.', '--upstream', origin, '--budget', '5'],
    ['own address', '--upstream', origin, '--port', new URL(origin).port],
    ['is in use', '--upstream', (await startUpstream()).origin, '--port', new URL(origin).port],
  ]) {
    const { code, err } = await run('proxy', ...args);
    expect([code > 0, err.includes(KEY), err]).toEqual([
      true,
      false,
      expect.stringContaining(reason!),
    ]);
  }
});

test('no credential is stored or printed, even one that the conversation quotes', async () => {
  const { world, upstream, proxy } = await setUp(['--budget', '1000']);
  const history = [
    { user: `I pasted ${KEY} here.` },
    { call: 'a', output: `${KEY}\n${logOf('a', 9000)}` },
  ];
  for (const wire of WIRES) await create(wire, proxy.origin, history);
  const inQuery = JSON.stringify(CHAT.request([{ user: `The address has ${KEY} in it.` }]));
  await exchange(proxy.origin, { path: `${CHAT.path}?key=${KEY}` }, inQuery);
  await exchange(proxy.origin, { path: CHAT.path, headers: { cookie: KEY } }, KEY);
  expect(await proxy.stop()).not.toContain(KEY);

  const files = readdirSync(world.home, { recursive: true, withFileTypes: true });
  for (const { parentPath, name } of files.filter((each) => each.isFile()))
    expect(readFileSync(join(parentPath, name)).includes(KEY) && name).toBe(false);
  // Conversations and outputs are compressed, so they are also read back.
  const { rows } = await world.run('sessions', {});
  const pages = await Promise.all(rows.map(({ id }) => world.run('conversation', { session: id })));
  const [, id] = /expand (\w+)/.exec(String(upstream.received[0]!.body))!;
  for (const text of [JSON.stringify(pages), readOutput(world.store, id!)]) {
    expect(text).toContain('[redacted]');
    expect(text).not.toContain(KEY);
  }
});

test.each(WIRES)(
  'a $name script that slides its window gets a receipt, and its rule back',
  async (wire) => {
    const { world, upstream, proxy } = await setUp(['--restore']);
    const history: Said[] = [];
    for (let turn = 0; turn < 6; turn += 1) {
      history.push({ user: turn === 0 ? RULE : question(turn) });
      await outcomeOf(create(wire, proxy.origin, history.slice(-5), { stream: true }));
      history.push({ assistant: 'Noted, 好。' });
    }
    expect(upstream.received.map(({ body }) => body.includes(RULE))).toEqual(Array(6).fill(true));
    expect(await proxy.stop()).toContain('3 receipts');
    expect((await commandIn(world).run('receipts')).out).toMatch(
      /! \w+ .* Never log customer[^]*memoscope:\/\/session\//,
    );
    expect(await world.inbox()).toMatchObject([{ reason: 'lost', text: RULE }]);
  },
);

test('a quick script that is only observed has each of its turns once', async () => {
  const { world, proxy } = await setUp();
  const history = talk(30).map((said) => ('user' in said ? said : { assistant: 'Noted, 好。' }));
  for (let end = 1; end < history.length; end += 2)
    await create(CHAT, proxy.origin, history.slice(0, end).slice(-5));
  expect(await proxy.stop()).toMatch(/30 requests.*27 receipts/);
  expect((await world.run('sessions', {})).rows).toMatchObject([
    { compactionCount: 27, pendingCount: 1 },
  ]);
});

test('900,000 tokens go out under 65,000, and a stub expands through the MCP server', async () => {
  const { world, upstream, proxy } = await setUp(['--budget', '65000']);
  const calls = Array.from({ length: 30 }, (_, index) => ({
    call: `call_${index}`,
    output: logOf(`call_${index} 📦`, 120_000),
  }));
  const body = JSON.stringify(MESSAGES.request([...HELLO, ...calls]));
  const seed = '"seed":12345678901234567890';
  const headers = { 'content-encoding': 'gzip' };
  await exchange(
    proxy.origin,
    { path: MESSAGES.path, headers },
    gzipSync(`{${seed},${body.slice(1)}`),
  );
  const sent = String(upstream.received[0]!.body);
  expect(sent.length / 4).toBeLessThan(65_000);
  expect([sent.includes(RULE), sent.includes(seed)]).toEqual([true, true]);

  const client = new Client({ name: 'script', version: '1' });
  const env = world.env as Record<string, string>;
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [COMMAND, 'mcp'],
      cwd: world.project,
      env,
    }),
  );
  onTestFinished(() => client.close());
  const expand = (id: string, offset?: number) =>
    client.callTool({ name: 'expand', arguments: { id, offset } });
  const pages: string[] = [];
  for (let offset: number | undefined = 0; offset !== undefined;) {
    const { content } = await expand(/expand (\w+)/.exec(sent)![1]!, offset);
    const page = JSON.parse((content[0] as { text: string }).text);
    pages.push(page.text);
    offset = page.next;
  }
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.join('') === calls[0]!.output).toBe(true);
  expect((await expand('0123456789ab')).isError).toBe(true);
});
