/** Makes a project say what it said at a moment, by verdicts. Nothing that happened since leaves the ledger. */
import type { Input } from '../../shared/api.ts';
import type { Fields } from '../../shared/model.ts';
import type { ReversalPlan } from '../../shared/snapshot-views.ts';
import type { Outcome } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { syncCheckouts } from '../files/sync.ts';
import { byTimeThenId } from '../ledger/order.ts';
import { eventsOfMemory } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { isSame, patchBetween, textOf } from '../state/fields.ts';
import { readState } from '../state/read.ts';
import {
  isDiverged,
  isStanding,
  presentPlacements,
  type MemoryState,
  type PlacementState,
} from '../state/state.ts';
import { carryOut } from '../verdicts/carry-out.ts';
import { changesTo } from '../verdicts/follow-up.ts';
import { banOn, isServed, wordingsOf } from '../verdicts/reach.ts';
import { insertionsOf } from '../verdicts/restore.ts';
import { revocationOf } from '../verdicts/revoke.ts';
import type { Edit } from '../write-back/edits.ts';
import { differingIds, momentOf, standingAt, type Moment } from './moment.ts';
import { planFor, proposalFor, type Reversal } from './reversal.ts';

const REASON = 'Rolled back';

export async function previewRollBack(
  context: Context,
  input: Input<'rollBack'>,
): Promise<ReversalPlan> {
  return planFor(context, await reversalsOf(context, input), input.skipFiles);
}

export async function rollBack(context: Context, input: Input<'rollBack'>): Promise<Outcome> {
  const reversals = await reversalsOf(context, input);
  return carryOut(context, await proposalFor(context, reversals, input.skipFiles), input);
}

async function reversalsOf(
  context: Context,
  { scope, to }: Input<'rollBack'>,
): Promise<Reversal[]> {
  const { store } = context;
  const moment = momentOf(store, to);
  await syncCheckouts(context, [scope]);

  const reversals = store.read(() => {
    const past = standingAt(store, moment, { scopes: [scope] });
    return differingIds(past).flatMap((id) => {
      const state = readState(store, id);
      // A merge stays: the survivor speaks for both.
      if (state?.scope !== scope || !isStanding(state)) return [];
      const then = past.stateOf(id);
      if (!then && wasThereUnread(store, state, moment)) return [];
      return reversalOf(state, then) ?? [];
    });
  });
  return withoutCrossBans(reversals);
}

function reversalOf(state: MemoryState, then: MemoryState | undefined): Reversal | undefined {
  if (!then || !isServed(then)) {
    if (!isServed(state)) return undefined;
    return { state, effect: 'revoke', ...revocationOf(state, REASON) };
  }
  if (fellOutOfView(state, then)) return undefined;
  // Another checkout may keep a memory that this one has lost.
  const wasThere = ({ slot }: Edit): boolean =>
    presentPlacements(then).some((placement) => placement.slot === slot);
  const lost = insertionsOf(state);
  const insertions = (isServed(state) || lost.some(wasThere) ? lost.filter(wasThere) : lost).map(
    (edit) => asItRead(edit, state, then),
  );
  const present = presentPlacements(state);
  const earlier = [then.fields, ...ownWordings(then).map((placement) => placement.fields)];
  const isAsItWas = (placement: PlacementState): boolean =>
    isSame(placement.fields, wordingAt(then, placement));
  // Which checkout's wording speaks for the memory can change while no file does.
  const isUnchanged =
    isServed(state) &&
    (isSame(state.fields, then.fields) ||
      (earlier.some((each) => isSame(each, state.fields)) && present.every(isAsItWas)));
  if (isUnchanged && insertions.length === 0) return undefined;

  const { type, name, fields, textField, locked } = then;
  const edits = [
    ...present.flatMap((placement) =>
      changesTo(state, [placement], patchBetween(placement.fields, wordingAt(then, placement))),
    ),
    ...insertions,
  ];
  const lifts = [...new Set(earlier.map(textOf))];
  const newer = wordingsOf(state).filter((text) => !lifts.includes(text));
  const decision = {
    verdict: 'revert' as const,
    reason: REASON,
    keeps: { type, name, fields, textField },
    locked,
    isApproved: then.isApproved,
    isInFile: (!then.isStored && edits.length > 0) || undefined,
    ...banOn(state, newer),
    lifts,
  };
  const effect = isServed(state) && !isUnchanged ? 'revert' : 'restore';
  return { state, after: then, effect, judgements: [{ state, decision }], edits };
}

/** Each checkout has its own, unless that went against a verdict. */
function ownWordings(then: MemoryState): PlacementState[] {
  return presentPlacements(then).filter((placement) => !isDiverged(then, placement));
}

/** What the entry said then. One that came later keeps a wording that another had. */
function wordingAt(then: MemoryState, { slot, fields }: PlacementState): Fields {
  const own = ownWordings(then);
  const same =
    own.find((each) => each.slot === slot) ?? own.find((each) => isSame(each.fields, fields));
  return same?.fields ?? then.fields;
}

/** Its file is no longer read. To restore it would serve from the store what the person excluded. */
function fellOutOfView(state: MemoryState, then: MemoryState): boolean {
  const ways = presentPlacements(then).map(({ slot }) => state.placements[slot]?.absence?.via);
  return (
    !isServed(state) && !then.isStored && ways.length > 0 && ways.every((via) => via === 'baseline')
  );
}

/** A first scan found it, and only git or its own stamp could show it to be new: a file's date is that of its last save. */
function wasThereUnread(store: Store, { id }: MemoryState, { time }: Moment): boolean {
  const events = eventsOfMemory(store, id).sort(byTimeThenId);
  const [first] = events;
  const found = events.find(({ kind }) => kind !== 'history');
  if (!first || found?.kind !== 'entry' || found.via !== 'baseline') return false;
  return (found.statedAt ?? (first === found ? time : first.time)) <= time;
}

/** The lines that went, with their earlier words. Fields that they did not have stay in the store. */
function asItRead(edit: Edit & { kind: 'insert' }, state: MemoryState, then: MemoryState): Edit {
  const placement = state.placements[edit.slot] as PlacementState;
  const changes = Object.entries(wordingAt(then, placement)).filter(
    ([name, value]) => (placement.fields[name] ?? value) !== value,
  );
  return { ...edit, patch: Object.fromEntries(changes) };
}

/** Words that one memory goes back to must not be held because another loses them. */
function withoutCrossBans(reversals: Reversal[]): Reversal[] {
  const returning = new Set(reversals.flatMap(({ after }) => (after ? textOf(after.fields) : [])));
  for (const { decision } of reversals.flatMap(({ judgements }) => judgements))
    decision.bans = decision.bans?.filter((text) => !returning.has(text));
  return reversals;
}
