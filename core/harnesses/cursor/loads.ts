import { join } from 'node:path';
import { afterFrontMatter, frontMatterOf, globsIn } from '../../loading/markup.ts';
import {
  filesUnder,
  foldersBelow,
  foldersDownTo,
  loadWhole,
  within,
} from '../../loading/places.ts';
import type { Launch, LoadRules, Timing } from '../load-rules.ts';

export const loadRules: LoadRules = {
  caveat:
    "From Cursor's documentation, which gives no order. User and team rules are in its settings, and are not shown.",

  atStart(launch) {
    loadWhole(launch, join(launch.root, '.cursorrules'));
    for (const folder of foldersDownTo(launch.folder, launch.root))
      loadFolder(launch, folder, { when: 'start' });
  },

  onMatch(launch) {
    for (const folder of foldersBelow(launch))
      loadFolder(launch, folder, { when: 'match', condition: within(launch, folder) });
  },
};

function loadFolder(launch: Launch, folder: string, always: Timing): void {
  const rules = join(folder, '.cursor', 'rules');
  for (const path of filesUnder(launch, rules, '.mdc')) {
    const source = launch.open(path);
    if (!source) continue;
    const { valueOf } = frontMatterOf(source.lines);
    const condition = globsIn(valueOf('globs')).join(', ');
    const otherwise: Timing = condition ? { when: 'match', condition } : { when: 'request' };
    const timing = valueOf('alwaysApply') === 'true' ? always : otherwise;
    launch.load({ source, ...timing, sent: afterFrontMatter(source.lines) });
  }
  for (const path of filesUnder(launch, rules, '.md'))
    launch.leaveOut({ path, cause: 'only .mdc files are rules' });
  loadWhole(launch, join(folder, 'AGENTS.md'), always);
}
