import type { Environment } from '../../environment.ts';
import { readColumn } from '../records.ts';
import { databaseFile } from './paths.ts';

export function workingFolders(environment: Environment): string[] {
  // The same database holds credentials. Only the session table is read.
  return readColumn(databaseFile(environment), 'SELECT DISTINCT directory FROM session');
}
