import { basename, join } from 'node:path';
import picomatch from 'picomatch';
import { withCommas } from '../../../shared/text.ts';
import { valueAt } from '../../agents/settings/settings-file.ts';
import { pathWithin, realPath } from '../../disk.ts';
import { mainCheckout } from '../../git/layout.ts';
import { loadWithImports } from '../../loading/imports.ts';
import { bodyOf, frontMatterOf, globsIn } from '../../loading/markup.ts';
import {
  filesAsListed,
  filesUnder,
  foldersBelow,
  foldersDownTo,
  loadWhole,
  within,
} from '../../loading/places.ts';
import { isBlank } from '../../markdown/lines.ts';
import type { Launch, LoadRules, NamedBy, Timing } from '../load-rules.ts';
import { asTexts, parseJson, type Json } from '../../json.ts';
import { INDEX_CHARACTERS, INDEX_LINES } from './index-limits.ts';
import {
  autoMemoryFolder,
  configFolder,
  movedAutoMemory,
  movedProjectMemory,
  stateFile,
} from './paths.ts';

const IMPORT_DEPTH = 4;
const OWN_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];
const SHARED_FILES = ['AGENTS.md', '.claude/AGENTS.md'];
const AT_START: Timing = { when: 'start' };
const MODE = ['pluginConfigs', 'cc-plugin-agents-md@builtin', 'options', 'instructionFiles'];

export const loadRules: LoadRules = {
  atStart(launch) {
    const config = configFolder(launch.environment);
    loadFile(launch, join(config, 'CLAUDE.md'), AT_START, 'person');
    for (const path of filesAsListed(launch, join(config, 'rules'), '.md', 'person'))
      loadRule(launch, path, AT_START, 'person');

    const folders = foldersDownTo(launch.folder);
    const hiders = ownFilesIn(launch, folders);
    for (const folder of folders) {
      loadFolder(launch, folder, AT_START);
      loadShared(launch, folder, AT_START, hiders);
    }
    loadIndex(launch);
  },

  onMatch(launch) {
    const above = ownFilesIn(launch, foldersDownTo(launch.folder));
    for (const folder of foldersBelow(launch)) {
      const timing: Timing = { when: 'match', condition: within(launch, folder) };
      loadFolder(launch, folder, timing);
      loadShared(launch, folder, timing, [...above, ...ownFilesIn(launch, [folder])]);
    }
  },

  onRequest(launch) {
    const subagents = ['agent-memory', 'agent-memory-local'].flatMap((name) =>
      filesUnder(launch, join(launch.root, '.claude', name), '.md'),
    );
    for (const path of subagents) loadWhole(launch, path, { when: 'request' });
    const own = [memoryFolder(launch), join(configFolder(launch.environment), 'agent-memory')];
    for (const path of own.flatMap((folder) =>
      folder ? filesUnder(launch, folder, '.md', 'person') : [],
    ))
      loadWhole(launch, path, { when: 'request' }, 'person');
  },
};

function userSettings(launch: Launch): Json {
  const path = join(configFolder(launch.environment), 'settings.json');
  return launch.settings(path, parseJson, 'person');
}

/** The one that wins comes first. */
function allSettings(launch: Launch): Json[] {
  const own = ['settings.local.json', 'settings.json'].map((name) =>
    launch.settings(join(launch.folder, '.claude', name), parseJson),
  );
  return [...own, userSettings(launch)];
}

/** The personal file is no project's, even for a project in the home folder. */
function ownFilesIn(launch: Launch, folders: string[]): string[] {
  const personal = realPath(join(configFolder(launch.environment), 'CLAUDE.md'));
  return folders
    .flatMap((folder) => OWN_FILES.map((name) => join(folder, name)))
    .filter((path) => launch.exists(path) && (realPath(path) ?? path) !== personal);
}

function loadFolder(launch: Launch, folder: string, timing: Timing): void {
  loadFile(launch, join(folder, 'CLAUDE.md'), timing);
  loadFile(launch, join(folder, '.claude', 'CLAUDE.md'), timing);
  for (const path of filesAsListed(launch, join(folder, '.claude', 'rules'), '.md'))
    loadRule(launch, path, timing);
  loadFile(launch, join(folder, 'CLAUDE.local.md'), timing);
}

