/** Takes back all that one session and its subagents wrote. A memory that others wrote to keeps their writes. */
import type { Input } from '../../shared/api.ts';
import type { ReversalPlan } from '../../shared/snapshot-views.ts';
import type { Outcome } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { catchUp } from '../hooks/catch-up.ts';
import { linkOrigins } from '../provenance/link.ts';
import { writesOfSessions } from '../provenance/session-writes.ts';
import { resolveSession, withSubagents } from '../sessions/read.ts';
import { isSame } from '../state/fields.ts';
import { readSurvivor } from '../state/read.ts';
import { carryOut } from '../verdicts/carry-out.ts';
import { reread } from '../verdicts/current.ts';
import { isServed } from '../verdicts/reach.ts';
import { revocationOf, revocationOfWrites } from '../verdicts/revoke.ts';
import { planFor, proposalFor, type Reversal } from './reversal.ts';

const REASON = 'Revoked with all that its session wrote';

export async function previewRevokeSession(
  context: Context,
  input: Input<'revokeSession'>,
): Promise<ReversalPlan> {
  return planFor(context, await reversalsOf(context, input), input.skipFiles);
}

export async function revokeSession(
  context: Context,
  input: Input<'revokeSession'>,
): Promise<Outcome> {
  const reversals = await reversalsOf(context, input);
  return carryOut(context, await proposalFor(context, reversals, input.skipFiles), input);
}

async function reversalsOf(
  context: Context,
  { session }: Input<'revokeSession'>,
): Promise<Reversal[]> {
  const { store } = context;
  await catchUp(context);
  await linkOrigins(store);
  const written = [
    ...writesOfSessions(store, withSubagents(store, resolveSession(store, session).id)),
  ].flatMap(([memory, writes]) => {
    const state = readSurvivor(store, memory);
    return state ? { state, writes } : [];
  });
  const bySurvivor = Map.groupBy(written, ({ state }) => state.id);
  const states = await reread(
    context,
    [...bySurvivor.values()].flatMap(([first]) => first?.state ?? []),
  );

  return states.filter(isServed).flatMap((state): Reversal | [] => {
    const writes = (bySurvivor.get(state.id) ?? []).flatMap((each) => [...each.writes]);
    const alone = revocationOfWrites(store, state, writes, REASON);
    if (!alone) return { state, effect: 'revoke', ...revocationOf(state, REASON) };
    // Its writes were held, overwritten since, or are revoked already.
    return isSame(alone.after.fields, state.fields) ? [] : { state, effect: 'revert', ...alone };
  });
}
