/** The answering thread's handle on the scanner thread. */
import { Worker } from 'node:worker_threads';
import type { Notice, Reply } from '../../shared/api.ts';
import { messageOf } from '../../shared/errors.ts';
import { forThread, type Environment } from '../environment.ts';
import type { FromScanner, ToScanner } from './scanner-protocol.ts';

export interface Scanner {
  scan(folders: string[]): Promise<Reply>;
  storeChanged(): void;
  isScanning(): boolean;
  close(): Promise<unknown>;
}

export function createScanner(
  file: string,
  environment: Environment,
  notify: (notice: Notice) => void,
): Scanner {
  const waiting = new Map<number, (reply: Reply) => void>();
  let worker: Worker | undefined;
  let nextId = 0;

  const settle = (id: number, reply: Reply): void => {
    waiting.get(id)?.(reply);
    waiting.delete(id);
    notify({ kind: 'scanning', isScanning: waiting.size > 0 });
  };
  // After a crash, the next scan starts a new thread.
  const start = (): Worker =>
    new Worker(file, { workerData: forThread(environment) })
      .on('message', (message: FromScanner) =>
        message.kind === 'scanned' ? settle(message.id, message.reply) : notify(message),
      )
      .on('error', (error) => {
        worker = undefined;
        const message = `Watching stopped, and starts again with the next scan: ${messageOf(error)}`;
        notify({ kind: 'problem', message });
        for (const id of waiting.keys())
          settle(id, { ok: false, error: { code: 'internal', message } });
      });
  const send = (message: ToScanner): void => worker?.postMessage(message);

  return {
    scan: (folders) =>
      new Promise((resolve) => {
        worker ??= start();
        nextId += 1;
        waiting.set(nextId, resolve);
        send({ kind: 'scan', id: nextId, folders });
        notify({ kind: 'scanning', isScanning: true });
      }),
    storeChanged: () => send({ kind: 'store-changed' }),
    isScanning: () => waiting.size > 0,
    async close() {
      const closing = worker;
      worker = undefined;
      await closing?.terminate();
      for (const id of waiting.keys())
        settle(id, { ok: false, error: { code: 'cancelled', message: 'The scan was stopped.' } });
    },
  };
}
