import { dirname, join } from 'node:path';
import { listFolder } from '../../disk.ts';
import type { Environment } from '../../environment.ts';
import { fileTranscript, mayBeLive } from '../reading/file-transcript.ts';
import type { Transcript, TranscriptListing } from '../transcript.ts';
import { cursorFormat } from './format.ts';
import { folderOfSlug, projectsFolder } from './paths.ts';

export function listTranscripts(environment: Environment): TranscriptListing {
  const root = projectsFolder(environment);
  const folders = [root];
  const transcripts = listFolder(root).flatMap(({ name: slug }) => {
    const folder = join(root, slug, 'agent-transcripts');
    folders.push(dirname(folder), folder);
    let project: string | undefined;
    return transcriptsIn(folder, () => (project ??= folderOfSlug(slug, environment)));
  });
  const live = transcripts.filter(mayBeLive).map(({ key }) => dirname(key));
  return { transcripts, folders: [...new Set([...folders, ...live])], problems: [] };
}

function transcriptsIn(folder: string, project: () => string | undefined): Transcript[] {
  return listFolder(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return transcriptsIn(path, project);
    return entry.name.endsWith('.jsonl') ? fileTranscript(path, cursorFormat, project) : [];
  });
}
