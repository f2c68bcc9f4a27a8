/** What the harnesses load at a checkout's root, worked out once for all the rules that ask. */
import { HARNESSES } from '../harnesses/index.ts';
import type { Examination, ExaminedFile } from '../health/detection.ts';
import { launchIn, loadingHarnesses, type Loading, type LoadingHarness } from './launch.ts';
import { shelfOf, type Shelf } from './shelf.ts';

export interface ExaminedLoading {
  shelf: Shelf;
  /** By real path. */
  files: Map<string, ExaminedFile>;
  /** For each harness that reads any of the files. */
  loadings: (Loading & { harness: LoadingHarness })[];
}

const results = new WeakMap<Examination, Promise<ExaminedLoading>>();

export function loadingIn(examination: Examination): Promise<ExaminedLoading> {
  return results.getOrInsertComputed(examination, () => workOut(examination));
}

async function workOut(examination: Examination): Promise<ExaminedLoading> {
  const { context, checkout, files } = examination;
  const readers = new Set(files.flatMap((file) => file.readers));
  const harnesses = await loadingHarnesses(HARNESSES.filter(({ name }) => readers.has(name)));
  const shelf = shelfOf(context, checkout, files, (path) => examination.exists(path));
  return {
    shelf,
    files: new Map(files.map((file) => [file.realPath, file])),
    loadings: harnesses.map((harness) => ({
      harness,
      ...launchIn(shelf, harness, checkout.root, 'match'),
    })),
  };
}
