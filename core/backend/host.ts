/** Core as a long-running service, behind the window and behind `serve`. */
import type { Notice, Reply } from '../../shared/api.ts';
import { MemoscopeError, messageOf } from '../../shared/errors.ts';
import { refreshLauncher } from '../agents/launcher.ts';
import type { Context } from '../context.ts';
import { readEnvironment } from '../environment.ts';
import { BEACON, openStore } from '../ledger/store.ts';
import { failureOf } from '../ledger/store-errors.ts';
import { call, isOperation, parseInput } from '../operations.ts';
import { folderWatcher } from './folder-watcher.ts';
import { createScanner } from './scanner.ts';

export interface BackendOptions {
  env: NodeJS.ProcessEnv;
  /** The bundle of `scanner-thread.ts`. */
  scannerFile: string;
  notify: (notice: Notice) => void;
}

export interface Backend {
  call(name: string, input: unknown): Promise<Reply>;
  isScanning(): boolean;
  close(): Promise<void>;
}

/** A scan commits many times a second, and each notice makes every client fetch again. */
const NOTICE_INTERVAL_MS = 100;
/** Finds projects and nested files that no watched folder announces. */
const RESCAN_INTERVAL_MS = 10 * 60_000;

export function startBackend({ env, scannerFile, notify }: BackendOptions): Backend {
  const environment = readEnvironment(env);
  const scanner = createScanner(scannerFile, environment, notify);
  const announce = throttled(() => {
    notify({ kind: 'changed' });
    scanner.storeChanged();
  });
  const watcher = folderWatcher(
    (_folder, name) => name === BEACON && announce(),
    (error) =>
      notify({
        kind: 'problem',
        message: `Writes by other programs will not show until you reload: ${messageOf(error)}`,
      }),
  );
  const rescan = async (): Promise<void> => {
    const reply = await scanner.scan([]);
    if (!reply.ok) notify({ kind: 'problem', message: reply.error.message });
  };

  let context: Context | undefined;
  let rescans: NodeJS.Timeout | undefined;
  // Tried on every call until it works, so a store that was put right needs no restart.
  const open = (): Context => {
    if (context) return context;
    context = {
      store: openStore(environment.storeFolder),
      environment,
      caller: { kind: 'person' },
    };
    refreshLauncher(context);
    void watcher.set([environment.storeFolder]).then(announce);
    void rescan();
    rescans = setInterval(() => void rescan(), RESCAN_INTERVAL_MS);
    return context;
  };

  const backend: Backend = {
    async call(name, input) {
      try {
        if (!isOperation(name))
          throw new MemoscopeError('not-found', `There is no operation "${name}".`);
        const opened = open();
        if (name === 'scan') return await scanner.scan(parseInput(name, input).folders ?? []);
        const value = await call(opened, name, input as never);
        if (name === 'configure') void rescan();
        return { ok: true, value };
      } catch (error) {
        return { ok: false, error: failureOf(error, environment.storeFolder) };
      }
    },
    isScanning: () => scanner.isScanning(),
    async close() {
      clearInterval(rescans);
      await Promise.all([scanner.close(), watcher.close()]);
      context?.store.close();
    },
  };
  // Opens the store now. A failure reaches the client with its own first call.
  void backend.call('settings', {});
  return backend;
}

/** Runs at once, and then at most once an interval, never losing the last request. */
function throttled(run: () => void): () => void {
  let state: 'idle' | 'resting' | 'wanted' = 'idle';
  const request = (): void => {
    if (state !== 'idle') {
      state = 'wanted';
      return;
    }
    state = 'resting';
    run();
    setTimeout(() => {
      const isWanted = state === 'wanted';
      state = 'idle';
      if (isWanted) request();
    }, NOTICE_INTERVAL_MS).unref();
  };
  return request;
}
