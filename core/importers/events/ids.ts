/**
 * An imported event's id is three digests: of the entity, of the version, and of its place in this
 * store. The first two let a later reading find it, even once it is purged. The third keeps two
 * machines that placed it differently from having different events under one id.
 */
import type { StoredEvent } from '../../ledger/events.ts';
import { idOf } from '../../ledger/ids.ts';
import { eventById } from '../../ledger/read.ts';
import type { Store } from '../../ledger/store.ts';
import { codeMarksIn, textKey } from '../../text/keys.ts';

type Parts = (string | number)[];

/** In base 36, so that the three together are as long as any other event's id. */
function digest(digits: number, parts: Parts): string {
  return BigInt(`0x${idOf(...parts)}`)
    .toString(36)
    .padStart(digits, '0')
    .slice(-digits);
}

export function identityOf(...entity: Parts): string {
  return digest(13, entity);
}

export function stemOf(identity: string, ...version: Parts): string {
  return identity + digest(10, version);
}

export function placedId(stem: string, memory: string, supersedes: string[]): string {
  return stem + digest(6, [memory, ...supersedes]);
}

/** An event that an earlier import made for this identity or stem. */
export function earlierEvent(store: Store, start: string): StoredEvent | undefined {
  const id = store.value<string>(
    'SELECT id FROM events WHERE id > ? AND id < ?',
    start,
    `${start}~`,
  );
  return id === undefined ? undefined : eventById(store, id);
}

export function identityOfText(scope: string, text: string): string {
  const marks = codeMarksIn(text);
  // The key alone stands for a text whose code has nothing that it drops.
  return identityOf(textKey(scope, text), ...(/[A-Z.!]/.test(marks) ? [marks] : []));
}
