/** The transcripts on this machine, and how far copying them has come. */
import type { Outputs } from '../../shared/api.ts';
import type { CopyStatus } from '../../shared/session-views.ts';
import { plural } from '../../shared/text.ts';
import type { ScanReport } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { scopeOf } from '../projects/checkouts.ts';
import { readSettings } from '../settings.ts';
import { harnessName, IS_SHOWN } from './read.ts';
import { MCP_HARNESS } from './records.ts';

const PROBLEMS_SHOWN = 50;

export function transcripts({ store }: Context): Outputs['transcripts'] {
  return store.read(() => {
    const { leftOut } = readSettings(store);
    // Hooks and the proxy see sessions that have no transcript.
    const rows = store.all<{
      scope: string;
      harnesses: string;
      sessions: number;
      bytes: number;
      skippedLines: number;
      folder: string | null;
    }>(
      `SELECT scope, group_concat(DISTINCT harness) AS harnesses, count(*) AS sessions, sum(bytes) AS bytes,
         sum(unreadable + unknown) AS skippedLines,
         (SELECT root FROM checkouts WHERE project = scope ORDER BY length(root)) AS folder
       FROM (
         SELECT scope, harness, bytes, unreadable, unknown FROM transcripts WHERE NOT is_gone OR session IS NOT NULL
         UNION ALL SELECT scope, harness, 0, 0, 0 FROM sessions
           WHERE harness <> ? AND (scope, harness) NOT IN (SELECT scope, harness FROM transcripts)
       ) GROUP BY scope ORDER BY bytes DESC`,
      MCP_HARNESS,
    );
    const projects = rows.map(({ scope, harnesses, ...counts }) => ({
      ...scopeOf(store, scope),
      ...counts,
      harnesses: harnesses.split(',').map(harnessName),
      isLeftOut: leftOut.includes(scope),
    }));
    return { projects, problems: transcriptProblems(store) };
  });
}

export function transcriptProblems(store: Store): ScanReport['problems'] {
  const rows = store.all<{ path: string; error: string | null; skipped: number }>(
    `SELECT key AS path, error, unknown + unreadable AS skipped FROM transcripts
     WHERE NOT is_gone AND ${IS_SHOWN} AND (error IS NOT NULL OR (skipped > 0
       AND skipped >= coalesce((SELECT records FROM sessions WHERE id = session), 0)))
     LIMIT ${PROBLEMS_SHOWN}`,
  );
  return [
    ...store.all<ScanReport['problems'][number]>('SELECT path, cause FROM listing_problems'),
    ...rows.map(({ path, error, skipped }) => ({
      path,
      cause: error ?? `its format is not understood (${plural(skipped, 'line')} skipped)`,
    })),
  ];
}

export function mayCopy(store: Store): boolean {
  return readSettings(store).copiesConversations;
}

export function copyStatus(store: Store): CopyStatus {
  const { bytes = 0, copiedBytes = 0 } =
    store.get<Omit<CopyStatus, 'awaitsConsent'>>(
      `SELECT total(bytes) AS bytes, total(min(position, bytes)) AS copiedBytes FROM transcripts
       WHERE NOT is_gone AND error IS NULL AND ${IS_SHOWN}`,
    ) ?? {};
  return { awaitsConsent: bytes > 0 && !mayCopy(store), bytes, copiedBytes };
}
