/** Every operation, by name. A transport calls them only through `call`. */
import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import {
  inputs,
  type CoreOperation,
  type Input,
  type OperationName,
  type Outputs,
} from '../shared/api.ts';
import { MemoscopeError } from '../shared/errors.ts';
import type { Context } from './context.ts';

type Operation<Name extends CoreOperation> = (
  context: Context,
  input: Input<Name>,
) => Outputs[Name] | Promise<Outputs[Name]>;
type Loader<Name extends CoreOperation> = () => Promise<Record<Name, Operation<Name>>>;

/** Loaded on first use, so that a short command pays only for its own code. */
const MODULES: { [Name in CoreOperation]: Loader<Name> } = {
  overview: () => import('./overview.ts'),
  list: () => import('./memories/list.ts'),
  count: () => import('./memories/list.ts'),
  show: () => import('./memories/show.ts'),
  why: () => import('./memories/show.ts'),
  activity: () => import('./memories/show.ts'),
  inbox: () => import('./memories/inbox.ts'),
  inboxChanges: () => import('./memories/inbox.ts'),
  files: () => import('./files/views.ts'),
  file: () => import('./files/views.ts'),
  sessions: () => import('./sessions/views.ts'),
  session: () => import('./sessions/views.ts'),
  conversation: () => import('./sessions/conversation.ts'),
  history: () => import('./sessions/history.ts'),
  transcripts: () => import('./sessions/transcripts.ts'),
  receipt: () => import('./receipts/views.ts'),
  receipts: () => import('./receipts/views.ts'),
  statement: () => import('./receipts/views.ts'),
  handoff: () => import('./sessions/handoff.ts'),
  findings: () => import('./health/views.ts'),
  check: () => import('./health/check.ts'),
  fix: () => import('./health/fix.ts'),
  previewFix: () => import('./health/fix.ts'),
  loadouts: () => import('./loading/views.ts'),
  knowledge: () => import('./loading/knowledge.ts'),
  shareOptions: () => import('./sharing/options.ts'),
  share: () => import('./sharing/share.ts'),
  previewShare: () => import('./sharing/share.ts'),
  snapshots: () => import('./snapshots/named.ts'),
  saveSnapshot: () => import('./snapshots/named.ts'),
  forgetSnapshot: () => import('./snapshots/named.ts'),
  export: () => import('./exporting/export.ts'),
  diff: () => import('./snapshots/diff.ts'),
  rollBack: () => import('./snapshots/roll-back.ts'),
  previewRollBack: () => import('./snapshots/roll-back.ts'),
  revokeSession: () => import('./snapshots/revoke-session.ts'),
  previewRevokeSession: () => import('./snapshots/revoke-session.ts'),
  import: () => import('./importing/import.ts'),
  previewImport: () => import('./importing/import.ts'),
  purge: () => import('./purging/purge.ts'),
  previewPurge: () => import('./purging/purge.ts'),
  liftPurge: () => import('./purging/record.ts'),
  backUp: () => import('./backups/back-up.ts'),
  backups: () => import('./backups/back-up.ts'),
  recover: () => import('./backups/recover.ts'),
  agents: () => import('./agents/status.ts'),
  previewConnect: () => import('./agents/connect.ts'),
  connect: () => import('./agents/connect.ts'),
  previewDisconnect: () => import('./agents/connect.ts'),
  disconnect: () => import('./agents/connect.ts'),
  doctor: () => import('./agents/doctor.ts'),
  add: () => import('./memories/add.ts'),
  relate: () => import('./memories/relate.ts'),
  approve: () => import('./verdicts/review.ts'),
  accept: () => import('./verdicts/review.ts'),
  dismiss: () => import('./verdicts/dismiss.ts'),
  rescue: () => import('./verdicts/rescue.ts'),
  previewRescue: () => import('./verdicts/rescue.ts'),
  merge: () => import('./verdicts/review.ts'),
  correct: () => import('./verdicts/correct.ts'),
  previewCorrect: () => import('./verdicts/correct.ts'),
  revoke: () => import('./verdicts/revoke.ts'),
  previewRevoke: () => import('./verdicts/revoke.ts'),
  reapply: () => import('./verdicts/reapply.ts'),
  restore: () => import('./verdicts/restore.ts'),
  undo: () => import('./verdicts/undo.ts'),
  scan: () => import('./scan.ts'),
  keptOut: () => import('./projects/kept-out.ts'),
  defineType: () => import('./memories/define-type.ts'),
  forgetType: () => import('./memories/define-type.ts'),
  configure: () => import('./settings.ts'),
  settings: () => import('./settings.ts'),
  verify: () => import('./state/integrity.ts'),
  rebuild: () => import('./state/integrity.ts'),
};

/** A list of what is allowed, so that a new operation is the person's alone until it is added. */
const OPEN_TO_AGENTS: ReadonlySet<CoreOperation> = new Set([
  ...([
    'overview',
    'list',
    'count',
    'show',
    'why',
    'activity',
    'inbox',
    'inboxChanges',
    'files',
    'file',
  ] as const),
  ...(['sessions', 'session', 'conversation', 'history', 'transcripts'] as const),
  ...(['receipt', 'receipts', 'statement', 'handoff', 'agents', 'doctor'] as const),
  ...(['findings', 'check', 'loadouts', 'knowledge'] as const),
  ...(['snapshots', 'saveSnapshot', 'diff', 'export', 'backUp', 'backups'] as const),
  ...(['add', 'relate', 'scan', 'settings', 'verify', 'rebuild'] as const),
]);

export function isOperation(name: string): name is CoreOperation {
  return Object.hasOwn(MODULES, name);
}

export async function call<Name extends CoreOperation>(
  context: Context,
  name: Name,
  input: Input<Name>,
): Promise<Outputs[Name]> {
  if (context.caller.kind === 'agent' && !OPEN_TO_AGENTS.has(name)) {
    throw new MemoscopeError(
      'forbidden',
      `Only a person can do that, and this is an agent's shell (${context.caller.name}). ` +
        'Use the Memoscope window or your own terminal.',
    );
  }
  const parsed = parseInput(name, input);
  const operation: Operation<Name> = (await MODULES[name]())[name];
  return operation(context, parsed);
}

const schemas = new Map<OperationName, z.ZodMiniType>();

export function parseInput<Name extends OperationName>(name: Name, input: unknown): Input<Name> {
  const parsed = z.safeParse(schemas.getOrInsertComputed(name, inputs[name]), input, {
    error: english().localeError,
  });
  if (parsed.success) return parsed.data as Input<Name>;
  const problems = parsed.error.issues.map(({ path, message }) =>
    [path.join('.'), message].filter(Boolean).join(': '),
  );
  throw new MemoscopeError('invalid', problems.join('; '));
}
