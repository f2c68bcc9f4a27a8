import { join, parse } from 'node:path';
import { listFolder } from '../../disk.ts';
import type { Environment } from '../../environment.ts';

export function projectsFolder({ home }: Environment): string {
  return join(home, '.cursor', 'projects');
}

/** Nothing if the folder has gone, or if two folders have the same slug. */
export function folderOfSlug(slug: string, { home }: Environment): string | undefined {
  const folders = foldersWithSlug(parse(home).root, slug);
  return folders.length === 1 ? folders[0] : undefined;
}

/** A slug is a path with hyphens for all but letters and digits, so only the disk can decode it. */
function foldersWithSlug(parent: string, slug: string): string[] {
  return listFolder(parent).flatMap((child) => {
    const start = child.name.replace(/[^A-Za-z0-9]/g, '-');
    const folder = join(parent, child.name);
    if (slug === start) return folder;
    return slug.startsWith(`${start}-`)
      ? foldersWithSlug(folder, slug.slice(start.length + 1))
      : [];
  });
}
