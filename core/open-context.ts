import type { Context } from './context.ts';
import { openStore, type Store } from './ledger/store.ts';

const REPORT_INTERVAL_MS = 100;

/** The store opens when an operation first needs it, so those that recover a damaged one can run. */
export function openContext({ progress, ...rest }: Omit<Context, 'store'>): {
  context: Context;
  close: () => void;
} {
  let store: Store | undefined;
  let reportedAt = Date.now();
  const context: Context = {
    ...rest,
    get store() {
      return (store ??= openStore(rest.environment.storeFolder));
    },
    // An operation that is over in a moment reports nothing.
    progress(state) {
      if (state.total > 0 && Date.now() - reportedAt < REPORT_INTERVAL_MS) return;
      reportedAt = Date.now();
      progress?.(state);
    },
  };
  return { context, close: () => store?.close() };
}
