/** Ten times the input may take ten times as long, under one cap on memory. */
import { expect, inject, test, vi } from 'vitest';
import { LIMITS } from '../core/limits.ts';
import { CHAT } from '../core/proxy/testing/wire.ts';
import { codexSession } from '../core/testing/transcripts-codex.ts';
import { claudeSession } from '../core/testing/transcripts.ts';
import { emptyWorld, worldWith, type World } from '../core/testing/world.ts';
import { cappedIn, numbered } from './testing/capped.ts';
import { exchange, startProxy, startUpstream } from './testing/proxy.ts';

const IS_LONG = inject('isLong');
vi.setConfig({ testTimeout: 600_000 });

/** Twice what is linear, for a busy machine. What is quadratic comes near 100. */
const MOST_GROWTH = 20;
const BYTES = 50_000;

type Shape = (bytes: number) => string;

const runOf =
  (piece: string): Shape =>
  (bytes) =>
    `- Never use ${piece.repeat(bytes / piece.length)} in memory.md\n`;
const listOf =
  (make: (index: number) => string): Shape =>
  (bytes) =>
    numbered(bytes / make(1000).length, make);
const rules = listOf(
  (index) => `- Service ${index} keeps its own queue, and never shares it with another service.\n`,
);
const underLongHeading: Shape = (bytes) => `# ${'word '.repeat(bytes / 10)}\n${rules(bytes / 2)}`;
const PIECES = [
  ...' \t\n`*_[<>|@#-./\\1:"(a不\u0301\u200b'.split(''),
  '<a ',
  '<!--',
  'token=',
  '<system-reminder>',
];

const SHAPES: Record<string, Shape> = {
  rules,
  'rules under a long heading': underLongHeading,
  'identical rules': listOf(
    () => '- Every service keeps its own queue, and never shares it with another service.\n',
  ),
  'nested quotes': (bytes) => `${'> '.repeat(bytes / 2)}a\n`,
  'nested lists': (bytes) => `${'- '.repeat(bytes / 2)}a\n`,
  'front matter': (bytes) =>
    `---\n${listOf((index) => `key${index}: a\n`)(bytes)}---\n- Use tabs\n`,
  'a record': (bytes) => `## Decision\n${listOf((index) => `key${index}: a\n`)(bytes)}`,
  'labels of secrets in one word': (bytes) => `- ${'password_'.repeat(bytes / 9)}\n`,
  'secrets in one entry': listOf((index) => `password=Xk9${index}aB7qLm `),
  ...Object.fromEntries(PIECES.map((piece) => [`a run of ${JSON.stringify(piece)}`, runOf(piece)])),
};

/** The commands that take more than their share longer on the larger input. */
function outgrowing(prepare: (world: World, bytes: number) => void, ...commands: string[][]) {
  const [small = [], large = []] = [BYTES, BYTES * 10].map((bytes) => {
    const world = emptyWorld();
    prepare(world, bytes);
    const results = commands.map((args) => cappedIn(world, { megabytes: 256 })(...args));
    expect(results.filter(({ code }) => code !== 0 && code !== 1)).toEqual([]);
    return results.map(({ ms }) => ms);
  });
  return commands.filter((_, index) => large[index]! / small[index]! > MOST_GROWTH);
}

test.runIf(IS_LONG).for(Object.entries(SHAPES))(
  '%s, in a memory file and in conversations',
  ([, shape]) => {
    const slow = outgrowing(
      (world, bytes) => {
        const [text, place] = [shape(bytes), { home: world.home, cwd: world.project }];
        world.write({ 'CLAUDE.md': text });
        claudeSession(place).say(text).bash(text, text).reply(text).compact(text);
        codexSession(place).say(text).patch(text).compact(text);
      },
      ['scan', '.'],
      ['receipts'],
      ['export', '--format', 'markdown', '--out', '../out.md'],
      ['import', 'CLAUDE.md', '--dry-run'],
    );
    expect(slow).toEqual([]);
  },
);

test.runIf(IS_LONG)('a conversation of many turns and compactions', () => {
  const slow = outgrowing(
    (world, bytes) => {
      const session = claudeSession({ home: world.home, cwd: world.project });
      for (let turn = 1; turn <= bytes / 100; turn += 1) {
        session
          .say(`Never let service ${turn} share a queue.`)
          .bash(`ls s${turn}`, 'ok')
          .reply('Yes.');
        if (turn % (bytes / 1000) === 0) session.compact('We talked about queues.');
      }
    },
    ['scan', '.'],
    ['receipts'],
    ['export', '--conversations', '--out', '../all.jsonl'],
    ['import', '../all.jsonl', '--dry-run'],
  );
  expect(slow).toEqual([]);
});

test.runIf(IS_LONG)(
  'the proxy records a request of 64 MB, and one nested 100,000 deep',
  async () => {
    const [world, upstream] = [await worldWith(), await startUpstream()];
    const env = { ...world.env, NODE_OPTIONS: '--max-old-space-size=1024' };
    const proxy = await startProxy({ ...world, env }, upstream.origin);
    const request = (user: string) => JSON.stringify(CHAT.request([{ user }]));
    for (const body of [
      request('Quokkas first. '.padEnd(LIMITS.proxiedBytes - 1000, 'Then more words. ')),
      request('Wombats next.').replace('"mock"', '['.repeat(100_000) + ']'.repeat(100_000)),
    ]) {
      expect((await exchange(proxy.origin, { path: CHAT.path }, body)).status).toBe(200);
      expect(upstream.received.at(-1)?.body.equals(Buffer.from(body))).toBe(true);
    }
    expect(await proxy.stop()).toMatch(/2 requests/);
    expect((await world.run('sessions', {})).rows).toHaveLength(2);
  },
);

test.runIf(IS_LONG).for([' ', '\n', '/*'])('settings padded with %j', (piece) => {
  const slow = outgrowing(
    (world, bytes) => {
      const padding = piece.repeat(bytes / piece.length);
      world.write({
        '~/.claude/settings.json': `{"model":"a" /* ${padding} */}`,
        '~/.codex/config.toml': `text = """${padding}"""\n`,
      });
    },
    ['connect', 'claude-code', '--yes'],
    ['connect', 'codex', '--yes'],
  );
  expect(slow).toEqual([]);
});

test('a long heading is not copied into every entry under it', () => {
  const world = emptyWorld();
  world.write({ 'CLAUDE.md': underLongHeading(200_000) });
  expect(cappedIn(world, { megabytes: 100 })('scan', '.').code).toBe(0);
});
