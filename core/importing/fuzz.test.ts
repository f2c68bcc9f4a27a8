/** Archives and other tools' stores, with other values in any of their fields. */
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { messageOf } from '../../shared/errors.ts';
import { neotomaIn } from '../importers/testing/neotoma.ts';
import {
  damage,
  damaged,
  fromLines,
  FUZZ_TIMEOUT,
  noise,
  readEverything,
  runs,
  toLines,
  type Damage,
} from '../testing/noise.ts';
import { archiveOf, exportOf, hashOf } from '../testing/snapshots.ts';
import { claudeSession } from '../testing/transcripts.ts';
import { emptyWorld, worldWith, type World } from '../testing/world.ts';

vi.setConfig({ testTimeout: FUZZ_TIMEOUT });

const REFUSAL = / because (it |its |line \d|row \d|\S+\[\d+\] has)/;

/** Gives the events that an import left out, or that a refused one left in. Any other failure rejects. */
async function strayEvents(world: World, name: string, trust = true) {
  const input = { path: world.path(name), trust };
  try {
    await world.run('import', input);
  } catch (error) {
    if (!REFUSAL.test(messageOf(error))) throw error;
    return world.store.value('SELECT count(*) FROM events');
  }
  await readEverything(world);
  return (await world.run('previewImport', input)).events;
}

async function archivedEvents() {
  const world = await worldWith({ 'CLAUDE.md': '- Use npm\n- Use tabs\n' });
  claudeSession({ home: world.home, cwd: world.project })
    .say('Never push.')
    .bash('ls', 'a')
    .compact('We talked.');
  await world.scan();
  await world.add('Port 3000', { name: 'port' });
  await world.run('correct', { id: (await world.find('npm')).id, text: 'Use pnpm' });
  await world.run('revoke', { ids: [(await world.find('tabs')).id] });
  await world.run('undo', {});
  return (await exportOf(world, { conversations: true })).text;
}

test('an archive with sound checksums and any fields replaced is imported whole, or refused', async () => {
  const events = fromLines(await archivedEvents())
    .slice(1, -1)
    .map(({ crc: _crc, ...event }) => event);
  await fc.assert(
    fc.asyncProperty(damage(1), fc.boolean(), async (changes, trust) => {
      const world = emptyWorld();
      const lines = damaged(events, changes).map((line) => ({ kind: null, ...Object(line) }));
      world.write({ '~/a.jsonl': archiveOf(lines) });
      expect(await strayEvents(world, '~/a.jsonl', trust)).toBe(0);
    }),
    runs(15),
  );
});

test('an archive with any byte changed is refused', async () => {
  const bytes = Buffer.from((await archivedEvents()).trimEnd());
  const world = emptyWorld();
  // The one that is left out only changes the case of a checksum's digits.
  const bits = fc.constantFrom(0, 1, 2, 3, 4, 6, 7);
  const empty = await hashOf(world);
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(bytes.length - 1)), bits, async (at, bit) => {
      world.write({ '~/a.jsonl': Buffer.from(bytes.with(at, bytes[at]! ^ (1 << bit))) });
      await expect(
        world.run('import', { path: world.path('~/a.jsonl'), trust: true }),
      ).rejects.toMatchObject({ code: 'bad-file' });
    }),
    runs(25),
  );
  expect(await hashOf(world)).toBe(empty);
});

const SOURCES: Record<string, (world: World, changes: Damage) => void> = {
  'graph.jsonl'(world, changes) {
    const entity = (name: string) => ({
      type: 'entity',
      name,
      entityType: 'person',
      observations: ['Likes tea', 'Is new'],
    });
    const relation = { type: 'relation', from: 'Ada', to: 'Bo', relationType: 'works_with' };
    world.write({
      '~/graph.jsonl': toLines([entity('Ada'), ...damaged([entity('Bo'), relation], changes)]),
    });
  },
  'agent.af'(world, changes) {
    const block = {
      id: 'b',
      label: 'human',
      value: 'Likes tea',
      description: 'The user',
      updated_at: '2026-01-05T10:00:00',
    };
    const file = {
      agents: [{ name: 'Sam', block_ids: ['b'] }],
      blocks: [block],
      created_at: '2026-01-05',
    };
    world.write({ '~/agent.af': JSON.stringify(damaged(file, changes)) });
  },
  neotoma(world, changes) {
    const source = neotomaIn(world.path('~/neotoma'));
    const rows = damaged(
      {
        first: { name: 'Fees', status: 'open', tags: ['a'], due: '2026-01-05' },
        second: { title: 'Costs', _deleted: false },
        columns: {
          observed_at: '2026-02-01T00:00:00Z',
          source_priority: 5,
          provenance: { client_name: 'codex' },
        },
        policies: {
          merge_policies: {
            tags: { strategy: 'merge_array' },
            status: { strategy: 'highest_priority', tie_breaker: 'observed_at' },
          },
        },
        label: 'PART_OF',
      },
      changes,
    );
    const cell = (value: unknown) =>
      typeof value === 'string' ? value : JSON.stringify(value ?? null);
    const { observed_at, source_priority, provenance } = Object(rows.columns);
    source.observe('task:a', cell(rows.first));
    source.observe('task:a', cell(rows.second), {
      observed_at: cell(observed_at),
      source_priority: cell(source_priority),
      provenance: cell(provenance),
    });
    source.observe('note:b', { text: 'Likes tea' });
    source.relate('note:b', cell(rows.label), 'task:a');
    source.insert('schema_registry', {
      entity_type: 'task',
      reducer_config: cell(rows.policies),
      active: 1,
      scope: 'global',
    });
  },
};

test.each(Object.keys(SOURCES))(
  '%s with any fields replaced is imported whole, or refused',
  (name) =>
    fc.assert(
      fc.asyncProperty(damage(2), async (changes) => {
        const world = emptyWorld();
        SOURCES[name]!(world, changes);
        expect(await strayEvents(world, `~/${name}`)).toBe(0);
      }),
      runs(6),
    ),
);

test.each([
  ['~/list.md', '~/list.md'],
  ['~/letta/system/human.md', '~/letta'],
])('any text in %s is imported whole, or refused', (file, source) =>
  fc.assert(
    fc.asyncProperty(noise, async (text) => {
      const world = emptyWorld();
      world.write({ [file]: text });
      expect(await strayEvents(world, source)).toBe(0);
    }),
    runs(3),
  ),
);
