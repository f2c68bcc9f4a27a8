import type { Input } from '../../shared/api.ts';
import type { Health } from '../../shared/health-views.ts';
import type { Context } from '../context.ts';
import { syncCheckout } from '../files/sync.ts';
import { homeOf } from '../projects/checkouts.ts';
import { registerCheckout } from '../projects/register.ts';
import { checkedCheckouts, refreshFindings } from './freshness.ts';
import { findings } from './views.ts';

/** It needs no earlier scan, and leaves out git's history of the memory files, which is slow to read. */
export async function check(context: Context, { scopes }: Input<'check'>): Promise<Health> {
  await registerCheckout(context, homeOf(context));
  for (const { id } of checkedCheckouts(context, scopes))
    await syncCheckout(context, id, { isFull: true });
  await refreshFindings(context, scopes);
  return findings(context, { scopes });
}
