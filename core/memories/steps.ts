/** What each event meant for its memory, in words. */
import type { Actor, Fields, Status } from '../../shared/model.ts';
import { excerpt } from '../../shared/text.ts';
import type { StepKind } from '../../shared/views.ts';
import type { Observation, Removal, StoredEvent, Verdict } from '../ledger/events.ts';
import type { Store } from '../ledger/store.ts';
import { isSame, patched, textOf } from '../state/fields.ts';
import { scopeOf } from '../projects/checkouts.ts';
import { readState } from '../state/read.ts';
import { statusOf, type MemoryState, type PlacementState } from '../state/state.ts';

/** The part of a state that an event is measured against. */
export interface Moment {
  fields: Fields | null;
  status: Status | null;
  placements: Record<string, PlacementState>;
}

export interface Meaning {
  kind: StepKind;
  summary: string;
  /** Whom the summary is about, where that is not the event's actor. */
  actor?: Actor;
  /** The content to show as the step's result, where that is not the memory's own. */
  proposed?: Fields | null;
}

export function momentOf(state: MemoryState): Moment {
  const fields = state.isCurrent ? state.fields : null;
  return {
    fields,
    status: state.isCurrent ? statusOf(state) : null,
    placements: { ...state.placements },
  };
}

/** A path from the ledger, less the label that stands for a folder outside the project. */
export function plainPath(path: string): string {
  return path.replace(/^[a-z-]+:/, (label) =>
    label.endsWith('auto-memory:') ? 'auto-memory/' : '',
  );
}

/** Undefined for an event that is only bookkeeping. */
export function meaningOf(
  store: Store,
  event: StoredEvent,
  before: Moment,
  state: MemoryState,
  isStruck: boolean,
): Meaning | undefined {
  switch (event.kind) {
    case 'write':
    case 'entry':
      return meaningOfObservation(event, before, state, isStruck);
    case 'removal':
      return meaningOfRemoval(event, before, state);
    case 'verdict':
      return meaningOfVerdict(store, event, before);
    case 'retraction':
      return { kind: 'undid', summary: 'took its write back' };
    case 'relation': {
      const verb = event.isRemoved ? 'took back that' : 'said that';
      return {
        kind: 'related',
        summary: `${verb} it ${event.label} “${titleOf(store, event.to)}”`,
      };
    }
    default:
      return undefined;
  }
}

function meaningOfObservation(
  event: Observation,
  before: Moment,
  state: MemoryState,
  isStruck: boolean,
): Meaning | undefined {
  const tool = event.kind === 'write' ? event.imported?.from : undefined;
  const imported = tool === undefined ? '' : `, imported from ${tool}`;
  const where = event.kind === 'entry' ? ` in ${plainPath(event.place.path)}` : imported;
  const held = state.held.find(({ id }) => id === event.id);
  if (held) {
    const verb = held.cause === 'revoked' ? 'wrote it again' : 'proposed a change';
    return { kind: 'held', summary: verb + where, proposed: held.fields };
  }
  const proposed = isStruck ? patched(before.fields ?? {}, event.fields) : undefined;
  const via = event.kind === 'entry' ? event.via : undefined;
  const how = via === 'pull' ? ', by a pull' : via === 'switch' ? ', on another branch' : '';
  // A named author wrote it in the other tool, and did not do the importing.
  const arrival = tool && !event.actor.name ? `imported it from ${tool}` : undefined;
  if (before.fields === null) {
    if (via === 'baseline')
      return { kind: 'found', summary: `wrote it${where} before the first scan`, proposed };
    return { kind: 'wrote', summary: arrival ?? `first wrote it${where}${how}`, proposed };
  }
  if (isStruck || !isSame(before.fields, state.fields)) {
    return { kind: 'changed', summary: `changed it${where}${how}`, proposed };
  }
  if (event.kind === 'write')
    return { kind: 'repeated', summary: arrival ?? `wrote the same again${where}` };
  if (via === 'write-back') return undefined;
  if (before.status === 'removed')
    return { kind: 'repeated', summary: `brought it back${where}${how}` };

  const { slot, path } = event.place;
  if (Object.values(before.placements).some((placement) => placement.path === path))
    return undefined;
  const verb = slot in before.placements ? 'moved' : 'also wrote';
  return {
    kind: 'repeated',
    summary: `${verb} it ${verb === 'moved' ? 'to' : 'in'} ${plainPath(path)}`,
  };
}

function meaningOfRemoval(
  { via, place, gap }: Removal,
  before: Moment,
  state: MemoryState,
): Meaning | undefined {
  const path = plainPath(place.path);
  const isGone = statusOf(state) === 'removed' && before.status !== 'removed';
  const proposed = isGone ? null : undefined;
  // A removal of no lines stands in for a purged entry.
  if (via === 'write-back' || gap.removed === '') return undefined;
  if (via === 'edit' || via === 'pull') {
    return {
      kind: 'removed',
      summary: `removed it from ${path}${via === 'pull' ? ', by a pull' : ''}`,
      proposed,
    };
  }
  return isGone
    ? {
        kind: 'removed',
        // Nobody did anything to the memory. Only what Memoscope sees has changed.
        actor: { kind: 'script', name: 'Memoscope' },
        summary:
          via === 'baseline'
            ? `stopped reading the file that has it (${path})`
            : `finds it only on another branch, or in a folder that is gone (${path})`,
        proposed,
      }
    : undefined;
}

function meaningOfVerdict(store: Store, event: Verdict, before: Moment): Meaning {
  switch (event.verdict) {
    case 'approve':
      return { kind: 'approved', summary: 'approved it' };
    case 'accept':
      return { kind: 'accepted', summary: 'accepted the held write', proposed: event.fields };
    case 'correct':
      return {
        kind: 'corrected',
        summary: 'corrected it',
        proposed: patched(before.fields ?? {}, event.fields),
      };
    case 'revoke':
      return { kind: 'revoked', summary: event.observation ? 'revoked one write' : 'revoked it' };
    case 'restore':
      return { kind: 'restored', summary: 'restored it' };
    case 'merge':
      return {
        kind: 'merged',
        summary: `merged “${titleOf(store, event.memory)}” into “${titleOf(store, event.into)}”`,
      };
    case 'rescue':
      return {
        kind: 'rescued',
        summary: 'rescued it from a conversation',
        proposed: event.keeps.fields,
      };
    case 'move': {
      const other = scopeOf(store, readState(store, event.other)?.scope ?? '').name;
      return event.keeps
        ? { kind: 'moved', summary: `moved it here from ${other}`, proposed: event.keeps.fields }
        : { kind: 'moved', summary: `moved it to ${other}` };
    }
    case 'revert':
      return { kind: 'restored', summary: 'rolled it back', proposed: event.keeps.fields };
    case 'dismiss':
      return { kind: 'dismissed', summary: 'kept it as it was' };
    case 'reapply':
      return { kind: 'dismissed', summary: 'wrote the verdict back into its file' };
    case 'undo': {
      const undone =
        store.value<string>('SELECT verdict FROM actions WHERE id = ?', event.undoes) ?? '';
      return { kind: 'undid', summary: `undid the ${NOUNS[undone] ?? undone}` };
    }
  }
}

const NOUNS: Record<string, string> = {
  approve: 'approval',
  accept: 'acceptance',
  correct: 'correction',
  revoke: 'revocation',
  dismiss: 'dismissal',
  reapply: 'write-back',
  revert: 'roll-back',
};

function titleOf(store: Store, id: string): string {
  const state = readState(store, id);
  return excerpt(state?.name ?? textOf(state?.fields ?? {}), 60);
}
