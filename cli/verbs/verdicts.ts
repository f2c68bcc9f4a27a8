import { MemoscopeError } from '../../shared/errors.ts';
import type { Outcome } from '../../shared/views.ts';
import type { Arguments } from '../arguments.ts';
import { outcomeLines } from '../render.ts';
import type { Session } from '../session.ts';
import type { Verb } from '../verb.ts';
import { contentOf } from './memories.ts';

const WRITE_BACK = '[--reason TEXT] [--note TEXT] [--drop-secret]';

function writeBackOptions(args: Arguments): {
  reason?: string;
  note?: string;
  dropSecret: boolean;
} {
  return {
    reason: args.one('reason'),
    note: args.one('note'),
    dropSecret: args.has('drop-secret'),
  };
}

async function whatWasSaid(
  { positionals: [id = ''] }: Arguments,
  { call }: Session,
): Promise<string> {
  const { differs } = await call('why', { id });
  if (differs) return differs.statement;
  throw new MemoscopeError('refused', 'That memory is not known to differ from what you said.');
}

function verdict(
  name: string,
  usage: string,
  summary: string,
  give: (args: Arguments, session: Session) => Promise<Outcome>,
): Verb {
  return {
    name,
    usage,
    summary,
    async run(args, session) {
      await session.enterProject(args);
      const outcome = await give(args, session);
      const isFailure = outcome.files.some(({ result }) => result === 'failed');
      const description =
        name === 'correct' && !args.has('field')
          ? outcome.memories[0]?.fields.description
          : undefined;
      const remark =
        description &&
        `Its description still says “${description}”. Change that with --field description=TEXT.`;
      return { value: outcome, lines: () => outcomeLines(outcome), isFailure, remark };
    },
  };
}

export const VERDICT_VERBS: Verb[] = [
  verdict(
    'approve',
    'ID…',
    'Approve memories as they stand, or all the edits of an inbox row',
    (args, { call }) => call('approve', { ids: args.positionals }),
  ),
  verdict(
    'correct',
    `ID [--content TEXT] [--use-said] [--field K=V]… ${WRITE_BACK}`,
    'Correct a memory, in its files too',
    async (args, session) =>
      session.call('correct', {
        id: args.positionals[0] ?? '',
        text: args.has('use-said') ? await whatWasSaid(args, session) : await contentOf(args),
        fields: args.fields(),
        ...writeBackOptions(args),
      }),
  ),
  verdict(
    'revoke',
    `ID… [--write ID] ${WRITE_BACK}`,
    'Revoke memories, or one write to a memory, in their files too',
    (args, { call }) =>
      call('revoke', {
        ids: args.positionals,
        observation: args.one('write'),
        ...writeBackOptions(args),
      }),
  ),
  verdict(
    'restore',
    'ID…',
    'Bring back revoked or removed memories, in their files too',
    (args, { call }) => call('restore', { ids: args.positionals }),
  ),
  verdict('accept', 'ID', 'Take the latest held write in place of your verdict', (args, { call }) =>
    call('accept', { id: args.positionals[0] ?? '' }),
  ),
  verdict(
    'reapply',
    'ID… [--drop-secret]',
    'Write your verdict into the files that disagree with it',
    (args, { call }) => call('reapply', { ids: args.positionals, ...writeBackOptions(args) }),
  ),
  verdict(
    'dismiss',
    'ID…',
    'Clear inbox rows, pending statements or findings, and change nothing',
    (args, { call }) => call('dismiss', { ids: args.positionals }),
  ),
  verdict(
    'merge',
    'ID INTO',
    'Merge a memory into another',
    ({ positionals: [id = '', into = ''] }, { call }) => call('merge', { id, into }),
  ),
  verdict(
    'undo',
    '[ACTION] [--keep-files]',
    'Take back the latest verdict and its changes to files',
    (args, { call }) =>
      call('undo', { action: args.positionals[0], keepFiles: args.has('keep-files') }),
  ),
];
