/** Every query on OpenCode's database. It also holds credentials, so only three tables are named. */
import { statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { asText, isObject, parseJson, type Json } from '../../json.ts';

export interface SessionRow {
  id: string;
  parent: string | null;
  directory: string;
  title: string;
  updatedAt: number;
  /** Whether a model has answered in it, as far as the session's own row tells. */
  wasUsed: number;
  messages: number;
  lastMessageAt: number | null;
  lastParts: number;
}

/** A message's place in its session. */
export interface Position {
  createdAt: number;
  id: string;
}

export interface MessageRow extends Position {
  updatedAt: number;
  /** Absent if the row is corrupt. */
  info?: Json;
}

export interface Tables {
  sessions(): SessionRow[];
  messagesAfter(session: string, position: Position, limit: number): MessageRow[];
  message(id: string): MessageRow | undefined;
  hasParts(message: string): boolean;
  /** A corrupt part is undefined. */
  parts(message: string): (Json | undefined)[];
}

type StoredMessage = Omit<MessageRow, 'info'> & { data: unknown };

const MESSAGE = `SELECT id, CAST(time_created AS INTEGER) AS createdAt,
  CAST(time_updated AS INTEGER) AS updatedAt, data FROM message`;

/** File times are coarse, so a write just after another may leave them as they were. */
const TIME_RESOLUTION_MS = 2000;
const lastListings = new Map<string, { stamp: string; sessions: SessionRow[] }>();

/**
 * Even a read-only connection touches the files beside the database, which wakes whoever watches
 * the folder and has them list again. So an unchanged database is not opened twice.
 */
export function listSessions(file: string): SessionRow[] {
  const files = [file, `${file}-wal`]
    .flatMap((path) => statSync(path, { throwIfNoEntry: false }) ?? [])
    .filter(({ size }) => size > 0);
  const stamp = files.map(({ size, mtimeMs }) => `${size}:${mtimeMs}`).join();
  const last = lastListings.get(file);
  if (last?.stamp === stamp) return last.sessions;
  const sessions = withTables(file, (tables) => tables.sessions());
  if (files.every(({ mtimeMs }) => Math.abs(Date.now() - mtimeMs) > TIME_RESOLUTION_MS)) {
    lastListings.set(file, { stamp, sessions });
  }
  return sessions;
}

/** The connection is brief, since a reader that lingers keeps OpenCode from shrinking its log. */
export function withTables<Value>(file: string, use: (tables: Tables) => Value): Value {
  const database = new Database(file, { readonly: true, fileMustExist: true, timeout: 500 });
  try {
    return database.transaction(() => use(tablesOf(database)))();
  } finally {
    database.close();
  }
}

/** Preparing the statements is also what finds a schema that has changed. */
function tablesOf(database: Database.Database): Tables {
  const after = database.prepare<[string, number, string, number], StoredMessage>(
    `${MESSAGE} WHERE session_id = ? AND (time_created, id) > (?, ?) ORDER BY time_created, id LIMIT ?`,
  );
  const byId = database.prepare<[string], StoredMessage>(`${MESSAGE} WHERE id = ?`);
  const parts = database.prepare('SELECT data FROM part WHERE message_id = ? ORDER BY id').pluck();
  const anyPart = database.prepare('SELECT 1 FROM part WHERE message_id = ? LIMIT 1');
  return {
    hasParts: (message) => anyPart.get(message) !== undefined,
    sessions: () => sessionsOf(database),
    messagesAfter: (session, { createdAt, id }, limit) =>
      after.all(session, createdAt, id, limit).map(toMessage),
    message: (id) => byId.all(id).map(toMessage)[0],
    parts: (message) => parts.all(message).map(parseData),
  };
}

/** Of the messages it touches only their index, and each session's last row. */
function sessionsOf(database: Database.Database): SessionRow[] {
  const countsTokens = database
    .prepare("SELECT 1 FROM pragma_table_info('session') WHERE name = 'tokens_input'")
    .get();
  return database
    .prepare<[], SessionRow>(
      `SELECT id, parent_id AS parent, directory, title, CAST(time_updated AS INTEGER) AS updatedAt,
         ${countsTokens ? 'tokens_input > 0' : '0'} AS wasUsed,
         (SELECT count(*) FROM message WHERE session_id = session.id) AS messages,
         (SELECT CAST(time_updated AS INTEGER) FROM message WHERE session_id = session.id
           ORDER BY time_created DESC, id DESC LIMIT 1) AS lastMessageAt,
         (SELECT count(*) FROM part WHERE message_id = (SELECT id FROM message
           WHERE session_id = session.id ORDER BY time_created DESC, id DESC LIMIT 1)) AS lastParts
       FROM session`,
    )
    .all();
}

function toMessage({ data, ...row }: StoredMessage): MessageRow {
  return { ...row, info: parseData(data) };
}

function parseData(data: unknown): Json | undefined {
  const parsed = parseJson(asText(data));
  return isObject(parsed) ? parsed : undefined;
}
