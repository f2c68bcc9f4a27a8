import * as fs from 'node:fs';
import { get } from 'node:http';
import { describe, expect, test } from 'vitest';
import { encodeFolder } from '../core/harnesses/claude-code/paths.ts';
import { worldWith } from '../core/testing/world.ts';
import { startServer } from './testing/command.ts';

const patiently = { timeout: 15_000 };

test('with no display, the plain command serves the interface behind a token and its own name', async () => {
  const { origin, headers, call } = await startServer(await worldWith(), []);
  const status = (path: string, sent: Record<string, string> = {}) =>
    new Promise((resolve) =>
      get(origin, { path, headers: sent }, (response) => resolve(response.destroy().statusCode)),
    );

  expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await status('/')).toBe(200);
  expect(await status('/../cli/memoscope.cjs')).toBe(404);
  expect(await status('/api/notices', headers)).toBe(200);
  expect(await status('/api/notices')).toBe(401);
  expect(await status('/api/notices', { authorization: 'Bearer wrong' })).toBe(401);
  expect(await status('/api/notices', { ...headers, host: 'other.example' })).toBe(403);
  expect(await status('/api/notices', { ...headers, origin: 'http://other.example' })).toBe(403);
  expect(await call('list', { limit: 'all' })).toMatchObject({
    ok: false,
    error: { code: 'invalid' },
  });
  expect(await call('constructor')).toMatchObject({ ok: false, error: { code: 'not-found' } });
});

describe('while the app runs', () => {
  async function watching() {
    const world = await worldWith({ 'CLAUDE.md': '- One\n' }, { isRepository: true });
    const server = await startServer(world);
    await server.call('scan');
    const sees = (...texts: string[]) => expect.poll(() => world.texts(), patiently).toEqual(texts);
    return { world, server, sees };
  }

  test("it sees appends, and an editor's saves by rename", async () => {
    const { world, sees } = await watching();
    world.append('CLAUDE.md', '- Two\n');
    await sees('One', 'Two');
    for (const text of ['Third', 'Went']) {
      fs.renameSync(world.path('CLAUDE.md'), world.path('CLAUDE.md~'));
      world.write({ 'draft.tmp': `- One\n- ${text}\n` });
      fs.renameSync(world.path('draft.tmp'), world.path('CLAUDE.md'));
      await sees('One', text);
    }
    expect((await world.show((await world.find('One')).id)).timeline).toHaveLength(1);
  });

  test('it sees files in folders that did not exist, or were made again', async () => {
    const { world, sees } = await watching();
    world.write({
      [`~/.claude/projects/${encodeFolder(world.project)}/memory/MEMORY.md`]: '- Auto\n',
    });
    await sees('Auto', 'One');
    for (const text of ['Rule', 'Second']) {
      fs.rmSync(world.path('.claude'), { recursive: true, force: true });
      world.write({ '.claude/rules/a.md': `- ${text}\n` });
      await sees('Auto', 'One', text);
      world.append('.claude/rules/a.md', '- Tail\n');
      await sees('Auto', 'One', text, 'Tail');
    }
    expect(await world.inbox()).toHaveLength(2);
  });

  test('a branch switch is not news, and a new worktree is followed', async () => {
    const { world, sees } = await watching();
    world.git('checkout', '--quiet', '-b', 'next');
    world.append('CLAUDE.md', '- Two\n');
    world.commit('Two');
    await sees('One', 'Two');
    await world.run('approve', { ids: [(await world.find('Two')).id] });
    world.git('checkout', '--quiet', 'main');
    await sees('One');
    world.git('worktree', 'add', '--quiet', '../next', 'next');
    await sees('One', 'Two');
    expect(await world.inbox()).toEqual([]);
  });

  test("another process's write-back is not taken for an edit", async () => {
    const { world, server } = await watching();
    const { id } = await world.find('One');
    for (let round = 0; round < 10; round += 1) {
      await world.run('revoke', { ids: [id] });
      await world.run('undo', {});
    }
    await server.call('scan');
    expect([await world.inbox(), await world.texts()]).toEqual([[], ['One']]);
  });

  test("it announces another process's write", async () => {
    const { world, server } = await watching();
    await new Promise((resolve) => setTimeout(resolve, 500));
    const notices = (await fetch(`${server.origin}/api/notices`, server)).body!.pipeThrough(
      new TextDecoderStream(),
    );
    await world.add('From outside');
    let heard = '';
    for await (const chunk of notices) if ((heard += chunk).includes('changed')) break;
    expect(heard).toContain('{"kind":"changed"}');
  });
});

test('long operations see later writes, after one that failed or was cancelled, and side by side', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' });
  const { call } = await startServer(world);
  await call('scan');
  await call('saveSnapshot', { name: 'start' });
  const compare = (snapshot = 'start') => call('diff', { from: { snapshot }, to: 'now' });
  const write = (text: string) => world.run('add', { scope: 'personal', type: 'fact', text });
  const added = (count: number) => ({ ok: true, value: { totals: { added: count } } });

  expect(await compare()).toMatchObject(added(0));
  await write('Two');
  expect(await compare()).toMatchObject(added(1));
  expect(await compare('none')).toMatchObject({ error: { code: 'not-found' } });
  await write('Three');
  expect(await Promise.all([compare(), compare()])).toMatchObject([added(2), added(2)]);
  await Promise.all([call('export', { out: world.path('first.jsonl') }), call('cancel')]);
  expect(await call('export', { out: world.path('second.jsonl') })).toMatchObject({ ok: true });
});
