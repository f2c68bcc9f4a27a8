import { join } from 'node:path';
import { afterFrontMatter, frontMatterOf, globsIn } from '../../loading/markup.ts';
import { filesUnder, loadWhole } from '../../loading/places.ts';
import type { LoadRules } from '../load-rules.ts';

export const loadRules: LoadRules = {
  caveat:
    "From Copilot's documentation. Depending on the editor and its settings, it also reads AGENTS.md.",

  atStart(launch) {
    const personal = join(launch.environment.home, '.copilot', 'copilot-instructions.md');
    loadWhole(launch, personal, undefined, 'person');
    loadWhole(launch, join(launch.root, '.github', 'copilot-instructions.md'));
    for (const path of filesUnder(
      launch,
      join(launch.root, '.github', 'instructions'),
      '.instructions.md',
    )) {
      const source = launch.open(path);
      if (!source) continue;
      const condition = globsIn(frontMatterOf(source.lines).valueOf('applyTo')).join(', ');
      const sent = afterFrontMatter(source.lines);
      if (condition === '' || condition === '**')
        launch.load({ source, sent, when: condition ? 'start' : 'request' });
      else launch.load({ source, sent, when: 'match', condition });
    }
  },
};
