import { join, resolve } from 'node:path';
import type { Environment } from '../../environment.ts';

export const CONFIG_NAMES = ['opencode.json', 'opencode.jsonc'];

export function configFolder({ home, variables }: Environment): string {
  return join(variables.XDG_CONFIG_HOME || join(home, '.config'), 'opencode');
}

export function dataFolder({ home, variables }: Environment): string {
  return join(variables.XDG_DATA_HOME || join(home, '.local', 'share'), 'opencode');
}

export function databaseFile(environment: Environment): string {
  return resolve(dataFolder(environment), environment.variables.OPENCODE_DB || 'opencode.db');
}
