import { MemoscopeError } from '../../shared/errors.ts';
import { purgeTitle } from '../../shared/purges.ts';
import type { Backup, PastPurge } from '../../shared/snapshot-views.ts';
import { plural, sizeOf } from '../../shared/text.ts';
import { purgeLines } from '../render-snapshots.ts';
import { localTime } from '../render.ts';
import { confirm, printError } from '../terminal.ts';
import type { Verb } from '../verb.ts';

function backupLine({ id, time, bytes }: Backup): string {
  return `${localTime(time)}  ${sizeOf(bytes).padStart(7)}  ${id}`;
}

function purgeLine(purge: PastPurge): string {
  const { id, time, isInForce, isFinished } = purge;
  return `${id.slice(-8)}  ${localTime(time)}  ${purgeTitle(purge)}: ${isInForce ? 'kept out' : 'allowed again'}${isFinished ? '' : ', unfinished until the next scan'}`;
}

export const SAFEKEEPING_VERBS: Verb[] = [
  {
    name: 'purge',
    usage: '[ID] [--project DIR] [--words TEXT]… [--dry-run] [--yes]',
    summary: 'Erase a memory, a session or a project for good, from backups too',
    async run(args, session) {
      const [typed] = args.positionals;
      if (typed === undefined && !args.has('project'))
        throw new MemoscopeError('invalid', 'Name a memory or a session, or give --project DIR.');
      const id = typed ?? (await session.enterProject(args))?.project;
      if (id === undefined) throw new MemoscopeError('not-found', 'That folder is no project.');
      const input = {
        id,
        kind: typed === undefined ? ('project' as const) : undefined,
        words: args.many('words'),
      };
      if (!args.has('yes') || args.has('dry-run')) {
        const plan = await session.call('previewPurge', input);
        if (args.has('dry-run'))
          return {
            value: plan,
            lines: () => [...purgeLines(plan, false), '', 'Nothing was changed.'],
          };
        printError([...purgeLines(plan, false), '']);
        if (!(await confirm('There is no undo.')))
          throw new MemoscopeError('refused', 'Nothing was purged. Add --yes to go ahead.');
      }
      const value = await session.call('purge', input);
      return { value, lines: () => purgeLines(value, true) };
    },
  },
  {
    name: 'purges',
    usage: '[--allow ID]',
    summary: 'List past purges, or let what one keeps out in again',
    async run(args, { call }) {
      const id = args.one('allow');
      const value =
        id === undefined ? (await call('snapshots', {})).purges : [await call('liftPurge', { id })];
      return {
        value,
        lines: () => (value.length > 0 ? value.map(purgeLine) : ['Nothing was ever purged.']),
      };
    },
  },
  {
    name: 'backups',
    usage: '[--now]',
    summary: 'List the backups of the store, or make one',
    async run(args, { call }) {
      if (args.has('now')) await call('backUp', {});
      const value = await call('backups', {});
      return {
        value,
        lines: () => (value.length > 0 ? value.map(backupLine) : ['No backups yet.']),
      };
    },
  },
  {
    name: 'recover',
    usage: '[BACKUP]',
    summary: 'Replace a damaged store with its newest sound backup, and what can still be read',
    async run(args, { call }) {
      const value = await call('recover', { backup: args.positionals[0] });
      const lines = (): string[] => [
        `Recovered from the backup of ${localTime(value.backup.time)}, with ${plural(value.salvaged, 'newer event')} from the old store.`,
        'Anything newer that could not be read there is missing. A scan brings back what files and transcripts hold.',
        ...(value.setAside ? [`The old store is in ${value.setAside}.`] : []),
        'Restart any agent that is running.',
      ];
      return { value, lines };
    },
  },
];
