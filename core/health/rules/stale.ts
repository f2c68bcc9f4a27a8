/** A memory names a path, a script or a symbol that the repository no longer has. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Evidence } from '../../../shared/health-views.ts';
import { PERSONAL, type Fields } from '../../../shared/model.ts';
import { excerpt } from '../../../shared/text.ts';
import { isFolder } from '../../disk.ts';
import { gitLayout } from '../../git/layout.ts';
import { gitIn } from '../../git/run.ts';
import { changedFields } from '../claims.ts';
import type { Detection, Examination } from '../detection.ts';
import { quoted, spotIn } from '../evidence.ts';
import { mentionsIn, WORKSPACE, type Mention } from '../stale/mentions.ts';
import { absentPaths } from '../stale/paths.ts';
import { removalOf } from '../stale/removal.ts';
import { listFiles, orSkipped, type Absence } from '../stale/repository.ts';
import { absentScripts } from '../stale/scripts.ts';
import { absentSymbols } from '../stale/symbols.ts';

export async function stale(examination: Examination): Promise<Detection[]> {
  const { context, checkout, claims } = examination;
  // The person's own rules speak of no one repository.
  if (checkout.project === PERSONAL || !isFolder(checkout.root) || claims.length === 0) return [];
  const skip = (cause: string): [] => {
    examination.skip('stale', `Paths, scripts and symbols were not checked: ${cause}.`);
    return [];
  };
  const layout = gitLayout(checkout.root);
  if (!layout) return skip('this is no git repository');
  const git = gitIn(checkout.root, context.environment);
  const listing = listFiles(git);
  const mentions = Object.groupBy(claims.flatMap(mentionsIn), ({ kind }) => kind);
  const isShallow = existsSync(join(layout.common, 'shallow'));
  if (isShallow)
    examination.skip(
      'stale',
      'This is a shallow clone, so what older commits removed was not found.',
    );

  const checked = async (what: string, search: Promise<Absence[]>): Promise<Absence[]> =>
    (await orSkipped(examination, `${what} were not checked`, search)) ?? [];
  const absentFiles = async (): Promise<Absence[]> => {
    const repository = { git, examination, files: await listing, isShallow };
    if (repository.files.length === 0) return skip('git could not list its files');
    const { path = [], script = [] } = mentions;
    const absences = await Promise.all([
      checked('Paths', absentPaths(repository, path)),
      checked('Scripts', absentScripts(repository, script)),
    ]);
    return absences.flat();
  };
  const absences = await Promise.all([
    absentFiles(),
    checked('Symbols', absentSymbols({ git, examination }, mentions.symbol ?? [])),
  ]);
  return absences.flat().map(detection);
}

function detection({ mention, commit, isUncommitted, renamedTo }: Absence): Detection {
  const { claim, name, kind, span } = mention;
  const subject = `${kind === 'script' ? 'The script ' : ''}\`${name}\``;
  const fate = renamedTo === undefined ? 'was removed' : `was renamed to \`${renamedTo}\``;
  const message = commit
    ? `${subject} ${fate} in ${commit.hash.slice(0, 7)}.`
    : isUncommitted
      ? `${subject} ${fate}, in a change that is not committed yet.`
      : `${subject} is not in the repository, and git has no record of it.`;
  const history: Evidence[] = commit
    ? [
        {
          label: renamedTo === undefined ? 'Removed in' : 'Renamed in',
          text: commit.subject,
          commit,
        },
      ]
    : [];
  const line = claim.place && lineOf(mention);
  return {
    rule: 'stale',
    severity: (commit ?? isUncommitted) ? 'error' : 'warning',
    message,
    text: excerpt(claim.text, 400),
    key: [claim.memory, name, claim.text],
    file: claim.place && spotIn(claim.place.file, line),
    memories: [claim.memory],
    evidence: [quoted('Says', claim, span), ...history],
    // The name may still stand in another checkout.
    fixes: fixesFor(mention, renamedTo).map((fix) => ({ ...fix, isLocal: true })),
  };
}

function lineOf({ claim: { place }, name }: Mention): number {
  const { start = 0, end = 0 } = place?.entry ?? {};
  const within = place?.file.lines.slice(start, end).findIndex((line) => line.includes(name)) ?? 0;
  return start + Math.max(0, within) + 1;
}

function fixesFor(mention: Mention, renamedTo: string | undefined): Detection['fixes'] {
  const { claim, name, kind } = mention;
  const { memory } = claim;
  if (renamedTo === undefined) return removalOf(mention);
  // It would end up contrasting the new name with itself.
  if (kind === 'symbol' && claim.text.split(/\W+/).includes(renamedTo)) return [];
  const before = {
    path: '(?<![\\w/-])',
    symbol: '\\b',
    script: `(?<=\\b(?:run|pnpm|yarn|make|just)(?: ${WORKSPACE.source})?(?: -\\S+)* )`,
  };
  const after = kind === 'symbol' ? '\\b' : name.endsWith('/') ? '' : '(?![\\w-]|[.:][a-z])';
  const pattern = new RegExp(before[kind] + RegExp.escape(name) + after, 'g');
  const fields =
    renamedInWorkspace(mention, renamedTo) ??
    changedFields(claim, (value) => value.replace(pattern, () => renamedTo));
  return [{ label: `Change it to \`${renamedTo}\``, remedy: { kind: 'correct', memory, fields } }];
}

/** Another command in the text may be for a package that still has the script. */
function renamedInWorkspace(
  { claim, name, workspace, span }: Mention,
  renamedTo: string,
): Fields | undefined {
  const { text = '' } = claim.fields;
  if (workspace === undefined || span[1] > text.length) return undefined;
  const own = mentionsIn(claim).filter(
    (each) => each.name === name && each.workspace === workspace && each.span[1] <= text.length,
  );
  return {
    text: own.reduceRight(
      (rest, { span: [start, end] }) => rest.slice(0, start) + renamedTo + rest.slice(end),
      text,
    ),
  };
}
