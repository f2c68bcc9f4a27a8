/** The verdicts that leave files alone. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { excerpt } from '../../shared/text.ts';
import type { Outcome } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { resolveMemory } from '../memories/resolve.ts';
import { plainPath } from '../memories/steps.ts';
import { fieldsFor } from '../memories/view.ts';
import { agreesWith, textOf, versionOf } from '../state/fields.ts';
import {
  openDifference,
  pendingNews,
  presentPlacements,
  statusOf,
  type MemoryState,
  type PlacementState,
} from '../state/state.ts';
import { untouched } from '../write-back/plan.ts';
import { carryOut, type Judgement } from './carry-out.ts';
import { currentStates } from './current.ts';

export function refusal(state: MemoryState, problem: string): MemoscopeError {
  return new MemoscopeError(
    'refused',
    `“${excerpt(state.name ?? textOf(state.fields), 60)}” ${problem}`,
  );
}

export function isInInbox(state: MemoryState): boolean {
  return (
    state.held.length > 0 || pendingNews(state).length > 0 || openDifference(state) !== undefined
  );
}

export async function approve(context: Context, { ids, seen }: Input<'approve'>): Promise<Outcome> {
  const states = await currentStates(context, ids, seen);
  const [only] = states.length === 1 ? states : [];
  const held = only?.held.at(-1);
  // Approving an edit of unknown authorship is "That was me". An agent's write needs a plain yes.
  if (only && held?.slot !== undefined) return accept(context, { id: only.id });
  if (only && held)
    throw refusal(only, 'has a held write. Accept that, or dismiss it to keep your verdict.');

  const judgements = states.flatMap((state): Judgement | [] => {
    if (state.held.length > 0) return [];
    const status = statusOf(state);
    const fields = fieldsFor(context, state);
    if (status === 'revoked' || status === 'removed') {
      // Approving a file's edits covers its removals too, where there is no text to approve.
      if (status === 'removed' && isInInbox(state))
        return { state, decision: { verdict: 'dismiss' } };
      if (only) throw refusal(state, `is ${status}. Restore it first.`);
      return [];
    }
    const isSettled = state.isApproved && fields === state.fields && !isInInbox(state);
    return isSettled ? [] : { state, decision: { verdict: 'approve', version: versionOf(fields) } };
  });
  // An action takes its name from its first verdict.
  const isDismissal = ({ decision }: Judgement): number => Number(decision.verdict === 'dismiss');
  judgements.sort((a, b) => isDismissal(a) - isDismissal(b));
  return carryOut(context, { judgements });
}

export async function accept(context: Context, input: Input<'accept'>): Promise<Outcome> {
  const [state] = (await currentStates(context, [resolveMemory(context.store, input.id).id])) as [
    MemoryState,
  ];
  const held = state.held.findLast(({ id }) => input.held === undefined || id === input.held);
  if (!held) throw refusal(state, 'has no such held write.');

  const { fields } = held;
  const present = presentPlacements(state);
  const line = present.find(({ slot }) => slot === held.slot);
  const isBeside = (other: PlacementState): boolean =>
    other.checkout === line?.checkout &&
    other.path === line.path &&
    !agreesWith(other.fields, fields);
  if (line && present.some(isBeside)) {
    throw refusal(
      state,
      `stands in ${plainPath(line.path)} beside the held line. Delete one of the two, or keep yours, which removes the other.`,
    );
  }
  const lifts = [textOf(fields), ...(state.isRevoked ? [textOf(state.fields)] : [])];
  const otherFiles = present
    .filter((placement) => !agreesWith(placement.fields, fields))
    .map((placement) => untouched(context, placement, 'accepting a write changes no file'));
  return carryOut(context, {
    judgements: [{ state, decision: { verdict: 'accept', fields, lifts } }],
    otherFiles,
  });
}

export function merge(context: Context, input: Input<'merge'>): Promise<Outcome> {
  const [state, survivor] = [
    resolveMemory(context.store, input.id),
    resolveMemory(context.store, input.into),
  ];
  if (state.id === survivor.id) throw refusal(state, 'cannot be merged into itself.');
  if (state.scope !== survivor.scope)
    throw refusal(state, 'belongs to another project than the memory to merge it into.');
  for (const each of [state, survivor]) {
    if (statusOf(each) === 'revoked' || !each.isCurrent)
      throw refusal(each, `is ${statusOf(each)}. Restore it first.`);
  }
  return carryOut(context, {
    judgements: [{ state, decision: { verdict: 'merge', into: survivor.id }, after: [survivor] }],
  });
}
