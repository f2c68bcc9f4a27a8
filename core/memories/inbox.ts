/** What needs a decision, most important first. */
import type { Input, Outputs } from '../../shared/api.ts';
import type { Actor } from '../../shared/model.ts';
import { excerpt, listOf, plural } from '../../shared/text.ts';
import { isoTime } from '../../shared/time.ts';
import {
  INBOX_REASONS,
  type InboxChange,
  type InboxReason,
  type InboxRow,
} from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { findingRows } from '../health/views.ts';
import type { Store } from '../ledger/store.ts';
import { checkoutLabel, scopeOf } from '../projects/checkouts.ts';
import { compactionRows } from '../receipts/pending.ts';
import { isSame, textOf } from '../state/fields.ts';
import { membersOfRow, readState } from '../state/read.ts';
import { inboxRowId } from '../state/rows.ts';
import {
  isChangedSinceApproval,
  openDifference,
  pendingNews,
  type MemoryState,
} from '../state/state.ts';
import { plainPath } from './steps.ts';
import { changesBetween, locator, viewer } from './view.ts';

const LINES_IN_A_GROUP = 5;
const ROW_ID = "iif(group_id = '', (SELECT id FROM memories WHERE row = memory_row), group_id)";
const BY_SCOPE = 'news_counts CROSS JOIN news INDEXED BY news_by_scope USING (scope, rank)';
const MOST_SORTED = 10_000;
const GROUPED_RANKS = [INBOX_REASONS.indexOf('file-edit'), INBOX_REASONS.indexOf('pull')];

const LABELS: Partial<Record<InboxReason, string>> = {
  differs: 'Differs from what you said',
  changed: 'Changed since you approved',
};

type Change = ReturnType<typeof pendingNews>[number] & { state: MemoryState };

interface RowKey {
  id: string;
  rank: number;
  time: number;
}

export function inbox(
  context: Context,
  { scopes, offset = 0, limit = Infinity }: Input<'inbox'>,
): Outputs['inbox'] {
  const { store } = context;
  const inScope = scopes ? `scope IN (${scopes.map(() => '?').join()})` : 'true';
  return store.read(() => {
    const page: (InboxRow | undefined)[] = [];
    let total = 0;
    // A reason at a time: only groups need sorting, and the others can be very many.
    for (const rank of INBOX_REASONS.keys()) {
      const [room, skipped] = [Math.min(limit - page.length, 2 ** 31), Math.max(0, offset - total)];
      const reason = INBOX_REASONS[rank];
      if (reason === 'lost' || reason === 'finding') {
        const few =
          reason === 'lost' ? compactionRows(store, scopes) : findingRows(context, scopes);
        page.push(...few.slice(skipped, skipped + room));
        total += few.length;
        continue;
      }
      const count = rowCounts(store, `rank = ${rank} AND ${inScope}`, scopes)
        .values()
        .reduce((sum, each) => sum + each, 0);
      total += count;
      if (room <= 0 || skipped >= count) continue;
      // As in a listing, the scopes are merged unless that would mean sorting many rows only to skip them.
      const isMerged = scopes && skipped < MOST_SORTED;
      const from = `FROM ${isMerged ? BY_SCOPE : 'news INDEXED BY news_by_rank'} WHERE rank = ${rank} AND ${inScope}`;
      const rows = GROUPED_RANKS.includes(rank)
        ? `SELECT ${ROW_ID} AS id, rank, max(time) AS time ${from} GROUP BY 1 ORDER BY time DESC`
        : `SELECT ${ROW_ID} AS id, rank, time ${from} ORDER BY time DESC, memory_row DESC`;
      for (const key of store.all<RowKey>(
        `${rows} LIMIT ? OFFSET ?`,
        ...(scopes ?? []),
        room,
        skipped,
      ))
        page.push(rowOf(store, key));
    }
    return { rows: page.filter((row) => row !== undefined), total };
  });
}

/** The number of rows in each scope's inbox. */
export function inboxCounts(store: Store): Map<string, number> {
  return rowCounts(store, 'true');
}

function rowCounts(store: Store, condition: string, values: string[] = []): Map<string, number> {
  const counts = store.all<{ scope: string; count: number }>(
    `SELECT scope, sum(iif(rank NOT IN (${GROUPED_RANKS.join()}), count, (
       SELECT count(DISTINCT ${ROW_ID}) FROM news WHERE scope = counts.scope AND rank = counts.rank
     ))) AS count FROM news_counts counts WHERE ${condition} GROUP BY scope`,
    ...values,
  );
  return new Map(counts.map(({ scope, count }) => [scope, count]));
}

