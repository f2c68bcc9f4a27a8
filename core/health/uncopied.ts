/** `failed-write` reads the store's copy of conversations, and only the person can start the copying. */
import type { Health } from '../../shared/health-views.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { pathWithin } from '../disk.ts';
import { HARNESSES } from '../harnesses/index.ts';
import type { Transcript } from '../harnesses/transcript.ts';
import { allCheckouts, scopeOf } from '../projects/checkouts.ts';
import { readSettings } from '../settings.ts';
import { RECENT_WRITE_MS } from './freshness.ts';

const CAUSE =
  'Failed memory writes were not checked in conversations that are not copied yet. Run "memoscope scan" to copy them.';

/** Unlike a survey it records nothing, and stops once each project has one such conversation. */
export async function uncopiedIn(context: Context, projects: string[]): Promise<Health['skipped']> {
  const { store, environment } = context;
  const { leftOut } = readSettings(store);
  const open = new Set(projects.filter((each) => each !== PERSONAL && !leftOut.includes(each)));
  const deepestFirst = allCheckouts(store).sort((a, b) => b.root.length - a.root.length);
  const projectAwaiting = async (transcript: Transcript): Promise<string | undefined> => {
    const row = store.get<{ scope: string; stamp: string | null; error: string | null }>(
      'SELECT scope, stamp, error FROM transcripts WHERE key = ?',
      transcript.key,
    );
    if (row) return row.stamp === transcript.stamp || row.error !== null ? undefined : row.scope;
    const folder = await Promise.try(() => transcript.folder()).catch(() => {});
    if (folder === undefined) return undefined;
    return deepestFirst.find(({ root }) => pathWithin(root, folder) !== undefined)?.project;
  };

  const skipped: Health['skipped'] = [];
  const since = Date.now() - RECENT_WRITE_MS;
  for (const harness of HARNESSES) {
    if (open.size === 0) break;
    for (const transcript of (await harness.transcripts?.(environment))?.transcripts ?? []) {
      if (open.size === 0 || transcript.modifiedAt < since) continue;
      const project = await projectAwaiting(transcript);
      if (project !== undefined && open.delete(project))
        skipped.push({ rule: 'failed-write', cause: CAUSE, scope: scopeOf(store, project) });
    }
  }
  return skipped;
}
