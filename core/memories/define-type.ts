import type { Input } from '../../shared/api.ts';
import { isBuiltIn } from '../../shared/built-in-types.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL, type MemoryType } from '../../shared/model.ts';
import { plural } from '../../shared/text.ts';
import type { Context } from '../context.ts';
import { append } from '../ledger/commit.ts';
import type { TypeDefinition } from '../ledger/events.ts';
import { eventId } from '../ledger/ids.ts';
import type { Store } from '../ledger/store.ts';
import { IS_IN_USE } from '../state/read.ts';
import { tidyName, typeNamed } from './types.ts';

export function defineType({ store }: Context, input: Input<'defineType'>): MemoryType {
  const name = ownName(input.name);
  const fields = Object.fromEntries(
    Object.entries(input.fields).map(([field, schema]) => [
      tidyName(field, 'A field name'),
      schema,
    ]),
  );
  store.write(() => record(store, { name, fields }));
  return { name, fields };
}

export function forgetType({ store }: Context, input: Input<'forgetType'>): MemoryType {
  return store.write(() => {
    const type = typeNamed(store, ownName(input.name));
    const sql = `SELECT sum(count) FROM memory_counts WHERE type = ? AND ${IS_IN_USE}`;
    const count = store.value<number | null>(sql, type.name);
    if (count)
      throw new MemoscopeError(
        'refused',
        `"${type.name}" is the type of ${plural(count, 'memory', 'memories')} in use, so it was kept.`,
      );
    record(store, { name: type.name, fields: {}, isRemoved: true });
    return type;
  });
}

function ownName(typed: string): string {
  const name = tidyName(typed, 'A type name').toLowerCase();
  if (!isBuiltIn(name)) return name;
  throw new MemoscopeError(
    'refused',
    `"${name}" is built in, and cannot be redefined or forgotten.`,
  );
}

function record(store: Store, type: Pick<TypeDefinition, 'name' | 'fields' | 'isRemoved'>): void {
  const sql = 'SELECT time FROM types JOIN events ON id = event WHERE name = ?';
  const time = Math.max(Date.now(), (store.value<number>(sql, type.name) ?? 0) + 1);
  append(store, { kind: 'type', id: eventId(time), scope: PERSONAL, time, ...type });
}
