/** Lists the transcripts on this machine, and decides each one's project. It copies nothing. */
import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import type { Harness } from '../harnesses/harness.ts';
import type { Transcript, TranscriptListing } from '../harnesses/transcript.ts';
import { eachInBatches } from '../ledger/commit.ts';
import type { Store } from '../ledger/store.ts';
import { checkoutOfFolder } from '../projects/enter.ts';

export interface Found {
  transcript: Transcript;
  harness: string;
  scope: string;
}

export interface Survey extends Pick<TranscriptListing, 'folders'> {
  /** Those with something new to read. */
  changed: Found[];
}

interface Row {
  scope: string;
  bytes: number;
  stamp: string | null;
}

const BEGINNING = { bytes: 1_000_000, ms: 60_000 };

export async function survey(context: Context, harness: Harness): Promise<Survey> {
  const { store, environment } = context;
  const {
    transcripts = [],
    folders = [],
    problems = [],
  } = (await harness.transcripts?.(environment)) ?? {};
  const changed = await enlist(context, harness.id, transcripts);

  const listed = new Set(transcripts.map(({ key }) => key));
  const moved = store
    .all<{ key: string; isGone: number }>(
      'SELECT key, is_gone AS isGone FROM transcripts WHERE harness = ?',
      harness.id,
    )
    .filter(({ key, isGone }) => Boolean(isGone) === listed.has(key));
  await eachInBatches(store, moved, ({ key, isGone }) => {
    store.run('UPDATE transcripts SET is_gone = ? WHERE key = ?', 1 - isGone, key);
  });
  noteProblems(store, harness.id, problems);
  return { changed, folders };
}

function noteProblems(
  store: Store,
  harness: string,
  problems: TranscriptListing['problems'],
): void {
  const known = store.all('SELECT path, cause FROM listing_problems WHERE harness = ?', harness);
  if (isDeepStrictEqual(known, problems)) return;
  store.write(() => {
    store.run('DELETE FROM listing_problems WHERE harness = ?', harness);
    for (const { path, cause } of problems)
      store.run('INSERT INTO listing_problems VALUES (?, ?, ?)', harness, path, cause);
  });
}

/** Records the transcripts, and gives those with something new to read. */
export async function enlist(
  context: Context,
  harness: string,
  transcripts: Transcript[],
): Promise<Found[]> {
  const { store } = context;
  const unread = transcripts
    .map((transcript) => ({
      transcript,
      row: store.get<Row>(
        'SELECT scope, bytes, stamp FROM transcripts WHERE key = ?',
        transcript.key,
      ),
    }))
    .filter(({ transcript, row }) => row?.stamp !== transcript.stamp);
  const scopes = await scopesOf(
    context,
    unread.flatMap(({ transcript, row }) => (row ? [] : transcript)),
  );
  const changed = unread.flatMap(({ transcript, row }) => {
    const scope = row?.scope ?? scopes.get(transcript);
    return scope === undefined
      ? []
      : { transcript, harness, scope, isResized: row?.bytes !== transcript.bytes };
  });
  await eachInBatches(
    store,
    changed.filter(({ isResized }) => isResized),
    ({ transcript, scope }) => {
      store.run(
        `INSERT INTO transcripts (key, harness, scope, bytes) VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET bytes = excluded.bytes`,
        transcript.key,
        harness,
        scope,
        transcript.bytes,
      );
    },
  );
  return changed;
}

/** A transcript that has only just begun may not name its folder yet, and then waits. */
async function isBeginning(transcript: Transcript): Promise<boolean> {
  if (transcript.bytes > BEGINNING.bytes || Date.now() - transcript.modifiedAt > BEGINNING.ms)
    return false;
  try {
    for await (const { unknown, unreadable } of transcript.read())
      if (unknown + unreadable > 0) return false;
    return true;
  } catch {
    return false;
  }
}

/** A worktree that was kept inside its project, and has been removed, is known by its path alone. */
function withoutGoneWorktree(folder: string): string {
  const [project = folder] = folder.split(/[/\\](?:\.worktrees|\.claude[/\\]worktrees)[/\\]/);
  return project === folder || existsSync(folder) ? folder : project;
}

async function scopesOf(
  context: Context,
  transcripts: Transcript[],
): Promise<Map<Transcript, string>> {
  const folders = new Map<Transcript, string>();
  for (const transcript of transcripts) {
    const folder = await Promise.try(() => transcript.folder()).catch(() => {});
    if (folder !== undefined || !(await isBeginning(transcript)))
      folders.set(transcript, withoutGoneWorktree(folder ?? ''));
  }
  const projects = new Map<string, string>();
  // Deepest first, or a parent folder would swallow the projects inside it.
  for (const folder of [...new Set(folders.values())].sort((a, b) => b.length - a.length)) {
    projects.set(folder, (await checkoutOfFolder(context, folder))?.project ?? PERSONAL);
  }
  return new Map(
    Array.from(folders, ([transcript, folder]) => [transcript, projects.get(folder) ?? PERSONAL]),
  );
}
