import { join } from 'node:path';
import { utilityProcess, type MessagePortMain, type UtilityProcess } from 'electron';

/** A scan that is cut short resumes at the next start, so quitting never waits long for one. */
const STOP_PATIENCE_MS = 2000;

export interface BackendProcess {
  connect(ports: MessagePortMain[]): void;
  stop(): Promise<void>;
}

/**
 * Starts the utility process. If it dies, the page sees its port close and connects again after a
 * pause, which starts a new one. That pause is what keeps a crash from becoming a busy loop.
 */
export function startBackendProcess(): BackendProcess {
  let running: UtilityProcess | null = fork();
  let isStopped = false;

  function fork(): UtilityProcess {
    const file = join(import.meta.dirname, 'backend.cjs');
    return utilityProcess.fork(file, [], { serviceName: 'Memoscope store' }).once('exit', () => {
      running = null;
    });
  }

  return {
    connect(ports) {
      if (isStopped) return;
      running ??= fork();
      running.postMessage('connect', ports);
    },
    stop() {
      isStopped = true;
      return new Promise((resolve) => {
        if (!running) return resolve();
        running.once('exit', () => resolve()).postMessage('stop');
        setTimeout(resolve, STOP_PATIENCE_MS);
      });
    },
  };
}
