/** A source's bytes as text, and its text as JSON, with the line where either fails. */
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { visit } from 'jsonc-parser';
import { readFileSync, statSync } from 'node:fs';
import { MemoscopeError, messageOf } from '../../shared/errors.ts';
import { orNothing } from '../disk.ts';
import { parseJson } from '../json.ts';
import { checkSize, SOURCE_LIMITS } from './limits.ts';

export const LINE_END = /\r\n|\r|\n/;

/** `decode` would do, but for its limit, which suits memory files and not whole stores. */
export function readSourceText(path: string): string {
  checkSize(statSync(path).size, SOURCE_LIMITS.textBytes);
  return textOfSource(readFileSync(path));
}

/** It stops at the limit, since a pipe may never end. */
export async function readPipedText(pipe: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of pipe) {
      checkSize((size += chunk.length), SOURCE_LIMITS.textBytes);
      chunks.push(chunk);
    }
    return textOfSource(Buffer.concat(chunks));
  } catch (error) {
    throw new MemoscopeError(
      'bad-file',
      `The text cannot be imported, because ${messageOf(error)}.`,
    );
  }
}

function textOfSource(bytes: Buffer): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  const text = orNothing(() => new TextDecoder(encoding, { fatal: true }).decode(bytes));
  if (text !== undefined && !text.includes('\0')) return text;

  const lossy = new TextDecoder(encoding).decode(bytes);
  if (lossy.includes('\0'))
    throw new Error('it is binary, compressed, encrypted, or UTF-16 without a byte order mark');
  const line = lineAt(lossy, lossy.indexOf('\ufffd'));
  throw new Error(`line ${line} is not valid UTF-8 or UTF-16; save it as UTF-8`);
}

export function jsonOf(text: string): unknown {
  const value = parseJson(text);
  if (value !== undefined) return value;
  // The message of `JSON.parse` quotes the text, which may hold a secret, and often has no line.
  let offset = text.length;
  const onError = (_code: unknown, at: number): never => {
    offset = at;
    throw new Error('The first error is enough.');
  };
  orNothing(() => visit(text, { onError }, { disallowComments: true }));
  throw new Error(`its JSON is cut off or damaged at line ${lineAt(text, offset)}`);
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(LINE_END).length;
}
