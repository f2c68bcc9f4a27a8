/** The worker thread that scans and watches, so that neither ever delays a click. */
import { parentPort, workerData } from 'node:worker_threads';
import type { ScanReport } from '../../shared/views.ts';
import type { Environment } from '../environment.ts';
import { openStore } from '../ledger/store.ts';
import { failureOf } from '../ledger/store-errors.ts';
import { conversationReport } from '../sessions/scan.ts';
import { keepUp } from '../upkeep.ts';
import { startLiveConversations } from './live-conversations.ts';
import { startLiveHealth } from './live-health.ts';
import { startLiveScan } from './live-scan.ts';
import type { FromScanner, ToScanner } from './scanner-protocol.ts';

const UPKEEP_DELAY_MS = 1000;

const environment = workerData as Environment;
const send = (message: FromScanner): void => parentPort?.postMessage(message);
const context = {
  store: openStore(environment.storeFolder),
  environment,
  caller: { kind: 'person' as const },
};
const report = (message: string): void => send({ kind: 'problem', message });
const files = startLiveScan(context, report);
const conversations = startLiveConversations(context, report);
const checkHealth = startLiveHealth(context, report);

async function scan(folders: string[]): Promise<ScanReport> {
  const read = await files.scan(folders);
  await conversations.scan();
  checkHealth();
  // After the reply, since a backup of a large store takes seconds.
  setTimeout(
    () =>
      void keepUp(context).then((causes) =>
        causes.forEach((cause) => report(`In the store, ${cause}.`)),
      ),
    UPKEEP_DELAY_MS,
  );
  return conversationReport(context.store, read);
}

parentPort?.on('message', (message: ToScanner) => {
  if (message.kind === 'store-changed') {
    conversations.storeChanged();
    checkHealth();
    return files.adoptNewCheckouts();
  }
  const { id, folders } = message;
  scan(folders).then(
    (value) => send({ kind: 'scanned', id, reply: { ok: true, value } }),
    (error: unknown) =>
      send({
        kind: 'scanned',
        id,
        reply: { ok: false, error: failureOf(error, environment.storeFolder) },
      }),
  );
});
