import * as fc from 'fast-check';
import * as fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { encodeFolder } from '../harnesses/claude-code/paths.ts';
import { append } from '../ledger/commit.ts';
import { markdownFiles } from '../testing/markdown-files.ts';
import { emptyWorld, worldWith } from '../testing/world.ts';
import { verdictOf } from '../verdicts/carry-out.ts';
import { readState } from '../state/read.ts';
import { planFiles } from './plan.ts';
import { replaceFile } from './replace-file.ts';

const RULES =
  '# Rules\n\n- Use npm for scripts.\n- Cache sessions in Redis.\n- Keep amounts in cents.\n';
const FIXED = RULES.replace('npm', 'pnpm');
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe.each([
  ['LF', (text: string) => Buffer.from(text)],
  ['CRLF', (text: string) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['mixed line ends', (text: string) => Buffer.from(text.replace('Rules\n', 'Rules\r\n'))],
  ['a byte order mark', (text: string) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE', utf16],
  ['UTF-16BE', (text: string) => utf16(text).swap16()],
  ['no final newline', (text: string) => Buffer.from(text.trimEnd())],
])('a file with %s', (_, saved) => {
  test('changes only in its entry, and undo gives back its bytes', async () => {
    const world = await worldWith({ 'CLAUDE.md': saved(RULES) });
    await world.run('correct', { id: (await world.find('npm')).id, text: 'Use pnpm for scripts.' });
    expect(world.bytes('CLAUDE.md')).toEqual(saved(FIXED));
    await world.run('revoke', { ids: [(await world.find('Redis')).id] });
    expect(world.bytes('CLAUDE.md')).toEqual(
      saved(FIXED.replace('- Cache sessions in Redis.\n', '')),
    );
    await world.run('revoke', { ids: [(await world.find('cents')).id], note: 'no longer' });

    for (let count = 0; count < 3; count += 1) await world.run('undo', {});
    expect(world.bytes('CLAUDE.md')).toEqual(saved(RULES));
    expect((await world.list()).map(({ status }) => status)).toEqual([
      'unreviewed',
      'unreviewed',
      'unreviewed',
    ]);
    expect(await world.inbox()).toEqual([]);
  });
});

test('for any file, undoing a verdict on one entry or on all gives back the same bytes', async () => {
  await fc.assert(
    fc.asyncProperty(markdownFiles, fc.boolean(), fc.nat(), async (text, isTrimmed, pick) => {
      const original = isTrimmed ? text.trimEnd() : text;
      const world = await worldWith({ 'CLAUDE.md': original });
      const ids = (await world.list()).map(({ id }) => id);
      fc.pre(ids.length > 0);
      const id = ids[pick % ids.length]!;
      const said = await world.texts();
      for (const give of [
        () => world.run('correct', { id, text: 'Something else entirely.', note: 'changed' }),
        () => world.run('revoke', { ids: [id] }),
        () => world.run('revoke', { ids }),
      ]) {
        await give();
        expect(world.read('CLAUDE.md')).not.toBe(original);
        await world.run('undo', {});
        expect(world.read('CLAUDE.md')).toBe(original);
        expect(await world.texts()).toEqual(said);
      }
      expect(await world.inbox()).toEqual([]);
    }),
    { seed: 11, numRuns: 40 },
  );
});

test('for any file, restoring what was revoked gives back the same entries', async () => {
  await fc.assert(
    fc.asyncProperty(markdownFiles, fc.nat(), async (text, pick) => {
      const world = await worldWith({ 'CLAUDE.md': text });
      const all = (await world.list()).map(({ id }) => id);
      fc.pre(all.length > 0);
      const said = await world.texts();
      for (const ids of [[all[pick % all.length]!], all]) {
        await world.run('revoke', { ids });
        await world.run('restore', { ids });
        expect(await world.texts()).toEqual(said);
        expect(world.read('CLAUDE.md').replace(/\n+/g, '\n')).toBe(text.replace(/\n+/g, '\n'));
      }
    }),
    { seed: 13, numRuns: 40 },
  );
});

test('of identical lines, the chosen one is the one that changes', async () => {
  const world = await worldWith({
    'CLAUDE.md': '- Run the tests.\n- Run the tests.\n- Run the tests.\n',
  });
  const [first, second] = (await world.list()).sort((a, b) => a.file!.line - b.file!.line);
  await world.run('correct', { id: second!.id, text: 'Run the linter.' });
  const outcome = await world.run('revoke', { ids: [first!.id] });
  expect(world.read('CLAUDE.md')).toBe('- Run the linter.\n- Run the tests.\n');
  expect(outcome.stillSaidIn.map(({ file }) => file?.line)).toEqual([2]);
  expect(await world.inbox()).toEqual([]);
});

test('a record keeps its other fields, and can gain and lose one', async () => {
  const world = await worldWith({
    'docs/memory/decision.md': '## D-023\n日期：2025-03-18\n状态：已采纳\n决策：直接更新\n',
  });
  const { id } = await world.find('直接更新');
  await world.run('correct', { id, text: '先查幂等表', fields: { 状态: '', 影响: '多一次查询' } });
  expect(world.read('docs/memory/decision.md')).toBe(
    '## D-023\n日期：2025-03-18\n决策：先查幂等表\n影响：多一次查询\n',
  );
  expect(await world.show(id)).toMatchObject({ isDiverged: false, fields: { 决策: '先查幂等表' } });
});

test('a field that a list item has no place for leaves its file unchanged, and says so', async () => {
  const world = await worldWith({ 'CLAUDE.md': RULES });
  const outcome = await world.run('correct', {
    id: (await world.find('npm')).id,
    fields: { reason: 'speed' },
  });
  expect(outcome).toMatchObject({
    files: [{ result: 'unchanged' }],
    memories: [{ fields: { reason: 'speed' } }],
  });
});

test('text that would not stay one entry is refused', async () => {
  const world = await worldWith({ 'CLAUDE.md': 'A paragraph.\n' });
  await expect(
    world.run('correct', { id: (await world.find('paragraph')).id, text: 'One.\n\n# Two' }),
  ).rejects.toThrow('one entry');
  expect(world.read('CLAUDE.md')).toBe('A paragraph.\n');
});

test('one correction reaches every copy, and says who reads each', async () => {
  const world = await worldWith({
    'CLAUDE.md': RULES,
    'AGENTS.md': '- Use npm for scripts.\n',
    'web/AGENTS.md': '- Use npm for scripts.\n',
  });
  const { id } = (await world.list()).find(
    ({ text, file }) => text.includes('npm') && !file?.path.startsWith('web'),
  )!;
  const { files, stillSaidIn } = await world.run('correct', { id, text: 'Use pnpm for scripts.' });
  expect(Object.fromEntries(files.map(({ path, readers }) => [path, readers]))).toEqual({
    'CLAUDE.md': ['Claude Code'],
    'AGENTS.md': ['Codex', 'Cursor', 'OpenCode'],
  });
  expect(stillSaidIn.map(({ file }) => file?.path)).toEqual(['web/AGENTS.md']);
});

test('mode and links survive', async () => {
  const world = emptyWorld();
  world.write({ 'AGENTS.md': RULES });
  fs.chmodSync(world.path('AGENTS.md'), 0o640);
  fs.symlinkSync('AGENTS.md', world.path('CLAUDE.md'));
  await world.scan();
  await world.run('correct', { id: (await world.find('npm')).id, text: 'Use pnpm for scripts.' });
  expect(fs.readlinkSync(world.path('CLAUDE.md'))).toBe('AGENTS.md');
  expect(fs.statSync(world.path('AGENTS.md')).mode & 0o777).toBe(0o640);
  expect(world.read('CLAUDE.md')).toBe(FIXED);
});

describe('when the file changed meanwhile', () => {
  test('a changed entry is not written, and both versions are shown', async () => {
    const world = await worldWith({ 'CLAUDE.md': RULES });
    const { id, version } = await world.find('npm');
    world.write({ 'CLAUDE.md': RULES.replace('npm', 'yarn') });
    const conflict = { shown: 'Use npm for scripts.', current: 'Use yarn for scripts.' };
    await expect(world.run('correct', { id, text: 'Use pnpm.' })).rejects.toMatchObject({
      conflict,
    });
    // The store has caught up by now, so only the version shown gives the change away.
    await expect(
      world.run('approve', { ids: [id], seen: { [id]: version } }),
    ).rejects.toMatchObject({ conflict });
    expect(world.read('CLAUDE.md')).toBe(RULES.replace('npm', 'yarn'));
  });

  test('other changes survive a verdict and its undo', async () => {
    const world = await worldWith({ 'CLAUDE.md': RULES });
    const { id } = await world.find('Redis');
    world.write({ 'CLAUDE.md': `Intro.\n\n${RULES}` });
    await world.run('revoke', { ids: [id] });
    world.write({ 'CLAUDE.md': `More.\n\n${world.read('CLAUDE.md')}- Last.\n` });
    await world.run('undo', {});
    expect(world.read('CLAUDE.md')).toBe(`More.\n\nIntro.\n\n${RULES}- Last.\n`);
    expect(await world.inbox()).toMatchObject([{ text: 'More.\nIntro.\nLast.' }]);
  });

  test('undo refuses a changed entry, and can then leave the file alone', async () => {
    const world = await worldWith({ 'CLAUDE.md': RULES });
    await world.run('correct', { id: (await world.find('npm')).id, text: 'Use pnpm for scripts.' });
    world.write({ 'CLAUDE.md': RULES.replace('npm', 'bun') });
    await expect(world.run('undo', {})).rejects.toMatchObject({
      conflict: { current: '- Use bun for scripts.' },
    });
    await world.run('undo', { keepFiles: true });
    expect(await world.find('bun')).toMatchObject({ status: 'unreviewed', isDiverged: false });
  });

  test('a vanished file is not made again', async () => {
    const world = await worldWith({ 'CLAUDE.md': RULES });
    const { id } = await world.find('npm');
    fs.rmSync(world.path('CLAUDE.md'));
    await expect(world.run('correct', { id, text: 'Use pnpm.' })).rejects.toMatchObject({
      conflict: { current: null },
    });
    expect(fs.existsSync(world.path('CLAUDE.md'))).toBe(false);
  });
});

describe('a write that is interrupted', () => {
  async function planned() {
    const world = await worldWith({ 'CLAUDE.md': RULES });
    const state = readState(world.store, (await world.find('npm')).id)!;
    const fields = { text: 'Use pnpm for scripts.' };
    const [plan] = await planFiles(world.context, [
      { ...Object.values(state.placements)[0]!, memory: state.id, kind: 'change', patch: fields },
    ]);
    const record = (time: number) =>
      world.store.write(() => {
        append(world.store, verdictOf({ state, decision: { verdict: 'correct', fields } }, 'a'));
        append(world.store, {
          kind: 'intent',
          id: 'i',
          scope: state.scope,
          time,
          action: 'a',
          ...plan!.write!.intent,
        });
      });
    return { world, write: plan!.write!, record };
  }

  test('after the file was replaced is settled by the next scan, and can be undone', async () => {
    const { world, write, record } = await planned();
    record(Date.now());
    replaceFile(world.path('CLAUDE.md'), write);
    await world.scan();
    expect(await world.inbox()).toEqual([]);
    await world.run('undo', {});
    expect(world.read('CLAUDE.md')).toBe(RULES);
  });

  test('before that leaves the file diverged, and not repaired unasked', async () => {
    const { world, record } = await planned();
    record(Date.now() - 60_000);
    await world.scan();
    expect(await world.find('pnpm')).toMatchObject({ isDiverged: true });
    expect(world.store.column('SELECT id FROM intents WHERE NOT is_settled')).toEqual([]);
    expect(world.read('CLAUDE.md')).toBe(RULES);
  });

  test('by an append keeps the appended line, and by another edit writes nothing', async () => {
    const { world, write } = await planned();
    world.append('CLAUDE.md', '- Late.\n');
    replaceFile(world.path('CLAUDE.md'), write);
    expect(world.read('CLAUDE.md')).toBe(`${FIXED}- Late.\n`);
    expect(() => replaceFile(world.path('CLAUDE.md'), write)).toThrow('changed while');
  });
});

test('a read-only file is not written, and takes the verdict once it can', async () => {
  const world = await worldWith({ 'CLAUDE.md': RULES });
  const { id } = await world.find('npm');
  fs.chmodSync(world.path('CLAUDE.md'), 0o444);
  expect(await world.run('correct', { id, text: 'Use pnpm for scripts.' })).toMatchObject({
    files: [{ result: 'failed', cause: 'the file is read-only' }],
    memories: [{ status: 'corrected', isDiverged: true }],
  });
  expect(world.read('CLAUDE.md')).toBe(RULES);
  fs.chmodSync(world.path('CLAUDE.md'), 0o644);
  await world.run('reapply', { ids: [id] });
  expect(world.read('CLAUDE.md')).toBe(FIXED);
});

test("Codex's memories are never written", async () => {
  const world = await worldWith({ '~/.codex/memories/MEMORY.md': '- Likes tabs.\n' });
  const { files } = await world.run('revoke', { ids: [(await world.find('tabs')).id] });
  expect(files).toMatchObject([{ result: 'skipped', readers: ['Codex'] }]);
  expect(world.read('~/.codex/memories/MEMORY.md')).toBe('- Likes tabs.\n');
});

test.each(['undo', 'restore'] as const)(
  'revoking a topic removes its index line, and %s brings back both',
  async (back) => {
    const world = emptyWorld();
    const folder = `~/.claude/projects/${encodeFolder(world.project)}/memory`;
    const index = '# Index\n\n- [Outbox](outbox.md) — not Kafka\n- [Cents](cents.md) — integers\n';
    const topic = '---\r\nname: outbox\r\ntype: project\r\n---\r\n\r\nEvents use an outbox.';
    world.write({ [`${folder}/MEMORY.md`]: index, [`${folder}/outbox.md`]: topic });
    await world.scan();
    const { id } = await world.find('Events use');

    await world.run('revoke', { ids: [id] });
    expect(fs.existsSync(world.path(`${folder}/outbox.md`))).toBe(false);
    expect(world.read(`${folder}/MEMORY.md`)).toBe('# Index\n\n- [Cents](cents.md) — integers\n');
    await (back === 'undo' ? world.run('undo', {}) : world.run('restore', { ids: [id] }));
    expect([world.read(`${folder}/MEMORY.md`), world.read(`${folder}/outbox.md`)]).toEqual([
      index,
      topic,
    ]);
    expect([await world.texts('revoked'), await world.inbox()]).toEqual([[], []]);
  },
);

test('a topic that comes back in its earlier words keeps its line ends', async () => {
  const world = emptyWorld();
  const path = `~/.claude/projects/${encodeFolder(world.project)}/memory/outbox.md`;
  const topic = '---\r\nname: outbox\r\n---\r\n\r\nEvents use an outbox.\r\n\r\nKafka is out.\r\n';
  world.write({ [path]: topic });
  await world.scan();
  const { id } = await world.find('Events use');
  await world.run('saveSnapshot', { name: 'before' });
  await world.run('correct', { id, text: 'Events are sent at once.' });
  await world.run('revoke', { ids: [id] });
  await world.run('rollBack', { scope: world.scope(), to: { snapshot: 'before' } });
  expect(world.read(path)).toBe(topic);
});

test('restore puts back a line that someone else deleted', async () => {
  const world = await worldWith({ 'CLAUDE.md': RULES });
  const { id } = await world.find('Redis');
  world.write({ 'CLAUDE.md': RULES.replace('- Cache sessions in Redis.\n', '') });
  await world.run('restore', { ids: [id] });
  expect([world.read('CLAUDE.md'), await world.inbox()]).toEqual([RULES, []]);
});

test('steps that are revoked and restored in any order stand in their old order', async () => {
  const names = ['Alpha', 'Beta', 'Gamma'];
  const order = fc.shuffledSubarray(names, { minLength: 3 });
  await fc.assert(
    fc.asyncProperty(
      order,
      order,
      fc.constantFrom('- $\n', '$.\n\n'),
      async (revoked, restored, form) => {
        const original = `# Steps\n\n${names.map((name) => form.replace('$', name)).join('')}- Last\n`;
        const world = await worldWith({ 'CLAUDE.md': original });
        for (const name of revoked)
          await world.run('revoke', { ids: [(await world.find(name)).id] });
        for (const name of restored)
          await world.run('restore', { ids: [(await world.find(name, 'revoked')).id] });
        expect(world.read('CLAUDE.md')).toBe(original);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test('restore puts a line back into the one file of two that lost it', async () => {
  const world = await worldWith({ 'CLAUDE.md': RULES, 'AGENTS.md': RULES });
  world.write({ 'CLAUDE.md': RULES.replace('- Cache sessions in Redis.\n', '') });
  await world.scan();
  await world.run('restore', { ids: [(await world.find('Redis')).id] });
  expect([world.read('CLAUDE.md'), world.read('AGENTS.md'), await world.inbox()]).toEqual([
    RULES,
    RULES,
    [],
  ]);
});

test('a table row cannot gain a cell that its table has no column for', async () => {
  const world = await worldWith({ 'CLAUDE.md': '| A | B |\n|-|-|\n| web | 80 |\n' });
  await expect(
    world.run('correct', { id: (await world.find('web')).id, text: 'x | y | z' }),
  ).rejects.toThrow('2 columns');
  await world.run('correct', { id: (await world.find('web')).id, text: '| api | 81 |' });
  expect(world.read('CLAUDE.md')).toContain('\n| api | 81 |\n');
});

describe.each(['undo', 'restore'] as const)('after other edits, %s puts an entry', (back) => {
  async function putBack(original: string, edited: string) {
    const world = await worldWith({ 'CLAUDE.md': original });
    const { id } = await world.find('Target');
    await world.run('revoke', { ids: [id] });
    world.write({ 'CLAUDE.md': edited });
    await (back === 'undo' ? world.run('undo', {}) : world.run('restore', { ids: [id] }));
    return world.read('CLAUDE.md');
  }

  test.each([
    [
      'under its own heading',
      '# Never\n\n- Skip.\n- Target\n',
      '# Never\n\n- Hurry.\n\n# Allowed\n\n- Docs.\n',
      '# Never\n\n- Hurry.\n- Target\n\n# Allowed\n\n- Docs.\n',
    ],
    [
      'in its table',
      '| A |\n|-|\n| 1 |\n| Target |\n',
      '| A |\n|-|\n| 2 |\n\nEnd.\n',
      '| A |\n|-|\n| 2 |\n| Target |\n\nEnd.\n',
    ],
    [
      'apart from an appended line',
      'First.\n\nTarget.\n',
      'First.\nScript.\n',
      'First.\n\nTarget.\n\nScript.\n',
    ],
    [
      'under its heading anew, if that is gone',
      '# Always\n\n- Test.\n\n# Never\n\n- Target\n',
      '# Always\n\n- Test.\n',
      '# Always\n\n- Test.\n\n# Never\n\n- Target\n',
    ],
    [
      'apart from a section that now says the opposite',
      '# Shop\n\n## Never\n\n- Target\n',
      '# Shop\n\n## Allowed',
      '# Shop\n\n## Allowed\n\n## Never\n\n- Target\n',
    ],
    [
      'within the parent that is left, whatever the title',
      '# Shop\n\n## Git\n\n### Never\n\n- Target\n\n## Style\n',
      '# Store\n\n## Git\n\n- Sign.\n\n## Style\n',
      '# Store\n\n## Git\n\n- Sign.\n\n### Never\n\n- Target\n\n## Style\n',
    ],
    [
      'beside its neighbour, under a parent that was renamed',
      '## Backend\n\n### Tests\n\n- Target\n- Mock.\n',
      '## Server\n\n### Tests\n\n- Mock.\n',
      '## Server\n\n### Tests\n\n- Target\n- Mock.\n',
    ],
    [
      'under the ban that stood over its table',
      'Never run these\n\n| A | B |\n|-|-|\n| Target | 80 |\n',
      '## Other\n',
      '## Other\n\n## Never run these:\n\n| A | B |\n|---|---|\n| Target | 80 |\n',
    ],
    [
      'apart from a ban that came over its neighbour',
      '## Git\n\n- Target\n- Skip.\n',
      '## Git\n\nNever do these\n\n- Skip.\n',
      '## Git\n\n- Target\n\nNever do these\n\n- Skip.\n',
    ],
    [
      'in a new table, if its own is gone',
      '## Ports\n\n| A | B |\n|-|-|\n| Target | 80 |\n',
      '## Other\n\n- Test.\n',
      '## Other\n\n- Test.\n\n## Ports\n\n| A | B |\n|---|---|\n| Target | 80 |\n',
    ],
  ])('%s', async (_, original, edited, expected) => {
    expect(await putBack(original, edited)).toBe(expected);
  });

  test('nowhere, if it stood under no heading and now would', async () => {
    await expect(putBack('Intro.\n\nTarget.\n\nEnd.\n', '# Never\n\n- Skip.\n')).rejects.toThrow(
      'has no place left',
    );
  });
});

describe('a note for agents', () => {
  test('repeats the keywords in a new section, and stands beside its entry', async () => {
    const world = await worldWith({
      'CLAUDE.md': '- All endpoints must support bulk delete.\n- Log every request.',
    });
    const { id } = await world.find('bulk');
    await world.run('correct', {
      id,
      text: 'The order list supports bulk delete.',
      note: 'only the order list, not every endpoint',
    });
    expect(world.read('CLAUDE.md')).toBe(
      '- The order list supports bulk delete.\n- Log every request.\n\n## Human corrections\n\n- bulk delete: only the order list, not every endpoint\n',
    );
    expect((await world.show(id)).notes).toMatchObject([
      { status: 'approved', author: { kind: 'person' } },
    ]);
    expect(await world.inbox()).toEqual([]);
  });

  test('joins the section that is there', async () => {
    const world = await worldWith({
      'CLAUDE.md': '- 所有接口都支持批量删除\n\n# 人工校准\n\n- 旧的说明\n\n# 其他\n',
    });
    await world.run('correct', {
      id: (await world.find('批量')).id,
      text: '订单列表可以批量删除',
      note: '只有订单列表',
    });
    expect(world.read('CLAUDE.md')).toBe(
      '- 订单列表可以批量删除\n\n# 人工校准\n\n- 旧的说明\n- 批量删除：只有订单列表\n\n# 其他\n',
    );
  });
});
