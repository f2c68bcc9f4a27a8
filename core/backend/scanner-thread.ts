/** The worker thread that scans and watches, so that neither ever delays a click. */
import { parentPort, workerData } from 'node:worker_threads';
import type { Environment } from '../environment.ts';
import { openStore } from '../ledger/store.ts';
import { failureOf } from '../operations.ts';
import { startLiveScan } from './live-scan.ts';
import type { FromScanner, ToScanner } from './scanner-protocol.ts';

const environment = workerData as Environment;
const send = (message: FromScanner): void => parentPort?.postMessage(message);
const context = {
  store: openStore(environment.storeFolder),
  environment,
  caller: { kind: 'person' as const },
};
const live = startLiveScan(context, (message) => send({ kind: 'problem', message }));

parentPort?.on('message', (message: ToScanner) => {
  if (message.kind === 'store-changed') return live.adoptNewCheckouts();
  const { id, folders } = message;
  live.scan(folders).then(
    (value) => send({ kind: 'scanned', id, reply: { ok: true, value } }),
    (error: unknown) =>
      send({
        kind: 'scanned',
        id,
        reply: { ok: false, error: failureOf(error, environment.storeFolder) },
      }),
  );
});
