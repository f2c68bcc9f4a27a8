/** Tells the format from the content. An importer refuses with an error that follows "because". */
import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readStart } from '../disk.ts';
import { asRecord, parseJson } from '../json.ts';
import type { ForeignSource } from './foreign.ts';
import type { Holdings } from './holdings.ts';
import { isAgentFile, readAgentFile } from './letta-file.ts';
import { memoryFolderIn, readMemoryFolder } from './letta-folder.ts';
import { checkSize, SOURCE_LIMITS } from './limits.ts';
import { readList } from './list.ts';
import { readNeotoma } from './neotoma/index.ts';
import type { Pace } from './pace.ts';
import { isGraphRecord, readServerMemory } from './server-memory.ts';
import { jsonOf, readSourceText } from './source-text.ts';

const SQLITE_HEADER = 'SQLite format 3\0';
const NEOTOMA_FILES = ['neotoma.db', 'neotoma.prod.db'];
/** A bracket alone is not enough, since a line may open with `[2026-01-31]` or `[[a link]]`. */
const JSON_START = /^\s*(?:"?\{(?![\w-]+\}|\{)|(?:\[\s*)+(?:[{"\]]|-?[\d.]+\s*,|$))/;
const OTHER_JSON = "it is JSON, but not a Memoscope archive, server-memory's file or a Letta agent";

export async function readSource(
  source: ForeignSource,
  knownTypes: string[],
  pace: Pace,
): Promise<Holdings> {
  if ('text' in source) {
    checkSize(Buffer.byteLength(source.text), SOURCE_LIMITS.textBytes);
    return readText(source.text.replace(/^\ufeff/, ''), '', knownTypes, pace);
  }
  const { path } = source;
  if (!existsSync(path)) throw new Error('there is no such file or folder');
  const stats = statSync(path);
  if (stats.isDirectory()) return readFolder(path, knownTypes, pace);
  // Reading a pipe or a device would never end.
  if (!stats.isFile()) throw new Error('it is not a regular file');
  return readStart(path, SQLITE_HEADER.length) === SQLITE_HEADER
    ? readNeotoma(path, pace)
    : readText(readSourceText(path), basename(path), knownTypes, pace);
}

function readFolder(folder: string, knownTypes: string[], pace: Pace): Promise<Holdings> {
  const [database, other] = NEOTOMA_FILES.filter((name) => existsSync(join(folder, name)));
  if (other) throw new Error(`it has both ${database} and ${other}; name the one to import`);
  if (database) return readNeotoma(join(folder, database), pace);
  const memoryFolder = memoryFolderIn(folder);
  if (memoryFolder) return readMemoryFolder(memoryFolder, knownTypes, pace);
  throw new Error(
    "it has neither Neotoma's neotoma.db nor the system/*.md or MEMORY.md of a Letta memory folder",
  );
}

async function readText(
  text: string,
  fileName: string,
  knownTypes: string[],
  pace: Pace,
): Promise<Holdings> {
  const firstValue = parseJson(/\S[^\r\n]*/.exec(text)?.[0] ?? '');
  if (isGraphRecord(firstValue)) return readServerMemory(text, pace);
  if (!JSON_START.test(text) && !Array.isArray(firstValue))
    return readList(text, fileName, knownTypes);

  const value = firstValue !== undefined && !isAgentFile(firstValue) ? firstValue : jsonOf(text);
  // Letta has published agents as a JSON string that holds the JSON.
  const document = typeof value === 'string' ? jsonOf(value) : value;
  if (isAgentFile(document)) return readAgentFile(document);
  const own = asRecord(document);
  if (own.memoscope === 'memories')
    throw new Error('it is a JSON export, which has no history; export the jsonl archive instead');
  if (own.memoscope === 'archive')
    throw new Error(
      fileName === ''
        ? 'it is an archive, which is read only from its file'
        : 'it is an archive that was saved in another encoding or layout; use it as it was exported',
    );
  throw new Error(
    'crc' in own ? 'it is part of an archive, without the header on line 1' : OTHER_JSON,
  );
}
