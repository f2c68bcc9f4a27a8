/** Reads what another memory tool holds. It writes nothing, to the store or to the source. */
import { basename } from 'node:path';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Context } from '../context.ts';
import { causeOf } from '../files/text-file.ts';
import { typeNames } from '../memories/types.ts';
import { toEvents } from './events/index.ts';
import type { ForeignReading, ForeignSource } from './foreign.ts';
import type { Holdings } from './holdings.ts';
import { paceOf, type Pace } from './pace.ts';
import { readSource } from './recognise.ts';

export async function readForeign(
  context: Context,
  source: ForeignSource,
  scope: string,
): Promise<ForeignReading> {
  const file = 'path' in source ? basename(source.path) : undefined;
  const { store } = context;
  const pace = paceOf(context);
  return toEvents(store, await checkedHoldings(source, typeNames(store), pace), scope, file, pace);
}

async function checkedHoldings(
  source: ForeignSource,
  knownTypes: string[],
  pace: Pace,
): Promise<Holdings> {
  try {
    return await readSource(source, knownTypes, pace);
  } catch (error) {
    if (error instanceof MemoscopeError && error.code === 'cancelled') throw error;
    const name = 'path' in source ? source.path : 'The text';
    throw new MemoscopeError('bad-file', `${name} cannot be imported, because ${causeOf(error)}.`);
  }
}
