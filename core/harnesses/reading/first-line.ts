import { closeSync, fstatSync, openSync } from 'node:fs';
import { readStart } from '../../disk.ts';
import { isObject, parseJson, type Json } from '../../json.ts';
import { plainBlocks, zstdBlocks } from './line-blocks.ts';

const USUAL_BYTES = 32 * 1024;

type Picker<Found> = (line: Json) => Found | undefined;

/** The first thing that `pick` finds in a file's lines, however far in. Nothing if it cannot be read. */
export async function findInLines(path: string, pick: Picker<string>): Promise<string | undefined> {
  try {
    if (!path.endsWith('.zst')) {
      return findInText(readStart(path, USUAL_BYTES) ?? '', pick) ?? findInFile(path, pick);
    }
    for await (const { bytes } of zstdBlocks(path)) {
      const found = findInText(bytes?.toString() ?? '', pick);
      if (found !== undefined) return found;
    }
  } catch {
    // Reading the transcript reports the cause.
  }
  return undefined;
}

/** The same from an offset of an uncompressed file. It throws if the file cannot be read. */
export function findInFile<Found>(path: string, pick: Picker<Found>, from = 0): Found | undefined {
  const file = openSync(path, 'r');
  try {
    for (const { bytes } of plainBlocks(file, from, fstatSync(file).size)) {
      const found = findInText(bytes?.toString() ?? '', pick);
      if (found !== undefined) return found;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}

function findInText<Found>(text: string, pick: Picker<Found>): Found | undefined {
  for (const source of text.split('\n')) {
    const line = parseJson(source.trim());
    const found = isObject(line) ? pick(line) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}
