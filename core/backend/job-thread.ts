/** Long operations, one at a time. The thread has the store open only while it runs one. */
import { parentPort, workerData } from 'node:worker_threads';
import type { Reply } from '../../shared/api.ts';
import type { Environment } from '../environment.ts';
import { failureOf } from '../ledger/store-errors.ts';
import { openContext } from '../open-context.ts';
import { call } from '../operations.ts';
import type { FromJob, Job } from './jobs.ts';

const environment = workerData as Environment;
const send = (message: FromJob): void => parentPort?.postMessage(message);
let cancellation = new AbortController();

async function run({ name, input }: Job): Promise<Reply> {
  const { context, close } = openContext({
    environment,
    caller: { kind: 'person' },
    signal: cancellation.signal,
    progress: (progress) => send({ progress }),
  });
  try {
    return { ok: true, value: await call(context, name, input as never) };
  } catch (error) {
    return { ok: false, error: failureOf(error, environment.storeFolder) };
  } finally {
    close();
  }
}

parentPort?.on('message', (message: Job | 'cancel') => {
  if (message === 'cancel') return cancellation.abort();
  cancellation = new AbortController();
  void run(message).then((reply) => send({ reply }));
});
// A comparison is the one job that a mere click starts.
void import('../snapshots/diff.ts');
