/** The events of one reading, as they are put together. */
import type { Relation, Retraction, StoredEvent, Write } from '../../ledger/events.ts';
import type { Store } from '../../ledger/store.ts';
import type { MemoryState } from '../../state/state.ts';
import type { Step } from '../holdings.ts';
import type { Tally } from '../notes.ts';
import { placedId } from './ids.ts';

type Change = Write | Retraction | Relation;

export interface Draft {
  store: Store;
  scope: string;
  imported: NonNullable<Write['imported']>;
  now: number;
  tally: Tally;
  events: Change[];
  /** Of the memories that this reading has added to. */
  heads: Map<string, string[]>;
}

/** The memory that an entity's events go to. */
export interface Target {
  /** What the entity is in every reading, whatever memory it goes to. */
  identity: string;
  memory: string;
  scope: string;
  name: string | undefined;
  /** Absent for a new memory. */
  state: MemoryState | undefined;
}

export function keepEarlier({ events }: Draft, event: StoredEvent): void {
  if (event.kind === 'write' || event.kind === 'retraction' || event.kind === 'relation')
    events.push(event);
}

/** The common part of an event that follows all that its memory has. */
export function nextChange(
  { heads, now }: Draft,
  { memory, scope, state }: Target,
  stem: string,
  { time, author }: Step,
): Pick<Change, 'id' | 'scope' | 'time' | 'memory' | 'actor' | 'supersedes'> {
  const survivor = state?.id ?? memory;
  const supersedes = heads.get(survivor) ?? state?.heads ?? [];
  const id = placedId(stem, memory, supersedes);
  heads.set(survivor, [id]);
  return {
    id,
    scope,
    // A time in the future would carry every later verdict on the memory there with it.
    time:
      time === undefined
        ? Math.max(now, state?.lastEventAt ?? 0)
        : Math.max(0, Math.min(time, now)),
    memory,
    actor: author ?? { kind: 'unknown' },
    supersedes,
  };
}
