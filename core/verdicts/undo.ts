import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Outcome } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { isFolder } from '../disk.ts';
import type { Intent } from '../ledger/events.ts';
import { eventsOfAction } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { checkoutById } from '../projects/checkouts.ts';
import { readSurvivor } from '../state/read.ts';
import type { Edit } from '../write-back/edits.ts';
import { planFiles, untouched } from '../write-back/plan.ts';
import { lastAction, summaryOfAction, statesOf, UNDOABLE } from './actions.ts';
import { carryOut, type Judgement } from './carry-out.ts';
import { reread } from './current.ts';

const IS_BACK = 'it has the entry already, though another branch may not';

export async function undo(context: Context, input: Input<'undo'>): Promise<Outcome> {
  const { store } = context;
  const action = input.action === undefined ? lastAction(store) : actionNamed(store, input.action);
  if (action === undefined) throw new MemoscopeError('not-found', 'There is nothing to undo.');
  // Reading the files again also settles a write-back that a crash left open.
  const recorded = eventsOfAction(store, action);
  const writtenIn = recorded.flatMap((event) => (event.kind === 'intent' ? event.checkout : []));
  await reread(context, statesOf(store, recorded), writtenIn);

  const events = eventsOfAction(store, action);
  const written = new Set(
    events.flatMap((event) => (event.kind === 'outcome' && event.isWritten ? event.intent : [])),
  );
  const intents = events
    .filter((event) => event.kind === 'intent')
    .filter(
      ({ id, checkout }) => written.has(id) && isFolder(checkoutById(store, checkout)?.root ?? ''),
    );
  const reverted = input.keepFiles ? [] : intents.toReversed();
  const plans = await planFiles(
    context,
    reverted.flatMap((intent) => reversalsOf(store, intent)),
  );
  const otherFiles = reverted
    .filter((intent) => reversalsOf(store, intent).length === 0)
    .map((intent) => untouched(context, intent, IS_BACK));
  const isLossy = intents.some(({ splices }) => splices.some((splice) => splice.isLossy));
  const stuck = plans.find(({ effect }) => effect.result === 'failed')?.effect;
  if (stuck && !isLossy) {
    throw new MemoscopeError(
      'conflict',
      `Nothing was undone: ${stuck.path} cannot be written, because ${stuck.cause}.`,
    );
  }

  const keepsFiles = input.keepFiles || stuck !== undefined || undefined;
  const judgements = statesOf(store, events).map((state): Judgement => {
    const survivor = readSurvivor(store, state.id);
    return {
      state,
      decision: { verdict: 'undo', undoes: action, keepsFiles },
      after: survivor && [survivor],
    };
  });
  const dismissals = events
    .filter((event) => event.kind === 'dismissal')
    .map(({ scope }) => ({ scope, statements: [], undoes: action }));
  const edited = events.find((event) => event.kind === 'edit');
  const edit = edited && { scope: edited.scope, summary: edited.summary, undoes: action };
  const outcome = await carryOut(
    context,
    { judgements, dismissals, edit, plans, otherFiles },
    { dropSecret: true },
  );
  // A list only gets back the meaning that it had.
  return { ...outcome, warning: undefined, summary: `Undid: ${summaryOfAction(store, action)}` };
}

function reversalsOf(store: Store, { checkout, path, splices, beforeHash }: Intent): Edit[] {
  return splices.toReversed().flatMap((splice): Edit | [] => {
    const { slot, memory } = splice;
    const placement = readSurvivor(store, memory)?.placements[slot];
    // Someone has already put the line back.
    if (splice.inserted === '' && placement && !placement.absence) return [];
    return {
      kind: 'revert',
      slot,
      memory,
      checkout,
      path: placement?.path ?? path,
      splice,
      madeTheFile: beforeHash === null,
      context: placement?.context ?? [],
    };
  });
}

function actionNamed(store: Store, typed: string): string {
  const [action, another] = store.column<string>(
    `SELECT id FROM actions WHERE id BETWEEN ? AND ? AND ${UNDOABLE} LIMIT 2`,
    typed,
    `${typed}~`,
  );
  if (action !== undefined && another === undefined) return action;
  throw new MemoscopeError('not-found', `"${typed}" names no action that can be undone.`);
}
