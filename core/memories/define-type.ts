import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL, type MemoryType } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { append } from '../ledger/commit.ts';
import { eventId } from '../ledger/ids.ts';
import { BUILT_IN, tidyName } from './types.ts';

export function defineType({ store }: Context, input: Input<'defineType'>): MemoryType {
  const name = tidyName(input.name, 'A type name').toLowerCase();
  if (BUILT_IN.some((type) => type.name === name)) {
    throw new MemoscopeError(
      'refused',
      `"${name}" is built in and cannot be redefined. Choose another name.`,
    );
  }
  const fields = Object.fromEntries(
    Object.entries(input.fields).map(([field, schema]) => [
      tidyName(field, 'A field name'),
      schema,
    ]),
  );
  store.write(() => {
    const previous = store.value<number>(
      'SELECT time FROM types JOIN events ON id = event WHERE name = ?',
      name,
    );
    const time = Math.max(Date.now(), (previous ?? 0) + 1);
    append(store, { kind: 'type', id: eventId(time), scope: PERSONAL, time, name, fields });
  });
  return { name, fields };
}
