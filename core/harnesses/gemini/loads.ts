import { basename, join } from 'node:path';
import { parseJsonSettings } from '../../agents/settings/json-text.ts';
import { valueAt } from '../../agents/settings/settings-file.ts';
import { loadWithImports } from '../../loading/imports.ts';
import { foldersBelow, foldersDownTo, gitRootOf } from '../../loading/places.ts';
import type { LoadRules, NamedBy } from '../load-rules.ts';
import { asTexts } from '../../json.ts';

const IMPORTS = { depth: 5, isStripped: false };

export const loadRules: LoadRules = {
  caveat: "From Gemini CLI's documentation. Some versions load subfolders' files only when needed.",

  atStart(launch) {
    const home = join(launch.environment.home, '.gemini');
    const setting = [
      launch.settings(join(launch.root, '.gemini', 'settings.json'), parseJsonSettings),
      launch.settings(join(home, 'settings.json'), parseJsonSettings, 'person'),
    ]
      .map((settings) => valueAt(settings, 'context', 'fileName'))
      .find((value) => value !== undefined);
    const names = asTexts([setting ?? 'GEMINI.md'].flat()).filter(
      (name) => name === basename(name),
    );
    const loadFolder = (folder: string, namedBy?: NamedBy): void => {
      for (const name of names) {
        const source = launch.open(join(folder, name), namedBy);
        if (source) loadWithImports(launch, { source, when: 'start' }, IMPORTS, namedBy);
      }
    };

    // A repository's own setting must not pick files in the home folder.
    loadFolder(home, names.every((name) => name.endsWith('.md')) ? 'person' : 'repository');
    const above = foldersDownTo(launch.folder, gitRootOf(launch.folder) ?? launch.root);
    for (const folder of [...above, ...foldersBelow(launch)]) loadFolder(folder, 'repository');
  },
};
