/** What the proxy keeps for a conversation that may go on is dropped after a while. */
import { DAY_MS } from '../../shared/time.ts';
import type { Store } from '../ledger/store.ts';

export const KEPT_DAYS = 30;

export function dropOldOutputs(store: Store): void {
  for (const table of ['tool_outputs', 'proxy_threads']) {
    const old = `${table} WHERE time < ${Date.now() - KEPT_DAYS * DAY_MS}`;
    if (store.value(`SELECT 1 FROM ${old}`))
      store.writeUnsynced(() => store.run(`DELETE FROM ${old}`));
  }
}
