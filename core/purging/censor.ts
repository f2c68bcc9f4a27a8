/** What becomes of an event under the purges in force. The same rule cleans the ledger and guards its door. */
import type {
  Content,
  LedgerEvent,
  MemoryEvent,
  Removal,
  Sighting,
  StoredEvent,
} from '../ledger/events.ts';
import { eventId, idOf } from '../ledger/ids.ts';
import type { Blank } from '../ledger/purge-events.ts';
import type { Passage } from '../ledger/session-events.ts';
import { blankFor, standInFor } from '../ledger/stand-ins.ts';
import { repack, sessionIdOf, unpack } from '../sessions/passage.ts';
import type { SessionRecord } from '../sessions/records.ts';
import { PURGED } from './fingerprints.ts';
import type { Purged } from './purged.ts';

type Inner = MemoryEvent | Blank;

/** The event itself if it may stay, else what takes its place, if anything. */
export function censored(all: Purged, event: LedgerEvent): LedgerEvent | undefined {
  if (event.kind === 'tombstone') return event;
  const purged = all.within(event.scope);
  if (purged.projects.has(event.scope) || purged.memories.has(event.memory ?? '')) return undefined;
  switch (event.kind) {
    case 'passage':
      return censoredPassage(purged, event);
    case 'project':
    case 'type':
    case 'dismissal':
    case 'outcome':
      return event;
    case 'intent':
      if (event.splices.some(({ memory }) => purged.memories.has(memory))) return undefined;
      return purged.scrub(event) === event ? event : undefined;
    case 'source':
    case 'edit':
      return purged.scrub(event) === event ? event : undefined;
    default: {
      const [inner, isUntrusted] =
        event.kind === 'stand-in' ? [event.event, event.isUntrusted] : [event];
      const left = censoredChange(purged, inner);
      return left === inner ? event : left && standInFor(left, isUntrusted);
    }
  }
}

/** The version of a memory that the event puts forward, if any. */
export function contentIn(
  event: StoredEvent,
): (Partial<Content> & Pick<Content, 'fields'>) | undefined {
  if (event.kind === 'type') return undefined;
  return 'keeps' in event ? event.keeps : 'fields' in event ? event : undefined;
}

/** A file whose name holds the text is not followed either. */
export function holdsPurgedVersion(purged: Purged, event: StoredEvent): boolean {
  const content = contentIn(event);
  const path =
    event.kind === 'entry' ? event.place.path : event.kind === 'history' ? event.path : '';
  return (
    content !== undefined &&
    (purged.isIn(event.scope, content) || purged.within(event.scope).scrub(path) !== path)
  );
}

/** A version that holds the text goes whole, so that no memory ever says a placeholder. */
function censoredChange(purged: Purged, event: Inner): Inner | undefined {
  if (holdsPurgedVersion(purged, event)) {
    if (event.kind === 'history') return undefined;
    return event.kind === 'entry' ? purged.scrub(departureOf(event)) : blankFor(event);
  }
  if (event.kind === 'relation' && purged.memories.has(event.to)) return blankFor(event);
  if (event.kind === 'origin' && event.trail.some(({ jump }) => purged.sessions.has(jump.session)))
    return undefined;
  if ('said' in event && purged.sessions.has(event.said.jump.session)) {
    // The summary has the session's title, and perhaps a question from it.
    const said = { ...event.said, summary: 'said', text: PURGED, focus: undefined };
    if (event.said.text !== said.text || event.said.summary !== said.summary)
      return purged.scrub({ ...event, said });
  }

  const scrubbed = event.kind === 'origin' ? purged.scrubQuotes(event) : purged.scrub(event);
  return scrubbed !== event && scrubbed.kind === 'removal'
    ? { ...scrubbed, gap: { ...scrubbed.gap, isLossy: true } }
    : scrubbed;
}

/** The entry is no longer followed in its file, as if it were on another branch. */
function departureOf(entry: Sighting): Removal {
  const { id, scope, time, memory, supersedes, place, source } = entry;
  return {
    kind: 'removal',
    id,
    scope,
    time,
    memory,
    actor: { kind: 'unknown' },
    supersedes,
    place,
    source,
    via: 'switch',
    gap: {
      line: 0,
      removed: '',
      inserted: '',
      above: ['', 0],
      below: ['', 0],
      isLossy: true,
    },
  };
}

/** A fork repeats a record with its id and time. */
export function recordKey({ id, time }: SessionRecord): string {
  return idOf(id, time);
}

function censoredPassage(purged: Purged, passage: Passage): Passage | undefined {
  const { harness, facts } = passage;
  const isOfPurged = (id?: string): boolean =>
    id !== undefined && purged.sessions.has(sessionIdOf(harness, id));
  if (isOfPurged(facts.nativeId) || isOfPurged(facts.parent)) return undefined;

  const all = unpack(passage);
  const own =
    purged.records.size > 0 ? all.filter((each) => !purged.records.has(recordKey(each))) : all;
  const [records, scrubbedFacts] = [purged.scrubQuotes(own), purged.scrub(facts)];
  if (records === own && own.length === all.length && scrubbedFacts === facts) return passage;
  const id = eventId(passage.time, 'purged', passage.id, JSON.stringify(records));
  return repack({ ...passage, id, facts: scrubbedFacts }, records);
}
