/** Lists the transcripts on this machine, and decides each one's project. It copies nothing. */
import { isAbsolute } from 'node:path';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { orNothing, realPath } from '../disk.ts';
import type { Harness } from '../harnesses/harness.ts';
import type { Transcript, TranscriptListing } from '../harnesses/transcript.ts';
import { eachInBatches } from '../ledger/commit.ts';
import { checkoutAt, projectRootOf } from '../projects/checkouts.ts';
import { registerCheckout } from '../projects/register.ts';

export interface Found {
  transcript: Transcript;
  harness: string;
  scope: string;
}

export interface Survey extends Omit<TranscriptListing, 'transcripts'> {
  /** Those with something new to read, newest first. */
  changed: Found[];
}

interface Row {
  key: string;
  scope: string;
  bytes: number;
  stamp: string | null;
  isGone: number;
}

const BEGINNING = { bytes: 1_000_000, ms: 60_000 };

export async function survey(context: Context, harness: Harness): Promise<Survey> {
  const { store, environment } = context;
  const {
    transcripts = [],
    folders = [],
    problems = [],
  } = (await harness.transcripts?.(environment)) ?? {};
  const rows = store.all<Row>(
    'SELECT key, scope, bytes, stamp, is_gone AS isGone FROM transcripts WHERE harness = ?',
    harness.id,
  );
  const known = new Map(rows.map((row) => [row.key, row]));
  const unread = transcripts.filter(({ key, stamp }) => known.get(key)?.stamp !== stamp);
  const scopes = await scopesOf(
    context,
    unread.filter(({ key }) => !known.has(key)),
  );
  const changed = unread.flatMap((transcript) => {
    const scope = known.get(transcript.key)?.scope ?? scopes.get(transcript);
    return scope === undefined ? [] : { transcript, harness: harness.id, scope };
  });

  const listed = new Set(transcripts.map(({ key }) => key));
  const updates = [
    ...changed
      .filter(({ transcript: { key, bytes } }) => known.get(key)?.bytes !== bytes)
      .map(({ transcript, scope }) => () => {
        store.run(
          `INSERT INTO transcripts (key, harness, scope, bytes) VALUES (?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET bytes = excluded.bytes`,
          transcript.key,
          harness.id,
          scope,
          transcript.bytes,
        );
      }),
    ...rows
      .filter(({ key, isGone }) => Boolean(isGone) === listed.has(key))
      .map(({ key, isGone }) => () => {
        store.run('UPDATE transcripts SET is_gone = ? WHERE key = ?', 1 - isGone, key);
      }),
  ];
  if (updates.length > 0) await eachInBatches(store, updates, (update) => update());
  return { changed, folders, problems };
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

async function scopesOf(
  context: Context,
  transcripts: Transcript[],
): Promise<Map<Transcript, string>> {
  const folders = new Map<Transcript, string>();
  for (const transcript of transcripts) {
    const folder = await Promise.resolve(orNothing(() => transcript.folder())).catch(() => {});
    if (folder !== undefined || !(await isBeginning(transcript)))
      folders.set(transcript, folder ?? '');
  }
  const projects = new Map<string, string>();
  // Deepest first, or a parent folder would swallow the projects inside it.
  for (const folder of [...new Set(folders.values())].sort((a, b) => b.length - a.length)) {
    if (!isAbsolute(folder)) continue;
    const root = projectRootOf(context, realPath(folder) ?? folder);
    const checkout = checkoutAt(context.store, root) ?? (await registerCheckout(context, root));
    projects.set(folder, checkout.project);
  }
  return new Map(
    Array.from(folders, ([transcript, folder]) => [transcript, projects.get(folder) ?? PERSONAL]),
  );
}
