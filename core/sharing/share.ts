/** Copies a memory into another harness's file, or moves it between a project and personal. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Outcome, Plan } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { filesOfCheckout } from '../files/records.ts';
import { syncCheckout } from '../files/sync.ts';
import { withoutHidden } from '../health/rules/hidden-text.ts';
import { randomId } from '../ledger/ids.ts';
import { hasChildren } from '../markdown/span.ts';
import type { Store } from '../ledger/store.ts';
import { reachOf } from '../memories/confines.ts';
import { idAllocator, memoryForWrite } from '../memories/identity.ts';
import { resolveMemory } from '../memories/resolve.ts';
import { homeOf } from '../projects/checkouts.ts';
import { registerCheckout } from '../projects/register.ts';
import { checkoutsFor, type Target } from '../receipts/targets.ts';
import { textOf } from '../state/fields.ts';
import { emptyState, presentPlacements, statusOf, type MemoryState } from '../state/state.ts';
import {
  carryOut,
  refuseTurning,
  refuseUnwritable,
  type Judgement,
  type Proposal,
} from '../verdicts/carry-out.ts';
import { currentStates } from '../verdicts/current.ts';
import { planOf } from '../verdicts/follow-up.ts';
import { equalsOf, indexLinesOf, isServed } from '../verdicts/reach.ts';
import { refusal } from '../verdicts/review.ts';
import { revocationOf } from '../verdicts/revoke.ts';
import type { Edit } from '../write-back/edits.ts';
import { planFiles } from '../write-back/plan.ts';
import { fileFor } from './destination.ts';
import { headingOf, isLeadIn, sectionOf } from './heading.ts';
import { lostReaders } from './lost-readers.ts';
import { readersOf, SHAREABLE } from './options.ts';

export async function share(context: Context, input: Input<'share'>): Promise<Outcome> {
  const { id, scope } = resolveMemory(context.store, input.id);
  await registerCheckout(context, homeOf(context));
  for (const checkout of checkoutsFor(context, { scope: input.scope ?? scope }))
    await syncCheckout(context, checkout.id);
  const [state] = (await currentStates(context, [id])) as [MemoryState];
  const proposal = await propose(context, state, input);
  refuseUnwritable(proposal, 'shared');
  return carryOut(context, proposal);
}

export async function previewShare(context: Context, input: Input<'previewShare'>): Promise<Plan> {
  const proposal = await propose(context, resolveMemory(context.store, input.id), input);
  return { ...planOf({ ...proposal, keywords: '' }), warning: proposal.warning };
}

function propose(
  context: Context,
  state: MemoryState,
  { harness, scope }: Input<'share'>,
): Promise<Proposal> {
  if (!isServed(state)) throw refusal(state, `is ${statusOf(state)}. Restore it first.`);
  if (Object.values(state.fields).some((value) => value.includes('[redacted')))
    throw refusal(state, 'holds a secret. Take that out first.');
  if (Object.values(state.fields).some((value) => withoutHidden(value) !== value))
    throw refusal(state, 'has invisible characters. Take those out first.');
  if (isLeadIn(context.store, state))
    throw refusal(
      state,
      'only introduces a list. Share the items, which take it along where it matters.',
    );
  if (harness !== undefined && scope === undefined) return proposeCopy(context, state, harness);
  if (scope !== undefined && harness === undefined) return proposeMove(context, state, scope);
  throw new MemoscopeError('invalid', 'Name either a harness or a scope.');
}

function appendTo(
  store: Store,
  { checkout, path }: Target,
  state: MemoryState,
  memory = state.id,
): Edit {
  const [text, heading] = [textOf(state.fields), headingOf(store, state) ?? sectionOf(state)];
  return { kind: 'append', text, heading, checkout: checkout.id, path, slot: randomId(), memory };
}

async function proposeCopy(context: Context, state: MemoryState, id: string): Promise<Proposal> {
  const harness = SHAREABLE.find((each) => each.id === id);
  if (!harness)
    throw new MemoscopeError(
      'invalid',
      `"${id}" is not one of ${SHAREABLE.map((each) => each.id).join(', ')}.`,
    );
  if (
    [state, ...equalsOf(context.store, state)].some((each) =>
      readersOf(context, each).includes(harness.name),
    )
  )
    throw refusal(state, `is already in a file that ${harness.name} reads.`);
  const target = await fileFor(context, harness, state);
  if (typeof target === 'string')
    throw refusal(state, `cannot be given to ${harness.name}. ${target}`);
  const plans = await planFiles(context, [appendTo(context.store, target, state)]);
  const edit = { scope: state.scope, summary: `Shared 1 memory with ${harness.name}` };
  return { judgements: [], plans, edit, about: [state] };
}

/** A memory has one scope for good, so it leaves the one and an approved successor arrives in the other. */
async function proposeMove(context: Context, state: MemoryState, scope: string): Promise<Proposal> {
  const { store } = context;
  const isKnown = scope === PERSONAL || store.value('SELECT 1 FROM projects WHERE id = ?', scope);
  if (!isKnown) throw new MemoscopeError('not-found', 'There is no such project.');
  if (scope === state.scope) throw refusal(state, 'is already there.');
  if (reachOf(state) !== '')
    throw refusal(state, 'is for one part of its project, and would then apply everywhere.');

  if (new Set(presentPlacements(state).map(({ fields }) => textOf(fields))).size > 1)
    throw refusal(
      state,
      'is worded in more than one way, and only one would move. Correct it first.',
    );
  const indexLines = indexLinesOf(store, state);
  if (indexLines.some(({ fields }) => hasChildren(textOf(fields))))
    throw refusal(state, 'has notes under its line in MEMORY.md. Put those elsewhere first.');

  const { type, name, fields, textField } = state;
  const keeps = { type, name, fields, textField };
  const match = memoryForWrite(store, scope, keeps)?.state;
  if (match && statusOf(match) !== 'removed')
    throw refusal(state, `is there already, as a memory that is ${statusOf(match)}.`);
  const heir = match ?? emptyState(idAllocator(store, scope)(keeps), scope);

  // Whoever read it from a file goes on doing so, as far as the other scope has one for them.
  const readers = readersOf(context, state);
  const targets = await targetsOfMove(context, state, scope, readers);
  if (targets.length === 0 && headingOf(store, state) !== undefined)
    throw refusal(state, 'needs its heading, and the other scope has no file to put it in.');
  const arrivals = await planFiles(
    context,
    targets.map((target) => appendTo(store, target, state, heir.id)),
  );
  const leaving = [state, ...indexLines];
  const removals = leaving.flatMap((each) => revocationOf(each).edits);
  const departures = (await planFiles(context, removals)).map((plan) => ({
    ...plan,
    needs: arrivals,
  }));
  const judgements: Judgement[] = [
    {
      state: heir,
      decision: {
        verdict: 'move',
        keeps,
        other: state.id,
        isInFile: targets.length > 0 || undefined,
      },
    },
    ...leaving.map((each): Judgement => ({
      state: each,
      decision: { verdict: 'move', other: heir.id },
    })),
  ];
  const proposal = { judgements, plans: [...arrivals, ...departures] };
  refuseTurning(proposal, 'Edit the file first.');
  return { ...proposal, warning: lostReaders(context, readers, targets) };
}

async function targetsOfMove(
  context: Context,
  state: MemoryState,
  scope: string,
  readers: string[],
): Promise<Target[]> {
  // A file that is read on demand serves whoever works in its checkout.
  const served =
    readers.length > 0
      ? readers
      : presentPlacements(state).flatMap(({ checkout }) =>
          filesOfCheckout(context.store, checkout).flatMap((file) => file.readers),
        );
  const wanted = SHAREABLE.filter((harness) => served.includes(harness.name));
  const options: { reader: string; target: Target }[] = [];
  for (const harness of wanted) {
    const target = await fileFor(context, harness, state, {
      scope,
      makesFolder: harness === wanted[0],
    });
    if (typeof target !== 'string') options.push({ reader: harness.name, target });
  }
  // A file that several read goes first, so that none gets the memory twice.
  const reach = ({ isNew, readers: { length } }: Target): number => (isNew ? 0 : length);
  const targets: Target[] = [];
  for (const { reader, target } of options.toSorted((a, b) => reach(b.target) - reach(a.target))) {
    // Of two new files, one could hide the other.
    if (!targets.some((other) => other.readers.includes(reader))) targets.push(target);
  }
  return options.map(({ target }) => target).filter((target) => targets.includes(target));
}
