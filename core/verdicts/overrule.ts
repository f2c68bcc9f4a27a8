/** Correct and revoke: the verdicts that files must follow. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Fields } from '../../shared/model.ts';
import type { Outcome, Plan } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { resolveMemories, resolveMemory } from '../memories/resolve.ts';
import { allTypes, checkFields, tidyFields } from '../memories/types.ts';
import { hideFields, redactorOf } from '../secrets/redact.ts';
import { agreesWith, patchBetween, textOf, withTextUnlabelled } from '../state/fields.ts';
import { fold } from '../state/fold.ts';
import { eventsOfFamily, familyOf, storedBans } from '../state/read.ts';
import {
  isDiverged,
  presentPlacements,
  statusOf,
  type MemoryState,
  type PlacementState,
} from '../state/state.ts';
import type { Edit } from '../write-back/edits.ts';
import { keywordsOf, noteText } from '../write-back/note.ts';
import { planFiles } from '../write-back/plan.ts';
import { carryOut, dropsSecret, verdictOf, type Judgement, type Proposal } from './carry-out.ts';
import { currentStates } from './current.ts';
import { banOn, indexLinesOf, isServed, noteEdits, twinsOf, wordingsOf } from './reach.ts';
import { refusal } from './review.ts';

type Proposed = Proposal & { keywords: string };

export async function correct(context: Context, input: Input<'correct'>): Promise<Outcome> {
  const { id } = resolveMemory(context.store, input.id);
  if (input.text === undefined && Object.keys(input.fields ?? {}).length === 0) {
    throw new MemoscopeError('invalid', 'A correction needs new text or a field.');
  }
  const [state] = (await currentStates(context, [id], input.seen)) as [MemoryState];
  return carryOut(context, await proposeCorrection(context, state, input), input);
}

export async function previewCorrect(
  context: Context,
  input: Input<'previewCorrect'>,
): Promise<Plan> {
  const state = resolveMemory(context.store, input.id);
  return planOf(
    await proposeCorrection(context, state, {
      ...input,
      text: input.text?.trim() ? input.text : undefined,
    }),
  );
}

export async function revoke(context: Context, input: Input<'revoke'>): Promise<Outcome> {
  return carryOut(
    context,
    await proposeRevocation(context, await currentStates(context, input.ids, input.seen), input),
    input,
  );
}

export async function previewRevoke(
  context: Context,
  input: Input<'previewRevoke'>,
): Promise<Plan> {
  return planOf(await proposeRevocation(context, resolveMemories(context.store, input.ids), input));
}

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
    decision: { verdict: 'dismiss' },
  }));
  return carryOut(
    context,
    { judgements, plans: await planFiles(context, edits, input.skipFiles) },
    input,
  );
}

function planOf(proposal: Proposed): Plan {
  return {
    files: (proposal.plans ?? []).map(({ effect }) => effect),
    dropsSecret: dropsSecret(proposal),
    noteKeywords: proposal.keywords,
  };
}

async function proposeCorrection(
  context: Context,
  state: MemoryState,
  input: Input<'correct'>,
): Promise<Proposed> {
  const { store } = context;
  if (!isServed(state)) throw refusal(state, `is ${statusOf(state)}. Restore it first.`);
  const typed = {
    ...withTextUnlabelled(input.fields ?? {}, state.textField),
    ...(input.text === undefined ? {} : { text: input.text }),
  };
  const given = tidyFields(typed);
  // A form sends every field. Only those that change become the person's, unless none does.
  const differing = Object.entries(given).filter(([name, value]) =>
    [state, ...presentPlacements(state)].some(
      ({ fields }, index) => (index === 0 || name in fields) && (fields[name] ?? '') !== value,
    ),
  );
  const patch = differing.length > 0 ? Object.fromEntries(differing) : given;
  const redactor = await redactorOf(patch, input.reason);
  const type = allTypes(store).find(({ name }) => name === state.type);
  if (type && state.textField === undefined) checkFields(type, hideFields(patch, redactor));

  const keywords = keywordsOf(textOf(state.fields), patch.text && redactor.hide(patch.text));
  const edits = [
    ...changesTo(state, presentPlacements(state), patch),
    ...notes(store, [state], keywords, input.note),
  ];
  const plans = await planFiles(context, edits, input.skipFiles);

  // The file's reading of the text is the one to record, or the two would differ by a space.
  const inFile = plans.map(({ readBack }) => readBack.get(state.id)).find(Boolean) ?? {};
  const fields = Object.fromEntries(
    Object.entries(hideFields(patch, redactor)).map(([name, value]) => [
      name,
      Object.hasOwn(inFile, name) ? (inFile[name] ?? '') : value,
    ]),
  );
  const changesText =
    fields.text !== undefined && wordingsOf(state).some((text) => text !== fields.text);
  const ruling = changesText ? { ...banOn(state, wordingsOf(state)), lifts: [textOf(fields)] } : {};
  const reason = input.reason?.trim() ? redactor.hide(input.reason.trim()) : undefined;
  return {
    judgements: [{ state, decision: { verdict: 'correct', fields, reason, ...ruling } }],
    stillSaidIn: [...(changesText ? twinsOf(store, [state]) : []), ...indexLinesOf(store, state)],
    ...{ plans, keywords },
  };
}

async function proposeRevocation(
  context: Context,
  named: MemoryState[],
  input: Input<'revoke'>,
): Promise<Proposed> {
  const { store } = context;
  const [first] = named as [MemoryState];
  const typedReason = input.reason?.trim() || undefined;
  const reason = typedReason && (await redactorOf({}, typedReason)).hide(typedReason);
  const keywords = keywordsOf(textOf(first.fields));
  const alone =
    input.observation === undefined
      ? undefined
      : revocationOfWrite(store, first, input.observation, reason);

  const withIndexLines = new Map(
    [...named, ...named.flatMap((state) => indexLinesOf(store, state))].map((state) => [
      state.id,
      state,
    ]),
  );
  const states = [...withIndexLines.values()].filter(
    (state) => !state.isRevoked || state.held.length + presentPlacements(state).length > 0,
  );
  const judgements =
    alone?.judgements ??
    states.map((state): Judgement => ({
      state,
      decision: { verdict: 'revoke', reason, ...banOn(state, wordingsOf(state)) },
    }));
  const edits =
    alone?.edits ??
    states.flatMap((state) =>
      presentPlacements(state).map((placement) => editOf(state, placement, { kind: 'remove' })),
    );
  const plans = await planFiles(
    context,
    [...edits, ...notes(store, named, keywords, input.note)],
    input.skipFiles,
  );
  return { judgements, plans, keywords, stillSaidIn: alone ? [] : twinsOf(store, states) };
}

/** Undefined where nothing would be left, which is a revocation of the whole memory. */
function revocationOfWrite(
  store: Store,
  state: MemoryState,
  observation: string,
  reason?: string,
): { judgements: Judgement[]; edits: Edit[] } | undefined {
  const family = familyOf(store, state.id);
  const events = eventsOfFamily(store, family);
  const [write, another] = events
    .filter((event) => event.kind === 'write' || event.kind === 'entry')
    .filter(({ id }) => id.endsWith(observation));
  if (!write || another) throw refusal(state, 'has no such write.');

  const judgement: Judgement = {
    state,
    decision: { verdict: 'revoke', observation: write.id, reason },
  };
  const after = fold([...events, verdictOf(judgement, '')], storedBans(store, family)).get(
    state.id,
  );
  if (!after?.isCurrent) return undefined;
  if (textOf(write.fields) !== textOf(after.fields))
    Object.assign(judgement.decision, banOn(state, [textOf(write.fields)]));
  const patch = patchBetween(state.fields, after.fields);
  const saidIt = presentPlacements(state).filter(({ fields }) => agreesWith(fields, state.fields));
  return {
    judgements: [judgement],
    edits: Object.keys(patch).length > 0 ? changesTo(state, saidIt, patch) : [],
  };
}

