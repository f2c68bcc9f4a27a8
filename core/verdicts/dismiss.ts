import type { Input } from '../../shared/api.ts';
import type { Outcome } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { findFinding } from '../health/views.ts';
import { namesMemories, resolveMemories } from '../memories/resolve.ts';
import { verdictOn } from '../receipts/handled.ts';
import { findStatement } from '../receipts/resolve.ts';
import { openDifference } from '../state/state.ts';
import { carryOut } from './carry-out.ts';
import { isInInbox } from './review.ts';

/** Takes the ids of memories, inbox rows, statements and findings, in any mix. */
export function dismiss(context: Context, { ids }: Input<'dismiss'>): Promise<Outcome> {
  const { store } = context;
  const found = ids.map((id) => {
    if (namesMemories(store, id)) return undefined;
    const finding = findFinding(context, id);
    if (finding) return { scope: finding.scope, key: finding.id };
    const statement = findStatement(store, id);
    return statement && { scope: statement.session.scope, key: statement.key };
  });
  const others = ids.filter((_, index) => !found[index]);
  const states = others.length > 0 ? resolveMemories(store, others).filter(isInInbox) : [];
  const open = found
    .filter((each) => each !== undefined)
    .filter(({ key }) => !verdictOn(store, key));
  return carryOut(context, {
    judgements: states.map((state) => ({
      state,
      decision: { verdict: 'dismiss', origin: openDifference(state)?.id },
    })),
    dismissals: Array.from(
      Map.groupBy(open, ({ scope }) => scope),
      ([scope, own]) => ({ scope, statements: [...new Set(own.map(({ key }) => key))] }),
    ),
  });
}
