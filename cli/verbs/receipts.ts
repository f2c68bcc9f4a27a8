import { resolve } from 'node:path';
import { realPath } from '../../core/disk.ts';
import { mainCheckout } from '../../core/git/layout.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { ProjectTranscripts } from '../../shared/session-views.ts';
import { memoryLine, outcomeLines } from '../render.ts';
import type { Verb } from '../verb.ts';
import { contentOf } from './memories.ts';

export const RECEIPT_VERBS: Verb[] = [
  {
    name: 'receipts',
    usage: '[SESSION] [--full] [--project DIR] [--all]',
    summary: 'Show what each compaction kept and dropped',
    async run(args, session) {
      const [named] = args.positionals;
      const scopes = named === undefined ? await session.scopes(args) : undefined;
      const kind = args.has('json') || args.has('full') ? undefined : 'user';
      const receipts = await session.call('receipts', { session: named, scopes, kind });
      const { rows } = await session.call('sessions', { scopes, isCompacted: true });
      const unreadable = rows.filter(
        ({ compactionCount, problem, nativeId }) =>
          compactionCount === 0 && problem !== null && nativeId.startsWith(named ?? ''),
      );
      const detail = args.has('full') ? 'everything' : named === undefined ? 'pending' : 'said';
      const { receiptLines } = await import('../render-sessions.ts');
      return {
        value: receipts,
        lines: () =>
          receipts.length + unreadable.length > 0 ? receiptLines(receipts, detail) : [NO_RECEIPTS],
        remark:
          unreadable.map(({ nativeId, problem }) => `Session ${nativeId}: ${problem}`).join('\n') ||
          undefined,
      };
    },
  },
  {
    name: 'rescue',
    usage: 'ID [--to FILE] [--store] [--content TEXT] [--type TYPE]',
    summary: 'Save a statement from a receipt as a memory, where its agent will get it',
    async run(args, session) {
      const file = args.one('to');
      if (file !== undefined && args.has('store'))
        throw new MemoscopeError('invalid', 'Give --to or --store, not both.');
      const { id, scope } = await session.call('statement', { id: args.positionals[0] ?? '' });
      // In its own project a path is from the current folder, and elsewhere from that project's root.
      const isHere = (await session.enterProject(args))?.project === scope.id;
      const to = args.has('store')
        ? null
        : file !== undefined && isHere && !file.startsWith('~')
          ? resolve(file)
          : file;
      const outcome = await session.call('rescue', {
        id,
        to,
        text: await contentOf(args),
        type: args.one('type'),
      });
      const isFailure = outcome.files.some(({ result }) => result === 'failed');
      const saved = outcome.memories.map(memoryLine);
      return { value: outcome, lines: () => [...outcomeLines(outcome), ...saved], isFailure };
    },
  },
  {
    name: 'conversations',
    usage: '[--leave-out DIR]… [--include DIR]…',
    summary: 'List the projects that have conversations, and leave some out. It copies nothing',
    async run(args, { call }) {
      await call('scan', { isListOnly: true });
      const { projects } = await call('transcripts', {});
      const idsOf = (option: string): string[] =>
        args.many(option).map((typed) => projectNamed(projects, typed));
      const [added, removed] = [idsOf('leave-out'), idsOf('include')];
      if (added.length + removed.length > 0) {
        const { leftOut } = await call('settings', {});
        await call('configure', {
          leftOut: [...leftOut, ...added].filter((id) => !removed.includes(id)),
        });
      }
      const listing = await call('transcripts', {});
      const { transcriptLines } = await import('../render-sessions.ts');
      return { value: listing.projects, lines: () => transcriptLines(listing) };
    },
  },
];

const NO_RECEIPTS =
  'No compactions here. "memoscope scan" reads new conversations, and --all covers every project.';

/** By its name too, since its folder may be gone. */
function projectNamed(projects: ProjectTranscripts[], typed: string): string {
  const folder = realPath(typed) ?? resolve(typed);
  const byFolder = projects.filter((project) =>
    [folder, mainCheckout(folder)].includes(project.folder ?? ''),
  );
  const [project, another] =
    byFolder.length > 0 ? byFolder : projects.filter(({ name }) => name === typed);
  if (project && !another) return project.id;
  throw new MemoscopeError(
    'not-found',
    `"${typed}" is not the folder or the name of one project in "memoscope conversations".`,
  );
}
