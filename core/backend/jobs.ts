/** Runs each long operation on a thread of its own, so that none delays a click. */
import { Worker } from 'node:worker_threads';
import type { Notice, CoreOperation, Reply } from '../../shared/api.ts';
import { messageOf } from '../../shared/errors.ts';
import type { Progress } from '../../shared/snapshot-views.ts';
import { forThread, type Environment } from '../environment.ts';

export interface Job {
  environment: Environment;
  name: CoreOperation;
  input: unknown;
}

export type FromJob = { progress: Progress } | { reply: Reply };

export interface Jobs {
  run(name: CoreOperation, input: unknown): Promise<Reply>;
  cancel(): void;
  close(): Promise<unknown>;
}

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
  return {
    run: (name, input) =>
      new Promise((resolve) => {
        const job: Job = {
          environment: forThread(environment),
          name,
          input,
        };
        let hasReported = false;
        let reply: Reply = { ok: false, error: { code: 'cancelled', message: 'Cancelled.' } };
        const worker = new Worker(file, { workerData: job })
          .on('message', (message: FromJob) => {
            if ('reply' in message) reply = message.reply;
            else notify({ kind: 'progress', progress: message.progress });
            hasReported ||= 'progress' in message;
          })
          .on(
            'error',
            (error) =>
              (reply = { ok: false, error: { code: 'internal', message: messageOf(error) } }),
          )
          .on('exit', () => {
            running.delete(worker);
            if (hasReported) notify({ kind: 'progress', progress: null });
            resolve(reply);
          });
        running.set(worker, name);
      }),
    cancel() {
      for (const [worker, name] of running)
        if (CANCELLABLE.includes(name)) worker.postMessage('cancel');
    },
    close: () => Promise.all(Array.from(running.keys(), (worker) => worker.terminate())),
  };
}
