import { join } from 'node:path';
import { filesUnder, loadWhole } from '../../loading/places.ts';
import type { LoadRules } from '../load-rules.ts';

export const loadRules: LoadRules = {
  caveat: "From Cline's documentation. Rules that are switched off in its panel are still shown.",

  atStart(launch) {
    const personal = join(launch.environment.home, 'Documents', 'Cline', 'Rules');
    for (const path of filesUnder(launch, personal, '.md', 'person'))
      loadWhole(launch, path, undefined, 'person');
    // It is either a file or a folder.
    const rules = join(launch.root, '.clinerules');
    for (const path of [rules, ...filesUnder(launch, rules, '.md')]) loadWhole(launch, path);
  },

  onRequest(launch) {
    for (const path of filesUnder(launch, join(launch.root, 'memory-bank'), '.md'))
      loadWhole(launch, path, { when: 'request' });
  },
};
