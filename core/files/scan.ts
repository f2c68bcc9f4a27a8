/** Finds every project and reads it. */
import { isAbsolute, dirname, resolve } from 'node:path';
import { withCommas } from '../../shared/text.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { ScanReport } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import type { Discovery } from '../discovery/discover.ts';
import { isFolder, realPath } from '../disk.ts';
import { expandHome } from '../environment.ts';
import { isCheckoutRoot, otherCheckouts } from '../git/layout.ts';
import { gitIn } from '../git/run.ts';
import { HARNESSES } from '../harnesses/index.ts';
import { LIMITS } from '../limits.ts';
import {
  allCheckouts,
  checkoutAt,
  closest,
  homeOf,
  projectRootOf,
  type Checkout,
} from '../projects/checkouts.ts';
import { registerCheckout } from '../projects/register.ts';
import { shownPath, spotsOfFile } from './records.ts';
import { syncCheckout } from './sync.ts';

export type FileReport = Pick<ScanReport, 'projects' | 'files' | 'entries' | 'problems'>;

/** Reads the files as they are now. Their history can wait, and the window does not wait for it. */
export async function readProjects(
  context: Context,
  chosen: string[],
  onRead?: (checkout: Checkout, discovery: Discovery) => void | Promise<void>,
): Promise<FileReport> {
  const { store } = context;
  const chosenRoots = await Promise.all(chosen.map((folder) => rootOfChosen(context, folder)));
  const roots = new Set([homeOf(context), ...chosenRoots]);
  for (const root of chosenRoots) {
    store.run(
      'UPDATE checkouts SET is_chosen = 1 WHERE id = ?',
      (await registerCheckout(context, root)).id,
    );
  }
  for (const { root } of allCheckouts(store)) roots.add(root);
  // Deepest first, or a parent folder would swallow the projects inside it.
  for (const folder of (await workingFolders(context)).sort((a, b) => b.length - a.length)) {
    const root = projectRootOf(context, folder);
    if (!roots.has(root)) roots.add((await registerCheckout(context, root)).root);
  }

  const report: FileReport = { projects: 0, files: 0, entries: 0, problems: [] };
  const projects = new Set<string>();
  const done = new Set<string>();
  for (const root of roots) {
    // A checkout that was moved is no longer at the place that it was listed under.
    if (!isFolder(root) && !checkoutAt(store, root) && root !== homeOf(context)) continue;
    const checkout = await registerCheckout(context, root);
    if (done.size === done.add(checkout.id).size) continue;
    const discovery = await syncCheckout(context, checkout.id, { isFull: true });
    if (checkout.project !== PERSONAL) {
      for (const other of otherCheckouts(root)) roots.add(other);
      if (isFolder(root)) projects.add(checkout.project);
    }
    // A chosen folder of repositories, such as ~/code, stands for all of them.
    const isChosen = store.value('SELECT is_chosen FROM checkouts WHERE id = ?', checkout.id) === 1;
    if (isChosen && !isCheckoutRoot(root))
      for (const inner of discovery.repositories) roots.add(inner);
    addToReport(context, report, checkout, discovery);
    await onRead?.(checkout, discovery);
  }
  return { ...report, projects: projects.size };
}

async function rootOfChosen(context: Context, typed: string): Promise<string> {
  const path = realPath(resolve(expandHome(typed, context.environment.home)));
  if (path === undefined) throw new MemoscopeError('not-found', `There is no folder at ${typed}.`);
  const folder = isFolder(path) ? path : dirname(path);
  const repository = closest(context, folder, isCheckoutRoot) ?? folder;
  // A folder that its repository ignores is no part of that project.
  const isIgnored =
    repository !== folder &&
    (await gitIn(folder, context.environment)(['check-ignore', '--quiet', '.']));
  return isIgnored ? folder : repository;
}

async function workingFolders({ environment }: Context): Promise<string[]> {
  const named = await Promise.all(
    HARNESSES.flatMap((harness) => harness.workingFolders?.(environment) ?? []),
  );
  return [...new Set(named.flat())]
    .filter((folder) => isAbsolute(folder) && isFolder(folder))
    .flatMap((folder) => realPath(folder) ?? []);
}

function addToReport(
  { store }: Context,
  report: FileReport,
  { root }: Checkout,
  { files, isCutShort }: Discovery,
): void {
  for (const { record } of files) {
    if (record.error === null) report.files += 1;
    else report.problems.push({ path: resolve(root, shownPath(record)), cause: record.error });
    report.entries += Object.keys(spotsOfFile(store, record.id)).length;
  }
  if (isCutShort) {
    const limit = withCommas(LIMITS.foldersPerProject);
    report.problems.push({
      path: root,
      cause: `it has over ${limit} folders, and the deepest were not searched`,
    });
  }
}
