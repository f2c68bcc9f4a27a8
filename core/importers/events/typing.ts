/** Fits another tool's types to the store's. */
import { PERSONAL, type Fields, type MemoryType } from '../../../shared/model.ts';
import { hasEvent } from '../../ledger/chain.ts';
import type { TypeDefinition } from '../../ledger/events.ts';
import { eventId } from '../../ledger/ids.ts';
import type { Store } from '../../ledger/store.ts';
import { LIMITS } from '../../limits.ts';
import { allTypes, checkFields } from '../../memories/types.ts';
import type { Entity } from '../holdings.ts';
import type { Tally } from '../notes.ts';
import { qualified } from './safe.ts';

const BUILT_IN_FOR = new Map([
  ['', 'fact'],
  ['note', 'fact'],
  ['contact', 'person'],
  ['convention', 'rule'],
  ['todo', 'task'],
]);

export function withStoreTypes(store: Store, entities: Entity[], tally: Tally): Entity[] {
  const types = new Map(allTypes(store).map((type) => [type.name, type]));
  return entities.map((entity) => {
    // Mapping comes first, so that defining a type later does not change where a new copy goes.
    const name = BUILT_IN_FOR.get(entity.type) ?? entity.type;
    const type = types.get(name);
    const setAside = new Set<string>();
    const versions = entity.versions.map((version) =>
      type ? { ...version, fields: fitted(version.fields, type, setAside, tally) } : version,
    );
    return { ...entity, type: name, versions };
  });
}

/** A value that the type would refuse goes to a field of its own, until a valid one replaces it. */
function fitted(fields: Fields, type: MemoryType, setAside: Set<string>, tally: Tally): Fields {
  const entries = Object.entries(fields).flatMap(([field, value]): [string, string][] => {
    if (!Object.hasOwn(type.fields, field)) return [[field, value]];
    const isValid = isAccepted(type, { [field]: value });
    if (isValid && !setAside.has(field)) return [[field, value]];
    const spare = qualified(field, 'imported');
    setAside.add(field);
    if (!isValid) tally.count(`Values that a ${type.name} does not take, kept in "${spare}"`);
    return [
      [field, isValid ? value : ''],
      [spare, isValid ? '' : value],
    ];
  });
  return Object.fromEntries(entries);
}

function isAccepted(type: MemoryType, fields: Fields): boolean {
  try {
    checkFields(type, fields);
    return true;
  } catch {
    return false;
  }
}

/** Their time is the earliest there is, so that any definition by the person stands. */
export function typeDefinitions(store: Store, entities: Entity[]): TypeDefinition[] {
  const known = new Set(allTypes(store).map(({ name }) => name));
  return [...Map.groupBy(entities, ({ type }) => type)].flatMap(([name, members]) => {
    const used = members.flatMap(({ versions }) =>
      versions.flatMap(({ fields }) => Object.keys(fields)),
    );
    const names = [...new Set(used)].filter((field) => field !== 'text').sort();
    const fields = Object.fromEntries(
      names.slice(0, LIMITS.fieldsPerMemory).map((field) => [field, 'text' as const]),
    );
    const id = eventId(0, 'imported type', name, JSON.stringify(fields));
    if (known.has(name) && !hasEvent(store, id)) return [];
    return { kind: 'type', id, scope: PERSONAL, time: 0, name, fields } as const;
  });
}
