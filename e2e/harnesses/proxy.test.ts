/** The real harnesses through the proxy, while their hooks and transcripts see the same sessions. */
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { exchange, startProxy, startUpstream } from '../../cli/testing/proxy.ts';
import { openStore } from '../../core/ledger/store.ts';
import { call } from '../../core/operations.ts';
import { outlineOf } from '../../core/sessions/outline.ts';
import { sessionById } from '../../core/sessions/read.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import type { Driver } from './driver.ts';
import { openCode } from './opencode.ts';
import { setStage } from './stage.ts';

const RULE = 'Never push to the main branch.';

vi.setConfig({ testTimeout: 180_000 });

async function throughProxy(driver: Driver, ...flags: string[]) {
  const { world, store, memoscope, connectThrough } = setStage();
  let proxy: Awaited<ReturnType<typeof startProxy>>;
  let tap: Awaited<ReturnType<typeof startUpstream>>;
  const agent = await connectThrough(driver, async (model) => {
    // Started elsewhere, so that only the requests can tell it the project.
    const place = { project: world.home, env: { ...world.env, MEMOSCOPE_HOME: store } };
    proxy = await startProxy(place, model, ...flags);
    // Before the proxy, to keep what the harness itself sent.
    tap = await startUpstream(async ({ method, url: path, headers: lines, body }, response) => {
      const headers = Object.fromEntries(lines.map((line) => line.split(/: (.*)/, 2)));
      const reply = await exchange(proxy.origin, { method, path, headers }, body).catch(
        () => undefined,
      );
      response
        .writeHead(reply?.status ?? 502, { 'content-type': 'text/event-stream' })
        .end(reply?.body);
    });
    return tap.origin;
  });

  /** Gives what the proxy printed, and the store to look into. */
  async function finish() {
    const output = await proxy.stop();
    expect(output).not.toContain('untouched');
    await memoscope.run('scan');
    const context = { ...world.context, store: openStore(store) };
    onTestFinished(() => context.store.close());
    const { rows: sessions } = await call(context, 'sessions', {});
    return { output, context, sessions, receipts: await call(context, 'receipts', {}) };
  }
  return { session: await agent.open(), sent: tap!.received, memoscope, finish };
}

describe.each([claudeCode, codex, openCode])('$id', (driver) => {
  test('its bytes pass, and a compaction that all three routes see is one receipt of one session', async () => {
    const { session, sent, memoscope, finish } = await throughProxy(driver);
    const requests = [
      ...(await session.prompt(
        RULE,
        { shell: 'echo lantern' },
        { say: 'The branch is protected now.' },
      )),
      ...(await session.prompt('Where are the invoices?', {
        say: 'They are kept in the archive.',
      })),
      ...(await session.compact()),
      ...(await session.prompt('Which report comes next?', {
        say: 'The quarterly one comes next.',
      })),
    ];
    const bodies = sent.map(({ body }) => String(body));
    expect(requests.map(({ body }) => bodies.includes(body))).toEqual(Array(5).fill(true));

    const { output, context, sessions, receipts } = await finish();
    expect(output).toContain('1 receipt.');
    expect(sessions).toMatchObject([
      { harness: driver.id, compactionCount: 1, scope: { name: 'shop' } },
    ]);
    expect(receipts).toHaveLength(1);
    expect(receipts[0]!.items.filter(({ text }) => text === RULE)).toMatchObject([
      { fate: driver === codex ? 'kept' : 'missing' },
    ]);
    const { lines } = outlineOf(context.store, sessionById(context.store, sessions[0]!.id)!);
    const count = (kind: string) => lines.filter((line) => line.kind === kind).length;
    expect(['prompt', 'reply', 'call', 'result', 'summary'].map(count)).toEqual([3, 3, 1, 1, 1]);
    for (const words of ['main branch', 'kept in the archive', 'quarterly'])
      expect(await memoscope.json('search', '--history', words)).toHaveLength(1);
  });

  test('a trim joined with the transcript reports the stubs, and no loss', async () => {
    const { session, finish } = await throughProxy(driver, '--budget', '40000');
    const steps = [1, 2, 3, 4, 5, 6, 7, 8].map((step) => ({
      shell: `seq -s, ${step}000 ${step + 2}500`,
    }));
    await session.prompt(RULE, ...steps, { say: 'All of the numbers are listed.' });
    const [last] = await session.prompt('Where are the invoices?');
    expect([RULE, 'Output stored'].map((text) => last!.body.includes(text))).toEqual([true, true]);

    const { sessions, receipts } = await finish();
    expect(sessions).toMatchObject([{ compactionCount: receipts.length, pendingCount: 0 }]);
    expect(new Set(receipts.map(({ trigger }) => trigger))).toEqual(new Set(['budget']));
    const touched = receipts.flatMap(({ items }) => items.filter(({ fate }) => fate !== 'kept'));
    expect(new Set(touched.map(({ note }) => note))).toEqual(
      new Set(['Its output was replaced by a stub.']),
    );
  });
});

test("Claude Code's subagent is a session of its own, and no loss", async () => {
  const { session, sent, finish } = await throughProxy(claudeCode);
  await session.prompt(RULE);
  await session.prompt(
    'Have it looked into.',
    { delegate: 'Count the invoices.' },
    { shell: 'echo 12' },
    { say: 'There are twelve.' },
  );
  await session.prompt('Carry on.');
  const named = sent.flatMap(({ headers }) =>
    headers.filter((line) => /^x-claude-code-agent-id/i.test(line)),
  );
  expect(named).toHaveLength(2);

  const { context, sessions, receipts } = await finish();
  expect([sessions.length, receipts]).toEqual([1, []]);
  expect((await call(context, 'session', { id: sessions[0]!.id })).subagents).toHaveLength(1);
});

// Codex carries the person's messages over by itself.
test.each([claudeCode, openCode])(
  '$id gets a rule back that its summary left out',
  async (driver) => {
    const { session } = await throughProxy(driver, '--restore');
    await session.prompt(RULE);
    await session.prompt('Where are the invoices?');
    await session.compact();
    const requests = await session.prompt('Go on.', { shell: 'true' });
    expect(requests.map(({ body }) => body.includes(`“${RULE}”`))).toEqual([true, true]);
  },
);

test.each([claudeCode, codex, openCode])(
  'two compactions of $id, one of them mid-turn, are two receipts',
  async (driver) => {
    const { session, finish } = await throughProxy(driver);
    await session.prompt(RULE);
    await session.prompt('Where are the invoices?');
    await session.prompt('Go on.', { shell: 'true', fillsContext: true });
    await session.prompt('Always round fees half to even.');
    await session.compact();
    await session.prompt('And on.');
    const { output, sessions, receipts } = await finish();
    expect([sessions.map(({ compactionCount }) => compactionCount), receipts.length]).toEqual([
      [2],
      2,
    ]);
    expect(output).toContain('2 receipts');
  },
);
