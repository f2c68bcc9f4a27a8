/** Keeps findings up to date for as long as the app is open. */
import { messageOf } from '../../shared/errors.ts';
import type { Context } from '../context.ts';
import { refreshFindings } from '../health/freshness.ts';

const SETTLE_MS = 250;
/** It rests this many times as long as it worked, so that a stream of writes costs little. */
const REST = 5;

/** Gives the function to call when anything may have changed. */
export function startLiveHealth(
  context: Context,
  onProblem: (message: string) => void,
): () => void {
  let state: 'idle' | 'waiting' | 'running' | 'wanted' = 'idle';
  let restUntil = 0;

  async function run(): Promise<void> {
    state = 'running';
    const start = performance.now();
    await refreshFindings(context).catch((error: unknown) =>
      onProblem(`Memories could not be checked: ${messageOf(error)}`),
    );
    restUntil = performance.now() + Math.min(10_000, (performance.now() - start) * REST);
    const isWanted = (state as string) === 'wanted';
    state = 'idle';
    if (isWanted) request();
  }

  function request(): void {
    if (state === 'running') state = 'wanted';
    if (state !== 'idle') return;
    state = 'waiting';
    setTimeout(() => void run(), Math.max(SETTLE_MS, restUntil - performance.now())).unref();
  }
  return request;
}
