import { join } from 'node:path';
import { parse } from '@decimalturn/toml-patch';
import { withCommas } from '../../../shared/text.ts';
import { valueAt } from '../../agents/settings/settings-file.ts';
import {
  firstOf,
  foldersBelow,
  foldersDownTo,
  gitRootOf,
  loadWhole,
} from '../../loading/places.ts';
import { isBlank } from '../../markdown/lines.ts';
import type { Launch, Load, LoadRules, SentLine, Source } from '../load-rules.ts';
import { asCount, type Json } from '../../json.ts';
import { fallbackNames } from './configured-files.ts';
import { codexHome, DOC_NAMES } from './paths.ts';

const DEFAULT_MAX_BYTES = 32_768;

export const loadRules: LoadRules = {
  sharesCap: true,

  atStart(launch) {
    const home = codexHome(launch.environment);
    const config = configOf(launch);
    if (hasMemories(config))
      loadWhole(launch, join(home, 'memories', 'memory_summary.md'), undefined, 'person');
    const personal = DOC_NAMES.map((name) => join(home, name)).filter(
      (path) => !launch.open(path, 'person')?.lines.every(isBlank),
    );
    const first = firstOf(launch, personal);
    if (first !== undefined) loadWhole(launch, first, undefined, 'person');

    const cap = asCount(config.project_doc_max_bytes) ?? DEFAULT_MAX_BYTES;
    let used = 0;
    for (const folder of projectFolders(launch)) {
      const path = fileIn(launch, folder, config);
      const source = path && launch.open(path);
      if (!source || source.lines.every(isBlank)) continue;
      launch.load({ source, when: 'start', ...cutAt(source, cap, used) });
      used += source.bytes;
    }
  },

  onRequest(launch) {
    const memories = join(codexHome(launch.environment), 'memories');
    if (hasMemories(configOf(launch)))
      loadWhole(launch, join(memories, 'MEMORY.md'), { when: 'request' }, 'person');
  },

  onMatch(launch) {
    const config = configOf(launch);
    for (const folder of foldersBelow(launch)) {
      const path = fileIn(launch, folder, config);
      if (path !== undefined) launch.leaveOut({ path, cause: 'it is below the starting folder' });
    }
  },
};

function projectFolders({ folder }: Launch): string[] {
  return foldersDownTo(folder, gitRootOf(folder) ?? folder);
}

/** A project's own settings count once it is trusted, which Codex asks for at its first start there. */
function configOf(launch: Launch): Json {
  const path = join(codexHome(launch.environment), 'config.toml');
  const personal = launch.settings(path, parse, 'person');
  if (valueAt(personal, 'projects', launch.root, 'trust_level') === 'untrusted') return personal;
  return projectFolders(launch)
    .map((folder) => launch.settings(join(folder, '.codex', 'config.toml'), parse))
    .reduce((config, own) => ({ ...config, ...own }), personal);
}

function hasMemories(config: Json): boolean {
  return valueAt(config, 'features', 'memories') === true;
}

function fileIn(launch: Launch, folder: string, config: Json): string | undefined {
  const pathsOf = (names: string[]): string[] => names.map((name) => join(folder, name));
  const own = firstOf(launch, pathsOf(DOC_NAMES));
  return firstOf(
    launch,
    [...(own === undefined ? [] : [own]), ...pathsOf(fallbackNames(config))],
    true,
  );
}

/** The cut falls on a byte, so part of a line is sent. */
function cutAt({ lines, bytes }: Source, cap: number, used: number): Pick<Load, 'sent' | 'cut'> {
  if (used + bytes <= cap) return {};
  const byteOrderMark = bytes - Buffer.byteLength(lines.join(''));
  let room = Math.max(0, cap - used - byteOrderMark);
  const sent: SentLine[] = [];
  const last = lines.findLastIndex((line) => !isBlank(line));
  for (const [index, text] of lines.slice(0, last + 1).entries()) {
    if (Buffer.byteLength(text.trimEnd()) > room) {
      sent.push({ index, text: Buffer.from(text).toString('utf8', 0, room) });
      const sharing = used > 0 ? `, and the files above it take ${withCommas(used)}` : '';
      const cause = `project_doc_max_bytes allows ${withCommas(cap)} bytes in all${sharing}`;
      return { sent, cut: { index, cause, excessBytes: used + bytes - cap } };
    }
    sent.push({ index, text });
    room = Math.max(0, room - Buffer.byteLength(text));
  }
  return { sent };
}
