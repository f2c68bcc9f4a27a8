/** What the store needs now and then, whether or not anyone asks. */
import { messageOf } from '../shared/errors.ts';
import { backUp } from './backups/back-up.ts';
import type { Context } from './context.ts';
import { dropOldOutputs } from './proxy/expiry.ts';
import { unsweptPurges } from './purging/purged.ts';

/** Gives what could not be done, each to follow "because". A scan does not fail for it. */
export async function keepUp(context: Context): Promise<string[]> {
  let task = 'a purge is unfinished';
  try {
    if (unsweptPurges(context.store).length > 0)
      await (await import('./purging/sweep.ts')).sweep(context);
    task = 'old tool output is still kept';
    dropOldOutputs(context.store);
    task = 'no backup was made';
    backUp(context, { ifDue: true });
    return [];
  } catch (error) {
    return [`${task}: ${messageOf(error)}`];
  }
}
