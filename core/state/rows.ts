/** The rows that queries read, derived from a memory's state. */
import { INBOX_REASONS } from '../../shared/views.ts';
import { isUnderCorrections } from '../text/corrections.ts';
import { isOutside } from '../files/records.ts';
import { idOf } from '../ledger/ids.ts';
import type { Store } from '../ledger/store.ts';
import { indexTokens } from '../text/words.ts';
import { agreesWith } from './fields.ts';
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

const MEMORY_ROW = 'INTO memories VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)';
/** A statement that may abort halfway copies every page that it touches, and `OR FAIL` spares that. */
const [INSERT_MEMORY, REPLACE_MEMORY] = [`INSERT OR FAIL ${MEMORY_ROW}`, `REPLACE ${MEMORY_ROW}`];

/** Replaces the memory's rows, and returns the text keys whose bans changed. */
export function saveState(store: Store, state: MemoryState, { isNew = false } = {}): string[] {
  const { id, scope } = state;
  const present = presentPlacements(state);
  const columns = [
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
  const known =
    (isNew ? null : store.value<number>('SELECT row FROM memories WHERE id = ?', id)) ?? null;
  const { lastInsertRowid } = store.run(
    known === null ? INSERT_MEMORY : REPLACE_MEMORY,
    known,
    id,
    scope,
    ...columns,
  );
  const row = Number(lastInsertRowid);
  store.run(
    'REPLACE INTO states VALUES (?, ?)',
    row,
    JSON.stringify(Object.assign(state, { version: shownVersion(state) })),
  );
  // FTS5 writes out a segment whenever another statement comes between two of its rows.
  store.beforeCommit(row, () => saveSearchRow(store, row, state, known === null));

  if (known !== null) {
    store.run('DELETE FROM relations WHERE memory = ?', id);
    store.run('DELETE FROM news WHERE memory_row = ?', row);
  }
  for (const { label, to } of state.relations) {
    store.run('INSERT OR IGNORE INTO relations VALUES (?, ?, ?)', id, label, to);
  }
  saveNews(store, row, state);
  return known === null && Object.keys(state.bans).length === 0 ? [] : saveBans(store, state);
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

function saveSearchRow(store: Store, row: number, state: MemoryState, isNew: boolean): void {
  const [content, context] = searchDocument(state);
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
}

export function inboxRowId(state: MemoryState, { group }: Pick<News, 'group'>): string {
  return group === undefined ? state.id : idOf('inbox', state.scope, group);
}

function saveNews(store: Store, row: number, state: MemoryState): void {
  if (!isStanding(state)) return;
  const held = state.held
    .slice(-1)
    .map(({ time }) => ({ reason: 'held' as const, time, group: undefined }));
  const differing = [openDifference(state) ?? []]
    .flat()
    .map(({ writtenAt }) => ({ reason: 'differs' as const, time: writtenAt, group: undefined }));
  // The first of these takes the memory's own row.
  for (const news of [...held, ...differing, ...pendingNews(state)]) {
    store.run(
      'INSERT OR IGNORE INTO news VALUES (?, ?, ?, ?, ?)',
      row,
      news.group === undefined ? '' : inboxRowId(state, news),
      INBOX_REASONS.indexOf(news.reason),
      state.scope,
      news.time,
    );
  }
}

export function sharedBans(state: MemoryState): [key: string, time: number, cause: HoldCause][] {
  return Object.entries(state.bans)
    .filter(([, ban]) => ban.isShared)
    .map(([key, { time, cause }]) => [key, time, cause]);
}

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