export function inboxChanges(context: Context, { id }: Input<'inboxChanges'>): InboxChange[] {
  const { store } = context;
  return store.read(() => {
    const view = viewer(context);
    return changesOf(store, id, membersOf(store, id)).map((change) => ({
      memory: view(change.state),
      kind: kindOf(change),
      path: change.placement ? plainPath(change.placement.path) : null,
      actor: actorOf(change),
      changes: changesBetween(change.before, change.after, change.state.textField),
    }));
  });
}

function membersOf(store: Store, row: string): MemoryState[] {
  return membersOfRow(store, row).flatMap((id) => readState(store, id) ?? []);
}

/** In the order of each file, with removals last. */
function changesOf(store: Store, row: string, states: MemoryState[]): Change[] {
  const locate = locator(store);
  const lineOf = ({ placement }: Change): number =>
    (placement && locate(placement)?.spot.line) ?? Number.MAX_SAFE_INTEGER;
  return states
    .flatMap((state) =>
      pendingNews(state)
        .filter((news) => inboxRowId(state, news) === row)
        .slice(0, 1)
        .map((news) => ({ ...news, state })),
    )
    .map((change) => ({ change, path: change.placement?.path ?? '', line: lineOf(change) }))
    .sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path) || a.line - b.line)
    .map(({ change }) => change);
}

function actorOf({ reason, actor, state, placement, after }: Change): Actor {
  const commit = reason === 'pull' && placement ? state.past[placement.path] : undefined;
  return commit && isSame(commit.isRemoved ? null : commit.fields, after) ? commit.actor : actor;
}

function groupActor(changes: Change[]): Actor {
  const names = [...new Set(changes.flatMap((change) => actorOf(change).name ?? []))];
  if (names.length === 0) return { kind: 'unknown' };
  return { kind: 'git', name: names.length > 3 ? plural(names.length, 'author') : listOf(names) };
}

function kindOf({ before, after }: Change): InboxChange['kind'] {
  if (after === null) return 'removed';
  return before === null ? 'added' : 'changed';
}

function rowOf(store: Store, { id, rank, time }: RowKey): InboxRow | undefined {
  const states = membersOf(store, id);
  const [state] = states;
  const reason = INBOX_REASONS[rank];
  if (!state || !reason) return undefined;
  const row = {
    id,
    reason,
    time: isoTime(time),
    scope: scopeOf(store, state.scope),
    memories: states.map((member) => member.id),
    seen: Object.fromEntries(states.map((member) => [member.id, member.version])),
  };

  const held = state.held.at(-1);
  if (reason === 'held' && held) {
    const label = held.cause === 'revoked' ? 'Revoked, came back' : 'Goes against your correction';
    return { ...row, label, text: textOf(held.fields), actor: held.actor };
  }
  if (!GROUPED_RANKS.includes(rank)) {
    const label = LABELS[reason] ?? `New ${state.type}`;
    const news = pendingNews(state).find(({ group }) => group === undefined);
    return {
      ...row,
      label,
      text: textOf(state.fields),
      actor: (openDifference(state) ?? news)?.actor ?? state.author,
    };
  }
  const changes = changesOf(store, id, states);
  const lines = changes.slice(0, LINES_IN_A_GROUP).map((change) => {
    const text = excerpt(textOf(change.after ?? change.before ?? {}), 300);
    return kindOf(change) === 'removed' ? `Removed: ${text}` : text;
  });
  return {
    ...row,
    label: groupLabel(store, changes, reason === 'pull'),
    text: lines.join('\n'),
    actor: groupActor(changes),
  };
}

function groupLabel(store: Store, changes: Change[], isPull: boolean): string {
  const paths = [...new Set(changes.map(({ placement }) => plainPath(placement?.path ?? '')))];
  const files = paths.length > 2 ? plural(paths.length, 'file') : listOf(paths.sort());
  if (isPull) return `A pull made ${plural(changes.length, 'change')} to ${files}`;
  const checkout = checkoutLabel(store, changes[0]?.placement?.checkout ?? '');
  const touchesVerdict = changes.some(
    ({ state, after }) => isChangedSinceApproval(state) || (after === null && state.isApproved),
  );
  return [
    `${plural(changes.length, 'edit')} to ${files}`,
    checkout === null ? '' : ` in ${checkout}`,
    touchesVerdict ? ', since your verdict' : '',
  ].join('');
}
