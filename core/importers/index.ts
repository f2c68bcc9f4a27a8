/** Reads what another memory tool holds. It writes nothing, to the store or to the source. */
import { basename } from 'node:path';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Context } from '../context.ts';
import { causeOf } from '../files/text-file.ts';
import { typeNames } from '../memories/types.ts';
import { toEvents } from './events/index.ts';
import type { ForeignReading, ForeignSource } from './foreign.ts';
import type { Holdings } from './holdings.ts';
import { readSource } from './recognise.ts';

export async function readForeign(
  { store }: Context,
  source: ForeignSource,
  scope: string,
): Promise<ForeignReading> {
  const file = 'path' in source ? basename(source.path) : undefined;
  return toEvents(store, checkedHoldings(source, typeNames(store)), scope, file);
}

function checkedHoldings(source: ForeignSource, knownTypes: string[]): Holdings {
  try {
    return readSource(source, knownTypes);
  } catch (error) {
    const name = 'path' in source ? source.path : 'The text';
    throw new MemoscopeError('bad-file', `${name} cannot be imported, because ${causeOf(error)}.`);
  }
}
