import { join } from 'node:path';
import type { Environment } from '../../environment.ts';

export const DOC_NAMES = ['AGENTS.override.md', 'AGENTS.md'];

export function codexHome({ home, variables }: Environment): string {
  return variables.CODEX_HOME || join(home, '.codex');
}
