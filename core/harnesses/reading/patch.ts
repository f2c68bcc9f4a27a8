/** Edits that are given as patches. */
import { isAbsolute, join } from 'node:path';
import { edit, type CallName } from './drafts.ts';
import type { Draft } from './recorder.ts';

export function fromFolder(folder: string | undefined, path: string): string {
  return folder === undefined || isAbsolute(path) ? path : join(folder, path);
}

/** One edit for each file of an `apply_patch` text. */
export function patchEdits(name: CallName, patch: string, folder?: string): Draft[] {
  return patch
    .split(/^\*\*\* (?:Add|Update|Delete) File: /m)
    .slice(1)
    .map((section) => {
      const path = /^\*\*\* Move to: (.+)/m.exec(section)?.[1] ?? section.split('\n', 1).join('');
      return diffEdit(name, fromFolder(folder, path.trim()), section.slice(section.indexOf('\n')));
    });
}

/** `hunks` has no file header, so a line that opens with `---` is a removed line. */
export function diffEdit(name: CallName, path: string, hunks: string): Draft {
  const lines = hunks.split(/\r?\n/);
  const marked = (mark: string): string =>
    lines
      .filter((line) => line.startsWith(mark))
      .map((line) => line.slice(1))
      .join('\n');
  return edit(name, path, marked('+'), marked('-'));
}
