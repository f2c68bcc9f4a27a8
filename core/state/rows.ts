/** The rows that queries read, derived from a memory's state. */
import { INBOX_REASONS } from '../../shared/views.ts';
import { isUnderCorrections } from '../text/corrections.ts';
import { isOutside } from '../files/records.ts';
import { idOf } from '../ledger/ids.ts';
import { insertRows } from '../ledger/insert.ts';
import type { Parameter, Store } from '../ledger/store.ts';
import { indexTokens } from '../text/words.ts';
import { agreesWith } from './fields.ts';
import { rowsOf } from './read.ts';
import {
  createdAt,
  isDiverged,
  isStanding,
  lastChange,
  openDifference,
  pendingNews,
  presentPlacements,
  scratchPlacement,
  shownVersion,
  statusOf,
  type HoldCause,
  type MemoryState,
  type News,
} from './state.ts';

type Rows = Parameter[][];

/** A text that a memory now holds in others, or no longer does. */
export interface ChangedBan {
  memory: string;
  key: string;
}

export function saveState(store: Store, state: MemoryState): void {
  saveStates(store, [state]);
}

/** Replaces the memories' rows, a table at a time. `known` has the row number of each that has one. */
export function saveStates(
  store: Store,
  states: MemoryState[],
  known = rowsOf(
    store,
    states.map(({ id }) => id),
  ),
): ChangedBan[] {
  let last = store.value<number | null>('SELECT max(row) FROM memories') ?? 0;
  const [memories, jsons, relations, news]: [Rows, Rows, Rows, Rows] = [[], [], [], []];
  const changedBans: ChangedBan[] = [];
  for (const state of states) {
    const { id } = state;
    const isNew = !known.has(id);
    const row = known.get(id) ?? (last += 1);
    if (!isNew) {
      store.run('DELETE FROM relations WHERE memory = ?', id);
      store.run('DELETE FROM news WHERE memory_row = ?', row);
    }
    memories.push(memoryRow(row, state));
    jsons.push([row, JSON.stringify(Object.assign(state, { version: shownVersion(state) }))]);
    for (const { label, to } of state.relations) relations.push([id, label, to]);
    news.push(...newsRows(row, state));
    queueSearchRow(store, row, searchDocument(state), isNew);
    if (!isNew || Object.keys(state.bans).length > 0)
      for (const key of saveBans(store, state)) changedBans.push({ memory: id, key });
  }
  insertRows(store, 'REPLACE INTO memories', memories);
  insertRows(store, 'REPLACE INTO states', jsons);
  insertRows(store, 'INSERT OR IGNORE INTO relations', relations);
  insertRows(store, 'INSERT OR IGNORE INTO news', news);
  return changedBans;
}

function memoryRow(row: number, state: MemoryState): Parameter[] {
  const present = presentPlacements(state);
  return [
    row,
    state.id,
    state.scope,
    state.type,
    isStanding(state) ? statusOf(state) : 'hidden',
    scratchPlacement(state)?.checkout ?? state.origin ?? null,
    checkoutsHolding(state),
    Number(state.vouched !== undefined),
    Number(present.some(({ context }) => isUnderCorrections(context))),
    Number(isStanding(state) && present.some((placement) => isDiverged(state, placement))),
    createdAt(state),
    lastChange(state).time,
    state.lastEventAt,
  ];
}

/** Null where every checkout has the memory: through the store, or from a file outside them all. */
function checkoutsHolding(state: MemoryState): string | null {
  const present = presentPlacements(state);
  const isEverywhere =
    state.isStored || present.length === 0 || present.some(({ path }) => isOutside(path));
  return isEverywhere ? null : [...new Set(present.map(({ checkout }) => checkout))].join();
}

export function searchDocument(state: MemoryState): [content: string, context: string] {
  const placements = Object.values(state.placements);
  const variants = presentPlacements(state).filter(
    (placement) => !agreesWith(placement.fields, state.fields) && !isDiverged(state, placement),
  );
  const values = [state, ...variants].flatMap(({ fields }) => Object.values(fields));
  const places =
    placements.length > 0
      ? placements
      : Object.entries(state.past).map(([path, { context }]) => ({ path, context }));
  const around = places.flatMap(({ path, context }) => [path, ...context]);
  const tokens = (parts: string[]): string => indexTokens([...new Set(parts)].join('\n'));
  return [tokens([state.name ?? '', ...state.aliases, ...values]), tokens(around)];
}

/** FTS5 writes out a segment whenever another statement comes between two of its rows. */
function queueSearchRow(
  store: Store,
  row: number,
  [content, context]: [string, string],
  isNew: boolean,
): void {
  store.beforeCommit(row, () => {
    const old = isNew
      ? undefined
      : store.get<{ content: string; context: string }>(
          'SELECT content, context FROM search WHERE rowid = ?',
          row,
        );
    if (old?.content === content && old.context === context) return;
    store.run(
      'REPLACE INTO search (rowid, content, context) VALUES (?, ?, ?)',
      row,
      content,
      context,
    );
  });
}

export function inboxRowId(state: MemoryState, { group }: Pick<News, 'group'>): string {
  return group === undefined ? state.id : idOf('inbox', state.scope, group);
}

function newsRows(row: number, state: MemoryState): Rows {
  if (!isStanding(state)) return [];
  const held = state.held
    .slice(-1)
    .map(({ time }) => ({ reason: 'held' as const, time, group: undefined }));
  const differing = [openDifference(state) ?? []]
    .flat()
    .map(({ writtenAt }) => ({ reason: 'differs' as const, time: writtenAt, group: undefined }));
  // The first of these takes the memory's own row.
  return [...held, ...differing, ...pendingNews(state)].map((news) => [
    row,
    news.group === undefined ? '' : inboxRowId(state, news),
    INBOX_REASONS.indexOf(news.reason),
    state.scope,
    news.time,
  ]);
}

export function sharedBans(state: MemoryState): [key: string, time: number, cause: HoldCause][] {
  return Object.entries(state.bans)
    .filter(([, ban]) => ban.isShared)
    .map(([key, { time, cause }]) => [key, time, cause]);
}

/** Gives the text keys whose bans changed. */
function saveBans(store: Store, state: MemoryState): string[] {
  const old = store.all<{ key: string; time: number; cause: string }>(
    'SELECT key, time, cause FROM bans WHERE memory = ?',
    state.id,
  );
  const now = sharedBans(state);
  if (old.length + now.length === 0) return [];
  store.run('DELETE FROM bans WHERE memory = ?', state.id);
  for (const ban of now) store.run('INSERT INTO bans VALUES (?, ?, ?, ?)', state.id, ...ban);

  const before = new Set(old.map(({ key, time, cause }) => [key, time, cause].join()));
  const changed = before.symmetricDifference(new Set(now.map((ban) => ban.join())));
  return Array.from(changed, (ban) => ban.slice(0, ban.indexOf(',')));
}
