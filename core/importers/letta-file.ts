/** Letta's agent files. They also hold messages and credentials, so only blocks are looked at. */
import { asList, asName, asRecord, asText, isObject, type Json } from '../json.ts';
import { entryType } from '../markdown/entry-type.ts';
import type { Entity, Holdings } from './holdings.ts';
import { checkCount, SOURCE_LIMITS } from './limits.ts';
import { createTally } from './notes.ts';

/** Letta Code generates this block, as a listing of the others. */
export const LISTING_LABEL = 'memory_filesystem';

interface Block {
  /** "blocks[2]" */
  where: string;
  block: unknown;
  agent: string | undefined;
}

/** The first format is one agent with `core_memory`. The second has `agents` that share `blocks`. */
export function isAgentFile(value: unknown): value is Json {
  if (!isObject(value)) return false;
  const isLabelled = (block: unknown): boolean => isObject(block) && 'label' in block;
  return (
    Array.isArray(value.core_memory) ||
    (Array.isArray(value.blocks) && (Array.isArray(value.agents) || value.blocks.some(isLabelled)))
  );
}

export function readAgentFile(file: Json): Holdings {
  const tally = createTally();
  const blocks = blocksOf(file);
  checkCount(blocks.length, SOURCE_LIMITS.records, 'blocks');
  const entities = blocks.flatMap(({ where, block, agent }): Entity[] => {
    const { label, value, description, updated_at, is_deleted } = asRecord(block);
    if (typeof label !== 'string' || typeof value !== 'string')
      throw new Error(`${where} has no text for "label" and "value"`);
    if (value.trim() === '' || is_deleted === true || label === LISTING_LABEL) {
      tally.count('Empty, deleted or generated blocks left out');
      return [];
    }
    // Block ids are numbered afresh in each export, and nearly every agent has a `persona`.
    const name = agent === undefined ? label : `${agent.trim()}/${label.trim()}`;
    const version = {
      time: timeOf(updated_at) ?? timeOf(file.created_at),
      author: agent === undefined ? undefined : ({ kind: 'agent', name: agent } as const),
      fields: { text: value, description: asText(description) },
    };
    return [{ key: name, name, type: entryType(label, undefined, []), versions: [version] }];
  });
  return { source: 'Letta agent file', tool: 'Letta', entities, links: [], notes: tally.notes() };
}

function blocksOf(file: Json): Block[] {
  const agents = asList(file.agents).map(asRecord);
  // A shared block goes by the first agent that has it.
  const owners = new Map(
    agents.toReversed().flatMap(({ block_ids, name }) => {
      return asList(block_ids).map((id) => [id, asName(name)] as const);
    }),
  );
  const listed = (path: string, list: unknown, name?: unknown): Block[] =>
    asList(list).map((block, index) => ({
      where: `${path}[${index}]`,
      block,
      agent: asName(name) ?? owners.get(asRecord(block).id),
    }));
  return [
    ...listed('core_memory', file.core_memory, file.name),
    ...listed('blocks', file.blocks),
    ...agents.flatMap(({ memory_blocks, name }, index) =>
      listed(`agents[${index}].memory_blocks`, memory_blocks, name),
    ),
  ];
}

/** Letta's times are UTC, also where they name no zone. */
function timeOf(value: unknown): number | undefined {
  const stamp = asText(value);
  const time = Date.parse(/T[\d:.]+$/.test(stamp) ? `${stamp}Z` : stamp);
  return Number.isNaN(time) ? undefined : time;
}
