/** What a roll-back and the revocation of a session have in common: one action over many memories. */
import type { ReversalPlan } from '../../shared/snapshot-views.ts';
import type { Context } from '../context.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';
import { dropsSecret, type Judgement, type Proposal } from '../verdicts/carry-out.ts';
import { topDown, type Edit } from '../write-back/edits.ts';
import { memoriesWrittenBy, planFiles, untouched } from '../write-back/plan.ts';
import { differing } from './diff.ts';
import { versionIn } from './version.ts';

const MEMORIES_SHOWN = 500;
const ON_ANOTHER_BRANCH = 'only another branch has the entry, so it comes back in the store';

export interface Reversal {
  state: MemoryState;
  /** What it will say. Nothing where it is revoked. */
  after?: MemoryState;
  effect: ReversalPlan['memories'][number]['effect'];
  judgements: Judgement[];
  edits: Edit[];
}

export async function proposalFor(
  context: Context,
  reversals: Reversal[],
  skipFiles?: string[],
): Promise<Proposal> {
  const edits = topDown(reversals.flatMap((each) => each.edits));
  const plans = await planFiles(context, edits, skipFiles);
  const written = memoriesWrittenBy(plans);
  // Where no file takes a memory back, the store keeps it.
  const isHomeless = (state: MemoryState): boolean =>
    !written.has(state.id) && presentPlacements(state).length === 0;
  const housed = (judgement: Judgement): Judgement => {
    const { state, decision } = judgement;
    return decision.verdict === 'revert' && isHomeless(state)
      ? { ...judgement, decision: { ...decision, isInFile: undefined } }
      : judgement;
  };
  const elsewhere = reversals
    .flatMap(({ state, after }) =>
      after && isHomeless(state) ? Object.values(state.placements) : [],
    )
    .filter(({ absence }) => absence?.via === 'switch')
    .map((place) => untouched(context, place, ON_ANOTHER_BRANCH));
  return {
    judgements: reversals.flatMap(({ judgements }) => judgements.map(housed)),
    plans,
    otherFiles: [...new Map(elsewhere.map((file) => [file.fileId, file])).values()],
  };
}

export async function planFor(
  context: Context,
  reversals: Reversal[],
  skipFiles?: string[],
): Promise<ReversalPlan> {
  const { store } = context;
  const proposal = await proposalFor(context, reversals, skipFiles);
  return {
    files: (proposal.plans ?? []).map(({ effect }) => effect),
    dropsSecret: dropsSecret(proposal),
    noteKeywords: '',
    total: reversals.length,
    memories: reversals.slice(0, MEMORIES_SHOWN).map(({ state, after, effect }) => {
      const now = versionIn(store, state);
      return {
        ...differing(now, after ? versionIn(store, after) : { ...now, status: 'revoked' }),
        effect,
      };
    }),
  };
}