function loadShared(launch: Launch, folder: string, timing: Timing, hiddenBy: string[]): void {
  const mode = valueAt(userSettings(launch), ...MODE);
  const [hider] = mode === 'claude-md-and-agents-md' ? [] : hiddenBy.slice(-1);
  for (const path of SHARED_FILES.map((name) => join(folder, name))) {
    if (!launch.exists(path)) continue;
    if (mode === 'claude-md') launch.leaveOut({ path, cause: 'instructionFiles is claude-md' });
    else if (hider === undefined) loadFile(launch, path, timing);
    else launch.leaveOut({ path, cause: `${basename(hider)} switches it off`, hiddenBy });
  }
}

function loadRule(launch: Launch, path: string, timing: Timing, namedBy?: NamedBy): void {
  const source = launch.open(path, namedBy);
  const globs = globsIn(frontMatterOf(source?.lines ?? []).valueOf('paths'));
  const isScoped = globs.some((glob) => glob !== '**');
  const scoped: Timing = { when: 'match', condition: globs.join(', ') };
  loadFile(launch, path, isScoped ? scoped : timing, namedBy);
}

function loadFile(launch: Launch, path: string, timing: Timing, namedBy?: NamedBy): void {
  const source = launch.open(path, namedBy);
  if (!source) return;
  const excludes = allSettings(launch).flatMap((each) => asTexts(each.claudeMdExcludes));
  if (excludes.some((glob) => glob !== '' && picomatch.isMatch(path, glob, { dot: true })))
    return launch.leaveOut({ path, cause: 'claudeMdExcludes names it' });
  const refusal = (target: string): string | undefined =>
    pathWithin(launch.folder, target) !== undefined || approvesOutsideImports(launch)
      ? undefined
      : 'it is imported from outside the starting folder, which you have not approved';
  const rules = { depth: IMPORT_DEPTH, isStripped: true, refusal };
  loadWithImports(launch, { source, ...timing }, rules, namedBy);
}

function approvesOutsideImports(launch: Launch): boolean {
  const { projects } = launch.settings(stateFile(launch.environment), parseJson, 'person');
  return [launch.folder, mainCheckout(launch.root)].some(
    (folder) => valueAt(projects, folder, 'hasClaudeMdExternalIncludesApproved') === true,
  );
}

/** Nothing if auto-memory is off. */
function memoryFolder(launch: Launch): string | undefined {
  const { environment } = launch;
  const setting = allSettings(launch).find((each) => 'autoMemoryEnabled' in each);
  const isOff = /^(1|true)$/i.test(environment.variables.CLAUDE_CODE_DISABLE_AUTO_MEMORY ?? '');
  if (isOff || setting?.autoMemoryEnabled === false) return undefined;
  const root = mainCheckout(launch.root);
  return (
    movedProjectMemory(root, environment) ??
    movedAutoMemory(join(configFolder(environment), 'settings.json'), environment) ??
    autoMemoryFolder(environment, root)
  );
}

function loadIndex(launch: Launch): void {
  const folder = memoryFolder(launch);
  const source = folder && launch.open(join(folder, 'MEMORY.md'), 'person');
  if (!source) return;
  const body = bodyOf(source.lines);
  const lines = body.slice(
    Math.max(
      0,
      body.findIndex(({ text }) => !isBlank(text)),
    ),
    body.findLastIndex(({ text }) => !isBlank(text)) + 1,
  );
  let length = 0;
  const count = lines.findIndex(({ text }, position) => {
    const end = length + text.replace(/\n$/, '').length;
    length += text.length;
    return position === INDEX_LINES || end > INDEX_CHARACTERS;
  });
  const first = lines[count];
  if (!first) return launch.load({ source, when: 'start', sent: lines });
  const cap =
    count === INDEX_LINES ? `${INDEX_LINES} lines` : `${withCommas(INDEX_CHARACTERS)} characters`;
  const cut = { index: first.index, cause: `only the first ${cap} of MEMORY.md are loaded` };
  launch.load({ source, when: 'start', sent: lines.slice(0, count), cut });
}
