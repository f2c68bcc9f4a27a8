import { badFile } from '../archive/read.ts';
import type { Context } from '../context.ts';
import type { ForeignReading, ForeignSource } from './foreign.ts';

export function readForeign(
  _context: Context,
  source: ForeignSource,
  _scope: string,
): Promise<ForeignReading> {
  return Promise.reject(badFile('path' in source ? source.path : 'The text', 'it is no archive'));
}
