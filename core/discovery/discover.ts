/** Finds and reads a checkout's memory files, following imports and indexes. */
import { existsSync } from 'node:fs';
import { dirname, posix, resolve } from 'node:path';
import type { Context } from '../context.ts';
import { expandHome } from '../environment.ts';
import { readEntries, READER_VERSION } from '../files/read-entries.ts';
import { fileId, isOutside, type FileRecord, type SafeEntry } from '../files/records.ts';
import { causeOf, isReadOnly, readTextFile, type TextFile } from '../files/text-file.ts';
import type { Shape } from '../markdown/entries.ts';
import { referencesOf } from '../markdown/references.ts';
import { typeNames } from '../memories/types.ts';
import type { Checkout } from '../projects/checkouts.ts';
import { isUnwatched } from '../projects/watching.ts';
import { redactorFor } from '../secrets/redact.ts';
import { readSettings } from '../settings.ts';
import { survey, type Candidate, type Survey } from './candidates.ts';

export interface FoundFile {
  record: FileRecord;
  /** Set where the content differs from the last reading. */
  version?: { file: TextFile; entries: SafeEntry[] };
}

export interface Discovery extends Pick<Survey, 'folders' | 'repositories' | 'isCutShort'> {
  files: FoundFile[];
}

/** As deep as Claude Code follows imports. It also ends every cycle. */
const REFERENCE_DEPTH = 4;

export async function discover(
  context: Context,
  checkout: Checkout,
  known: FileRecord[],
  isFull: boolean,
): Promise<Discovery> {
  if (isUnwatched(readSettings(context.store), checkout.project))
    return { files: [], folders: [], repositories: [], isCutShort: false };
  const found = await survey(context, checkout, known, isFull);
  const knownById = new Map(known.map((file) => [file.id, file]));
  const files = new Map<Candidate, FoundFile>();

  let wave = [...found.candidates.values()];
  for (let depth = 0; wave.length > 0; depth += 1) {
    const next: Candidate[] = [];
    for (const candidate of wave) {
      const id = fileId(checkout.id, candidate.path);
      const file =
        files.get(candidate) ?? (await read(context, checkout, candidate, knownById.get(id)));
      files.set(candidate, file);
      if (depth < REFERENCE_DEPTH)
        next.push(...follow(context, checkout, found, candidate, file.record));
    }
    wave = next;
  }

  for (const [{ rules, links }, { record }] of files) {
    record.readers = [...new Set(rules.flatMap(({ reader }) => reader ?? []))];
    record.links = [...new Set(links)];
  }
  const { repositories, isCutShort } = found;
  const folders = new Set([
    ...found.folders,
    ...[...files.keys()].map(({ realPath }) => dirname(realPath)),
  ]);
  return { files: [...files.values()], folders: [...folders], repositories, isCutShort };
}

function follow(
  context: Context,
  checkout: Checkout,
  found: Survey,
  { rules, realPath }: Candidate,
  { references }: FileRecord,
): Candidate[] {
  const from = (folder: string, target: string): string =>
    resolve(folder, expandHome(target, context.environment.home));
  const importers = rules.filter(({ hasImports }) => hasImports);
  const imported =
    importers.length === 0
      ? []
      : references.imports.map((target) =>
          found.addReferenced(
            from(dirname(realPath), target),
            importers.map(({ reader }) => ({ glob: '', reader, hasImports: true })),
          ),
        );
  // Pointers are followed one step, or a memory file would pull in a whole documentation site.
  const isMemoryItself =
    rules.some(({ glob, hasImports }) => glob !== '' || hasImports) ||
    /(memory|index)\.md$/i.test(realPath);
  const pointedTo = !isMemoryItself
    ? []
    : references.pointers.map((target) => {
        const path = [from(dirname(realPath), target), from(checkout.root, target)].find((option) =>
          existsSync(option),
        );
        return path === undefined ? undefined : found.addReferenced(path, [{ glob: '' }]);
      });
  return [...imported, ...pointedTo].filter((candidate) => candidate !== undefined);
}

async function read(
  context: Context,
  checkout: Checkout,
  candidate: Candidate,
  last: FileRecord | undefined,
): Promise<FoundFile> {
  const { path, realPath, rules } = candidate;
  const record: FileRecord = {
    warnings: [],
    references: {
      imports: [],
      pointers: [],
    },
    reach: '',
    hash: null,
    readAt: 0,
    ...last,
    id: fileId(checkout.id, path),
    checkout: checkout.id,
    path,
    realPath,
    links: [],
    readers: [],
    shape: shapeOf(candidate),
    readOnlyCause: rules.find((rule) => rule.readOnlyCause)?.readOnlyCause ?? null,
    error: candidate.error ?? null,
  };
  if (record.error !== null) return { record };
  try {
    const file = readTextFile(realPath);
    if (isReadOnly(realPath, file.format)) record.readOnlyCause ??= READ_ONLY;
    if (file.hash === last?.hash && last.readerVersion === READER_VERSION) return { record };

    const kind = { path, shape: record.shape, knownTypes: typeNames(context.store) };
    const { document, entries, secrets } = await readEntries(file.text, kind, file.format);
    const { imports, pointers } = referencesOf(document, path);
    const isSafe = (target: string): boolean => !secrets.some((secret) => target.includes(secret));
    Object.assign(record, {
      hash: file.hash,
      readAt: Date.now(),
      warnings: document.warnings,
      references: { imports: imports.filter(isSafe), pointers: pointers.filter(isSafe) },
      reach: document.patterns === '' ? reachOf(path) : path,
      patterns: isSafe(document.patterns) ? document.patterns : '',
      occasion:
        document.occasion && redactorFor(document.occasion, secrets).hide(document.occasion),
      readerVersion: READER_VERSION,
    });
    return { record, version: { file, entries } };
  } catch (error) {
    // It keeps the entries that it had: an unreadable file has not lost them.
    return { record: { ...record, error: causeOf(error) } };
  }
}

export const READ_ONLY = 'the file is read-only';

function shapeOf({ path, rules }: Candidate): Shape {
  if (path.toLowerCase() === 'handoff.md') return 'scratch';
  const isTopic = rules.some(({ holdsTopics }) => holdsTopics) && !/(^|[/:])MEMORY\.md$/.test(path);
  return isTopic ? 'topic' : 'entries';
}

/** The folder that a file speaks for: `web` for `web/CLAUDE.md` and for `web/.cursor/rules/a.mdc`. */
function reachOf(path: string): string {
  if (path.includes('agent-memory')) return posix.dirname(path);
  if (isOutside(path)) return '';
  return `/${posix.dirname(path)}`.replace(/\/(\..*|docs(\/memory)?|memory-bank.*)$/, '').slice(1);
}
