import { globSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { parseJsonSettings } from '../../agents/settings/json-text.ts';
import { listFolder, orNothing } from '../../disk.ts';
import { expandHome } from '../../environment.ts';
import {
  firstOf,
  foldersBelow,
  foldersDownTo,
  gitRootOf,
  loadWhole,
  OUT_OF_REACH,
  within,
} from '../../loading/places.ts';
import type { Launch, LoadRules, NamedBy } from '../load-rules.ts';
import { asTexts } from '../../json.ts';
import { CONFIG_NAMES, configFolder } from './paths.ts';

const NAMES = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'];

export const loadRules: LoadRules = {
  atStart(launch) {
    const { environment } = launch;
    const own = join(configFolder(environment), 'AGENTS.md');
    const personal = firstOf(launch, [own, join(environment.home, '.claude', 'CLAUDE.md')], true);
    if (personal !== undefined) loadWhole(launch, personal, undefined, 'person');

    // One name serves all the folders: the first that any of them has.
    const [hiddenBy = [], ...others] = NAMES.map((name) =>
      foldersUp(launch)
        .map((folder) => join(folder, name))
        .filter((path) => launch.exists(path)),
    ).filter((paths) => paths.length > 0);
    for (const path of hiddenBy) loadWhole(launch, path);
    const cause = `${basename(hiddenBy[0] ?? '')} takes its place`;
    for (const path of others.flat()) launch.leaveOut({ path, cause, hiddenBy, isFallback: true });

    loadInstructions(launch, configFolder(environment), 'person');
    for (const folder of foldersUp(launch).toReversed())
      loadInstructions(launch, folder, 'repository');
    for (const folder of foldersUp(launch))
      loadInstructions(launch, join(folder, '.opencode'), 'repository');
  },

  onMatch(launch) {
    for (const folder of foldersBelow(launch)) {
      const paths = NAMES.map((name) => join(folder, name));
      const path = firstOf(launch, paths, true);
      if (path !== undefined)
        loadWhole(launch, path, { when: 'match', condition: within(launch, folder) });
    }
  },
};

function foldersUp({ folder }: Launch): string[] {
  return foldersDownTo(folder, gitRootOf(folder)).toReversed();
}

/** The `instructions` list of the settings in a folder. */
function loadInstructions(launch: Launch, folder: string, namedBy: NamedBy): void {
  const patterns = CONFIG_NAMES.flatMap((name) => {
    const owner = namedBy === 'person' ? namedBy : 'harness';
    return asTexts(launch.settings(join(folder, name), parseJsonSettings, owner).instructions);
  });
  for (const pattern of patterns.filter((each) => each !== '' && !/^https?:\/\//.test(each))) {
    const expanded = expandHome(pattern, launch.environment.home);
    // A relative pattern picks files of the project, whoever wrote it.
    const owner = isAbsolute(expanded) ? namedBy : 'repository';
    const isGuarded = owner === 'repository' && picomatch.scan(expanded).isGlob;
    const paths = matchesOf(launch, expanded);
    const barred = isGuarded ? paths.filter((path) => !launch.mayList(dirname(path))) : [];
    // The pattern stands for them, since their names are private too.
    if (barred.length > 0)
      launch.leaveOut({ path: resolve(folder, expanded), cause: OUT_OF_REACH });
    for (const path of new Set(paths).difference(new Set(barred)))
      loadWhole(launch, path, undefined, owner);
  }
}

function matchesOf(launch: Launch, pattern: string): string[] {
  if (isAbsolute(pattern)) {
    const names = listFolder(dirname(pattern)).map(({ name }) => name);
    const isMatch = picomatch(basename(pattern) || '/');
    return names.filter((name) => isMatch(name)).map((name) => join(dirname(pattern), name));
  }
  const folders = foldersUp(launch);
  if (!picomatch.scan(pattern).isGlob) return folders.map((folder) => resolve(folder, pattern));
  // A repository must not set off a search of the whole disk.
  if (/\.\.|[{,]\//.test(pattern)) return [];
  const exclude = (path: string): boolean => basename(path) === 'node_modules';
  return foldersDownTo(launch.folder, launch.root)
    .toReversed()
    .flatMap((cwd) =>
      (orNothing(() => globSync(pattern, { cwd, exclude })) ?? [])
        .sort()
        .map((path) => join(cwd, path)),
    );
}
