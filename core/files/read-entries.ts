/** Parses a version of a file into entries that are safe to store. */
import { withCommas } from '../../shared/text.ts';
import { idOf } from '../ledger/ids.ts';
import type { FileFormat } from '../ledger/events.ts';
import { LIMITS } from '../limits.ts';
import type { Document, Entry, FileKind } from '../markdown/entries.ts';
import { checkLineCount, splitLines } from '../markdown/lines.ts';
import { hideFields, redactorFor, secretsIn } from '../secrets/redact.ts';
import { hidden, removalOf } from '../write-back/splices.ts';
import type { SafeEntry } from './records.ts';
import { decode } from './text-file.ts';

/** Raise it when the same bytes would give other entries, so that every file is read again. */
export const READER_VERSION = 3;

export interface Reading {
  /** With their line ends. */
  lines: string[];
  document: Document;
  secrets: string[];
  entries: SafeEntry[];
}

export async function readEntries(
  text: string,
  kind: FileKind,
  format?: FileFormat,
): Promise<Reading> {
  // Loaded here, since a rescan with nothing new parses nothing.
  const { parseDocument } = await import('../markdown/entries.ts');
  const lines = splitLines(text);
  checkLineCount(lines);
  const document = parseDocument(lines, kind);
  if (document.hasConflict) throw new Error('it has an unresolved merge conflict');
  if (document.entries.length > LIMITS.entriesPerFile) {
    throw new Error(`it has more than the limit of ${withCommas(LIMITS.entriesPerFile)} entries`);
  }
  const secrets = await secretsIn(text);
  const deletedFile = kind.shape === 'entries' ? undefined : format;
  const entries = document.entries.map((entry) => {
    const safe = safeEntry(entry, lines, secrets);
    return deletedFile ? { ...safe, gap: { ...safe.gap, deletedFile } } : safe;
  });
  return { lines, document, secrets, entries };
}

/** A version from git that cannot be read has no entries. */
export async function entriesOfBlob(
  bytes: Buffer | undefined,
  kind: FileKind,
): Promise<SafeEntry[]> {
  try {
    return bytes ? (await readEntries(decode(bytes).text, kind)).entries : [];
  } catch {
    return [];
  }
}

export function safeEntry(entry: Entry, lines: string[], secrets: string[]): SafeEntry {
  const { start, end, type, textField, stamp, statedAt } = entry;
  const redactor = redactorFor(lines.slice(start, end).join(''), secrets);
  const fields = hideFields(entry.fields, redactor);
  const name = entry.name === undefined ? undefined : redactor.hide(entry.name);
  return {
    start,
    end,
    type,
    name,
    fields,
    textField,
    stamp,
    statedAt,
    key: idOf(JSON.stringify([name, stamp, fields])),
    context: entry.context.map((heading) => redactorFor(heading, secrets).hide(heading)),
    gap: hidden(removalOf(lines, entry), secrets),
  };
}
