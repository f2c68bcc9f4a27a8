import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, orNothing, readText } from '../../disk.ts';
import type { Environment } from '../../environment.ts';
import { firstWorkingFolder, readColumn } from '../records.ts';
import { codexHome } from './paths.ts';

function trustedProjects(folder: string): string[] {
  const tables = (readText(join(folder, 'config.toml')) ?? '').matchAll(
    /^\[projects\.(?:(".*")|'(.*)')\]/gm,
  );
  return Array.from(tables, ([, quoted = '', literal]) => {
    return literal ?? orNothing(() => JSON.parse(quoted) as string) ?? '';
  });
}

export function workingFolders(environment: Environment): string[] {
  const folder = codexHome(environment);
  const sessions = join(folder, 'sessions');
  const rollouts =
    orNothing(() => readdirSync(sessions, { recursive: true, encoding: 'utf8' })) ?? [];
  return [
    ...trustedProjects(folder),
    ...listFolder(folder)
      .filter(({ name }) => /^state_\d+\.sqlite$/.test(name))
      .flatMap(({ name }) => readColumn(join(folder, name), 'SELECT DISTINCT cwd FROM threads')),
    ...rollouts
      .filter((path) => path.endsWith('.jsonl'))
      .flatMap((path) => firstWorkingFolder(join(sessions, path)) ?? []),
  ];
}
