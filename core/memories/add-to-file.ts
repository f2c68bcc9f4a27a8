/** A write that also becomes an entry of a memory file, for people who keep their memory in git. */
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { syncCheckout } from '../files/sync.ts';
import type { Content } from '../ledger/events.ts';
import { randomId } from '../ledger/ids.ts';
import { checkoutsFor, targetNamed } from '../receipts/targets.ts';
import { textOf } from '../state/fields.ts';
import { readSurvivor } from '../state/read.ts';
import { presentPlacements } from '../state/state.ts';
import { writeFiles } from '../verdicts/carry-out.ts';
import { planFiles } from '../write-back/plan.ts';
import { write, type Written } from './add.ts';

export async function addToFile(
  context: Context,
  scope: string,
  content: Content,
  file: string,
): Promise<Written> {
  const { store } = context;
  const owner = { scope: scope === PERSONAL ? (context.checkout?.project ?? scope) : scope };
  for (const { id } of checkoutsFor(context, owner)) await syncCheckout(context, id);
  const { checkout, path, shown } = targetNamed(context, owner, file);
  if (checkout.project !== scope)
    throw new MemoscopeError(
      'invalid',
      `${shown} belongs to another scope. Give --personal for a personal file, and only then.`,
    );
  const plan = async (memory: string): ReturnType<typeof planFiles> => {
    const plans = await planFiles(context, [
      {
        kind: 'append',
        text: textOf(content.fields),
        checkout: checkout.id,
        path,
        slot: randomId(),
        memory,
      },
    ]);
    const cause = plans.find(({ write: planned }) => !planned)?.effect.cause;
    if (cause === undefined) return plans;
    throw new MemoscopeError(
      'refused',
      `Nothing was added: ${shown} cannot be written, because ${cause}.`,
    );
  };
  // First without a memory, so that a file that cannot take it leaves the store as it was.
  const fields = { ...content.fields, ...(await plan(''))[0]?.readBack.get('') };

  const written = store.write(() => write(context, scope, { ...content, fields }));
  const { state } = written;
  const isThere = presentPlacements(state).some(
    (placement) => placement.checkout === checkout.id && placement.path === path,
  );
  if (written.held || written.isEcho || isThere) return written;
  const [effect] = await writeFiles(context, await plan(state.id), randomId(), []);
  if (effect?.result === 'failed')
    throw new MemoscopeError(
      'refused',
      `The memory is in the store, but ${shown} could not be written, because ${effect.cause}.`,
    );
  return { state: readSurvivor(store, state.id) ?? state };
}
