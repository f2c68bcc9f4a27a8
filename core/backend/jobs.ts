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
const CANCELLABLE: CoreOperation[] = ['export', 'import', 'previewImport'];
export const LONG_OPERATIONS: ReadonlySet<CoreOperation> = new Set<CoreOperation>([
  ...CANCELLABLE,
  ...(['diff', 'rollBack', 'previewRollBack', 'revokeSession', 'previewRevokeSession'] as const),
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
  const warm = (): void => {
    clearTimeout(warming);
    warming = setTimeout(() => {
      // One that fails is left to the job that would have had it, which can say why.
      spare ??= start().on('error', () => (spare = undefined));
      spare.unref();
    }, WARMING_DELAY_MS).unref();
  };
  warm();

  return {
    run: (name, input) =>
      new Promise((resolve) => {
        const worker = spare?.removeAllListeners('error') ?? start();
        spare = undefined;
        let hasReported = false;
        const finish = (reply: Reply): void => {
          if (!running.delete(worker)) return;
          if (hasReported) notify({ kind: 'progress', progress: null });
          resolve(reply);
          warm();
        };
        running.set(worker, name);
        worker
          .on('message', (message: FromJob) => {
            if ('reply' in message) return finish(message.reply);
            hasReported = true;
            notify({ kind: 'progress', progress: message.progress });
          })
          .on('error', (error) =>
            finish({ ok: false, error: { code: 'internal', message: messageOf(error) } }),
          )
          .on('exit', () =>
            finish({ ok: false, error: { code: 'cancelled', message: 'Cancelled.' } }),
          )
          .ref();
        worker.postMessage({ name, input } satisfies Job);
      }),
    cancel() {
      for (const [worker, name] of running)
        if (CANCELLABLE.includes(name)) worker.postMessage('cancel');
    },
    async close() {
      const workers = [...running.keys(), ...(spare ? [spare] : [])];
      spare = undefined;
      await Promise.all(workers.map((worker) => worker.terminate()));
      clearTimeout(warming);
    },
  };
}
