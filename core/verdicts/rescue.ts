/** Saves a statement from a conversation as an approved memory. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { RescuePlan } from '../../shared/session-views.ts';
import { excerpt } from '../../shared/text.ts';
import type { Outcome } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { syncCheckout } from '../files/sync.ts';
import { randomId } from '../ledger/ids.ts';
import type { TrailStep } from '../ledger/session-events.ts';
import { idAllocator, memoryForWrite } from '../memories/identity.ts';
import { checkFields, tidyFields, typeNamed } from '../memories/types.ts';
import { saidStep } from '../provenance/trail.ts';
import { verdictOn } from '../receipts/handled.ts';
import type { Item } from '../receipts/items.ts';
import { resolveStatement, type Found } from '../receipts/resolve.ts';
import { memoryAgainst } from '../receipts/saved.ts';
import { checkoutsFor, targetNamed, targetsFor, type Target } from '../receipts/targets.ts';
import { hideFields, redactorOf } from '../secrets/redact.ts';
import type { Session } from '../sessions/read.ts';
import { textOf } from '../state/fields.ts';
import { emptyState, presentPlacements } from '../state/state.ts';
import { withoutRequest } from '../text/requests.ts';
import { planFiles } from '../write-back/plan.ts';
import { carryOut, refuseUnwritable, type Proposal } from './carry-out.ts';
import { isServed } from './reach.ts';

export async function rescue(context: Context, input: Input<'rescue'>): Promise<Outcome> {
  const { store } = context;
  const found = resolveStatement(store, input.id);
  if (verdictOn(store, found.key)?.memory)
    throw new MemoscopeError(
      'refused',
      'That statement was rescued already. Correct its memory, or undo the rescue.',
    );
  for (const { id } of checkoutsFor(context, found.session)) await syncCheckout(context, id);

  const proposal = await propose(context, found, input);
  refuseUnwritable(proposal, 'rescued');
  if (input.text === undefined && /\[redacted(?: \d+)?]/.test(found.item.text))
    throw new MemoscopeError(
      'refused',
      'That statement held a secret, which was not kept. Edit its words to rescue it.',
    );
  const outcome = await carryOut(context, proposal);
  const isStoredOnly = input.to === undefined && !isConnected(context, found.session);
  const summary = `${outcome.summary} into the store only: its project has no folder to write to`;
  return isStoredOnly && !defaultTarget(context, found.session) ? { ...outcome, summary } : outcome;
}

export async function previewRescue(
  context: Context,
  input: Input<'previewRescue'>,
): Promise<RescuePlan> {
  const found = resolveStatement(context.store, input.id);
  const { plans = [] } = await propose(context, found, {
    ...input,
    text: input.text?.trim() ? input.text : undefined,
  });
  return {
    text: wordingOf(found.item),
    targets: targetsFor(context, found.session).map(({ shown, readers, isNew }) => ({
      path: shown,
      readers,
      isNew,
    })),
    defaultTarget: defaultTarget(context, found.session)?.shown ?? null,
    files: plans.map(({ effect }) => effect),
  };
}

function wordingOf({ text, question }: Item): string {
  return question === undefined ? withoutRequest(text) : `To “${question}” the answer is: ${text}`;
}

function isConnected({ store }: Context, { harness }: Session): boolean {
  return store.value('SELECT 1 FROM connections WHERE harness = ?', harness) !== undefined;
}

/** A file, until hooks give the agent what the store has. Never one of another scope. */
function defaultTarget(context: Context, session: Session): Target | undefined {
  if (isConnected(context, session)) return undefined;
  const [target] = targetsFor(context, session);
  return target?.checkout.project === session.scope ? target : undefined;
}

function propose(
  context: Context,
  { session, item, key }: Required<Found>,
  input: Input<'rescue'>,
): Promise<Proposal> {
  const { to } = input;
  const target =
    to === null
      ? undefined
      : to === undefined
        ? defaultTarget(context, session)
        : targetNamed(context, session, to);
  return proposeSaving(context, {
    scope: target?.checkout.project ?? session.scope,
    target,
    type: input.type ?? (item.kind === 'user' ? 'rule' : 'fact'),
    text: input.text ?? wordingOf(item),
    statement: key,
    said: saidStep(item, `said in “${session.title}”`),
  });
}

interface Saving {
  scope: string;
  target?: Target;
  type: string;
  text: string;
  statement: string;
  said: TrailStep;
}

export async function proposeSaving(context: Context, saving: Saving): Promise<Proposal> {
  const { store } = context;
  const { scope, target, statement, said } = saving;
  const type = typeNamed(store, saving.type);
  const typed = tidyFields({ text: saving.text });
  const fields = hideFields(typed, await redactorOf(typed));
  checkFields(type, fields);

  const content = { type: type.name, fields };
  const match = memoryForWrite(store, scope, content)?.state;
  // Words that a correction replaced are not that memory's any more.
  const known =
    match && (!isServed(match) || textOf(match.fields) === textOf(fields)) ? match : undefined;
  const state = known ?? emptyState(idAllocator(store, scope)(content), scope);
  const isThere = presentPlacements(state).some(
    ({ checkout, path }) => checkout === target?.checkout.id && path === target.path,
  );
  const place = target && {
    checkout: target.checkout.id,
    path: target.path,
    slot: randomId(),
    memory: state.id,
  };
  const plans =
    place && !isThere
      ? await planFiles(context, [{ kind: 'append', text: textOf(fields), ...place }])
      : [];

  const keeps = { ...content, fields: plans[0]?.readBack.get(state.id) ?? fields };
  const decision = { keeps, statement, said, lifts: [textOf(keeps.fields)] };
  const rival = memoryAgainst(store, scope, { text: textOf(fields) });
  return {
    warning:
      rival &&
      `Another memory says “${excerpt(textOf(rival.fields), 120)}”. Correct or revoke one of the two.`,
    judgements: [{ state, decision: { verdict: 'rescue', isInFile: target && true, ...decision } }],
    plans,
  };
}
