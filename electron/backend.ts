/** The utility process: hosts core and answers each page over that page's own port. */
import { join } from 'node:path';
import type { MessagePortMain } from 'electron';
import { startBackend } from '../core/backend/host.ts';
import type { PortMessage, PortRequest } from '../shared/bridge.ts';

const pages = new Set<MessagePortMain>();

const backend = startBackend({
  env: process.env,
  bundles: join(import.meta.dirname, '..', 'threads'),
  notify: (notice) => pages.forEach((page) => send(page, { notice })),
});

function send(page: MessagePortMain, message: PortMessage): void {
  page.postMessage(message);
}

function serve(page: MessagePortMain): void {
  pages.add(page);
  page.on('close', () => pages.delete(page));
  page.on('message', ({ data: { id, name, input } }: { data: PortRequest }) => {
    void backend.call(name, input).then((reply) => send(page, { id, reply }));
  });
  page.start();
  send(page, { notice: { kind: 'scanning', isScanning: backend.isScanning() } });
}

process.parentPort.on('message', ({ data, ports }) => {
  if (data === 'stop') void backend.close().finally(() => process.exit(0));
  else ports.forEach(serve);
});
