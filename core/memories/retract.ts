/** An agent takes back its own write, as long as the person has not looked at it. */
import { MemoscopeError } from '../../shared/errors.ts';
import type { Context } from '../context.ts';
import { append } from '../ledger/commit.ts';
import { eventId } from '../ledger/ids.ts';
import { isSame } from '../state/fields.ts';
import { readSurvivor } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';
import { isWrittenHere } from './filter.ts';
import { timelineOf } from './timeline.ts';

/** Call it inside `store.write`. It gives the memory as it then stands. */
export function retract(context: Context, state: MemoryState): MemoryState {
  const { store, caller } = context;
  const steps = timelineOf(store, state).filter(
    ({ isStruck, event }) => !isStruck && event.kind !== 'relation' && event.kind !== 'retraction',
  );
  const last = steps.at(-1);
  const isOwn = (step: (typeof steps)[number]): boolean =>
    step.event.kind === 'write' &&
    step.event.actor.name === caller.name &&
    isWrittenHere(context, step.event) &&
    isSame(step.content, last?.content ?? null);
  // Writing the same again is the same write.
  const own = steps.slice(steps.findLastIndex((step) => !isOwn(step)) + 1);
  if (own.length === 0) {
    const cause =
      last?.event.kind === 'verdict'
        ? 'the user has reviewed it'
        : 'its latest change is not a write of yours';
    throw new MemoscopeError(
      'refused',
      `It cannot be retracted, because ${cause}. Tell the user what is wrong with it.`,
    );
  }
  const { id: memory, scope, heads: supersedes, lastEventAt } = state;
  const time = Math.max(Date.now(), lastEventAt);
  append(store, {
    kind: 'retraction',
    id: eventId(time),
    scope,
    time,
    memory,
    actor: caller,
    supersedes,
    writes: own.map(({ id }) => id),
  });
  return readSurvivor(store, memory) ?? state;
}
