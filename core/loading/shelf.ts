/** The files that harnesses may load from a checkout, each read once. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../context.ts';
import { isBeyondDemo } from '../demo/fence.ts';
import { folderReach, reachTest } from '../discovery/candidates.ts';
import { isFolder, orNothing, realPath } from '../disk.ts';
import { fileById, isOutside, type FileRecord } from '../files/records.ts';
import { causeOf, readTextFile } from '../files/text-file.ts';
import type { Launch, NamedBy, Source } from '../harnesses/load-rules.ts';
import { asRecord } from '../json.ts';
import { splitLines } from '../markdown/lines.ts';
import type { Checkout } from '../projects/checkouts.ts';
import { OUT_OF_REACH } from './places.ts';

export interface Shelf extends Pick<
  Launch,
  'environment' | 'root' | 'projectFiles' | 'exists' | 'mayList' | 'settings'
> {
  /** The file, or why it cannot be read, or nothing if it is not there. */
  read(path: string, namedBy: NamedBy): Source | string | undefined;
  recordAt(real: string): FileRecord | undefined;
}

const BYTE_ORDER_MARK_BYTES = 3;

export function shelfOf(
  context: Context,
  checkout: Checkout,
  files: FileRecord[],
  exists: (path: string) => boolean = existsSync,
): Shelf {
  const { store, environment } = context;
  const isInReach = reachTest(context, checkout);
  const records = new Map(files.map((file) => [file.realPath, file]));
  const texts = new Map<string, Pick<Source, 'lines' | 'bytes'> | string>();
  const parsed = new Map<string, Record<string, unknown>>();

  const recordAt = (real: string): FileRecord | undefined => {
    if (records.has(real)) return records.get(real);
    const id = store.value<string>('SELECT id FROM files WHERE real_path = ?', real);
    return id === undefined ? undefined : fileById(store, id);
  };

  const read: Shelf['read'] = (path, namedBy) => {
    const real = exists(path) && !isFolder(path) ? realPath(path) : undefined;
    if (real === undefined || isBeyondDemo(environment, real)) return undefined;
    const isIndirect = namedBy === 'repository' || (namedBy === 'harness' && real !== path);
    if (isIndirect && !isInReach(real)) return OUT_OF_REACH;
    const text = texts.getOrInsertComputed(real, () => textAt(real));
    return typeof text === 'string'
      ? text
      : { path, realPath: real, record: recordAt(real), ...text };
  };

  return {
    environment,
    root: checkout.root,
    projectFiles: files
      .flatMap(({ path, links }) => [path, ...links])
      .filter((path) => !isOutside(path))
      .map((path) => join(checkout.root, path)),
    exists,
    mayList: (folder) => folderReach(isInReach)(realPath(folder) ?? folder),
    read,
    recordAt,
    settings(path, parse, namedBy = 'harness') {
      return parsed.getOrInsertComputed(path, () => {
        const source = read(path, namedBy);
        const text = typeof source === 'object' ? source.lines.join('') : undefined;
        return asRecord(text && orNothing(() => parse(text)));
      });
    },
  };
}

function textAt(real: string): Pick<Source, 'lines' | 'bytes'> | string {
  try {
    const { text, format } = readTextFile(real);
    if (format.encoding !== 'utf-8') return 'it is UTF-16, which arrives garbled; save it as UTF-8';
    const bytes = Buffer.byteLength(text) + (format.hasByteOrderMark ? BYTE_ORDER_MARK_BYTES : 0);
    return { lines: splitLines(text), bytes };
  } catch (error) {
    return causeOf(error);
  }
}
