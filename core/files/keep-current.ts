/** For a server that runs while the window is closed. Most of the time it only looks at the files' dates. */
import { statSync } from 'node:fs';
import type { Context } from '../context.ts';
import { orNothing } from '../disk.ts';
import { filesOfCheckout } from './records.ts';

/** Gives the function that reads the caller's checkout again if a known file has changed. It never throws. */
export function fileFollower(): (context: Context) => Promise<void> {
  let lastDates = '';
  return async (context) => {
    const { store, checkout } = context;
    if (!checkout) return;
    const files = filesOfCheckout(store, checkout.id).map(({ realPath, readAt }) => ({
      readAt,
      changedAt: orNothing(() => statSync(realPath).ctimeMs) ?? Infinity,
    }));
    // A file that was touched and says the same keeps its `readAt`.
    const dates = files.map(({ changedAt }) => changedAt).join();
    if (dates === lastDates || files.every(({ readAt, changedAt }) => changedAt < readAt)) return;
    lastDates = dates;
    const { syncCheckout } = await import('./sync.ts');
    await syncCheckout(context, checkout.id).catch(() => (lastDates = ''));
  };
}
