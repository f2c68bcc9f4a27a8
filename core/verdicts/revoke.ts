import type { Input } from '../../shared/api.ts';
import type { FileEffect, Outcome, Plan } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { resolveMemories } from '../memories/resolve.ts';
import { redactorOf } from '../secrets/redact.ts';
import { agreesWith, isSame, patchBetween, textOf } from '../state/fields.ts';
import { fold } from '../state/fold.ts';
import { eventsOfFamily, familyOf, storedBans } from '../state/read.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';
import type { Edit } from '../write-back/edits.ts';
import { keywordsOf } from '../write-back/note.ts';
import { planFiles, untouched, whyUnread } from '../write-back/plan.ts';
import { carryOut, refuseTurning, verdictOf, type Judgement } from './carry-out.ts';
import { currentStates } from './current.ts';
import { banOn, indexLinesOf, twinsOf, wordingsOf } from './reach.ts';
import { refusal } from './review.ts';
import { changesTo, editOf, notes, planOf, type Proposed } from './follow-up.ts';

const INSTEAD = 'Revoke the items with that line, or correct it.';

export async function revoke(context: Context, input: Input<'revoke'>): Promise<Outcome> {
  const named = await currentStates(context, input.ids, input.seen);
  const proposal = await proposeRevocation(context, named, input);
  refuseTurning(proposal, INSTEAD);
  return carryOut(context, { ...proposal, otherFiles: unreadFiles(context, proposal) }, input);
}

export async function previewRevoke(
  context: Context,
  input: Input<'previewRevoke'>,
): Promise<Plan> {
  const named = resolveMemories(context.store, input.ids);
  const proposal = await proposeRevocation(context, named, input);
  refuseTurning(proposal, INSTEAD);
  const plan = planOf(proposal);
  return { ...plan, files: [...plan.files, ...unreadFiles(context, proposal)] };
}

/** Files that had the text when they were excluded or unwatched. Agents go on reading those. */
function unreadFiles(context: Context, { judgements }: Proposed): FileEffect[] {
  const effects = judgements
    .filter(({ decision }) => decision.verdict === 'revoke' && !decision.observation)
    .flatMap(({ state }) => Object.values(state.placements))
    .filter(({ absence }) => absence?.via === 'baseline')
    .flatMap((placement) => {
      const effect = untouched(context, placement, null);
      const cause = whyUnread(context, placement.checkout, effect.absolutePath);
      return cause === undefined ? [] : { ...effect, cause };
    });
  return [...new Map(effects.map((effect) => [effect.fileId, effect])).values()];
}

export async function proposeRevocation(
  context: Context,
  named: MemoryState[],
  input: Input<'revoke'>,
): Promise<Proposed> {
  const { store } = context;
  const [first] = named as [MemoryState];
  const typedReason = input.reason?.trim() || undefined;
  const reason = typedReason && (await redactorOf({}, typedReason)).hide(typedReason);
  const keywords = keywordsOf(first);
  const alone =
    input.observation === undefined
      ? undefined
      : revocationOfWrites(store, first, [input.observation], reason);

  const withIndexLines = new Map(
    [...named, ...named.flatMap((state) => indexLinesOf(store, state))].map((state) => [
      state.id,
      state,
    ]),
  );
  const states = [...withIndexLines.values()].filter(
    (state) => !state.isRevoked || state.held.length + presentPlacements(state).length > 0,
  );
  const parts = alone ? [alone] : states.map((state) => revocationOf(state, reason));
  const judgements = parts.flatMap((part) => part.judgements);
  const edits = parts.flatMap((part) => part.edits);
  const plans = await planFiles(
    context,
    [...edits, ...notes(store, named, keywords, input.note)],
    input.skipFiles,
  );
  return { judgements, plans, keywords, stillSaidIn: alone ? [] : twinsOf(store, states) };
}

interface Revocation {
  judgements: Judgement[];
  edits: Edit[];
}

export function revocationOf(state: MemoryState, reason?: string): Revocation {
  return {
    judgements: [
      { state, decision: { verdict: 'revoke', reason, ...banOn(state, wordingsOf(state)) } },
    ],
    edits: presentPlacements(state).map((placement) =>
      editOf(state, placement, { kind: 'remove' }),
    ),
  };
}

/** Undefined where nothing would be left, which is a revocation of the whole memory. */
export function revocationOfWrites(
  store: Store,
  state: MemoryState,
  observations: string[],
  reason?: string,
): (Revocation & { after: MemoryState }) | undefined {
  const family = familyOf(store, state.id);
  const events = eventsOfFamily(store, family);
  const all = events.filter((event) => event.kind === 'write' || event.kind === 'entry');
  const named = observations.map((observation) => {
    const [write, another] = all.filter(({ id }) => id.endsWith(observation));
    if (!write || another) throw refusal(state, 'has no such write.');
    return write;
  });
  // An undo or a share writes the same words into a file again, which is no second source for them.
  const echoes = all.filter(
    (event) =>
      event.kind === 'entry' &&
      event.via === 'write-back' &&
      named.some(({ time, fields }) => time <= event.time && isSame(fields, event.fields)),
  );
  const parts = [...new Set([...named, ...echoes])].map((write) => {
    const judgement: Judgement = {
      state,
      decision: { verdict: 'revoke', observation: write.id, reason },
    };
    return { text: textOf(write.fields), judgement };
  });

  const verdicts = parts.map(({ judgement }) => verdictOf(judgement, ''));
  const after = fold([...events, ...verdicts], storedBans(store, family)).get(state.id);
  if (!after?.isCurrent) return undefined;
  for (const { text, judgement } of parts)
    if (text !== textOf(after.fields)) Object.assign(judgement.decision, banOn(state, [text]));
  const patch = patchBetween(state.fields, after.fields);
  const saidIt = presentPlacements(state).filter(({ fields }) => agreesWith(fields, state.fields));
  return {
    after,
    judgements: parts.map(({ judgement }) => judgement),
    edits: Object.keys(patch).length > 0 ? changesTo(state, saidIt, patch) : [],
  };
}
