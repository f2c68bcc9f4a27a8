/** The relay's handle on the observer's thread. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../shared/errors.ts';
import type { ProxyTotals } from '../../shared/proxy-views.ts';
import type { Body } from './bodies.ts';
import type { FromObserver, ObserverSetup, SeenRequest, ToObserver } from './protocol.ts';

export interface Exchange {
  /** What to send in place of the client's body, if anything. It never rejects. */
  rewritten: Promise<Uint8Array | undefined>;
  /** Call it once, however the exchange ends. */
  finish(reply?: Body): void;
}

/** Bodies are moved to the thread, so each must have its memory to itself. */
export interface ObserverHandle {
  observe(request: SeenRequest): Exchange | undefined;
  close(): Promise<void>;
}

interface Listeners {
  onCounts: (counts: ProxyTotals) => void;
  onNote: (message: string) => void;
}

/** Requests that wait for the observer are held in memory. */
const MOST_WAITING_BYTES = 256_000_000;
const PATIENCE_MS = 30_000;
/** Parsing leaves much garbage, and V8 would answer by growing. */
const HEAP = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 1024 };

/** `file` is the bundle of `observer-thread.ts`. */
export async function startObserver(
  file: string,
  setup: ObserverSetup,
  { onCounts, onNote }: Listeners,
): Promise<ObserverHandle> {
  const waiting = new Map<number, (body?: Uint8Array) => void>();
  let [nextId, waitingBytes] = [0, 0];
  let worker: Worker | undefined;

  // After a crash, the next request starts a new thread.
  const start = (): Worker =>
    new Worker(file, {
      workerData: setup,
      resourceLimits: HEAP,
    })
      .on('message', (message: FromObserver) => {
        if (message.kind === 'note') onNote(message.message);
        if (message.kind !== 'seen') return;
        waiting.get(message.id)?.(message.body);
        if (message.counts) onCounts(message.counts);
      })
      .on('error', (error) =>
        onNote(
          `Requests were forwarded untouched, because the observer failed: ${messageOf(error)}`,
        ),
      )
      .on('exit', () => {
        worker = undefined;
        for (const release of waiting.values()) release();
      });
  const send = (message: ToObserver, body?: Body): void =>
    worker?.postMessage(message, body ? [body.bytes.buffer as ArrayBuffer] : []);
  await once((worker = start()), 'message');

  return {
    observe(request) {
      const { length } = request.body.bytes;
      if (waitingBytes + length > MOST_WAITING_BYTES) {
        onNote(
          'A request was forwarded untouched, and not recorded. Requests came faster than they could be read.',
        );
        return undefined;
      }
      const id = (nextId += 1);
      waitingBytes += length;
      worker ??= start();
      send({ kind: 'request', id, request }, request.body);
      const rewritten = new Promise<Uint8Array | undefined>((resolve) => {
        const timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
        waiting.set(id, (body) => {
          clearTimeout(timer);
          waiting.delete(id);
          waitingBytes -= length;
          resolve(body);
        });
      });
      return { rewritten, finish: (body) => send({ kind: 'reply', id, body }, body) };
    },
    async close() {
      const exit = worker && once(worker, 'exit');
      send({ kind: 'close' });
      await exit;
    },
  };
}
