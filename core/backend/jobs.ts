/** Runs each long operation on a thread of its own, so that none delays a click. */
import { Worker } from 'node:worker_threads';
import type { Notice, CoreOperation, Reply } from '../../shared/api.ts';
import { messageOf } from '../../shared/errors.ts';
import type { Progress } from '../../shared/snapshot-views.ts';
import { forThread, type Environment } from '../environment.ts';

export interface Job {
  name: CoreOperation;
  input: unknown;
}

export type FromJob = { progress: Progress } | { reply: Reply };

export interface Jobs {
  run(name: CoreOperation, input: unknown): Promise<Reply>;
  cancel(): void;
  close(): Promise<unknown>;
}

/** The window's start, and the drawing of a job's result, go first. */
const WARMING_DELAY_MS = 1500;
/** After a job this short, a thread's code is warm and its heap still small, so it takes the next one. */
const BRIEF_MS = 2000;
const CANCELLABLE: CoreOperation[] = ['export', 'import', 'previewImport'];
export const LONG_OPERATIONS: ReadonlySet<CoreOperation> = new Set<CoreOperation>([
  ...CANCELLABLE,
  ...([
    'count',
    'diff',
    'rollBack',
    'previewRollBack',
    'revokeSession',
    'previewRevokeSession',
  ] as const),
  ...(['purge', 'previewPurge', 'backUp', 'recover', 'verify', 'rebuild'] as const),
]);

/** `file` is the bundle of `job-thread.ts`. */
export function createJobs(
  file: string,
  environment: Environment,
  notify: (notice: Notice) => void,
): Jobs {
  const running = new Map<Worker, CoreOperation>();
  /** Starting a thread takes longer than most comparisons, so one waits with its code loaded. */
  let spare: Worker | undefined;
  let warming: NodeJS.Timeout | undefined;
  const start = (): Worker => new Worker(file, { workerData: forThread(environment) });
  const setAside = (worker: Worker): void => {
    // One that fails is left to the job that would have had it, which can say why.
    spare = worker.on('error', () => (spare = undefined));
    spare.unref();
  };
  const warm = (): void => {
    clearTimeout(warming);
    warming = setTimeout(() => spare ?? setAside(start()), WARMING_DELAY_MS).unref();
  };
  warm();

  return {
    run: (name, input) =>
      new Promise((resolve) => {
        const worker = spare?.removeAllListeners('error') ?? start();
        const startedAt = performance.now();
        spare = undefined;
        let hasReported = false;
        const finish = (reply: Reply): void => {
          // `close` has forgotten a thread that it is stopping.
          const isReusable =
            running.delete(worker) && reply.ok && performance.now() - startedAt < BRIEF_MS;
          worker.off('message', onMessage).off('error', onError).off('exit', onExit);
          if (hasReported) notify({ kind: 'progress', progress: null });
          resolve(reply);
          if (isReusable && !spare) return setAside(worker);
          void worker.terminate();
          warm();
        };
        const onMessage = (message: FromJob): void => {
          if ('reply' in message) return finish(message.reply);
          hasReported = true;
          notify({ kind: 'progress', progress: message.progress });
        };
        const onError = (error: unknown): void =>
          finish({ ok: false, error: { code: 'internal', message: messageOf(error) } });
        const onExit = (): void =>
          finish({ ok: false, error: { code: 'cancelled', message: 'Cancelled.' } });
        running.set(worker, name);
        worker.on('message', onMessage).on('error', onError).on('exit', onExit).ref();
        worker.postMessage({ name, input } satisfies Job);
      }),
    cancel() {
      for (const [worker, name] of running)
        if (CANCELLABLE.includes(name)) worker.postMessage('cancel');
    },
    async close() {
      const workers = [...running.keys(), ...(spare ? [spare] : [])];
      spare = undefined;
      running.clear();
      await Promise.all(workers.map((worker) => worker.terminate()));
      clearTimeout(warming);
    },
  };
}
