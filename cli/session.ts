/** One command's way into core: who is calling, and from which project. */
import { detectAgent } from 'std-env';
import type { Context } from '../core/context.ts';
import { isFolder, realPath } from '../core/disk.ts';
import type { Environment } from '../core/environment.ts';
import { openContext } from '../core/open-context.ts';
import { call } from '../core/operations.ts';
import type { Checkout } from '../core/projects/checkouts.ts';
import { enterFolder } from '../core/projects/enter.ts';
import type { Input, CoreOperation, Outputs } from '../shared/api.ts';
import { MemoscopeError } from '../shared/errors.ts';
import { PERSONAL, type Actor } from '../shared/model.ts';
import type { Arguments } from './arguments.ts';
import { showProgress } from './terminal.ts';

export interface Session {
  call: <Name extends CoreOperation>(name: Name, input: Input<Name>) => Promise<Outputs[Name]>;
  /** The same, but Ctrl+C lets the operation stop cleanly. */
  callCancellably: Session['call'];
  /** Stands in the project of `--project` or the current folder. A write may make it one. */
  enterProject(args: Arguments, options?: { isWriting: boolean }): Promise<Checkout | undefined>;
  /** That project and `personal`, or everything with `--all`. */
  scopes(args: Arguments): Promise<string[] | undefined>;
  close(): void;
}

/** With the app closed, nothing else takes in what hooks have spooled. */
const SHOWS_CONVERSATIONS: ReadonlySet<CoreOperation> = new Set([
  'show',
  'why',
  'inbox',
  'receipts',
  'history',
  'handoff',
  'agents',
  'doctor',
  'check',
  'export',
]);

export function openSession(environment: Environment): Session {
  let opened: ReturnType<typeof openContext> | undefined;
  const context = async (): Promise<Context> =>
    (opened ??= openContext({ environment, caller: await callerOf(), progress: showProgress }))
      .context;

  const session: Session = {
    async call(name, input) {
      if (SHOWS_CONVERSATIONS.has(name))
        await (await import('../core/hooks/catch-up.ts')).catchUp(await context());
      if (name === 'diff' || name === 'export') {
        const { syncCheckouts } = await import('../core/files/sync.ts');
        // A store on a full disk can still be compared and exported.
        await syncCheckouts(await context(), (input as Input<'diff'>).scopes).catch(
          () => undefined,
        );
      }
      // With the app closed, nothing else brings the inbox's findings up to date.
      if (name === 'inbox') {
        const { refreshFindings } = await import('../core/health/freshness.ts');
        await refreshFindings(await context(), (input as Input<'inbox'>).scopes);
      }
      return call(await context(), name, input).finally(() => showProgress(undefined));
    },

    async callCancellably(name, input) {
      const cancellation = new AbortController();
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => cancellation.abort());
      (await context()).signal = cancellation.signal;
      return session.call(name, input);
    },

    async enterProject(args, { isWriting } = { isWriting: false }) {
      const typed = args.one('project') ?? '.';
      const folder = realPath(typed);
      if (folder === undefined || !isFolder(folder))
        throw new MemoscopeError('not-found', `There is no folder at ${typed}.`);
      return enterFolder(await context(), folder, { isWriting });
    },

    async scopes(args) {
      if (args.has('all') && args.has('project'))
        throw new MemoscopeError('invalid', 'Give --all or --project, not both.');
      if (args.has('all')) return undefined;
      const checkout = await session.enterProject(args);
      return checkout ? [checkout.project, PERSONAL] : [PERSONAL];
    },

    close: () => opened?.close(),
  };
  return session;
}

/** Outside an agent's shell, a script and a person look the same, so a write is never the person's. */
async function callerOf(): Promise<Actor> {
  const shellName = detectAgent().name;
  // These two are set in people's own terminals too.
  if (shellName === undefined || shellName === 'replit' || shellName === 'goose')
    return { kind: 'script' };
  const { HARNESSES } = await import('../core/harnesses/index.ts');
  const harness = HARNESSES.find(
    (each) => each.shellName !== undefined && shellName.startsWith(each.shellName),
  );
  return { kind: 'agent', name: harness?.name ?? shellName };
}
