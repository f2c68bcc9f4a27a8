import Database from 'better-sqlite3';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importingWorld } from '../testing/importing.ts';
import { neotomaIn } from '../testing/neotoma.ts';

const CORRECTION = { source_priority: 1000 };
const DELETE = [{ _deleted: true, deleted_by: 'first' }, CORRECTION] as const;
const RESTORE = [{ _deleted: false, restored_by: 'first' }, { source_priority: 1001 }] as const;

async function setUp() {
  const world = await importingWorld();
  const folder = world.path('~/neotoma');
  return { world, folder, neotoma: neotomaIn(folder), bring: () => world.bring({ path: folder }) };
}

test('history keeps its times and authors, and the source stays as it was', async () => {
  const { world, folder, neotoma, bring } = await setUp();
  neotoma.observe('decision:1', { title: 'Queue', choice: 'Redis', status: 'open' });
  neotoma.observe(
    'decision:1',
    { choice: 'Postgres' },
    { provenance: { client_name: 'claude-code' } },
  );
  neotoma.observe('decision:1', { status: null }, { ...CORRECTION, provenance: null });
  const bytes = () =>
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'hex')]);
  const before = bytes();

  const { events } = await bring();
  const queue = await world.named('Queue');
  expect(queue).toMatchObject({
    type: 'decision',
    text: 'Postgres',
    textField: 'choice',
    status: 'unreviewed',
  });
  expect(queue.fields).toEqual({ title: 'Queue', choice: 'Postgres' });
  expect(queue.timeline.map(({ time, actor, summary }) => [time, actor.name, summary])).toEqual([
    ['2026-01-05T10:00:00.000Z', 'Codex', 'first wrote it, imported from Neotoma'],
    ['2026-01-05T10:01:00.000Z', 'Claude Code', 'changed it, imported from Neotoma'],
    ['2026-01-05T10:02:00.000Z', undefined, 'changed it, imported from Neotoma'],
  ]);
  expect(JSON.stringify(events)).not.toContain('never-to-be-read');
  expect(bytes()).toEqual(before);
  expect((await bring()).added).toBe(0);
});

test('a closed database gets no files beside it, and an older copy adds nothing', async () => {
  const { world, neotoma, bring } = await setUp();
  neotoma.observe('note:1', { title: 'Port', content: 'Staging is on 8080' });
  neotoma.database.pragma('wal_checkpoint(TRUNCATE)');
  const older = readFileSync(neotoma.path);
  await world.importFile('old/copy.db', older);
  expect(readdirSync(world.path('~/old'))).toEqual(['copy.db']);

  neotoma.observe('note:1', { title: 'Staging port', content: 'Staging is on 9090' });
  expect((await bring()).added).toBe(1);
  expect((await world.importFile('old/copy.db', older)).added).toBe(0);
  expect(await world.texts()).toEqual(['Staging is on 9090']);
});

test("current values follow Neotoma's policies, and what lost stays in the history", async () => {
  const { world, neotoma, bring } = await setUp();
  const merge_policies = {
    rule: { strategy: 'highest_priority' },
    areas: { strategy: 'merge_array' },
    owner: { strategy: 'most_specific' },
  };
  neotoma.insert('schema_registry', {
    entity_type: 'guide',
    reducer_config: { merge_policies },
    active: 1,
    scope: 'global',
  });
  const high = { source_priority: 200 };
  neotoma.observe(
    'guide:1',
    { name: 'Errors', rule: 'Return them', areas: ['api'], owner: 'core' },
    { ...high, specificity_score: 1 },
  );
  neotoma.observe('guide:1', { rule: 'Throw them', areas: ['scripts'], owner: 'web' });
  neotoma.observe('guide:1', { areas: ['worker'] }, high);
  neotoma.observe('place:1', { name: 'Office', floor: 2 });
  neotoma.observe('place:1', { floor: 3 });
  neotoma.insert('entity_snapshots', {
    entity_id: 'place:1',
    snapshot: { floor: 2 },
    observation_count: 2,
  });
  await bring();

  const guide = await world.named('Errors');
  expect(guide.fields).toEqual({
    name: 'Errors',
    rule: 'Return them',
    areas: '["worker","api"]',
    owner: 'core',
  });
  expect(guide.timeline.map(({ after }) => after.text)).toContain('Throw them');
  expect(guide.undeclaredFields).toEqual([]);
  expect((await world.named('Office')).fields.floor).toBe('2');
});

