/** Restore and undo: the verdicts that put lines back. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Outcome } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { fileId } from '../files/records.ts';
import type { Intent, StoredEvent } from '../ledger/events.ts';
import { byTimeThenId } from '../ledger/order.ts';
import { eventsOfAction, eventsOfMemory } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { resolveMemories } from '../memories/resolve.ts';
import { textOf } from '../state/fields.ts';
import { readState, readSurvivor } from '../state/read.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';
import type { Edit } from '../write-back/edits.ts';
import { planFiles } from '../write-back/plan.ts';
import { lastAction, summaryOfAction, UNDOABLE } from './actions.ts';
import { carryOut, type Judgement } from './carry-out.ts';
import { reread } from './current.ts';
import { isIndexLineOf, isServed } from './reach.ts';
import { refusal } from './review.ts';

export async function restore(context: Context, { ids }: Input<'restore'>): Promise<Outcome> {
  const { store } = context;
  const named = await reread(context, resolveMemories(store, ids));
  const gone = named.filter((state) => !isServed(state));
  if (gone.length === 0) throw refusal(named[0] as MemoryState, 'is neither revoked nor removed.');

  const all = new Map(
    [...gone, ...gone.flatMap((state) => revokedIndexLines(store, state))].map((state) => [
      state.id,
      state,
    ]),
  );
  const states = [...all.values()];
  // From the top down, so that each line finds the one that stood above it.
  const edits = states.flatMap(insertionsOf).sort((a, b) => a.gap.line - b.gap.line);
  const plans = await planFiles(context, edits);
  const written = new Set(
    plans.flatMap(({ write }) => write?.intent.splices.map(({ memory }) => memory) ?? []),
  );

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
function insertionsOf(state: MemoryState): (Edit & { kind: 'insert' })[] {
  const absent = Object.values(state.placements).flatMap(({ absence, ...place }) =>
    absence ? { ...place, ...absence } : [],
  );
  const revoked = absent.filter(({ via }) => via === 'write-back');
  const lost = state.isRevoked ? revoked : absent.filter(({ via }) => via !== 'switch');
  const byFile = new Map(
    lost
      .sort((a, b) => a.time - b.time)
      .map((place) => [fileId(place.checkout, place.path), place]),
  );
  for (const { checkout, path } of presentPlacements(state)) byFile.delete(fileId(checkout, path));
  return Array.from(byFile.values(), ({ slot, checkout, path, gap }) => ({
    kind: 'insert',
    slot,
    memory: state.id,
    checkout,
    path,
    gap,
  }));
}

function revocationsOf(store: Store, { id }: MemoryState): (StoredEvent & { kind: 'verdict' })[] {
  const verdicts = eventsOfMemory(store, id).filter((event) => event.kind === 'verdict');
  return verdicts
    .filter((event) => event.verdict === 'revoke' && !event.observation)
    .sort(byTimeThenId);
}

function revokedIndexLines(store: Store, state: MemoryState): MemoryState[] {
  const topics = Object.values(state.placements).filter(({ absence }) => absence?.gap.deletedFile);
  const action = topics.length > 0 ? revocationsOf(store, state).at(-1)?.action : undefined;
  return (action === undefined ? [] : statesOf(store, eventsOfAction(store, action))).filter(
    (other) =>
      other.isRevoked && topics.some(({ path }) => isIndexLineOf(textOf(other.fields), path)),
  );
}

function statesOf(store: Store, events: StoredEvent[]): MemoryState[] {
  return [...new Set(events.flatMap(({ memory }) => memory ?? []))].flatMap(
    (id) => readState(store, id) ?? [],
  );
}

export async function undo(context: Context, input: Input<'undo'>): Promise<Outcome> {
  const { store } = context;
  const action = input.action === undefined ? lastAction(store) : actionNamed(store, input.action);
  if (action === undefined) throw new MemoscopeError('not-found', 'There is nothing to undo.');
  // Reading the files again also settles a write-back that a crash left open.
  await reread(context, statesOf(store, eventsOfAction(store, action)));

  const events = eventsOfAction(store, action);
  const written = new Set(
    events.flatMap((event) => (event.kind === 'outcome' && event.isWritten ? event.intent : [])),
  );
  const intents = events
    .filter((event) => event.kind === 'intent')
    .filter(({ id }) => written.has(id));
  const plans = input.keepFiles
    ? []
    : await planFiles(
        context,
        intents.flatMap((intent) => reversalsOf(store, intent)),
      );
  const isLossy = intents.some(({ splices }) => splices.some((splice) => splice.isLossy));
  const stuck = plans.find(({ effect }) => effect.result === 'failed')?.effect;
  if (stuck && !isLossy) {
    throw new MemoscopeError(
      'conflict',
      `Nothing was undone: ${stuck.path} cannot be written, because ${stuck.cause}.`,
    );
  }

  const keepsFiles = input.keepFiles || stuck !== undefined || undefined;
  const judgements = statesOf(store, events).map((state): Judgement => {
    const survivor = readSurvivor(store, state.id);
    return {
      state,
      decision: { verdict: 'undo', undoes: action, keepsFiles },
      after: survivor && [survivor],
    };
  });
  const outcome = await carryOut(context, { judgements, plans }, { dropSecret: true });
  return { ...outcome, summary: `Undid: ${summaryOfAction(store, action)}` };
}

function reversalsOf(store: Store, { checkout, path, splices }: Intent): Edit[] {
  return splices.toReversed().flatMap((splice): Edit | [] => {
    const { slot, memory } = splice;
    const placement = readSurvivor(store, memory)?.placements[slot];
    // Someone has already put the line back.
    if (splice.inserted === '' && placement && !placement.absence) return [];
    return { kind: 'revert', slot, memory, checkout, path: placement?.path ?? path, splice };
  });
}

function actionNamed(store: Store, typed: string): string {
  const [action, another] = store.column<string>(
    `SELECT id FROM actions WHERE id BETWEEN ? AND ? AND ${UNDOABLE} LIMIT 2`,
    typed,
    `${typed}~`,
  );
  if (action !== undefined && another === undefined) return action;
  throw new MemoscopeError('not-found', `"${typed}" names no action that can be undone.`);
}
