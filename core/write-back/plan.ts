/** Decides which of a verdict's files can be written, and plans those. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { FILE_WAS_DELETED, UNREAD_CAUSES } from '../../shared/model.ts';
import type { FileEffect } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { areasOf } from '../discovery/areas.ts';
import { READ_ONLY } from '../discovery/discover.ts';
import { exclusionTest } from '../discovery/exclusions.ts';
import { fileById, fileId, isOutside } from '../files/records.ts';
import { causeOf, isReadOnly, readTextFile, type TextFile } from '../files/text-file.ts';
import type { FileFormat, Splice } from '../ledger/events.ts';
import { checkoutById, checkoutLabel } from '../projects/checkouts.ts';
import { isUnwatched } from '../projects/watching.ts';
import { readSettings } from '../settings.ts';
import { type Edit } from './edits.ts';
import { rewrite, type FilePlan } from './rewrite.ts';

const NEW_FILE: FileFormat = { encoding: 'utf-8', hasByteOrderMark: false, mode: 0o644 };

export async function planFiles(
  context: Context,
  edits: Edit[],
  skipFiles: string[] = [],
): Promise<FilePlan[]> {
  const plans: FilePlan[] = [];
  for (const [id, own] of Map.groupBy(edits, ({ checkout, path }) => fileId(checkout, path))) {
    plans.push(await planFile(context, own, skipFiles.includes(id)));
  }
  return plans;
}

export function memoriesWrittenBy(plans: FilePlan[]): Set<string> {
  return new Set(
    plans.flatMap(({ write }) => write?.intent.splices.map(({ memory }) => memory) ?? []),
  );
}

/** What to say of a file that holds the memory and is left as it is. */
export function untouched(
  context: Context,
  { checkout, path }: Pick<Edit, 'checkout' | 'path'>,
  cause: string | null,
): FileEffect {
  const id = fileId(checkout, path);
  const record = fileById(context.store, id);
  const absolutePath = record?.realPath ?? absolutePathOf(context, checkout, path) ?? path;
  return {
    fileId: id,
    path: isOutside(path) ? absolutePath : path,
    absolutePath,
    cause,
    hunks: [],
    checkout: checkoutLabel(context.store, checkout),
    readers: record?.readers ?? [],
    result: 'skipped',
  };
}

/** Why a file that is still there is not read, where that is the person's choice. */
export function whyUnread(context: Context, id: string, absolutePath: string): string | undefined {
  const checkout = checkoutById(context.store, id);
  if (!checkout || !existsSync(absolutePath)) return undefined;
  if (isUnwatched(readSettings(context.store), checkout.project)) return UNREAD_CAUSES.unwatched;
  return exclusionTest(context, checkout)(absolutePath) ? UNREAD_CAUSES.excluded : undefined;
}

function absolutePathOf(context: Context, id: string, path: string): string | undefined {
  const checkout = checkoutById(context.store, id);
  const area =
    checkout &&
    areasOf(context, checkout).find(({ prefix }) =>
      prefix === '' ? !isOutside(path) : path.startsWith(prefix),
    );
  return area && join(area.folder, path.slice(area.prefix.length));
}

function gapOf(edit: Edit): Splice | undefined {
  if (edit.kind === 'insert') return edit.gap;
  return edit.kind === 'revert' ? edit.splice : undefined;
}

async function planFile(context: Context, edits: Edit[], isSkipped: boolean): Promise<FilePlan> {
  const [first] = edits as [Edit];
  const effect = untouched(context, first, null);
  const record = fileById(context.store, effect.fileId);
  const unwritten = (result: FileEffect['result'], cause: string): FilePlan => ({
    effect: { ...effect, result, cause },
    readBack: new Map(),
  });

  if (isSkipped) return unwritten('skipped', 'you left it out');
  if (!checkoutById(context.store, first.checkout))
    return unwritten('skipped', 'that copy is on another machine');
  if (record?.error) return unwritten('failed', record.error);
  if (record?.readOnlyCause && record.readOnlyCause !== READ_ONLY)
    return unwritten('skipped', record.readOnlyCause);
  const possible = edits.filter((edit) => !gapOf(edit)?.isLossy);
  if (possible.length === 0)
    return unwritten(
      'failed',
      'the entry held a secret or stood by purged words, which Memoscope did not keep',
    );

  const deletedFile = gapOf(first)?.deletedFile;
  if (deletedFile && first.kind !== 'note' && gapOf(first)?.inserted === '') {
    if (existsSync(effect.absolutePath))
      return unwritten('failed', 'another file has taken its place');
    return rewrite(
      context,
      effect,
      possible,
      { path: first.path, shape: 'topic' },
      undefined,
      deletedFile,
    );
  }
  if (first.kind === 'lines' && first.hash === null && existsSync(effect.absolutePath))
    return unwritten('failed', 'a file of that name is there already');
  if (!record && (first.kind === 'append' || (first.kind === 'lines' && first.hash === null)))
    return rewrite(
      context,
      effect,
      possible,
      { path: first.path, shape: 'entries' },
      undefined,
      NEW_FILE,
    );
  if (!record) {
    const unread = whyUnread(context, first.checkout, effect.absolutePath);
    return first.kind === 'insert'
      ? unwritten('skipped', unread ?? FILE_WAS_DELETED)
      : unwritten('failed', unread ?? 'it no longer exists');
  }
  let file: TextFile;
  try {
    file = readTextFile(record.realPath);
  } catch (error) {
    return unwritten('failed', causeOf(error));
  }
  if (first.kind === 'lines' && first.hash !== file.hash)
    return unwritten('failed', 'it has changed since it was checked');
  if (isReadOnly(record.realPath, file.format)) return unwritten('failed', READ_ONLY);
  return rewrite(context, effect, possible, record, file, file.format);
}
