import { statSync } from 'node:fs';
import { orNothing } from '../../disk.ts';
import type { Transcript } from '../transcript.ts';
import { readJsonLines, type LineFormat } from './json-lines.ts';

const DAY = 24 * 60 * 60 * 1000;

/** Nothing if the file has gone. The format is made only when the file is read. */
export function fileTranscript<State>(
  path: string,
  formatOf: (path: string) => LineFormat<State>,
  folderOf: (path: string) => ReturnType<Transcript['folder']>,
): Transcript[] {
  const stats = orNothing(() => statSync(path));
  if (!stats?.isFile()) return [];
  return [
    {
      key: path,
      bytes: stats.size,
      modifiedAt: Math.round(stats.mtimeMs),
      stamp: `${stats.size}:${stats.mtimeMs}`,
      folder: () => folderOf(path),
      read: (cursor) => readJsonLines(path, formatOf(path), cursor),
    },
  ];
}

/** Watching costs a handle for each folder, so only sessions that may still be open get one. */
export function mayBeLive({ modifiedAt }: Transcript): boolean {
  return Date.now() - modifiedAt < DAY;
}