function editOf<Detail>(
  { id }: MemoryState,
  { slot, checkout, path }: PlacementState,
  detail: Detail,
): Detail & Pick<Edit, 'slot' | 'memory' | 'checkout' | 'path'> {
  return { slot, memory: id, checkout, path, ...detail };
}

/** Only a record has room for a field that it did not have. Elsewhere that stays in the store. */
function changesTo(state: MemoryState, placements: PlacementState[], patch: Fields): Edit[] {
  return placements.map((placement) => {
    const isRecord = state.textField !== undefined && Object.keys(placement.fields).length > 1;
    const own = Object.entries(patch).filter(
      ([name]) => isRecord || Object.hasOwn(placement.fields, name),
    );
    return editOf(state, placement, { kind: 'change' as const, patch: Object.fromEntries(own) });
  });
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

function notes(
  store: Store,
  states: MemoryState[],
  keywords: string,
  note: string | undefined,
): Edit[] {
  const [state, another] = states;
  if (!note?.trim() || !state) return [];
  if (another)
    throw new MemoscopeError('invalid', 'A note for agents is about one memory. Name only one.');
  const edits = noteEdits(store, state, noteText(keywords, note));
  if (edits.length === 0) throw refusal(state, 'is in no file that could take a note for agents.');
  return edits;
}
