/** An event cannot change, so one that may not count as written is replaced under its own id. */
import type { MemoryEvent, StoredEvent } from './events.ts';
import { eventId } from './ids.ts';
import { supersededBy } from './order.ts';
import type { Blank, StandIn } from './purge-events.ts';

/** The id follows from the content, so two machines that replace an event agree. */
export function standInFor(event: MemoryEvent | Blank, isUntrusted?: true): StandIn {
  const { scope, time, memory, action } = event;
  const content = JSON.stringify(
    Object.entries(event)
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
  const id = eventId(time, 'stand-in', String(isUntrusted), content);
  return { kind: 'stand-in', id, scope, time, memory, action, event, isUntrusted };
}

export function blankFor(event: MemoryEvent | Blank): Blank {
  const { id, scope, time, memory } = event;
  return { kind: 'blank', id, scope, time, memory, supersedes: supersededBy(event) };
}

/** The events as they count. The original outranks a stand-in, and a trusted one an untrusted one. */
export function withStandIns(events: StoredEvent[]): StoredEvent[] {
  const standIns = events.filter((event) => event.kind === 'stand-in');
  if (standIns.length === 0) return events;
  const byId = new Map(
    events.filter(({ kind }) => kind !== 'stand-in').map((event) => [event.id, event]),
  );
  const rankOf = ({ isUntrusted, id }: StandIn): string => `${Number(!!isUntrusted)}${id}`;
  for (const { event } of standIns.sort((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1)))
    if ((byId.get(event.id)?.kind ?? 'erased') === 'erased') byId.set(event.id, event);
  return [...byId.values()];
}

export function innerOf<Event extends StoredEvent>(
  event: Event,
): Exclude<Event, StandIn> | StandIn['event'] {
  return event.kind === 'stand-in' ? event.event : (event as Exclude<Event, StandIn>);
}
