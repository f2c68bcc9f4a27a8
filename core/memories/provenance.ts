/** Why a memory says what it says, as far as conversations, files and git tell. */
import { actorLabel } from '../../shared/model.ts';
import { isoTime } from '../../shared/time.ts';
import type { ChainLink, MemoryDetail, Provenance } from '../../shared/views.ts';
import type { Store } from '../ledger/store.ts';
import { deliveriesOf } from '../provenance/deliveries.ts';
import { harnessName, sessionById } from '../sessions/read.ts';
import { textOf } from '../state/fields.ts';
import { openDifference, type MemoryState } from '../state/state.ts';
import type { Step } from './timeline.ts';

/** For each field, the steps that set it, oldest first. */
function settersOf(steps: Step[], state: MemoryState): Map<string, Step[]> {
  const effective = steps.filter(
    ({ isStruck, kind }) => !isStruck && kind !== 'held' && kind !== 'removed',
  );
  const changes = effective.flatMap((step) => step.changes.map((change) => ({ step, ...change })));
  const byField = Map.groupBy(changes, ({ field }) => (field === state.textField ? 'text' : field));
  return new Map(
    Object.entries(state.fields).map(([field, value]) => {
      const all = byField.get(field) ?? [];
      // An undo or a merge can bring a value back, and it is then still its first writer's.
      const isWriter = ({ step, after }: (typeof all)[number]): boolean =>
        after === value && step.kind !== 'undid';
      return [field, all.slice(0, all.findLastIndex(isWriter) + 1).map(({ step }) => step)];
    }),
  );
}

export function fieldSourcesOf(steps: Step[], state: MemoryState): MemoryDetail['fieldSources'] {
  const sources = Array.from(settersOf(steps, state), ([field, setters]) => {
    return setters
      .slice(-1)
      .map(({ actor, time }) => [field, { actor, time: isoTime(time) }] as const);
  });
  return Object.fromEntries(sources.flat());
}

export function provenanceOf(store: Store, steps: Step[], state: MemoryState): Provenance {
  return {
    chain: chainOf(store, steps, state),
    deliveries: deliveriesOf(store, state),
    differs: misquoteOf(state),
  };
}

function misquoteOf(state: MemoryState): Provenance['differs'] {
  const differs = openDifference(state)?.differs;
  if (!differs) return null;
  const { replaces, statement, ...difference } = differs;
  const text = textOf(state.fields);
  return {
    ...difference,
    statement: text.includes(replaces) ? text.replace(replaces, () => statement) : statement,
  };
}

/** The first write, each field's source and what that replaced, and the verdict that stands. */
export function chainOf(store: Store, steps: Step[], state: MemoryState): ChainLink[] {
  const standing = steps.findLast(({ event, isStruck, kind }) => {
    return event.kind === 'verdict' && !isStruck && kind !== 'undid' && kind !== 'dismissed';
  });
  const setters = Array.from(settersOf(steps, state).values(), (all) => all.slice(-2)).flat();
  const removal = steps.at(-1)?.kind === 'removed' ? steps.at(-1) : undefined;
  const chosen = new Set([steps[0], ...setters, standing, removal]);
  return steps
    .filter((step) => chosen.has(step) || (step.kind === 'rescued' && !step.isStruck))
    .flatMap((step) => withTrail(store, step));
}

/** A call that edited the file is the file's change, so it is not told twice. */
function withTrail(store: Store, step: Step): ChainLink[] {
  const { event, origin } = step;
  const trail =
    event.kind === 'verdict' && event.verdict === 'rescue' ? [event.said] : (origin?.trail ?? []);
  const told = trail.flatMap(({ time, ...link }): ChainLink | [] => {
    const session = sessionById(store, link.jump.session);
    const agent = origin?.actor.name ?? harnessName(session?.harness ?? 'The agent');
    return session
      ? { ...link, time: isoTime(time), actor: link.kind === 'prompt' ? 'You' : agent }
      : [];
  });
  return [...told, ...linksOf(step).slice(told.at(-1)?.summary.startsWith('edited') ? 1 : 0)];
}

function linksOf({
  event,
  actor,
  time,
  summary,
  changes,
  content,
  reason,
  commit,
  committedAt,
}: Step): ChainLink[] {
  const said = changes.flatMap(({ field, after }) =>
    after === null ? [] : field === 'text' ? after : `${field}: ${after}`,
  );
  const link = { actor: actorLabel(actor), time: isoTime(time), summary, text: said.join('\n') };
  if (event.kind === 'history') {
    const subject = commit ? ` (${commit.hash.slice(0, 7)} ${commit.subject})` : '';
    return [{ ...link, kind: commit ? 'commit' : 'file', summary: summary + subject }];
  }
  const kind = event.kind === 'verdict' || event.kind === 'write' ? event.kind : 'file';
  const text = [
    link.text || (kind === 'verdict' ? '' : textOf(content ?? {})),
    reason && `“${reason}”`,
  ];
  const call =
    event.kind === 'write' && event.call
      ? { session: event.call.session, callId: event.call.id, summary: `${summary}, over MCP` }
      : {};
  const own: ChainLink = { ...link, ...call, kind, text: text.filter(Boolean).join('\n') };
  if (!commit) return [own];
  const committed = {
    time: isoTime(committedAt ?? time),
    summary: `committed ${commit.hash.slice(0, 7)}`,
  };
  return [own, { kind: 'commit', actor: commit.author, text: commit.subject, ...committed }];
}
