import { join } from 'node:path';
import { listFolder, readJson } from '../../disk.ts';
import type { Environment } from '../../environment.ts';
import { asRecord } from '../../json.ts';
import { firstWorkingFolder } from '../records.ts';
import { configFolder, stateFile } from './paths.ts';

export function workingFolders(environment: Environment): string[] {
  const projects = join(configFolder(environment), 'projects');
  const transcripts = listFolder(projects).flatMap((project) =>
    listFolder(join(projects, project.name))
      .filter(({ name }) => name.endsWith('.jsonl'))
      .map(({ name }) => join(projects, project.name, name)),
  );
  return [
    ...Object.keys(asRecord(readJson(stateFile(environment)).projects)),
    ...transcripts.flatMap((transcript) => firstWorkingFolder(transcript) ?? []),
  ];
}
