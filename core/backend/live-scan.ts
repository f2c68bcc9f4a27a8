/** Keeps the store in step with the files for as long as the app is open. */
import { statSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../shared/errors.ts';
import type { Context } from '../context.ts';
import { areasOf } from '../discovery/areas.ts';
import type { Discovery } from '../discovery/discover.ts';
import { firstMissing, isFolder, orNothing } from '../disk.ts';
import { fillHistory } from '../files/history.ts';
import { readProjects, type FileReport } from '../files/scan.ts';
import { syncCheckout } from '../files/sync.ts';
import { gitLayout, otherCheckouts } from '../git/layout.ts';
import { allCheckouts, checkoutAt, checkoutById, type Checkout } from '../projects/checkouts.ts';
import { registerCheckout } from '../projects/register.ts';
import { folderWatcher } from './folder-watcher.ts';

/** Lets an editor finish a save that is several writes. A vanished file gets longer to come back. */
const SETTLE_MS = 30;
const VANISHED_MS = 150;
const MEMORY_EXTENSIONS = new Set(['', '.md', '.mdc', '.mdx', '.markdown', '.txt']);

export interface LiveScan {
  scan(folders: string[]): Promise<FileReport>;
  /** Starts watching checkouts that another process has added. */
  adoptNewCheckouts(): void;
  close(): Promise<void>;
}

interface Watched {
  folders: string[];
  gitFolders: string[];
  awaited: string[];
  files: Set<string>;
}

function foldersToWatch({ folders, gitFolders, awaited }: Watched): string[] {
  return [...folders, ...gitFolders, ...awaited.map((path) => dirname(path))];
}

export function startLiveScan(context: Context, onProblem: (message: string) => void): LiveScan {
  const { store } = context;
  const watched = new Map<string, Watched>();
  const due = new Map<string, { timer: NodeJS.Timeout; isFull: boolean }>();
  const report = (error: unknown): void => onProblem(messageOf(error));
  let history = Promise.resolve();

  const watcher = folderWatcher(
    (folder, name) => {
      for (const [id, { folders, gitFolders, awaited, files }] of watched) {
        const isGit = gitFolders.includes(folder) && ['HEAD', 'logs', 'worktrees'].includes(name);
        const isMemory = files.has(join(folder, name)) || MEMORY_EXTENSIONS.has(extname(name));
        if (isGit || (folder.endsWith('worktrees') && gitFolders.includes(folder)))
          schedule(id, true);
        else if ((isMemory && folders.includes(folder)) || awaited.includes(join(folder, name)))
          schedule(id, false);
      }
    },
    (error) =>
      onProblem(
        `Some folders cannot be watched, so changes there show only after a rescan: ${messageOf(error)}`,
      ),
  );

  function schedule(id: string, isFull: boolean): void {
    const pending = due.get(id);
    if (pending) pending.isFull ||= isFull;
    else
      due.set(id, { isFull, timer: setTimeout(() => void refresh(id).catch(report), SETTLE_MS) });
  }

  async function refresh(id: string): Promise<void> {
    await awaitVanished(watched.get(id)?.files ?? []);
    const isFull = due.get(id)?.isFull ?? false;
    due.delete(id);
    const checkout = checkoutById(store, id);
    if (!checkout) return;
    await follow(checkout, await syncCheckout(context, id, { isFull }));
    if (!isFull) return;
    queueHistory(checkout);
    for (const root of otherCheckouts(checkout.root).filter((other) => !checkoutAt(store, other))) {
      schedule((await registerCheckout(context, root)).id, true);
    }
  }

  async function follow(checkout: Checkout, { folders: found, files }: Discovery): Promise<void> {
    const layout = gitLayout(checkout.root);
    const gitFolders = layout
      ? [layout.own, join(layout.own, 'logs'), join(layout.common, 'worktrees')].filter(isFolder)
      : [];
    // A folder that does not exist yet, such as auto-memory's, is awaited in the nearest one that does.
    const awaited = areasOf(context, checkout).flatMap(({ folder }) => firstMissing(folder) ?? []);
    const folders = found.filter(isFolder);
    const paths = files
      .filter(({ record }) => record.error === null)
      .map(({ record }) => record.realPath);
    const own = { folders, gitFolders, awaited, files: new Set(paths) };
    watched.set(checkout.id, own);
    const added = await watcher.set([...watched.values()].flatMap(foldersToWatch));
    // Whatever changed there between the reading and the watch would otherwise go unseen.
    const hasArrived = awaited.some(isFolder);
    if (hasArrived || foldersToWatch(own).some((folder) => added.includes(folder)))
      schedule(checkout.id, false);
  }

  function queueHistory(checkout: Checkout): void {
    history = history.then(() => fillHistory(context, checkout)).catch(report);
  }

  let scans = 0;
  return {
    async scan(folders) {
      scans += 1;
      try {
        return await readProjects(context, folders, follow);
      } finally {
        scans -= 1;
        allCheckouts(store).forEach(queueHistory);
      }
    },
    adoptNewCheckouts() {
      for (const { id } of scans > 0 ? [] : allCheckouts(store))
        if (!watched.has(id)) schedule(id, true);
    },
    async close() {
      for (const { timer } of due.values()) clearTimeout(timer);
      await watcher.close();
    },
  };
}

/** Some editors empty the file or move it aside before they write the new one. */
async function awaitVanished(files: Iterable<string>): Promise<void> {
  const isMidSave = (path: string): boolean =>
    !orNothing(() => statSync(path).size) && !wasLongEmpty(path);
  const deadline = performance.now() + VANISHED_MS;
  while ([...files].some(isMidSave) && performance.now() < deadline) await sleep(SETTLE_MS);
}

function wasLongEmpty(path: string): boolean {
  return Date.now() - (orNothing(() => statSync(path).mtimeMs) ?? Infinity) > VANISHED_MS;
}
