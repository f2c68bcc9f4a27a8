import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '../../../shared/errors.ts';
import type { Environment } from '../../environment.ts';
import { asName } from '../../json.ts';
import type { Transcript, TranscriptListing } from '../transcript.ts';
import { listSessions, type SessionRow } from './database.ts';
import { databaseFile, dataFolder } from './paths.ts';
import { ABANDONED_MS, BYTES_PER_MESSAGE, readSession, SETTLING_MS } from './session.ts';

export function listTranscripts(environment: Environment): TranscriptListing {
  const file = databaseFile(environment);
  const nothing = { transcripts: [], folders: [dirname(file)], problems: [] };
  if (!existsSync(file)) {
    const path = join(dataFolder(environment), 'storage', 'message');
    const cause = 'This version of OpenCode keeps its sessions in files, which cannot be read';
    return existsSync(path) ? { ...nothing, problems: [{ path, cause }] } : nothing;
  }
  try {
    const sessions = listSessions(file);
    return { ...nothing, transcripts: sessions.map((session) => transcriptOf(file, session)) };
  } catch (error) {
    const cause = `OpenCode's database cannot be read: ${messageOf(error)}`;
    return { ...nothing, problems: [{ path: file, cause }] };
  }
}

function transcriptOf(file: string, session: SessionRow): Transcript {
  const { id, messages, updatedAt, lastMessageAt, lastParts } = session;
  return {
    key: `${file}#${id}`,
    bytes: messages * BYTES_PER_MESSAGE,
    modifiedAt: Math.max(updatedAt, lastMessageAt ?? 0),
    stamp: [messages, updatedAt, lastMessageAt, lastParts, ageOf(lastMessageAt ?? updatedAt)].join(
      ':',
    ),
    folder: () => asName(session.directory),
    read: (cursor) => readSession(file, session, cursor),
  };
}

/** A last message can become readable by time alone, or by a write that its own row does not show. */
function ageOf(lastMessageAt: number): string {
  const now = Date.now();
  if (now - lastMessageAt <= SETTLING_MS) return String(now);
  return now - lastMessageAt > ABANDONED_MS ? 'old' : 'settled';
}
