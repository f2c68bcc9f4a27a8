/** State as a pure function of a set of events. */
import type { StoredEvent, Verdict } from '../ledger/events.ts';
import { byTimeThenId, causalOrder, supersededBy } from '../ledger/order.ts';
import { absorb, applyVerdict } from './judge.ts';
import {
  applyHistory,
  applyOrigin,
  applyRemoval,
  applySighting,
  applyStruck,
  applyWrite,
  type BanLookup,
} from './observe.ts';
import { emptyState, type MemoryState } from './state.ts';

/** Told of each event once it has been applied to `state`, which later events go on changing. */
export type Witness = (event: StoredEvent, state: MemoryState, isStruck: boolean) => void;

/**
 * Folds the events of a family: one memory, or several that merges tie together. An event keeps
 * the memory that it was written to, so undoing a merge gives each memory its own events back.
 */
export function fold(
  events: StoredEvent[],
  banOf: BanLookup,
  witness?: Witness,
): Map<string, MemoryState> {
  const states = new Map<string, MemoryState>();
  const survivorOf = (id: string, scope: string): MemoryState => {
    const state = states.getOrInsertComputed(id, () => emptyState(id, scope));
    return state.mergedInto === undefined ? state : survivorOf(state.mergedInto, scope);
  };

  // These go last, so that it cannot matter whether git or a transcript had been read yet.
  const isHindsight = ({ kind }: StoredEvent): boolean => kind === 'history' || kind === 'origin';
  const hindsight = events.filter(isHindsight).sort(byTimeThenId);
  const ordered = [...causalOrder(events.filter((event) => !isHindsight(event))), ...hindsight];
  const struck = struckEvents(ordered);
  for (const event of ordered) {
    let state = survivorOf(event.memory ?? '', event.scope);
    const isStruck = struck.has(event.id);
    if (event.kind === 'verdict' && event.verdict === 'merge' && !isStruck) {
      const survivor = survivorOf(event.into, event.scope);
      if (survivor !== state) absorb(survivor, state);
      state = survivor;
    }
    step(state, event, banOf, isStruck);
    witness?.(event, state, isStruck);
  }

  if (ordered.length < events.length) {
    for (const { memory = '', scope } of events) survivorOf(memory, scope).isIncomplete = true;
  }
  return states;
}

/** Whether `step` on the stored state gives what folding everything again would give. */
export function isNextInOrder(state: MemoryState, event: StoredEvent): boolean {
  if (state.isIncomplete || event.kind === 'erased' || event.kind === 'stand-in') return false;
  if (event.kind === 'origin') return true;
  if (event.kind === 'history') return state.isCurrent || state.heads.length === 0;
  if (event.kind === 'retraction' || (event.kind === 'verdict' && rewritesThePast(event)))
    return false;
  const parents = supersededBy(event);
  // Without content of its own, the stored state holds what history lent it.
  const isOnLoan = !state.isCurrent && Object.keys(state.past).length > 0;
  return (
    !isOnLoan &&
    parents.length === state.heads.length &&
    state.heads.every((head) => parents.includes(head))
  );
}

export function step(
  state: MemoryState,
  event: StoredEvent,
  banOf: BanLookup,
  isStruck = false,
): void {
  if (event.kind === 'origin') return applyOrigin(state, event);
  if (byTimeThenId(event, state.first) < 0) {
    const statedAt = 'statedAt' in event ? event.statedAt : undefined;
    state.first = { id: event.id, time: event.time, statedAt };
  }
  state.lastEventAt = Math.max(state.lastEventAt, event.time);
  if (event.kind === 'history') return applyHistory(state, event);
  if (event.kind === 'erased') return;

  const parents = supersededBy(event);
  state.heads = [...state.heads.filter((head) => !parents.includes(head)), event.id];
  if (event.kind === 'verdict') state.isUndoing = event.verdict === 'undo';
  if (isStruck) {
    if (event.kind === 'write' || event.kind === 'entry') applyStruck(state, event);
    return;
  }
  switch (event.kind) {
    case 'write':
      return applyWrite(state, event, banOf);
    case 'entry':
      return applySighting(state, event, banOf);
    case 'removal':
      return applyRemoval(state, event);
    case 'verdict':
      return applyVerdict(state, event);
    case 'retraction':
      state.isRetracted = true;
      return;
    case 'relation': {
      const { label, to } = event;
      state.relations = state.relations.filter((other) => other.label !== label || other.to !== to);
      if (!event.isRemoved) state.relations.push({ label, to });
      return;
    }
    default:
  }
}

function rewritesThePast(event: Verdict): boolean {
  const revokesOneWrite = event.verdict === 'revoke' && event.observation !== undefined;
  return revokesOneWrite || event.verdict === 'undo' || event.verdict === 'merge';
}

/** Verdicts that were undone, and writes that were retracted or revoked alone. */
function struckEvents(events: StoredEvent[]): Set<string> {
  const verdicts = events.filter((event) => event.kind === 'verdict');
  const undone = new Set(
    verdicts.flatMap((event) => (event.verdict === 'undo' ? event.undoes : [])),
  );
  const struck = new Set(
    events.flatMap((event) => (event.kind === 'retraction' ? event.writes : [])),
  );
  for (const event of verdicts) {
    if (undone.has(event.action)) struck.add(event.id);
    else if (event.verdict === 'revoke' && event.observation) struck.add(event.observation);
  }
  return struck;
}
