/**
 * Imports other tools' sample stores into a scratch store, and compares the memories with the
 * tools' own answers: `npm run evaluate:stores -- FOLDER`.
 */
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { labelInWords } from '../core/importers/holdings.ts';
import { readForeign } from '../core/importers/index.ts';
import { commit } from '../core/ledger/commit.ts';
import { call } from '../core/operations.ts';
import { PERSONAL, type Fields } from '../shared/model.ts';
import type { MemoryDetail } from '../shared/views.ts';
import { createScratch } from './scratch.ts';

type Values = Record<string, unknown>;

interface NeotomaAnswers {
  entities: {
    entity_id: string;
    scenario?: string;
    listed: boolean;
    api_snapshot: { snapshot: Values; raw_fragments?: Values };
  }[];
  relationships: {
    relationship_type: string;
    source_entity_id: string;
    target_entity_id: string;
  }[];
}

interface Graph {
  entities: { name: string; observations: string[] }[];
  relations: { from: string; to: string; relationType: string }[];
}

/** Neotoma answers from caches that a merge leaves stale. `FORMAT.md` gives what a replay finds. */
const AFTER_THE_MERGE = {
  survivor: 'ent_eb014452d75147b28544ba12',
  values: { name: 'T Renn', email: 'trenn@example.test', country: 'Portugal', platform: 'chat' },
  relation: 'T Renn | member of | ',
};

const [folder] = process.argv.slice(2);
if (folder === undefined) {
  console.error('Usage: npm run evaluate:stores -- FOLDER');
  process.exit(2);
}
const pathOf = (name: string): string => resolve(join(folder, name));
const answersIn = (name: string): unknown => JSON.parse(readFileSync(pathOf(name), 'utf8'));

compareNeotoma(await imported('neotoma.db'), answersIn('neotoma.expected.json') as NeotomaAnswers);
compareGraph(await imported('memory.jsonl'), answersIn('memory.expected.json') as Graph);

async function imported(name: string): Promise<MemoryDetail[]> {
  const scratch = createScratch();
  const { context } = scratch;
  try {
    const read = async (): Promise<string[]> => {
      const { events } = await readForeign(context, { path: pathOf(name) }, PERSONAL);
      await commit(context.store, events);
      return events.map(({ id }) => id);
    };
    compare(`${name}, events of a second import`, await read(), await read());
    const { memories } = await call(context, 'list', { status: 'unreviewed', limit: 200 });
    return await Promise.all(memories.map(({ id }) => call(context, 'show', { id })));
  } finally {
    scratch.remove();
  }
}

function compareNeotoma(
  memories: MemoryDetail[],
  { entities, relationships }: NeotomaAnswers,
): void {
  const expected = new Map(
    entities
      .filter(({ listed }) => listed)
      .map(({ entity_id, api_snapshot: { snapshot, raw_fragments } }) => {
        const moved = entity_id === AFTER_THE_MERGE.survivor ? AFTER_THE_MERGE.values : {};
        return [entity_id, asFields({ ...snapshot, ...raw_fragments, ...moved })];
      }),
  );
  const valuesOf = ({ text, textField, fields }: MemoryDetail): Fields => ({
    ...fields,
    [textField ?? 'text']: text,
  });
  compare('Neotoma, entities', [...expected.values()], memories.map(valuesOf));

  const nameOf = (id: string): string | null | undefined =>
    memories.find((memory) => isDeepStrictEqual(valuesOf(memory), expected.get(id)))?.name;
  const listed = relationships.map(({ source_entity_id, relationship_type, target_entity_id }) =>
    edge(nameOf(source_entity_id), relationship_type, nameOf(target_entity_id)),
  );
  const found = edgesOf(memories);
  const moved = found.find(
    (each) => each.startsWith(AFTER_THE_MERGE.relation) && !listed.includes(each),
  );
  compare('Neotoma, relations', [...listed, moved ?? AFTER_THE_MERGE.relation], found);
}

function compareGraph(memories: MemoryDetail[], { entities, relations }: Graph): void {
  const named = memories.filter(({ name }) => name !== null);
  const observations = entities.flatMap(({ name, observations: texts }) =>
    texts.map((text) => edge(`${name}: ${text}`, 'is about', name)),
  );
  compare(
    'server-memory, entities',
    entities.map(({ name }) => name),
    named.map(({ name }) => name),
  );
  compare(
    'server-memory, observations',
    observations,
    edgesOf(memories.filter(({ name }) => name === null)),
  );
  compare(
    'server-memory, relations',
    relations.map(({ from, relationType, to }) => edge(from, relationType, to)),
    edgesOf(named),
  );
}

function asFields(values: Values): Fields {
  return Object.fromEntries(
    Object.entries(values).map(([field, value]) => [
      field,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]),
  );
}

function edge(
  from: string | null | undefined,
  label: string,
  to: string | null | undefined,
): string {
  return [from, labelInWords(label), to].join(' | ');
}

function edgesOf(memories: MemoryDetail[]): string[] {
  return memories.flatMap(({ name, text, relations }) =>
    relations
      .filter(({ direction }) => direction === 'out')
      .map(({ label, memory }) => edge(name ?? text, label, memory.name)),
  );
}

function compare<Item>(what: string, expected: Item[], found: Item[]): void {
  const lacking = (items: Item[], others: Item[]): Item[] =>
    items.filter((item) => !others.some((other) => isDeepStrictEqual(item, other)));
  const [missing, extra] = [lacking(expected, found), lacking(found, expected)];
  console.log(`${what}: ${expected.length - missing.length} of ${expected.length} as expected`);
  for (const item of missing) console.log(`  missing ${JSON.stringify(item)}`);
  for (const item of extra) console.log(`  unexpected ${JSON.stringify(item)}`);
  if (missing.length + extra.length > 0 || expected.length !== found.length) process.exitCode = 1;
}
