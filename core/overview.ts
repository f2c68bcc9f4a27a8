import { PERSONAL } from '../shared/model.ts';
import type { Overview, Project } from '../shared/views.ts';
import type { Context } from './context.ts';
import { isDemo } from './demo/fence.ts';
import { findingCounts } from './health/views.ts';
import { inboxCounts } from './memories/inbox.ts';
import { allTypes } from './memories/types.ts';
import { allCheckouts, scopeOf } from './projects/checkouts.ts';
import { pendingCounts } from './receipts/pending.ts';
import { IS_SHOWN } from './sessions/read.ts';
import { copyStatus } from './sessions/transcripts.ts';
import { readSettings } from './settings.ts';
import { memoriesWhere } from './state/counts.ts';
import { IS_IN_USE } from './state/read.ts';
import { lastAction, summaryOfAction } from './verdicts/actions.ts';

export function overview(context: Context): Overview {
  const { store } = context;
  return store.read(() => {
    const inbox = inboxCounts(store);
    const losses = pendingCounts(store);
    const findings = findingCounts(context);
    const cappedRows = (scopes: string[]): number =>
      losses.rowsIn(scopes) + findings.rowsIn(scopes);
    const checkouts = Map.groupBy(allCheckouts(store), ({ project }) => project);
    const describe = (id: string): Project => ({
      ...scopeOf(store, id),
      folders: (checkouts.get(id) ?? []).map(({ root }) => root),
      memoryCount: memoriesWhere(store, `scope = ? AND ${IS_IN_USE}`, id),
      divergedCount:
        store.value<number>(
          'SELECT count(*) FROM memories INDEXED BY memories_diverged WHERE is_diverged AND scope = ?',
          id,
        ) ?? 0,
      inboxCount: (inbox.get(id) ?? 0) + cappedRows([id]),
      findingCount: findings.total(id),
      pendingCount: losses.pending.get(id) ?? 0,
    });
    // Harnesses know many folders that hold no memory and no conversation. Those would only be noise.
    const worthListing = store.column<string>(
      `SELECT id FROM projects WHERE EXISTS (SELECT 1 FROM memories WHERE scope = projects.id)
         OR id IN (SELECT scope FROM sessions WHERE ${IS_SHOWN})
         OR id IN (SELECT project FROM checkouts WHERE is_chosen OR id IN (SELECT checkout FROM files))
       ORDER BY name COLLATE NOCASE`,
    );
    const { isWelcomeDue, notifiesOfLosses } = readSettings(store);
    const action = lastAction(store);
    const scopes = [...worthListing, PERSONAL];
    return {
      isDemo: isDemo(context.environment),
      isWelcomeDue,
      notifiesOfLosses,
      copy: copyStatus(store),
      inboxCount: [...inbox.values()].reduce((sum, count) => sum + count, cappedRows(scopes)),
      projects: scopes.map(describe),
      types: allTypes(store),
      purgeCount: store.value<number>('SELECT count(*) FROM purges') ?? 0,
      lastAction: action === undefined ? null : { action, summary: summaryOfAction(store, action) },
    };
  });
}
