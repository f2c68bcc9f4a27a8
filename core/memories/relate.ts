import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Outcome } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { append } from '../ledger/commit.ts';
import { eventId } from '../ledger/ids.ts';
import { hideInBulk } from '../secrets/bulk.ts';
import { readSurvivor } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';
import { resolveMemory } from './resolve.ts';
import { tidyName } from './types.ts';
import { viewer } from './view.ts';

export async function relate(context: Context, input: Input<'relate'>): Promise<Outcome> {
  const { store } = context;
  const label = await labelOf(input.label);
  return store.write(() => {
    const [from, to] = [resolveMemory(store, input.from), resolveMemory(store, input.to)];
    setRelation(context, from, label, to, input.remove);
    const summary = input.remove ? 'Removed the relation' : 'Related 2 memories';
    return {
      action: null,
      summary,
      memories: [from, to].map(viewer(context)),
      files: [],
      stillSaidIn: [],
    };
  });
}

export async function labelOf(typed: string): Promise<string> {
  const label = tidyName(typed, 'A relation');
  return (await hideInBulk([label], new Set()))?.(label) ?? label;
}

/** Call it inside `store.write`. */
export function setRelation(
  { store, caller }: Context,
  from: MemoryState,
  label: string,
  to: MemoryState,
  isRemoved = false,
): void {
  if (from.id === to.id)
    throw new MemoscopeError('invalid', 'A memory cannot be related to itself.');
  // The relation may name a memory that has since been merged into this target.
  const existing = from.relations.filter(
    (each) => each.label === label && readSurvivor(store, each.to)?.id === to.id,
  );
  if (isRemoved && existing.length === 0)
    throw new MemoscopeError('not-found', 'There is no such relation.');
  if (!isRemoved && existing.length > 0) return;

  for (const target of isRemoved ? existing.map((each) => each.to) : [to.id]) {
    const { id: memory, scope, heads, lastEventAt } = resolveMemory(store, from.id);
    const time = Math.max(Date.now(), lastEventAt);
    const envelope = { id: eventId(time), scope, time, memory, actor: caller, supersedes: heads };
    append(store, {
      kind: 'relation',
      ...envelope,
      label,
      to: target,
      isRemoved: isRemoved || undefined,
    });
  }
}
