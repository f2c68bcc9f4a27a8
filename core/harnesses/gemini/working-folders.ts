import { join } from 'node:path';
import { listFolder, readText } from '../../disk.ts';
import type { Environment } from '../../environment.ts';

export function workingFolders({ home }: Environment): string[] {
  const projects = join(home, '.gemini', 'tmp');
  return listFolder(projects).flatMap(
    ({ name }) => readText(join(projects, name, '.project_root'))?.trim() ?? [],
  );
}
