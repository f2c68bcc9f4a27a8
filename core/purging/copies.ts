/** The records of a session that other sessions have too, or may get. */
import { DAY_MS } from '../../shared/time.ts';
import type { Store } from '../ledger/store.ts';
import { passagesOf, recordsAt } from '../sessions/passage.ts';
import { PROXY_HARNESS, withdrawnBy, type SessionRecord } from '../sessions/records.ts';
import { recordKey } from './censor.ts';

interface Neighbour {
  records: SessionRecord[];
  isOlder: boolean;
}

/** More than a context window holds. Every write to the store reads these keys. */
const MOST_IN_CONTEXT = 2000;

/** As keys. What it has from the session that it was forked from stays there. */
export function copiedRecords(store: Store, id: string): string[] {
  const own = recordsOf(store, id);
  const harness = store.value<string>('SELECT harness FROM sessions WHERE id = ?', id);
  const neighbours = store
    .all<{ id: string; isOlder: number }>(
      `SELECT other.id, other.started_at < own.started_at AS isOlder
       FROM sessions other JOIN sessions own USING (scope, harness)
       WHERE own.id = ? AND other.id <> own.id AND other.started_at <= own.last_at AND other.last_at >= own.started_at - ?`,
      id,
      harness === PROXY_HARNESS ? DAY_MS : 0,
    )
    .map((other) => ({ records: recordsOf(store, other.id), isOlder: other.isOlder === 1 }));
  return harness === PROXY_HARNESS ? misfiled(own, neighbours) : inForks(own, neighbours);
}

function recordsOf(store: Store, session: string): SessionRecord[] {
  return passagesOf(store, session).flatMap((seq) => recordsAt(store, seq));
}

function keysOf(records: SessionRecord[]): Set<string> {
  return new Set(records.map(recordKey));
}

/** A fork copies what is in context, and may be made or first read after the purge. */
function inForks(own: SessionRecord[], neighbours: Neighbour[]): string[] {
  const promptsOf = (records: SessionRecord[]): Set<string> =>
    keysOf(records.filter(({ kind }) => kind === 'prompt'));
  const prompts = promptsOf(own);
  // Nothing marks a fork, but it has a message of its own.
  const isOrigin = ({ records, isOlder }: Neighbour): boolean => {
    const theirs = promptsOf(records);
    return isOlder || (theirs.size < prompts.size && theirs.isSubsetOf(prompts));
  };
  const heldBy = (some: Neighbour[]): Set<string> => keysOf(some.flatMap(({ records }) => records));
  const start = Math.max(
    0,
    own.findLastIndex(({ kind }) => kind === 'compaction'),
  );
  const inContext = keysOf(own.slice(start).slice(-MOST_IN_CONTEXT));
  const copied = keysOf(own).intersection(heldBy(neighbours));
  return [...copied.union(inContext).difference(heldBy(neighbours.filter(isOrigin)))];
}

/** Until two chats that open alike part ways, the proxy takes one's message for an edit in the other. */
function misfiled(own: SessionRecord[], neighbours: Neighbour[]): string[] {
  const texts = new Set(own.flatMap((record) => ('text' in record ? record.text : [])));
  return neighbours.flatMap(({ records }) => {
    const withdrawn = new Set(records.flatMap(withdrawnBy));
    return records
      .filter((record) => withdrawn.has(record.id) && 'text' in record && texts.has(record.text))
      .map(recordKey);
  });
}
