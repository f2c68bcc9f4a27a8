/** What the store needs now and then, whether or not anyone asks. */
import { backUp } from './backups/back-up.ts';
import type { Context } from './context.ts';
import { unsweptPurges } from './purging/purged.ts';

export async function keepUp(context: Context): Promise<void> {
  if (unsweptPurges(context.store).length > 0)
    await (await import('./purging/sweep.ts')).sweep(context);
  backUp(context, { ifDue: true });
}
