import { join } from 'node:path';
import { listFolder } from '../../disk.ts';
import type { Environment } from '../../environment.ts';
import { fileTranscript, mayBeLive } from '../reading/file-transcript.ts';
import { findInLines } from '../reading/first-line.ts';
import { asName } from '../../json.ts';
import type { Transcript, TranscriptListing } from '../transcript.ts';
import { claudeFormat } from './format.ts';
import { configFolder } from './paths.ts';

/** The harness's own calls, such as the summarizer's, which repeat the conversation. */
const SIDE_CALL = /^agent-a(compact|prompt_suggestion)-/;

export function listTranscripts(environment: Environment): TranscriptListing {
  const root = join(configFolder(environment), 'projects');
  const listing: TranscriptListing = { transcripts: [], folders: [root], problems: [] };
  for (const entry of listFolder(root)) {
    if (!entry.isFile()) addProject(join(root, entry.name), listing);
  }
  return { ...listing, folders: [...new Set(listing.folders)] };
}

function addProject(project: string, listing: TranscriptListing): void {
  listing.folders.push(project);
  for (const entry of listFolder(project)) {
    const path = join(project, entry.name);
    if (entry.isDirectory()) addSubagents(join(path, 'subagents'), listing);
    else if (isTranscript(entry.name)) {
      for (const transcript of transcriptAt(path)) {
        listing.transcripts.push(transcript);
        if (mayBeLive(transcript) && !entry.name.startsWith('agent-')) {
          const session = path.slice(0, -'.jsonl'.length);
          listing.folders.push(session, join(session, 'subagents'));
        }
      }
    }
  }
}

function addSubagents(folder: string, listing: TranscriptListing): void {
  for (const entry of listFolder(folder)) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) addSubagents(path, listing);
    else if (entry.name.startsWith('agent-') && isTranscript(entry.name)) {
      const found = transcriptAt(path);
      listing.transcripts.push(...found);
      if (found.some(mayBeLive)) listing.folders.push(folder);
    }
  }
}

function isTranscript(name: string): boolean {
  return name.endsWith('.jsonl') && !SIDE_CALL.test(name);
}

export function transcriptAt(path: string): Transcript[] {
  return fileTranscript(path, claudeFormat, () => findInLines(path, ({ cwd }) => asName(cwd)));
}
