import { resolve } from 'node:path';
import { MemoscopeError } from '../../shared/errors.ts';
import {
  FIELD_KINDS,
  HOOK_BUDGETS,
  type FieldSchema,
  type MemoryType,
} from '../../shared/model.ts';
import { plural } from '../../shared/text.ts';
import type { Verification } from '../../shared/views.ts';
import { unfinishedRemark } from '../render-snapshots.ts';
import type { Result, Verb } from '../verb.ts';

function verificationResult(result: Verification, success: string): Result {
  const fine = [
    `${success} ${plural(result.events, 'event')}, state ${result.stateHash.slice(0, 16)}.`,
  ];
  return {
    value: result,
    lines: () => (result.ok ? fine : result.problems),
    isFailure: !result.ok,
  };
}

function schemaOf(typed: string): FieldSchema {
  const kind = FIELD_KINDS.find((each) => each === typed);
  if (kind) return kind;
  if (typed.includes(','))
    return typed
      .split(',')
      .map((value) => value.trim())
      .filter(Boolean);
  throw new MemoscopeError(
    'invalid',
    `"${typed}" is no kind of field. Use ${FIELD_KINDS.join(', ')}, or values such as low,high.`,
  );
}

function typeLine({ name, fields }: MemoryType): string {
  return `${name.padEnd(12)}${Object.entries(fields)
    .map(([field, schema]) => `${field}=${String(schema)}`)
    .join('  ')}`;
}

export const STORE_VERBS: Verb[] = [
  {
    name: 'scan',
    usage: '[DIR…]',
    summary: 'Read those projects, and all that the harnesses know',
    async run(args, session) {
      if (args.positionals.length === 0) await session.enterProject(args);
      const report = await session.call('scan', {
        folders: args.positionals.map((folder) => resolve(folder)),
      });
      const { entries, files, projects, sessions, compactions, skippedLines, problems } = report;
      const skipped = skippedLines > 0 ? ` ${plural(skippedLines, 'line')} could not be read.` : '';
      const lines = (): string[] => [
        `Read ${plural(entries, 'entry', 'entries')} in ${plural(files, 'file')} of ${plural(projects, 'project')}.`,
        ...(sessions > 0
          ? [
              `The store has ${plural(sessions, 'session')} with ${plural(compactions, 'compaction')}.${skipped}`,
            ]
          : []),
        ...problems.map(({ path, cause }) => `Could not read ${path}, because ${cause}.`),
      ];
      return { value: report, lines };
    },
  },
  {
    name: 'files',
    usage: '[--project DIR] [--all]',
    summary: 'List memory files, who reads them, and any that cannot be read',
    async run(args, session) {
      const files = await session.call('files', { scopes: await session.scopes(args) });
      const lines = (): string[] =>
        files.map(({ absolutePath, entryCount, divergedCount, readers, error, warnings }) => {
          const about =
            error === null
              ? [
                  plural(entryCount, 'entry', 'entries'),
                  divergedCount > 0 && `${divergedCount} diverged`,
                  readers.join(', '),
                  ...warnings,
                ]
              : [`not read, because ${error}`];
          return [absolutePath, ...about].filter(Boolean).join(' · ');
        });
      return { value: files, lines };
    },
  },
  {
    name: 'types',
    usage: '[NAME] [--field K=KIND]… [--forget]',
    summary: 'List the types of memory, or define or forget one of your own',
    async run(args, { call }) {
      const [name] = args.positionals;
      if (args.has('forget')) {
        const value = await call('forgetType', { name: name ?? '' });
        return { value: [value], lines: () => [`Forgot ${typeLine(value)}`] };
      }
      const fields = Object.fromEntries(
        Object.entries(args.fields()).map(([field, kind]) => [field, schemaOf(kind)]),
      );
      const known = (await call('overview', {})).types;
      const defined = name === undefined ? undefined : await call('defineType', { name, fields });
      const replaced = known.find((type) => type.name === defined?.name);
      const types = defined ? [defined] : known;
      return {
        value: types,
        lines: () => types.map(typeLine),
        remark: replaced && `This replaces: ${typeLine(replaced)}`,
      };
    },
  },
  {
    name: 'settings',
    usage:
      '[--add-glob GLOB]… [--remove-glob GLOB]… [--exclude GLOB]… [--include GLOB]… [--unwatch] [--watch] [--serve-approved] [--serve-all] [--restore-pending] [--restore-rescued] [--budget TOKENS] [--project DIR]',
    summary: "Show or change your own file patterns, and what a project's agents are served",
    async run(args, session) {
      let settings = await session.call('settings', {});
      const changesRestoring = args.has('restore-pending') || args.has('restore-rescued');
      const changesServing = args.has('serve-approved') || args.has('serve-all');
      const changesWatching = args.has('watch') || args.has('unwatch');
      const changesGlobs = args.has('add-glob') || args.has('remove-glob');
      const changesExclusions = args.has('exclude') || args.has('include');
      const { project = '' } =
        (await session.enterProject(args, {
          isWriting: changesServing || changesRestoring || changesWatching,
        })) ?? {};
      if (changesServing || changesGlobs) {
        const others = settings.approvedOnly.filter((id) => !changesServing || id !== project);
        settings = await session.call('configure', {
          globs: [...settings.globs, ...args.many('add-glob')].filter(
            (glob) => !args.many('remove-glob').includes(glob),
          ),
          approvedOnly: args.has('serve-approved') ? [...others, project] : others,
        });
      }
      if (changesWatching || changesExclusions) {
        const included = args.many('include').map((glob) => glob.replace(/\/$/, ''));
        settings = await session.call('configure', {
          exclusions: [...settings.exclusions, ...args.many('exclude')].filter(
            (glob) => !included.includes(glob),
          ),
          watching: changesWatching ? { project, isWatched: args.has('watch') } : undefined,
        });
      }
      if (changesRestoring || args.has('budget')) {
        const others = settings.restoresPending.filter((id) => !changesRestoring || id !== project);
        const restoresPending = args.has('restore-pending') ? [...others, project] : others;
        settings = await session.call('configure', {
          restoresPending,
          budget: args.count('budget', HOOK_BUDGETS),
        });
      }
      const restored = settings.restoresPending.includes(project)
        ? 'rescued and pending'
        : 'rescued';
      const served = settings.approvedOnly.includes(project)
        ? 'approved versions only'
        : 'unreviewed memories too';
      return {
        value: settings,
        remark:
          changesGlobs || changesExclusions
            ? 'What is listed follows at the next scan.'
            : undefined,
        lines: () => [
          `Your file patterns: ${settings.globs.join('  ') || 'none'}`,
          `Excluded: ${settings.exclusions.join('  ') || 'none'}`,
          ...(settings.unwatched.some((each) => each.project === project)
            ? ['This project is not watched.']
            : []),
          `Agents here are served ${served}, and get ${restored} statements back after a compaction.`,
          `A hook gives at most ${plural(settings.budget, 'token')}.`,
        ],
      };
    },
  },
  {
    name: 'verify',
    usage: '',
    summary: 'Check the ledger, and that what is shown follows from it',
    async run(_, { call }) {
      const result = verificationResult(await call('verify', {}), 'The store is sound:');
      if (result.isFailure) return result;
      return { ...result, remark: unfinishedRemark(await call('snapshots', {})) };
    },
  },
  {
    name: 'rebuild',
    usage: '',
    summary: 'Derive memories and the search index from the ledger again',
    run: async (_, { call }) => verificationResult(await call('rebuild', {}), 'Rebuilt from'),
  },
];
