/** Looks at paths that may be missing or unreadable, where that only means "nothing here". */
import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
  type Dirent,
} from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { asRecord, parseJson } from './json.ts';

export function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function listFolder(folder: string): Dirent[] {
  return orNothing(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

export function realPath(path: string): string | undefined {
  return orNothing(() => realpathSync.native(path));
}

export function isFolder(path: string): boolean {
  return orNothing(() => statSync(path).isDirectory()) ?? false;
}

/** A repository may link any name to a pipe or a device, whose reading would never end. */
export function readText(path: string): string | undefined {
  if (!orNothing(() => statSync(path, { throwIfNoEntry: false }))?.isFile()) return undefined;
  return orNothing(() => new TextDecoder().decode(readFileSync(path)));
}

export function readJson(path: string): Record<string, unknown> {
  return asRecord(parseJson(readText(path) ?? ''));
}

export function readStart(path: string, bytes: number): string | undefined {
  return orNothing(() => {
    const file = openSync(path, 'r');
    try {
      const buffer = Buffer.allocUnsafe(bytes);
      return buffer.toString('utf8', 0, readSync(file, buffer));
    } finally {
      closeSync(file);
    }
  });
}

/** The path from the folder, with forward slashes, or undefined if it is not inside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const inside = relative(folder, path);
  const isOutside = inside === '..' || inside.startsWith(`..${sep}`) || isAbsolute(inside);
  return isOutside ? undefined : inside.replaceAll(sep, '/');
}

/** The first folder on the way to the path that does not exist. */
export function firstMissing(path: string): string | undefined {
  return isFolder(path) || path === dirname(path)
    ? undefined
    : (firstMissing(dirname(path)) ?? path);
}
