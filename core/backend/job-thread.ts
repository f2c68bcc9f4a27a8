/** One long operation, from its start to its reply. */
import { parentPort, workerData } from 'node:worker_threads';
import { failureOf } from '../ledger/store-errors.ts';
import { openContext } from '../open-context.ts';
import { call } from '../operations.ts';
import type { FromJob, Job } from './jobs.ts';

const { environment, name, input } = workerData as Job;
const send = (message: FromJob): void => parentPort?.postMessage(message);
const cancellation = new AbortController();
parentPort?.on('message', () => cancellation.abort());

const { context, close } = openContext({
  environment,
  caller: { kind: 'person' },
  signal: cancellation.signal,
  progress: (progress) => send({ progress }),
});
void call(context, name, input as never)
  .then(
    (value) => send({ reply: { ok: true, value } }),
    (error: unknown) =>
      send({ reply: { ok: false, error: failureOf(error, environment.storeFolder) } }),
  )
  .finally(() => {
    close();
    parentPort?.unref();
  });
