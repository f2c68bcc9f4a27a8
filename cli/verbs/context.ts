import { resolve } from 'node:path';
import { PERSONAL } from '../../shared/model.ts';
import { loadoutLines } from '../render-context.ts';
import type { Verb } from '../verb.ts';

export const CONTEXT_VERBS: Verb[] = [
  {
    name: 'context',
    usage: '[--harness H] [--project DIR]',
    summary: 'Show the files that an agent loads when started in this folder',
    async run(args, session) {
      const checkout = await session.enterProject(args, { isWriting: true });
      const scope = checkout?.project ?? PERSONAL;
      const harness = args.one('harness');
      const folder = scope === PERSONAL ? undefined : resolve(args.one('project') ?? '.');
      const loadouts = await session.call('loadouts', { scope, folder, harness });
      return {
        value: harness === undefined ? loadouts : loadouts[0],
        lines: () => loadouts.flatMap((loadout) => ['', ...loadoutLines(loadout)]).slice(1),
      };
    },
  },
];
