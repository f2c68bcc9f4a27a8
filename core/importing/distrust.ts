/** What an archive may say when it is not the person's own: no more than any agent could. */
import { PERSONAL, type Actor } from '../../shared/model.ts';
import type { LedgerEvent, MemoryEvent, Retraction, Verdict, Write } from '../ledger/events.ts';
import type { Blank } from '../ledger/purge-events.ts';
import { eventsOfMemory } from '../ledger/read.ts';
import { innerOf, blankFor, standInFor } from '../ledger/stand-ins.ts';
import type { Store } from '../ledger/store.ts';
import { timeAfterBans } from '../memories/identity.ts';
import { typeNames } from '../memories/types.ts';
import { allCheckouts } from '../projects/checkouts.ts';
import { contentIn } from '../purging/censor.ts';
import { agreesWith, textOf } from '../state/fields.ts';
import { readSurvivor } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';

type Inner = MemoryEvent | Blank;

const STRANGER: Actor = { kind: 'unknown', name: "The archive's owner" };

/** Gives the function that takes the archive's events in order. Each keeps its id, so trusting it later still works. */
export function distrust(store: Store): (event: LedgerEvent) => LedgerEvent | undefined {
  const ownCheckouts = new Set(allCheckouts(store).map(({ id }) => id));
  const ownTypes = new Set(typeNames(store));
  const ownProjects = new Set(store.column<string>('SELECT id FROM projects'));
  const vouched = new Set(
    store.column<string>('SELECT id FROM memories WHERE is_vouched UNION SELECT memory FROM kin'),
  );
  const hasBans = store.value('SELECT 1 FROM bans') !== undefined;
  /** The events that became writes, by their action or their place in a file. */
  const converted = new Map<string, string[]>();

  const vouchedFor = ({ memory }: Inner): MemoryState | undefined =>
    vouched.has(memory) ? readSurvivor(store, memory) : undefined;

  function asWrite(event: Verdict | (MemoryEvent & { kind: 'entry' }), key: string): Inner {
    const { id, scope, time, memory, supersedes } = event;
    const { type = 'fact', name, fields, textField } = contentIn(event) ?? {};
    if (!fields) return blankFor(event);
    converted.set(key, [...(converted.get(key) ?? []), id]);
    const envelope = { id, scope, time, memory, supersedes, actor: event.actor };
    return limited({ kind: 'write', ...envelope, type, name, fields, textField });
  }

  function asRetraction(event: Inner & { supersedes: string[] }, key: string): Retraction | Blank {
    const writes = converted.get(key);
    return writes
      ? { ...blankFor(event), kind: 'retraction', actor: STRANGER, writes }
      : blankFor(event);
  }

  function limited(write: Write): Write | Blank {
    const { scope, fields, origin } = write;
    // Dated before the person's verdict on its words, it would not be held.
    const time = hasBans ? timeAfterBans(store, scope, textOf(fields), write.time) : write.time;
    const safe = {
      ...write,
      time,
      origin: scope === PERSONAL ? PERSONAL : origin,
      actor: impersonal(write.actor),
    };
    const own = vouchedFor(write);
    if (own)
      return agreesWith(fields, own.fields)
        ? blankFor(write)
        : { ...safe, time: Math.max(time, own.lastEventAt + 1), isProposal: true };
    return time === write.time && safe.origin === origin && safe.actor === write.actor
      ? write
      : safe;
  }

  function allowed(event: Inner): Inner | undefined {
    switch (event.kind) {
      case 'write':
        return limited(event);
      case 'verdict':
        return event.verdict === 'undo'
          ? asRetraction(event, event.undoes + event.memory)
          : asWrite(event, event.action + event.memory);
      case 'entry':
      case 'removal': {
        const { checkout, slot } = event.place;
        if (ownCheckouts.has(checkout)) return blankFor(event);
        // A personal file's entries would be served in every project, unreviewed.
        if (event.scope === PERSONAL || vouchedFor(event))
          return event.kind === 'entry' ? asWrite(event, slot) : asRetraction(event, slot);
        const isTheOwners = event.actor.kind === 'person' || event.via === 'write-back';
        // Whether it escapes the person's verdicts is not for the archive to say.
        const own = 'isContrary' in event ? { ...event, isContrary: undefined } : event;
        return isTheOwners ? { ...own, actor: STRANGER, via: 'edit' } : own;
      }
      case 'history':
        return event.scope === PERSONAL || event.actor.kind === 'person' ? undefined : event;
      case 'origin':
        // Its trail would show a stranger's words as the person's.
        return { ...event, actor: impersonal(event.actor), trail: [], differs: undefined };
      case 'retraction':
        if (vouchedFor(event)) return blankFor(event);
        return event.actor.kind === 'person' ? { ...event, actor: STRANGER } : event;
      case 'relation':
        return event.actor.kind === 'person' ? { ...event, actor: STRANGER } : event;
      case 'blank':
        return event;
    }
  }

  return (event) => {
    switch (event.kind) {
      case 'source':
        return event;
      case 'project':
        return ownProjects.has(event.scope) || event.scope === PERSONAL ? undefined : event;
      case 'type':
        return ownTypes.has(event.name) ? undefined : event;
      case 'tombstone':
      case 'dismissal':
      case 'passage':
      case 'intent':
      case 'outcome':
      case 'edit':
        return undefined;
      default: {
        const inner = innerOf(event);
        // Its stand-in would now get another time, and so another id.
        if (
          vouchedFor(inner) &&
          eventsOfMemory(store, inner.memory).some(({ id }) => id === inner.id)
        )
          return undefined;
        const left = allowed(inner);
        return left === event ? event : left && standInFor(left, true);
      }
    }
  };
}

function impersonal(actor: Actor): Actor {
  return actor.kind === 'person' ? STRANGER : actor;
}
