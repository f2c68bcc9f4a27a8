/** Ways of reading a harness's own records. They belong to another program, so none may fail. */
import Database from 'better-sqlite3';
import { orNothing, readStart } from '../disk.ts';

/** The first `cwd` in a file of JSON lines. It is near the start, unless a long prompt is first. */
export function firstWorkingFolder(transcript: string): string | undefined {
  for (const bytes of [8 * 1024, 1024 * 1024]) {
    const quoted = /"cwd": ?("(?:[^"\\]|\\.){1,4096}")/.exec(
      readStart(transcript, bytes) ?? '',
    )?.[1];
    if (quoted !== undefined) return orNothing(() => JSON.parse(quoted) as string);
  }
  return undefined;
}

export function readColumn(databaseFile: string, sql: string): string[] {
  const values = orNothing(() => {
    const database = new Database(databaseFile, {
      readonly: true,
      fileMustExist: true,
      timeout: 500,
    });
    try {
      return database.prepare(sql).pluck().all();
    } finally {
      database.close();
    }
  });
  return (values ?? []).filter((value) => typeof value === 'string');
}
