import { dirname, join } from 'node:path';
import { listFolder } from '../../disk.ts';
import type { Environment } from '../../environment.ts';
import { fileTranscript, mayBeLive } from '../reading/file-transcript.ts';
import { findInLines } from '../reading/first-line.ts';
import { asName, type Json } from '../../json.ts';
import type { Transcript, TranscriptListing } from '../transcript.ts';
import { codexFormat, payloadOf } from './format.ts';
import { folderIn } from './messages.ts';
import { codexHome } from './paths.ts';

const DAY = 24 * 60 * 60 * 1000;

export function listTranscripts(environment: Environment): TranscriptListing {
  const home = codexHome(environment);
  const root = join(home, 'sessions');
  const current = rolloutsIn(root);
  // A resumed session goes on in the folder of the day that it began.
  const live = current.filter(mayBeLive).map(({ key }) => dirname(key));
  const days = [-DAY, 0, DAY].flatMap((shift) => foldersOfDay(root, new Date(Date.now() + shift)));
  return {
    transcripts: [...current, ...rolloutsIn(join(home, 'archived_sessions'))],
    folders: [...new Set([root, ...days, ...live])],
    problems: [],
  };
}

function foldersOfDay(root: string, date: Date): string[] {
  const names = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((number) =>
    String(number).padStart(2, '0'),
  );
  return names.map((_, index) => join(root, ...names.slice(0, index + 1)));
}

function rolloutsIn(folder: string): Transcript[] {
  const entries = listFolder(folder);
  const names = new Set(entries.map(({ name }) => name));
  return entries.flatMap((entry) => {
    const { name } = entry;
    const path = join(folder, name);
    if (entry.isDirectory()) return rolloutsIn(path);
    const isOnlyCompressed = name.endsWith('.jsonl.zst') && !names.has(name.replace(/\.zst$/, ''));
    if (!name.endsWith('.jsonl') && !isOnlyCompressed) return [];
    return rolloutAt(path);
  });
}

export function rolloutAt(path: string): Transcript[] {
  return fileTranscript(path, codexFormat, () => findInLines(path, folderOfLine));
}

function folderOfLine(line: Json): string | undefined {
  const payload = payloadOf(line);
  return asName(payload.cwd) ?? folderIn(payload);
}
