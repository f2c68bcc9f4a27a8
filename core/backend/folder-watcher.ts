import { watch } from 'chokidar';
import { basename, dirname } from 'node:path';

export interface FolderWatcher {
  /** Watches exactly these folders from now on. Resolves once the new ones are being watched. */
  set(folders: Iterable<string>): Promise<void>;
  close(): Promise<void>;
}

/**
 * Watches folders, never what is below them. A folder sees an editor's save by rename, which a
 * watch on the file would lose. Raw events are used because chokidar's own drop rapid changes.
 */
export function folderWatcher(
  onChange: (folder: string, name: string) => void,
  onError: (error: unknown) => void,
): FolderWatcher {
  const watchers = new Map<string, ReturnType<typeof watch>>();
  const start = (folder: string): Promise<void> => {
    const watcher = watch(folder, {
      depth: 0,
      ignoreInitial: true,
      ignored: (path) => dirname(path) === folder,
    });
    watchers.set(folder, watcher);
    watcher.on('error', onError).on('raw', (_event, name) => {
      // A folder that is deleted and made again, as a branch switch does, needs a new watch.
      if (name === basename(folder)) void stop(folder);
      onChange(folder, name ?? '');
    });
    return new Promise((resolve) => watcher.once('ready', resolve).once('error', () => resolve()));
  };
  const stop = async (folder: string): Promise<void> => {
    const watcher = watchers.get(folder);
    watchers.delete(folder);
    await watcher?.close();
  };
  const set: FolderWatcher['set'] = async (folders) => {
    const wanted = new Set(folders);
    await Promise.all([...watchers.keys()].filter((folder) => !wanted.has(folder)).map(stop));
    await Promise.all([...wanted].filter((folder) => !watchers.has(folder)).map(start));
  };
  return { set, close: () => set([]) };
}
