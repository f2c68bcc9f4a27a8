import type { Input } from '../../shared/api.ts';
import type { Outcome } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { fileId } from '../files/records.ts';
import type { StoredEvent, Via } from '../ledger/events.ts';
import { byTimeThenId } from '../ledger/order.ts';
import { eventsOfAction, eventsOfMemory } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { STAMP } from '../markdown/stamps.ts';
import { resolveMemories } from '../memories/resolve.ts';
import { textOf } from '../state/fields.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';
import { topDown, type Edit } from '../write-back/edits.ts';
import { memoriesWrittenBy, planFiles } from '../write-back/plan.ts';
import { carryOut, type Judgement } from './carry-out.ts';
import { reread } from './current.ts';
import { isIndexLineOf, isServed } from './reach.ts';
import { refusal } from './review.ts';
import { statesOf } from './actions.ts';

export async function restore(context: Context, { ids }: Input<'restore'>): Promise<Outcome> {
  const { store } = context;
  const named = await reread(context, resolveMemories(store, ids));
  const gone = named.filter((state) => !isServed(state) || insertionsOf(state).length > 0);
  if (gone.length === 0) throw refusal(named[0] as MemoryState, 'is neither revoked nor removed.');

  const all = new Map(
    [...gone, ...gone.flatMap((state) => revokedIndexLines(store, state))].map((state) => [
      state.id,
      state,
    ]),
  );
  const states = [...all.values()];
  const plans = await planFiles(context, topDown(states.flatMap(insertionsOf)));
  const written = memoriesWrittenBy(plans);

  const judgements = states.map((state): Judgement => {
    const { type, name, fields, textField } = state;
    const hasAHome =
      state.isCurrent &&
      (state.isStored || written.has(state.id) || presentPlacements(state).length > 0);
    const revoked = revocationsOf(store, state).flatMap(({ bans }) => bans ?? []);
    const lifts = state.locked.includes('text') ? [textOf(fields)] : [textOf(fields), ...revoked];
    return {
      state,
      decision: {
        verdict: 'restore',
        lifts,
        keeps: hasAHome ? undefined : { type, name, fields, textField },
      },
    };
  });
  return carryOut(context, { judgements, plans });
}

/** Each file that lost the memory gets its lines back, unless it has the memory again. */
export function insertionsOf(state: MemoryState): (Edit & { kind: 'insert' })[] {
  const ways: Via[] = state.isRevoked
    ? ['write-back']
    : isServed(state)
      ? ['edit', 'pull']
      : ['write-back', 'edit', 'pull'];
  const lost = Object.values(state.placements).flatMap(({ absence, ...place }) =>
    absence && ways.includes(absence.via) ? { ...place, ...absence } : [],
  );
  const byFile = new Map(
    lost
      .sort((a, b) => a.time - b.time)
      .map((place) => [fileId(place.checkout, place.path), place]),
  );
  for (const { checkout, path } of presentPlacements(state)) {
    // The same words under another stamp are another line of the log.
    const id = fileId(checkout, path);
    if (!STAMP.test(byFile.get(id)?.gap.removed.trimStart() ?? '')) byFile.delete(id);
  }

  return Array.from(byFile.values(), ({ slot, checkout, path, gap, context, time }) => ({
    kind: 'insert',
    slot,
    memory: state.id,
    checkout,
    path,
    gap,
    context,
    lostAt: time,
  }));
}

function revocationsOf(store: Store, { id }: MemoryState): (StoredEvent & { kind: 'verdict' })[] {
  const verdicts = eventsOfMemory(store, id).filter((event) => event.kind === 'verdict');
  return verdicts
    .filter((event) => event.verdict === 'revoke' && !event.observation)
    .sort(byTimeThenId);
}

export function revokedIndexLines(store: Store, state: MemoryState): MemoryState[] {
  const topics = Object.values(state.placements).filter(({ absence }) => absence?.gap.deletedFile);
  const action = topics.length > 0 ? revocationsOf(store, state).at(-1)?.action : undefined;
  return (action === undefined ? [] : statesOf(store, eventsOfAction(store, action))).filter(
    (other) =>
      other.isRevoked && topics.some(({ path }) => isIndexLineOf(textOf(other.fields), path)),
  );
}
