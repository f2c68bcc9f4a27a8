import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { ReversalPlan } from '../../shared/snapshot-views.ts';
import type { Outcome } from '../../shared/views.ts';
import { momentOf, sideOf } from '../named-moment.ts';
import { comparisonLines, reversalLines, unfinishedRemark } from '../render-snapshots.ts';
import { localTime, outcomeLines } from '../render.ts';
import type { Result, Verb } from '../verb.ts';

function reversalResult(value: ReversalPlan | Outcome): Result {
  if ('total' in value) return { value, lines: () => reversalLines(value) };
  return {
    value,
    lines: () => [
      ...outcomeLines(value),
      ...(value.action ? ['"memoscope undo" takes it back.'] : []),
    ],
    isFailure: value.files.some(({ result }) => result === 'failed'),
  };
}

export const SNAPSHOT_VERBS: Verb[] = [
  {
    name: 'snapshot',
    usage: '[NAME] [--forget]',
    summary: 'Name the present moment, or list the named ones',
    async run(args, session) {
      const [name] = args.positionals;
      if (name === undefined && args.has('forget'))
        throw new MemoscopeError('invalid', '--forget needs the name of a snapshot.');
      if (name === undefined) {
        const all = await session.call('snapshots', {});
        const { named } = all;
        const lines = named.map((each) => `${localTime(each.time)}  ${each.name}`);
        return {
          value: named,
          lines: () => (lines.length > 0 ? lines : ['No snapshots.']),
          remark: unfinishedRemark(all),
        };
      }
      const isForgotten = args.has('forget');
      if (!isForgotten) await session.enterProject(args);
      const value = await session.call(isForgotten ? 'forgetSnapshot' : 'saveSnapshot', { name });
      return {
        value,
        lines: () => [`${isForgotten ? 'Forgot' : 'Saved'} the snapshot "${value.name}".`],
      };
    },
  },
  {
    name: 'diff',
    usage: 'A [B] [--limit N] [--project DIR] [--all]',
    summary: 'Compare two snapshots, times or exported files, or one with now',
    async run(args, session) {
      const [first = '', second = 'now'] = args.positionals;
      const [from, to] = [await sideOf(session, first), await sideOf(session, second)];
      // A file says for itself what it covers.
      const hasFile = [from, to].some((side) => side !== 'now' && 'file' in side);
      const scopes = hasFile && !args.has('project') ? undefined : await session.scopes(args);
      const value = await session.call('diff', { from, to, scopes, limit: args.count('limit') });
      return { value, lines: () => comparisonLines(value) };
    },
  },
  {
    name: 'rollback',
    usage: 'MOMENT [--dry-run] [--drop-secret] [--project DIR] [--personal]',
    summary: 'Make the project say what it said at a snapshot or time, in its files too',
    async run(args, session) {
      const scope = args.has('personal') ? PERSONAL : (await session.enterProject(args))?.project;
      if (scope === undefined || (scope === PERSONAL && !args.has('personal')))
        throw new MemoscopeError(
          'not-found',
          'This folder is no project. Give --project DIR or --personal.',
        );
      const input = {
        scope,
        to: await momentOf(session, args.positionals[0] ?? ''),
        dropSecret: args.has('drop-secret'),
      };
      return reversalResult(
        await session.call(args.has('dry-run') ? 'previewRollBack' : 'rollBack', input),
      );
    },
  },
  {
    name: 'revoke-session',
    usage: 'SESSION [--dry-run] [--drop-secret]',
    summary: 'Revoke all that one session wrote, in files too',
    async run(args, { call }) {
      const input = { session: args.positionals[0] ?? '', dropSecret: args.has('drop-secret') };
      return reversalResult(
        await call(args.has('dry-run') ? 'previewRevokeSession' : 'revokeSession', input),
      );
    },
  },
];
