/** What each harness loads, in the words of the contract. No file's text is among them. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { LoadedFile, Loadout } from '../../shared/health-views.ts';
import { PERSONAL } from '../../shared/model.ts';
import { excerpt } from '../../shared/text.ts';
import type { Context } from '../context.ts';
import { pathWithin, realPath } from '../disk.ts';
import { HARNESSES } from '../harnesses/index.ts';
import type { Load } from '../harnesses/load-rules.ts';
import { tokensIn } from '../recall/text.ts';
import { launchIn, loadingHarnesses, sentText } from './launch.ts';
import { startAt } from './start.ts';

const LONGEST_CONDITION = 300;

export async function loadouts(context: Context, input: Input<'loadouts'>): Promise<Loadout[]> {
  const chosen = HARNESSES.filter(({ id }) => id === (input.harness ?? id));
  if (chosen.length === 0) {
    const known = HARNESSES.map(({ id }) => id).join(', ');
    throw new MemoscopeError('invalid', `"${input.harness}" is not one of ${known}.`);
  }
  const { checkout, folder, shelf } = await startAt(context, input.scope, input.folder);
  const shown = (path: string): string =>
    checkout.project === PERSONAL ? path : (pathWithin(checkout.root, path) ?? path);

  return (await loadingHarnesses(chosen)).map((harness) => {
    const { loads, omissions } = launchIn(shelf, harness, folder);
    const files = loads.map((load) => fileOf(load, shown));
    return {
      harness: harness.id,
      harnessName: harness.name,
      folder,
      files,
      leftOut: omissions.map(({ path, cause }) => ({
        fileId: shelf.recordAt(realPath(path) ?? path)?.id ?? null,
        path: shown(path),
        absolutePath: path,
        cause,
      })),
      tokens: files.reduce((sum, { when, tokens }) => sum + (when === 'start' ? tokens : 0), 0),
      caveat: harness.caveat ?? null,
    };
  });
}

function fileOf(load: Load, shown: (path: string) => string): LoadedFile {
  const { source, when, condition, importedBy, cut } = load;
  return {
    fileId: source.record?.id ?? null,
    path: shown(source.path),
    absolutePath: source.realPath,
    when,
    condition: condition === undefined ? null : excerpt(condition, LONGEST_CONDITION),
    importedBy: importedBy ? shown(importedBy.path) : null,
    tokens: tokensIn(sentText(load)),
    cut: cut
      ? { line: cut.index + 1, lostLines: source.lines.length - cut.index, cause: cut.cause }
      : null,
  };
}
