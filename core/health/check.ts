import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Input } from '../../shared/api.ts';
import type { Health } from '../../shared/health-views.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { syncCheckout } from '../files/sync.ts';
import { checkoutById, homeOf, type Checkout } from '../projects/checkouts.ts';
import { registerCheckout } from '../projects/register.ts';
import { checkedCheckouts, refreshFindings } from './freshness.ts';
import { uncopiedIn } from './uncopied.ts';
import { findings } from './views.ts';

/** It needs no earlier scan, and leaves out git's history of the memory files, which is slow to read. */
export async function check(context: Context, { scopes }: Input<'check'>): Promise<Health> {
  await registerCheckout(context, homeOf(context));
  const isPersonal = ({ project }: Checkout): number => Number(project === PERSONAL);
  const checkouts = checkedCheckouts(context, scopes).sort((a, b) => isPersonal(b) - isPersonal(a));
  const examinations: Promise<void>[] = [];
  for (const { id } of checkouts) {
    const recording: Promise<unknown> = syncCheckout(context, id, {
      isFull: true,
      // A failure leaves the findings unmade, so the refresh below meets it again.
      onSaved: () =>
        examinations.push(examineDuring(context, id, recording).catch(() => undefined)),
    });
    await recording;
  }
  const projects = checkouts.map(({ project }) => project);
  const [uncopied] = await Promise.all([uncopiedIn(context, projects), ...examinations]);
  await refreshFindings(context, scopes);
  const health = findings(context, { scopes });
  return { ...health, skipped: [...health.skipped, ...uncopied] };
}

/** Git can search the repository while a reading is still being recorded. */
async function examineDuring(
  context: Context,
  id: string,
  recording: Promise<unknown>,
): Promise<void> {
  // The next checkout's discovery goes first, so that the rules load while it waits for git.
  await yieldToOthers();
  const { examine } = await import('./examine.ts');
  const checkout = checkoutById(context.store, id);
  if (checkout) await examine(context, checkout, recording);
}
