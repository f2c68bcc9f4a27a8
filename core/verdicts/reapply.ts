/** Writes a standing verdict into the files that have diverged from it. */
import type { Input } from '../../shared/api.ts';
import type { Fields } from '../../shared/model.ts';
import type { Outcome } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import {
  isDiverged,
  presentPlacements,
  type MemoryState,
  type PlacementState,
} from '../state/state.ts';
import type { Edit } from '../write-back/edits.ts';
import { planFiles } from '../write-back/plan.ts';
import { carryOut, type Judgement } from './carry-out.ts';
import { currentStates } from './current.ts';
import { isServed } from './reach.ts';
import { changesTo, editOf } from './follow-up.ts';

export async function reapply(context: Context, input: Input<'reapply'>): Promise<Outcome> {
  const states = await currentStates(context, input.ids, input.seen);
  const edits = states.flatMap((state) =>
    editsToAgree(
      state,
      presentPlacements(state).filter((each) => isDiverged(state, each)),
    ),
  );
  const concerned = states.filter(
    (state) => state.held.length > 0 || edits.some(({ memory }) => memory === state.id),
  );
  const judgements = concerned.map((state): Judgement => ({
    state,
    decision: { verdict: 'reapply' },
  }));
  return carryOut(
    context,
    { judgements, plans: await planFiles(context, edits, input.skipFiles) },
    input,
  );
}

function editsToAgree(state: MemoryState, diverged: PlacementState[]): Edit[] {
  const sound = presentPlacements(state).filter((placement) => !diverged.includes(placement));
  return diverged.flatMap((placement) => {
    // The old text was added again beside the corrected one, and one such line is enough.
    const isSurplus = sound.some(
      ({ checkout, path }) => checkout === placement.checkout && path === placement.path,
    );
    if (!isServed(state) || isSurplus) return editOf(state, placement, { kind: 'remove' as const });
    const patch = Object.keys(placement.fields).map((name) => [name, state.fields[name] ?? '']);
    return changesTo(state, [placement], Object.fromEntries(patch) as Fields);
  });
}
