/** The JSON lines of `@modelcontextprotocol/server-memory`, which have no ids, times or authors. */
import { isObject, parseJson, type Json } from '../json.ts';
import { labelInWords, type Entity, type Holdings, type Link } from './holdings.ts';
import { checkCount, SOURCE_LIMITS } from './limits.ts';
import { READING, type Pace } from './pace.ts';
import { LINE_END } from './source-text.ts';

export function isGraphRecord(value: unknown): value is Json {
  return isObject(value) && (value.type === 'entity' || value.type === 'relation');
}

/**
 * Each observation is a memory of its own, so that it can be revoked alone. Its text opens with
 * the entity's name, because "Is active" says nothing by itself, and many entities may say it.
 */
export async function readServerMemory(text: string, pace: Pace): Promise<Holdings> {
  const entities = new Map<string, Entity>();
  const links: Link[] = [];
  await pace(READING, text.split(LINE_END), (line, index) => {
    if (line.trim() === '') return;
    const where = `line ${index + 1}`;
    const record = parseJson(line);
    if (record === undefined) throw new Error(`its JSON is cut off or damaged at ${where}`);
    if (!isGraphRecord(record)) throw new Error(`${where} is neither an entity nor a relation`);
    const textAt = (field: string): string => {
      const value = record[field];
      if (typeof value !== 'string') throw new Error(`${where} has no text for "${field}"`);
      return value;
    };

    if (record.type === 'relation') {
      const label = labelInWords(textAt('relationType'));
      links.push({ from: keyOf(textAt('from')), label, to: keyOf(textAt('to')) });
    } else {
      const [name, type] = [textAt('name'), textAt('entityType')];
      const key = keyOf(name);
      if (!entities.has(key)) entities.set(key, { key, type, name, versions: [{ fields: {} }] });
      for (const observation of observationsOf(record, where)) {
        const from = keyOf(name, observation);
        const fields = { text: `${name}: ${observation.trim()}` };
        entities.set(from, { key: from, type: 'fact', versions: [{ fields }] });
        links.push({ from, label: 'is about', to: key });
      }
    }
    checkCount(links.length, SOURCE_LIMITS.records, 'observations and relations');
    checkCount(entities.size, SOURCE_LIMITS.records, 'entities and observations');
  });
  const holdings = { entities: [...entities.values()], links, notes: [] };
  return { source: 'server-memory file', tool: 'server-memory', ...holdings };
}

function keyOf(...parts: string[]): string {
  return JSON.stringify(parts);
}

function observationsOf({ observations }: Json, where: string): string[] {
  if (!Array.isArray(observations) || !observations.every((each) => typeof each === 'string'))
    throw new Error(`${where} has no list of texts for "observations"`);
  checkCount(observations.length, SOURCE_LIMITS.records, 'observations and relations');
  return observations.filter((observation) => observation.trim() !== '');
}
