/** Core as a long-running service, behind the window and behind `serve`. */
import { join } from 'node:path';
import type { HostOperation, Notice, Reply } from '../../shared/api.ts';
import { MemoscopeError, messageOf } from '../../shared/errors.ts';
import type { ProxyStatus } from '../../shared/proxy-views.ts';
import { refreshLauncher } from '../agents/launcher.ts';
import { listBackups } from '../backups/files.ts';
import type { Context } from '../context.ts';
import { checkDemoCall, fenced } from '../demo/fence.ts';
import { orNothing } from '../disk.ts';
import { readEnvironment } from '../environment.ts';
import { BEACON, openStore } from '../ledger/store.ts';
import { failureOf } from '../ledger/store-errors.ts';
import { call, isOperation, parseInput } from '../operations.ts';
import { configure } from '../settings.ts';
import { folderWatcher } from './folder-watcher.ts';
import { hostProxy } from './hosted-proxy.ts';
import { createJobs, LONG_OPERATIONS } from './jobs.ts';
import { createScanner } from './scanner.ts';

export interface BackendOptions {
  env: NodeJS.ProcessEnv;
  /** The folder with the bundles of `scanner-thread.ts` and `job-thread.ts`. */
  bundles: string;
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
/** Where a scan is slow, the wait is this many times as long, so that an open window costs next to nothing. */
const REST = 600;
const LONGEST_REST_MS = 6 * 3_600_000;

export function restAfter(scanMs: number): number {
  return Math.min(LONGEST_REST_MS, Math.max(RESCAN_INTERVAL_MS, scanMs * REST));
}

export function startBackend({ env, bundles, notify }: BackendOptions): Backend {
  const environment = readEnvironment(fenced(env));
  const scanner = createScanner(join(bundles, 'scanner.cjs'), environment, notify);
  const jobs = createJobs(join(bundles, 'job.cjs'), environment, notify);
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
    if (!reply.ok && reply.error.code !== 'cancelled')
      notify({ kind: 'problem', message: reply.error.message });
  };

  let context: Context | undefined;
  let rescans: NodeJS.Timeout | undefined;
  const keepRescanning = async (opened: Context): Promise<void> => {
    const start = Date.now();
    await rescan();
    // A first scan is slow for reasons of its own.
    const rest = restAfter(rescans ? Date.now() - start : 0);
    if (context === opened) rescans = setTimeout(() => void keepRescanning(opened), rest).unref();
  };
  // Tried on every call until it works, so a store that was put right needs no restart.
  const open = (): Context => {
    if (context) return context;
    context = {
      store: openStore(environment.storeFolder),
      environment,
      caller: { kind: 'person' },
    };
    refreshLauncher(context);
    noteFirstLaunch(context);
    void watcher.set([environment.storeFolder]).then(announce);
    void keepRescanning(context);
    return context;
  };

  const shut = async (): Promise<void> => {
    await Promise.all([scanner.close(), jobs.close()]);
    clearTimeout(rescans);
    context?.store.close();
    context = undefined;
  };
  // No call may open the store while its file is being replaced.
  let recovery: Promise<Reply> | undefined;
  const recover = (input: unknown): Promise<Reply> =>
    (recovery ??= shut()
      .then(() => jobs.run('recover', input))
      .finally(() => {
        recovery = undefined;
        announce();
      }));

  const proxy = hostProxy({
    environment,
    bundles,
    onChange: throttled(() => notify({ kind: 'changed' })),
  });
  const proxyStatus = (): ProxyStatus => proxy.status(open().store);
  const own: Record<HostOperation, (input: unknown) => unknown> = {
    cancel: () => (jobs.cancel(), null),
    proxy: proxyStatus,
    startProxy: (input) =>
      proxy.start(open().store, parseInput('startProxy', input)).then(proxyStatus),
    stopProxy: () => proxy.stop().then(proxyStatus),
  };

  const backend: Backend = {
    async call(name, input) {
      try {
        checkDemoCall(environment, name, input);
        if (Object.hasOwn(own, name))
          return { ok: true, value: await own[name as HostOperation](input) };
        if (!isOperation(name))
          throw new MemoscopeError('not-found', `There is no operation "${name}".`);
        if (name === 'backups') return { ok: true, value: listBackups(environment.storeFolder) };
        if (name === 'recover') return await recover(input);
        if (recovery) await recovery;
        const opened = open();
        if (LONG_OPERATIONS.has(name)) return await jobs.run(name, input);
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
      await recovery;
      await Promise.all([proxy.stop(), shut(), watcher.close()]);
    },
  };
  // Opens the store now. A failure reaches the client with its own first call.
  void backend.call('settings', {});
  return backend;
}

/** Whoever has scanned from the command has had its report of what was found. */
function noteFirstLaunch(context: Context): void {
  // It is only a greeting, so a store that cannot be written to must still open.
  orNothing(() => {
    const hasRead = context.store.value('SELECT 1 FROM checkouts WHERE first_read_at IS NOT NULL');
    return hasRead ?? configure(context, { isWelcomeDue: true });
  });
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
