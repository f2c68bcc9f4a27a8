/** A memory file's bytes as text, and back again exactly. */
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { hash } from 'node:crypto';
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../../shared/errors.ts';
import { orNothing } from '../disk.ts';
import type { FileFormat } from '../ledger/events.ts';
import { LIMITS } from '../limits.ts';

export interface TextFile {
  text: string;
  hash: string;
  format: FileFormat;
  modifiedAt: number;
  /** When it was last written or moved here. */
  touchedAt: number;
}

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'it is on a read-only file system',
  ENOSPC: 'the disk is full',
  EFBIG: 'it would be larger than a file may be here',
  EDQUOT: 'the disk quota is used up',
  ELOOP: 'its links form a loop',
  ENOENT: 'it no longer exists',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not valid UTF-8 or UTF-16; save it as UTF-8',
};

/** Why a file could not be read or written, to follow "because". */
export function causeOf(error: unknown): string {
  if (error instanceof RangeError && error.message.includes('call stack'))
    return 'it is nested too deeply';
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return SYSTEM_CAUSES[code] ?? messageOf(error);
}

export function hashOf(bytes: Buffer): string {
  return hash('sha256', bytes).slice(0, 32);
}

export function decode(bytes: Buffer): Omit<FileFormat, 'mode'> & { text: string } {
  if (bytes.length > LIMITS.fileBytes) throw tooLarge();
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? 'utf-8';
  const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  if (text.includes('\0')) {
    throw new Error('it is binary, or UTF-16 without a byte order mark; save it as UTF-8');
  }
  return { text, encoding, hasByteOrderMark: marked !== null };
}

export function encode(text: string, { encoding, hasByteOrderMark }: FileFormat): Buffer {
  const marked = hasByteOrderMark ? `\ufeff${text}` : text;
  const bytes = Buffer.from(marked, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

export function readTextFile(path: string): TextFile {
  const stats = statSync(path);
  // Reading a pipe or a device would never end.
  if (!stats.isFile()) throw new Error('it is not a regular file');
  if (stats.size > LIMITS.fileBytes) throw tooLarge();
  const bytes = readFileSync(path);
  const { text, ...format } = decode(bytes);
  return {
    text,
    hash: hashOf(bytes),
    format: { ...format, mode: stats.mode & 0o7777 },
    modifiedAt: Math.floor(stats.mtimeMs),
    touchedAt: Math.floor(stats.ctimeMs),
  };
}

/** Replacing a file needs only its folder's permission, so its own is checked here. */
export function isReadOnly(path: string, { mode }: FileFormat): boolean {
  const canWrite = orNothing(() =>
    [path, dirname(path)].map((target) => accessSync(target, constants.W_OK)),
  );
  return (mode & 0o222) === 0 || canWrite === undefined;
}

function tooLarge(): Error {
  return new Error(`it is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`);
}
