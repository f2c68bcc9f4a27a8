/** Which memory a write or an entry is about. */
import { isNegative } from '../../shared/headings.ts';
import { PERSONAL, type Fields } from '../../shared/model.ts';
import type { Content } from '../ledger/events.ts';
import { idOf } from '../ledger/ids.ts';
import type { Store } from '../ledger/store.ts';
import { textOf } from '../state/fields.ts';
import { bansOn, lookUp, readSurvivor } from '../state/read.ts';
import { contextOf, statusOf, type MemoryState } from '../state/state.ts';
import { isSameText, nameKey, textKey } from '../text/keys.ts';

export interface Match {
  /** The memory to write to. It differs from `state.id` after a merge, so that undo can part them. */
  id: string;
  state: MemoryState;
  /** It was found because a verdict holds the text, whatever the write calls itself. */
  isByBan?: true;
}

/** Hands out ids that follow from what was first said, so that two machines choose the same. */
export function idAllocator(store: Store, scope: string): (content: Content) => string {
  const attempts = new Map<string, number>();
  return ({ type, name, fields }) => {
    const key = name === undefined ? textKey(scope, textOf(fields)) : nameKey(scope, type, name);
    for (let attempt = attempts.get(key) ?? 0; ; attempt += 1) {
      const id = idOf('memory', type, key, attempt);
      attempts.set(key, attempt + 1);
      if (store.value('SELECT 1 FROM memories WHERE id = ?', id) === undefined) return id;
    }
  };
}

/** The memory whose verdict holds this text. */
export function banningMemory(store: Store, scope: string, text: string): Match | undefined {
  const [ban] = bansOn(store, textKey(scope, text));
  const state = ban && readSurvivor(store, ban.memory);
  return state && { id: state.id, state, isByBan: true };
}

/** Under "Never", the same words say the opposite. */
export function isForbidden(state: MemoryState): boolean {
  return contextOf(state).some(isNegative);
}

export function says(state: MemoryState, text: string): boolean {
  return isSameText(textOf(state.fields), text) && !isForbidden(state);
}

/** A write must neither change nor reveal what is confined to another origin. A verdict on a personal memory is for all. */
function isOpenTo(origin: string, state: MemoryState, fields: Fields): boolean {
  if ((state.origin ?? origin) === origin) return true;
  const isJudged = state.vouched !== undefined || state.isRevoked;
  const isRepeated = Object.entries(state.fields).every(([name, value]) =>
    isSameText(value, fields[name] ?? ''),
  );
  return state.scope === PERSONAL && (isJudged || isRepeated);
}

/** One with a correction comes before the origin's own, which would otherwise get past it. */
function openTo(origin: string, all: Match[], fields: Fields): Match[] {
  const rankOf = ({ state }: Match): number =>
    state.locked.length > 0 ? 0 : state.origin === origin ? 1 : 2;
  return all
    .filter(({ state }) => isOpenTo(origin, state, fields))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** The memory that a write through the store continues, if any. `origin` is what the write will be confined to. */
export function memoryForWrite(
  store: Store,
  scope: string,
  { type, name, fields }: Content,
  origin?: string,
): Match | undefined {
  const text = textOf(fields);
  const preferPresent = (all: Match[]): Match | undefined => {
    const matches = origin ? openTo(origin, all, fields) : all;
    return matches.find(({ state }) => statusOf(state) !== 'removed') ?? matches[0];
  };
  if (name !== undefined) {
    return (
      preferPresent(lookUp(store, nameKey(scope, type, name))) ?? banningMemory(store, scope, text)
    );
  }
  const sameText = lookUp(store, textKey(scope, text)).filter(
    ({ id, state }) =>
      id !== state.id ||
      textKey(scope, text) in state.bans ||
      (state.type === type && says(state, text)),
  );
  return banningMemory(store, scope, text) ?? preferPresent(sameText);
}

/** A time for a new event: after the verdicts that it must answer to, even if the clock went back. */
export function timeAfterBans(store: Store, scope: string, text: string, time: number): number {
  return Math.max(time, ...bansOn(store, textKey(scope, text)).map((ban) => ban.time + 1));
}