test('deletes and restores arrive the same at once or one import at a time', async () => {
  for (const isStepwise of [false, true]) {
    const { world, neotoma, bring } = await setUp();
    const steps = [
      () => neotoma.observe('task:gone', { title: 'Gone' }),
      () => neotoma.observe('task:back', { title: 'Back', status: 'open' }),
      () => neotoma.observe('task:gone', ...DELETE),
      () => neotoma.observe('task:gone', { status: 'done' }),
      () => neotoma.observe('task:back', ...DELETE),
      () => neotoma.observe('task:back', ...RESTORE),
      () => neotoma.observe('task:back', ...DELETE),
    ];
    for (const step of steps) {
      step();
      if (isStepwise) await bring();
    }
    await bring();
    expect(await world.texts('removed')).toEqual(['Gone']);
    expect(await world.list('unreviewed')).toMatchObject([
      { text: 'Back', fields: { status: 'open' } },
    ]);
    expect((await bring()).added).toBe(0);
    expect((await world.run('verify', {})).problems).toEqual([]);
  }
});

test('a delete does not take away what the person approved', async () => {
  const { world, neotoma, bring } = await setUp();
  neotoma.observe('note:1', { title: 'Port', content: 'Staging is on 8080' });
  await bring();
  await world.run('approve', { ids: [(await world.named('Port')).id] });
  neotoma.observe('note:1', ...DELETE);
  expect((await bring()).notes.join()).toContain('Deletions not followed');
  expect(await world.texts('approved')).toEqual(['Staging is on 8080']);
});

test('a merge since the last import moves values to the survivor without undoing newer ones', async () => {
  const { world, neotoma, bring } = await setUp();
  neotoma.observe('service:old', { name: 'Billing v1', owner: 'core', region: 'eu' });
  neotoma.observe('service:new', { name: 'Billing', owner: 'payments' });
  neotoma.insert('entity_snapshots', {
    entity_id: 'service:new',
    snapshot: { name: 'Billing' },
    observation_count: 1,
  });
  await bring();
  neotoma.merge('service:old', 'service:new');
  await bring();

  expect((await world.named('Billing')).fields).toEqual({
    name: 'Billing',
    owner: 'payments',
    region: 'eu',
  });
  expect(await world.texts('removed')).toEqual(['Billing v1']);
  expect((await bring()).added).toBe(0);
});

test('fragments, relations, refused values, secrets and several users', async () => {
  const { world, neotoma, bring } = await setUp();
  neotoma.observe('task:1', { title: 'Ship', status: 'pending', password: 'hunter2hunter2' });
  neotoma.observe('task:1', { title: 'Ship', status: 'done' }, { user_id: 'second' });
  neotoma.observe('project:1', { name: 'Shop' });
  neotoma.observe('conversation:1', { title: 'A chat' });
  const fragment = { id: 'f', entity_id: 'task:1', fragment_key: 'size', fragment_value: '3' };
  neotoma.insert('raw_fragments', { ...fragment, created_at: neotoma.nextTime() });
  neotoma.relate('task:1', 'PART_OF', 'project:1');
  neotoma.relate('task:1', 'BLOCKS', 'project:1');
  neotoma.relate('task:1', 'BLOCKS', 'project:1', { ...CORRECTION, metadata: { _deleted: true } });
  const { notes } = await bring();

  const task = await world.named('Ship');
  expect(task.fields).toEqual({
    title: 'Ship',
    'status (imported)': 'pending',
    password: '[redacted]',
    size: '3',
  });
  expect(task.relations).toMatchObject([
    { label: 'part of', memory: { name: 'Shop', type: 'project' } },
  ]);
  expect((await world.named('Ship (2)')).fields.status).toBe('done');
  expect(await world.list()).toHaveLength(3);
  expect(notes.join()).toContain('2 users');
  expect((await bring()).added).toBe(0);
});

test('text that the person revoked is held, though it was written before the verdict', async () => {
  const { world, neotoma, bring } = await setUp();
  await world.run('revoke', { ids: [(await world.add('Deploy on Fridays without review')).id] });
  neotoma.observe('note:1', { title: 'Deploys', content: 'Deploy on Mondays after review' });
  neotoma.observe('note:1', { content: 'Deploy on Fridays without review' });
  await bring();
  expect(await world.named('Deploys')).toMatchObject({
    text: 'Deploy on Mondays after review',
    heldCount: 1,
  });
});

test('what cannot be read is refused with its cause', async () => {
  const { world, neotoma, bring } = await setUp();
  neotoma.observe('note:1', { title: 'Fine' });
  neotoma.observe('note:2', `${'a'.repeat(32)}:${'b'.repeat(32)}:c0ffee`);
  await expect(bring()).rejects.toThrow('it is encrypted (row 2 of the table observations)');
  neotoma.database.exec(`UPDATE observations SET fields = '{"title' WHERE entity_id = 'note:2'`);
  await expect(bring()).rejects.toThrow('row 2 of the table observations has damaged JSON');

  neotoma.database.pragma('wal_checkpoint(TRUNCATE)');
  const cut = readFileSync(neotoma.path).subarray(0, 10_000);
  await expect(world.importFile('cut.db', cut)).rejects.toThrow(/cut\.db.*cut off or damaged/);
  new Database(world.path('~/other.db')).exec('CREATE TABLE songs (title)').close();
  await expect(world.bring({ path: world.path('~/other.db') })).rejects.toThrow("not Neotoma's");
});
