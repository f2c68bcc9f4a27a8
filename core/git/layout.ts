/** Where a repository keeps things, read from disk because starting git costs more than a write. */
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isFolder, listFolder, readText, realPath } from '../disk.ts';

export interface GitLayout {
  /** This checkout's HEAD, index and reflog. */
  own: string;
  /** What all checkouts of the repository share. */
  common: string;
}

export function isCheckoutRoot(folder: string): boolean {
  return existsSync(join(folder, '.git'));
}

export function gitLayout(root: string): GitLayout | undefined {
  const dotGit = join(root, '.git');
  const pointer = /^gitdir: (.+)/.exec(readText(dotGit) ?? '')?.[1];
  const own = pointer === undefined ? dotGit : resolve(root, pointer.trim());
  if (!isFolder(own)) return undefined;
  const common = resolve(own, readText(join(own, 'commondir'))?.trim() ?? '.');
  return { own, common };
}

/** The checkout that linked worktrees were made from. Any other folder is its own. */
export function mainCheckout(root: string): string {
  const common = gitLayout(root)?.common;
  return common !== undefined && basename(common) === '.git'
    ? (realPath(dirname(common)) ?? root)
    : root;
}

/** The repository's other checkouts that still exist and belong to it. */
export function otherCheckouts(root: string): string[] {
  const common = gitLayout(root)?.common;
  if (common === undefined) return [];
  const linked = listFolder(join(common, 'worktrees')).flatMap(({ name }) => {
    const folder = join(common, 'worktrees', name);
    const dotGit = readText(join(folder, 'gitdir'))?.trim();
    return dotGit === undefined ? [] : (realPath(dirname(resolve(folder, dotGit))) ?? []);
  });
  const isSameRepository = (other: string): boolean => {
    const theirs = gitLayout(other)?.common;
    return theirs !== undefined && realPath(theirs) === realPath(common);
  };
  return [mainCheckout(root), ...linked].filter(
    (other) => other !== root && isSameRepository(other),
  );
}
