/** Takes the relay's messages one at a time. Whatever fails here, the relay goes on forwarding. */
import { parentPort, workerData } from 'node:worker_threads';
import type { Context } from '../context.ts';
import { failureOf } from '../ledger/store-errors.ts';
import { openStore } from '../ledger/store.ts';
import { orNothing } from '../disk.ts';
import { createObserver, type Observation, type Observer } from './observer.ts';
import type { FromObserver, ObserverSetup, ToObserver } from './protocol.ts';
import { loadDialects } from './turn.ts';

const SOONEST_SETTLING_MS = 100;
/** Settling takes longer as a session grows, and is put off so as to take this share of the time. */
const SETTLING_SHARE = 0.05;
/** A request that waits to be rewritten must not wait long for the store. */
const LOCK_TIMEOUT_MS = 2000;
/** Once one has waited in vain, those queued behind it must not each wait as long. */
const RETRY_TIMEOUT_MS = 50;

const { environment, ...options } = workerData as ObserverSetup;
const send = (message: FromObserver, moved: ArrayBuffer[] = []): void =>
  parentPort?.postMessage(message, moved);
const awaitingReply = new Map<number, NonNullable<Observation['onReply']>>();
const dialects = loadDialects();
let opened: { context: Context; observer: Observer } | undefined;
let queue = Promise.resolve();
let settling: NodeJS.Timeout | undefined;
let settlingMs = 0;

function enqueue(work: () => void | Promise<void>, consequence: string): void {
  queue = queue.then(work).catch((error: unknown) => {
    const { code, message } = failureOf(error, environment.storeFolder);
    send({ kind: 'note', message: `${consequence} ${message}` });
    // Opened again for the next request, so a store that is put right needs no restart. A lock only passes.
    if (code === 'store-damaged') close();
    if (code === 'store-unavailable') waitForLocks(RETRY_TIMEOUT_MS);
  });
}

function waitForLocks(ms: number, store = opened?.context.store): void {
  store?.value(`PRAGMA busy_timeout = ${ms}`);
}

async function observer(): Promise<Observer> {
  if (opened) return opened.observer;
  const context: Context = {
    store: openStore(environment.storeFolder),
    environment,
    caller: { kind: 'script' },
  };
  try {
    waitForLocks(LOCK_TIMEOUT_MS, context.store);
    opened = { context, observer: createObserver(context, await dialects, options) };
    return opened.observer;
  } catch (error) {
    context.store.close();
    throw error;
  }
}

function settle(): void {
  const start = performance.now();
  clearTimeout(settling);
  settling = undefined;
  opened?.observer.settle();
  settlingMs = performance.now() - start;
}

function close(): void {
  orNothing(() => opened?.context.store.close());
  opened = undefined;
  awaitingReply.clear();
}

async function take(message: ToObserver): Promise<void> {
  if (message.kind === 'close') {
    orNothing(settle);
    close();
    return parentPort?.close();
  }
  const { id } = message;
  settling ??= setTimeout(
    () => enqueue(settle, 'The inbox could not be brought up to date.'),
    Math.max(SOONEST_SETTLING_MS, settlingMs / SETTLING_SHARE),
  );
  if (message.kind === 'reply') {
    const onReply = awaitingReply.get(id);
    awaitingReply.delete(id);
    return message.body && onReply?.(message.body);
  }
  let seen: Observation | undefined;
  try {
    seen = await (await observer()).observe(message.request);
  } finally {
    const body = seen?.body === undefined ? undefined : new TextEncoder().encode(seen.body);
    send({ kind: 'seen', id, body, counts: seen?.counts }, body && [body.buffer]);
  }
  waitForLocks(LOCK_TIMEOUT_MS);
  if (seen.onReply) awaitingReply.set(id, seen.onReply);
  if (seen.note) send({ kind: 'note', message: seen.note });
}

parentPort?.on('message', (message: ToObserver) =>
  enqueue(
    () => take(message),
    message.kind === 'reply'
      ? 'A reply was not recorded.'
      : 'A request was forwarded untouched, and not recorded.',
  ),
);
void observer()
  .catch(() => undefined)
  .then(() => send({ kind: 'ready' }));
