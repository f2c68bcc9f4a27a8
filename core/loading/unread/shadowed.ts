/** Files that another one switches off. */
import { basename, dirname, join, relative } from 'node:path';
import { pathWithin, realPath } from '../../disk.ts';
import { isOutside, shownPath } from '../../files/records.ts';
import { HARNESSES } from '../../harnesses/index.ts';
import type { Detection, Examination, ExaminedFile } from '../../health/detection.ts';
import { spotIn } from '../../health/evidence.ts';
import type { ExaminedLoading } from '../examined.ts';
import { harnessesInUse } from '../in-use.ts';
import type { LoadingHarness } from '../launch.ts';
import { frontMatterOf } from '../markup.ts';
import { nameOf, type Unread } from './unread.ts';

/** A file that only sends its reader to another is no longer than this. */
const REDIRECT_ENTRIES = 3;

export function shadowed(examination: Examination, { files, loadings }: ExaminedLoading): Unread[] {
  const { context, checkout } = examination;
  if (!loadings.some(({ omissions }) => omissions.some(({ hiddenBy }) => hiddenBy))) return [];
  const inUse = harnessesInUse(context.store, checkout, (path) => examination.exists(path));
  const withSessions = harnessesInUse(context.store, checkout, () => false);
  const fileAt = (path: string): ExaminedFile | undefined => files.get(realPath(path) ?? path);

  return loadings.flatMap(({ harness, loads, omissions }) => {
    const loaded = loads.flatMap(({ source }) => files.get(source.realPath) ?? []);
    const known = new Set(loaded.flatMap(({ entries }) => entries.map(({ key }) => key)));
    const followsImports = loads.some((load) => load.followsImports);

    return omissions.flatMap(({ path, hiddenBy = [], isFallback }): Unread[] => {
      const file = fileAt(path);
      const beside = hiddenBy.filter((hider) => ownerOf(harness, hider) === ownerOf(harness, path));
      const [hider = hiddenBy.at(-1)] = beside;
      if (!file || hider === undefined || file.path.startsWith('home:')) return [];
      if (isFallback && !inUse.has(harness.id)) return [];
      // Nobody makes a private file in order to lose the team's.
      const isAccident = hiddenBy.every((each) => each.includes('.local.'));
      const isForAnother = HARNESSES.some(({ id, name, rulesFolder }) => {
        // That a harness has rules in a folder of its own does not show that this file is meant for it.
        const users = rulesFolder && !isFallback ? withSessions : inUse;
        return id !== harness.id && users.has(id) && file.readers.includes(name);
      });
      if (isForAnother && !isAccident) return [];

      const hiders = hiddenBy.flatMap((each) => fileAt(each) ?? []);
      const mentions = ({ lines }: ExaminedFile, other: string): boolean =>
        lines.some((line) => line.includes(other));
      const missed = file.entries.filter(({ key }) => !known.has(key));
      const isRedirect = missed.length <= REDIRECT_ENTRIES && mentions(file, basename(hider));
      const isPointedTo = hiders.some((each) =>
        mentions(each, relative(dirname(each.realPath), path).replaceAll('\\', '/')),
      );
      if (missed.length === 0 || isRedirect || isPointedTo) return [];

      const hiding = fileAt(hider);
      return [
        {
          file,
          message: `${harness.name} does not load ${nameOf(file)}, because \`${basename(hider)}\` switches it off.`,
          evidence: {
            label: 'Hidden by',
            text: hiding ? shownPath(hiding) : hider,
            file: hiding && spotIn(hiding),
          },
          fixes: followsImports
            ? importFix(examination, harness, path, beside.length > 0, hiding)
            : [],
        },
      ];
    });
  });
}

function ownerOf({ rulesFolder }: LoadingHarness, path: string): string {
  const folder = dirname(path);
  return basename(folder) === rulesFolder ? dirname(folder) : folder;
}

/** A file in a subfolder gets an importer of its own, so that it still loads only there. */
function importFix(
  { checkout }: Examination,
  harness: LoadingHarness,
  path: string,
  isBeside: boolean,
  hider: ExaminedFile | undefined,
): Detection['fixes'] {
  const name = harness.instructionFile;
  const importer = isBeside ? hider?.realPath : name && join(ownerOf(harness, path), name);
  const inside = importer && pathWithin(checkout.root, importer);
  if (!inside || (isBeside && (!hider || hider.error !== null || isOutside(hider.path)))) return [];
  const line = `@${relative(dirname(importer), path).replaceAll('\\', '/')}`;
  const existing = isBeside ? hider : undefined;
  const start = frontMatterOf(existing?.lines ?? []).end;
  return [
    {
      label: `Add \`${line}\` to ${existing ? '' : 'a new '}\`${inside}\``,
      remedy: {
        kind: 'lines',
        file: { path: inside, hash: existing?.hash ?? null },
        range: { start, end: start },
        lines: existing ? [line, ''] : [line],
      },
    },
  ];
}
