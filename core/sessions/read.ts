/** Sessions as the store lists them. */
import { MemoscopeError } from '../../shared/errors.ts';
import type { SessionName } from '../../shared/session-views.ts';
import { HARNESSES } from '../harnesses/index.ts';
import type { Store } from '../ledger/store.ts';

export interface Session {
  id: string;
  harness: string;
  nativeId: string;
  scope: string;
  title: string;
  startedAt: number;
  lastAt: number;
  records: number;
  parent: string | null;
  parentCall: string | null;
  forkOf: string | null;
  /** The compaction that it starts with: it is a fork, and another session has what came before. */
  opensWith: string | null;
  contextWindow: number | null;
  /** Its transcript records which instruction files were loaded. */
  hasLoads: number;
  /** Not null where only the records that an archive cited are here. */
  excerpt: number | null;
}

const LIVE_MS = 30 * 60_000;

export const IS_LIVE = `last_at > unixepoch() * 1000 - ${LIVE_MS}`;

/** The condition on a row with a `scope` that its project's conversations are not left out. */
export const IS_SHOWN =
  "scope NOT IN (SELECT value FROM settings, json_each(settings.json) WHERE name = 'leftOut')";

export function findSessions(
  store: Store,
  clauses: string,
  ...parameters: (string | number)[]
): Session[] {
  return store.all<Session>(
    `SELECT id, harness, native_id AS nativeId, scope, started_at AS startedAt, last_at AS lastAt,
       coalesce(title, first_words, 'Untitled session') AS title, records, parent,
       parent_call AS parentCall, fork_of AS forkOf, opens_with AS opensWith,
       context_window AS contextWindow, has_loads AS hasLoads, excerpt
     FROM sessions WHERE ${IS_SHOWN} AND ${clauses}`,
    ...parameters,
  );
}

export function sessionById(store: Store, id: string | null): Session | undefined {
  return id === null ? undefined : findSessions(store, 'id = ?', id)[0];
}

/** By Memoscope's id or the harness's, whole or shortened. */
export function resolveSession(store: Store, typed: string): Session {
  const [start, end] = [typed.trim(), `${typed.trim()}~`];
  const [exact] = findSessions(store, '? IN (id, native_id)', start);
  const [session, another] = exact
    ? [exact]
    : findSessions(store, 'native_id BETWEEN ? AND ? LIMIT 2', start, end);
  if (another)
    throw new MemoscopeError(
      'invalid',
      `More than one session starts with "${typed}". Give more of it.`,
    );
  if (session) return session;
  throw new MemoscopeError('not-found', `No session has the id "${typed}".`);
}

/** The session first, then its subagents and theirs. */
export function withSubagents(store: Store, id: string): string[] {
  const all = new Set([id]);
  for (const parent of all)
    for (const child of store.column<string>('SELECT id FROM sessions WHERE parent = ?', parent))
      all.add(child);
  return [...all];
}

/** A condition and its parameters, for a query on rows with a `scope`. */
export function inScopes(scopes: string[] | undefined): [clause: string, ...parameters: string[]] {
  return scopes ? ['scope IN (SELECT value FROM json_each(?))', JSON.stringify(scopes)] : ['true'];
}

export function isLive({ lastAt }: Session): boolean {
  return Date.now() - lastAt < LIVE_MS;
}

export function harnessName(id: string): string {
  return HARNESSES.find((harness) => harness.id === id)?.name ?? id.toUpperCase();
}

export function nameOf({ id, nativeId, harness, title }: Session): SessionName {
  return { id, nativeId, harness, harnessName: harnessName(harness), title };
}
