/** How a person's verdicts change a memory's state. */
import type { Fields } from '../../shared/model.ts';
import type { Verdict } from '../ledger/events.ts';
import { textKey } from '../text/keys.ts';
import { agreesWith, patched, versionOf } from './fields.ts';
import { approve, describe, followFiles } from './observe.ts';
import { pendingNews, presentPlacements, update, type MemoryState } from './state.ts';

export function applyVerdict(state: MemoryState, event: Verdict): void {
  updateBans(state, event);
  switch (event.verdict) {
    case 'approve':
      if (event.version === versionOf(state.fields)) approve(state);
      else {
        // It was given to another version: another checkout's, or one overtaken meanwhile.
        state.approvedVersions.push(event.version);
        if (!pendingNews(state).some(({ after }) => after && versionOf(after) === event.version))
          return;
      }
      break;
    case 'accept':
      update(state, { locked: [], isRevoked: false, reason: undefined });
      state.isStored ||= state.held.some((held) => held.slot === undefined);
      vouchFor(state, event, event.fields);
      break;
    case 'correct':
      state.locked = [...new Set([...state.locked, ...Object.keys(event.fields)])];
      state.reason = event.reason;
      vouchFor(state, event, patched(state.fields, event.fields));
      break;
    case 'revoke':
      if (event.observation !== undefined) return;
      update(state, { isRevoked: true, reason: event.reason });
      break;
    case 'restore':
      update(state, { isRevoked: false, reason: undefined });
      if (event.keeps) {
        describe(state, event.keeps);
        update(state, { isCurrent: true, isStored: true });
      }
      break;
    case 'move':
    case 'rescue':
      if (!event.keeps) {
        state.isStored = false;
        break;
      }
      if (!state.isCurrent) describe(state, event.keeps);
      update(state, { isRevoked: false, reason: undefined });
      state.isStored ||= !event.isInFile;
      vouchFor(state, event, patched(state.fields, event.keeps.fields));
      break;
    case 'revert':
      update(state, { isRevoked: false, reason: undefined, locked: event.locked });
      state.isStored ||= !event.isInFile;
      adoptAsOwn(state, event, event.keeps.fields);
      if (event.isApproved) approve(state);
      else state.isApproved = false;
      break;
    case 'dismiss':
      state.dismissals.push(event.id, ...(event.origin === undefined ? [] : [event.origin]));
      break;
    case 'reapply':
      state.dismissals.push(event.id);
      break;
    // These two change which events count for which memory, which is the fold's business.
    case 'undo':
      if (event.keepsFiles) keepFiles(state, event.time);
      return;
    case 'merge':
      return;
  }
  update(state, { news: {}, held: [] });
}

/** The survivor keeps what it says, and takes over everything that pointed at the other. */
export function absorb(survivor: MemoryState, other: MemoryState): void {
  const names = [...survivor.aliases, ...other.aliases, other.name ?? []].flat();
  survivor.aliases = [...new Set(names)].filter((name) => name !== survivor.name);
  const adopted = Object.entries(other.fields).filter(([name]) => !(name in survivor.fields));
  survivor.fields = { ...survivor.fields, ...Object.fromEntries(adopted) };
  survivor.locked.push(...other.locked.filter((name) => adopted.some(([field]) => field === name)));
  survivor.isStored ||= other.isStored;
  survivor.heads = [...new Set([...survivor.heads, ...other.heads])];
  survivor.bans = { ...other.bans, ...survivor.bans };
  survivor.placements = { ...other.placements, ...survivor.placements };
  survivor.relations.push(...other.relations);
  update(other, { mergedInto: survivor.id, bans: {}, relations: [] });
}

function keepFiles(state: MemoryState, time: number): void {
  const present = presentPlacements(state);
  state.held = state.held.filter(
    (held) =>
      held.slot === undefined ||
      present.some(({ slot, fields }) => slot === held.slot && agreesWith(fields, held.fields)),
  );
  followFiles(state, time);
}

function vouchFor(state: MemoryState, event: Verdict, fields: Fields): void {
  adoptAsOwn(state, event, fields);
  approve(state);
}

function adoptAsOwn(state: MemoryState, event: Verdict, fields: Fields): void {
  update(state, { fields, author: event.actor, changedAt: event.time });
  update(state, { isCurrent: true, isAsFirstFound: false });
}

/** Bans follow from verdicts alone. That is what lets one memory's fold consult another's. */
function updateBans(state: MemoryState, event: Verdict): void {
  const cause = event.verdict === 'revoke' ? 'revoked' : 'corrected';
  for (const text of event.bans ?? []) {
    state.bans[textKey(state.scope, text)] = {
      time: event.time,
      cause,
      isShared: !event.isOwnValue,
    };
  }
  for (const text of event.lifts ?? []) delete state.bans[textKey(state.scope, text)];
}
