import { watch, type FSWatcher } from 'chokidar';
import { basename, dirname } from 'node:path';
import { isFolder } from '../disk.ts';

export interface FolderWatcher {
  /** Watches exactly these folders from now on. Gives the ones that are new, once they are watched. */
  set(folders: Iterable<string>): Promise<string[]>;
  close(): Promise<unknown>;
}

/**
 * Watches folders, never what is below them. A folder sees an editor's save by rename, which a
 * watch on the file would lose. Raw events are used because chokidar's own drop rapid changes.
 */
export function folderWatcher(
  onChange: (folder: string, name: string) => void,
  onError: (error: unknown) => void,
): FolderWatcher {
  const watchers = new Map<string, FSWatcher>();

  function start(folder: string): Promise<void> {
    const ignored = (path: string): boolean => dirname(path) === folder;
    const watcher = watch(folder, { depth: 0, ignoreInitial: true, ignored });
    watchers.set(folder, watcher);
    watcher.on('error', onError).on('raw', (_event, name) => {
      if (name === basename(folder)) void restart(folder);
      else onChange(folder, name ?? '');
    });
    return new Promise((resolve) => watcher.once('ready', resolve).once('error', () => resolve()));
  }

  async function stop(folder: string): Promise<void> {
    const watcher = watchers.get(folder);
    watchers.delete(folder);
    await watcher?.close();
  }

  /** A folder that is deleted and made again, as a branch switch does, needs a new watch. */
  async function restart(folder: string): Promise<void> {
    await stop(folder);
    if (isFolder(folder) && !watchers.has(folder)) await start(folder);
    onChange(folder, '');
  }

  const set: FolderWatcher['set'] = async (folders) => {
    const wanted = new Set(folders);
    const added = [...wanted].filter((folder) => !watchers.has(folder));
    const dropped = [...watchers.keys()].filter((folder) => !wanted.has(folder));
    await Promise.all([...dropped.map(stop), ...added.map(start)]);
    return added;
  };
  return { set, close: () => set([]) };
}
