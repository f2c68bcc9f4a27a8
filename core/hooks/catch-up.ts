/** Finishes what hooks had no time for. Anything that shows conversations calls it first. */
import type { Context } from '../context.ts';
import { checkoutById } from '../projects/checkouts.ts';
import { unspool, waitingIn } from './spool.ts';

export async function catchUp(context: Context): Promise<void> {
  const { store } = context;
  const { entries, followUps } = waitingIn(store.folder);
  if (entries.length + followUps.length === 0) return;

  const [{ takeIn }, { syncCheckout }, { refreshTallies }, { linkOrigins }] = await Promise.all([
    import('./take-in.ts'),
    import('../files/sync.ts'),
    import('../receipts/tally.ts'),
    import('../provenance/link.ts'),
  ]);
  await takeIn(context);
  const due = waitingIn(store.folder).followUps;
  unspool(store.folder, due);
  for (const checkout of due.flatMap((name) => checkoutById(store, name.split('.')[0] ?? '') ?? []))
    await syncCheckout(context, checkout.id);
  refreshTallies(store);
  await linkOrigins(store);
}
