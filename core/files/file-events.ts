/** The events that record what changed in a checkout's files. */
import type { Actor } from '../../shared/model.ts';
import type { LedgerEvent, Place, Removal } from '../ledger/events.ts';
import { eventId } from '../ledger/ids.ts';
import type { Store } from '../ledger/store.ts';
import { timeAfterBans } from '../memories/identity.ts';
import type { Checkout } from '../projects/checkouts.ts';
import { textOf } from '../state/fields.ts';
import { readState, readSurvivor } from '../state/read.ts';
import type { Cause, CauseOf } from './causes.ts';
import { hasMemories, isContraryToBans } from './claim.ts';
import type { FileRecord, TrackedEntry } from './records.ts';
import { isPlain, type Tracked } from './track.ts';

export function fileEvents(
  store: Store,
  checkout: Checkout,
  changes: Tracked[],
  causeOf: CauseOf,
): LedgerEvent[] {
  const scope = checkout.project;
  const heads = new Map<string, string[]>();
  const isFirst = !hasMemories(store, scope);

  return changes.flatMap((change) => {
    const { file, time, intent } = change;
    const source = eventId(time, file.id, checkout.revision, file.hash ?? '');
    const written = new Set(intent?.splices.map(({ slot }) => slot));
    const continued = new Set(change.entries.flatMap(({ old }) => old?.slot ?? []));

    const causeFor = ({ slot, key }: TrackedEntry, isAdded: boolean): Cause => {
      const isPlainEdit = change.isOnlyWriteBack && isPlain(intent) && !continued.has(slot);
      if (written.has(slot) || isPlainEdit) return { via: 'write-back' };
      // Beside a write-back, other entries change only by being grouped another way.
      if (change.isOnlyWriteBack) return { via: 'switch' };
      return change.isChangeOfView ? { via: 'baseline' } : causeOf(file, key, isAdded);
    };
    const common = (entry: TrackedEntry, isAdded: boolean): Omit<Removal, 'kind' | 'gap'> => {
      const { memory, slot } = entry;
      const state = isFirst ? undefined : (readSurvivor(store, memory) ?? readState(store, memory));
      const { doneBy = time, ...cause } = causeFor(entry, isAdded);
      const changedAt = Math.min(time, Math.max(doneBy, state?.lastEventAt ?? 0));
      const at =
        isAdded && !isFirst
          ? timeAfterBans(store, scope, textOf(entry.fields), changedAt)
          : changedAt;
      const id = eventId(at, source, slot);
      const supersedes = heads.get(state?.id ?? memory) ?? state?.heads ?? [];
      heads.set(state?.id ?? memory, [id]);
      const actor: Actor = { kind: cause.via === 'write-back' ? 'person' : 'unknown' };
      return {
        id,
        scope,
        time: at,
        memory,
        supersedes,
        actor,
        source,
        place: placeOf(file, entry),
        ...cause,
      };
    };

    const events: LedgerEvent[] = change.gone.map((old) => ({
      kind: 'removal',
      ...common(old, false),
      gap: old.gap,
    }));
    for (const { entry, old, oldFile } of change.entries) {
      const isInPlace =
        oldFile?.id === file.id &&
        old?.type === entry.type &&
        String(old.context) === String(entry.context);
      if (isInPlace && old?.key === entry.key) continue;
      const { type, name, fields, textField, statedAt } = entry;
      events.push({
        kind: 'entry',
        ...common(entry, true),
        type,
        name,
        fields,
        textField,
        statedAt,
        isContrary: (!isFirst && isContraryToBans(store, scope, entry)) || undefined,
      });
    }
    if (events.length === 0) return [];
    return [
      {
        kind: 'source',
        id: source,
        scope,
        time,
        path: file.path,
        hash: file.hash ?? '',
        checkout: checkout.id,
      },
      ...events,
    ];
  });
}

function placeOf(
  { checkout, path, reach, shape }: FileRecord,
  { slot, context }: TrackedEntry,
): Place {
  return { slot, checkout, path, context, reach, isScratch: shape === 'scratch' || undefined };
}
