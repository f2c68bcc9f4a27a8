import type { Input } from '../../shared/api.ts';
import type { Health } from '../../shared/health-views.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { syncCheckout } from '../files/sync.ts';
import { homeOf, type Checkout } from '../projects/checkouts.ts';
import { registerCheckout } from '../projects/register.ts';
import { checkedCheckouts, refreshFindings } from './freshness.ts';
import { findings } from './views.ts';

/** It needs no earlier scan, and leaves out git's history of the memory files, which is slow to read. */
export async function check(context: Context, { scopes }: Input<'check'>): Promise<Health> {
  await registerCheckout(context, homeOf(context));
  const isPersonal = ({ project }: Checkout): number => Number(project === PERSONAL);
  const checkouts = checkedCheckouts(context, scopes).sort((a, b) => isPersonal(b) - isPersonal(a));
  for (const { id, project } of checkouts) {
    // Git can search the repository while a first reading is still being recorded.
    let early: Promise<void> | undefined;
    const onSaved = (): void => {
      early = refreshFindings(context, [project]).catch(() => undefined);
    };
    await syncCheckout(context, id, { isFull: true, onSaved });
    await early;
  }
  await refreshFindings(context, scopes);
  return findings(context, { scopes });
}
