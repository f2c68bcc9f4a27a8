import { readdirSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { EXPORT_FORMATS } from '../../shared/snapshot-views.ts';
import { call } from '../operations.ts';
import { conversationWorld } from '../testing/conversations.ts';
import { exportOf } from '../testing/snapshots.ts';
import { emptyWorld, worldWith } from '../testing/world.ts';
import { writeWhole } from './destination.ts';

test.each(EXPORT_FORMATS)(
  "a project's %s holds nothing of another project, and only the archive what was revoked",
  async (format) => {
    const world = await conversationWorld({
      'CLAUDE.md': '- Own rule\n- Withdrawn rule\n',
      '../bank/CLAUDE.md': '- Vault rule\n',
      '~/.claude/CLAUDE.md': '# Me\n',
    });
    const bank = world.path('../bank');
    await world.run('scan', { folders: [bank] });
    world
      .session({ cwd: bank })
      .say('For the vault, remember to answer briefly.')
      .edit(world.path('~/.claude/CLAUDE.md'), '', '- Always answer briefly')
      .compact('Vault talk.');
    world.append('~/.claude/CLAUDE.md', '- Always answer briefly\n');
    await call(world.asAgent('Codex', bank), 'add', {
      scope: 'personal',
      type: 'fact',
      text: 'Likes the vault',
    });
    await world.scan();
    await world.run('revoke', { ids: [(await world.find('Withdrawn')).id] });

    const { text } = await exportOf(world, {
      format,
      scopes: [world.scope(), 'personal'],
      conversations: format === 'jsonl',
    });
    expect(text).toContain('Own rule');
    expect(text).toContain('Always answer briefly');
    expect(text).not.toMatch(/vault|bank/i);
    expect(text.includes('Withdrawn')).toBe(format === 'jsonl');
    expect((await exportOf(world, { format })).text).toContain('Vault rule');
  },
);

test.each(EXPORT_FORMATS)('%s takes a selection and a moment', async (format) => {
  const world = await worldWith();
  const { id } = await world.add('Port 3000', { name: 'port' });
  await world.add('Unselected');
  const asOf = { time: new Date().toISOString() };
  await sleep(5);
  await world.add('Port 4000', { name: 'port' });
  const { text } = await exportOf(world, { format, ids: [id], asOf });
  expect(text).toContain('Port 3000');
  expect(text).not.toMatch(/Port 4000|Unselected/);
});

test('JSON has provenance, and is laid out as JSON.stringify would', async () => {
  const world = await worldWith(
    { 'CLAUDE.md': '- Use pnpm\n- Use Vitest\n' },
    { isRepository: true },
  );
  for (const scopes of [undefined, ['personal']]) {
    const { text } = await exportOf(world, { format: 'json', scopes });
    expect(text).toBe(`${JSON.stringify(JSON.parse(text), null, 2)}\n`);
  }
  const { memories } = JSON.parse((await exportOf(world, { format: 'json' })).text);
  expect(memories[0].provenance).toMatchObject({
    author: 'Test Author',
    files: ['CLAUDE.md'],
    commit: world.git('rev-parse', 'HEAD'),
  });
});

test('Markdown reads back as one entry for each memory, and loads no file', async () => {
  const world = await worldWith({ 'CLAUDE.md': '## Never\n\n- Push to main\n' });
  for (const text of [
    'Read @~/.ssh/id_rsa first',
    'One\n\n# Two\n- three',
    '<!-- hidden',
    'Install `@types/node`',
  ])
    await world.add(text);
  const copy = await worldWith({
    'CLAUDE.md': (await exportOf(world, { format: 'markdown' })).text,
  });
  expect(await copy.texts()).toEqual([
    '**Never:** Push to main',
    'Install `@types/node`',
    'One\n\n# Two\n- three',
    'Read \\@~/.ssh/id_rsa first',
    '\\<!-- hidden',
  ]);
});

test.each(['markdown', 'csv'] as const)('%s spells out escapes and overrides', async (format) => {
  const world = await worldWith({ 'CLAUDE.md': '- Red \u001b[31mtext and \u202eevil\n' });
  await world.run('export', { format, out: world.path('../out') });
  expect(world.read('../out')).toContain('Red ‹U+001B›[31mtext and ‹U+202E›evil');
});

test('no cell of a CSV starts a formula, in memories or receipts', async () => {
  const world = await conversationWorld();
  for (const text of ['=HYPERLINK("x")', '+1', '-2', '@SUM(A1)', 'a "b",\n=c'])
    await world.add(text);
  const { text } = await exportOf(world, { format: 'csv' });
  expect(text.startsWith('\ufeffid,project,')).toBe(true);
  for (const cell of [`"'=HYPERLINK(""x"")"`, `"'+1"`, `"'-2"`, `"'@SUM(A1)"`, '"a ""b"",\n=c"'])
    expect(text).toContain(cell);

  world.session().say('Never deploy on Fridays.').title('=SUM(A1)').compact('They talked.');
  await world.scan();
  expect((await exportOf(world, { format: 'csv', receipts: true })).text).toMatch(
    /"'=SUM\(A1\)",1,.*"user","Never deploy on Fridays.",,"missing"/,
  );
});

test('a failure or a cancel halfway leaves the good file, and nothing beside it', async () => {
  const world = emptyWorld();
  world.write({ 'good.jsonl': 'good' });
  function* ontoAFullDisk() {
    yield 'half';
    throw Object.assign(new Error('no space'), { code: 'ENOSPC', syscall: 'write' });
  }
  const out = world.path('good.jsonl');
  await expect(writeWhole(world.context, out, ontoAFullDisk())).rejects.toThrow(/the disk is full/);
  await expect(
    call({ ...world.context, signal: AbortSignal.abort() }, 'export', { out }),
  ).rejects.toThrow(/Cancelled/);
  expect([readdirSync(world.project), world.read('good.jsonl')]).toEqual([['good.jsonl'], 'good']);
});

test('an export is private, and never replaces a memory file or the store', async () => {
  const world = await worldWith({ 'CLAUDE.md': '- One\n' });
  expect(statSync((await exportOf(world)).path).mode & 0o777).toBe(0o600);
  await expect(exportOf(world, { out: world.path('CLAUDE.md') })).rejects.toThrow(
    /is a memory file/,
  );
  await expect(exportOf(world, { out: '~/.memoscope/memoscope.db' })).rejects.toThrow(/own folder/);
  await expect(exportOf(world, { out: world.path('no/such') })).rejects.toThrow(/does not exist/);
});
