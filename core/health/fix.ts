/** Carries out a finding's fix, as verdicts and file edits that one undo takes back. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Outcome, Plan } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { syncCheckout } from '../files/sync.ts';
import type { Store } from '../ledger/store.ts';
import { resolveMemories, resolveMemory } from '../memories/resolve.ts';
import { checkoutById } from '../projects/checkouts.ts';
import { versionOf } from '../state/fields.ts';
import { presentPlacements } from '../state/state.ts';
import { carryOut, refuseUnwritable, type Proposal } from '../verdicts/carry-out.ts';
import { proposeCorrection } from '../verdicts/correct.ts';
import { changesTo, planOf } from '../verdicts/follow-up.ts';
import { indexLinesOf } from '../verdicts/reach.ts';
import { proposeSaving } from '../verdicts/rescue.ts';
import { proposeRevocation, revocationOf } from '../verdicts/revoke.ts';
import type { Edit } from '../write-back/edits.ts';
import { planFiles } from '../write-back/plan.ts';
import type { Fix, Remedy } from './detection.ts';
import { planLines } from './file-fixes.ts';
import { refreshFindings } from './freshness.ts';
import { findFinding, type StoredFinding } from './views.ts';

export async function fix(context: Context, input: Input<'fix'>): Promise<Outcome> {
  const shown = await findingNamed(context, input.id);
  const there = { ...context, checkout: checkoutById(context.store, shown.checkout) };
  // A finding's id follows from its text, so one that is made again still stands as it was shown.
  await syncCheckout(there, shown.checkout);
  await refreshFindings(there, [shown.scope]);
  const finding = findFinding(there, shown.id);
  if (finding?.checkout !== shown.checkout)
    throw new MemoscopeError(
      'refused',
      'That has changed since it was found, so nothing was done.',
    );

  const proposal = await propose(there, finding, input.choice);
  refuseUnwritable(proposal, 'fixed');
  const outcome = await carryOut(context, proposal, input);
  await refreshFindings(there, [shown.scope]);
  return outcome;
}

export async function previewFix(context: Context, input: Input<'previewFix'>): Promise<Plan> {
  const proposal = await propose(context, await findingNamed(context, input.id), input.choice);
  return planOf({ ...proposal, keywords: '' });
}

async function findingNamed(context: Context, id: string): Promise<StoredFinding> {
  let finding = findFinding(context, id);
  // An undo may have brought it back since the last check. The caller's project is the likeliest.
  for (const scopes of [context.checkout ? [context.checkout.project] : [], undefined]) {
    if (finding) break;
    await refreshFindings(context, scopes);
    finding = findFinding(context, id);
  }
  if (finding) return finding;
  throw new MemoscopeError('not-found', `No finding has the id "${id}".`);
}

async function propose(context: Context, finding: StoredFinding, choice = 0): Promise<Proposal> {
  const { store } = context;
  const chosen = finding.fixes[choice];
  if (!chosen)
    throw new MemoscopeError(
      'refused',
      finding.fixes.length === 0
        ? 'That finding has no fix that is safe to make for you. Correct the memory, or edit its file.'
        : 'That finding has no such fix.',
    );
  const { label, remedy } = chosen;
  const edit = { scope: finding.scope, summary: `Fixed: ${label}` };
  const local = partialEdits(store, finding.checkout, chosen);
  if (local.length > 0) return { judgements: [], plans: await planFiles(context, local), edit };
  switch (remedy.kind) {
    case 'correct': {
      const { text, ...fields } = remedy.fields;
      const state = resolveMemory(store, remedy.memory);
      return proposeCorrection(context, state, { id: state.id, text, fields });
    }
    case 'revoke': {
      const ids = remedy.memories;
      return proposeRevocation(context, resolveMemories(store, ids), { ids });
    }
    case 'drop-copy':
      return proposeDroppingCopy(context, finding, remedy);
    case 'save': {
      const { scope, id: statement } = finding;
      const { text, said } = remedy;
      return proposeSaving(context, { scope, type: 'fact', text, statement, said });
    }
    default:
      return { judgements: [], plans: await planLines(context, finding.checkout, remedy), edit };
  }
}

/**
 * A verdict reaches every checkout, but a fix was worked out from one. Where another words the memory
 * otherwise, or the fix is local, these edits take the verdict's place. Else there are none.
 */
function partialEdits(store: Store, checkout: string, { remedy, isLocal }: Fix): Edit[] {
  let edits: Edit[] = [];
  if (remedy.kind === 'correct') {
    const state = resolveMemory(store, remedy.memory);
    edits = changesTo(state, presentPlacements(state), remedy.fields);
  } else if (remedy.kind === 'revoke') {
    edits = resolveMemories(store, remedy.memories)
      .flatMap((state) => [state, ...indexLinesOf(store, state)])
      .flatMap((state) => revocationOf(state).edits);
  }
  const wordingOf = ({ memory, slot }: Edit): string =>
    versionOf(resolveMemory(store, memory).placements[slot]?.fields ?? {});
  const own = edits.filter((edit) => edit.checkout === checkout);
  const others = edits.filter((edit) => edit.checkout !== checkout);
  const examined = new Set(isLocal ? [] : own.map(wordingOf));
  return others.every((edit) => examined.has(wordingOf(edit))) ? [] : own;
}

/** Not a revocation, which would hold the words that the other copy keeps. */
async function proposeDroppingCopy(
  context: Context,
  { scope, checkout }: StoredFinding,
  { memory, slot, into }: Extract<Remedy, { kind: 'drop-copy' }>,
): Promise<Proposal> {
  const [state, survivor] = [
    resolveMemory(context.store, memory),
    resolveMemory(context.store, into),
  ];
  const dropped = revocationOf(state).edits.filter((edit) => edit.slot === slot);
  // A topic's index line would lead nowhere.
  const indexLines =
    dropped.length > 0 ? indexLinesOf(context.store, state).map((line) => revocationOf(line)) : [];
  const plans = await planFiles(context, [
    ...dropped,
    ...indexLines.flatMap(({ edits }) => edits).filter((edit) => edit.checkout === checkout),
  ]);
  // Merged, the two lines that another checkout still has would both take the next correction.
  const isElsewhere = presentPlacements(state).some((placement) => placement.checkout !== checkout);
  if (state.id === survivor.id || isElsewhere)
    return { judgements: [], plans, edit: { scope, summary: 'Removed a copy' } };
  const decision = { verdict: 'merge' as const, into: survivor.id };
  return {
    judgements: [
      { state, decision, after: [survivor] },
      ...indexLines.flatMap(({ judgements }) => judgements),
    ],
    plans,
  };
}
