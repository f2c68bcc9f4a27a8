import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Outcome, Plan } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { resolveMemory } from '../memories/resolve.ts';
import { allTypes, checkFields, tidyFields } from '../memories/types.ts';
import { hideFields, redactorOf } from '../secrets/redact.ts';
import { textOf, withTextUnlabelled } from '../state/fields.ts';
import { presentPlacements, statusOf, type MemoryState } from '../state/state.ts';
import { keywordsOf } from '../write-back/note.ts';
import { planFiles } from '../write-back/plan.ts';
import { carryOut } from './carry-out.ts';
import { currentStates } from './current.ts';
import { banOn, indexLinesOf, isServed, twinsOf, wordingsOf } from './reach.ts';
import { refusal } from './review.ts';
import { changesTo, notes, planOf, type Proposed } from './follow-up.ts';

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

export async function proposeCorrection(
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

  const keywords = keywordsOf(state, patch.text && redactor.hide(patch.text));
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
    judgements: [
      {
        state,
        decision: {
          verdict: 'correct',
          fields,
          reason,
          ...ruling,
        },
      },
    ],
    stillSaidIn: [...(changesText ? twinsOf(store, [state]) : []), ...indexLinesOf(store, state)],
    plans,
    keywords,
  };
}
