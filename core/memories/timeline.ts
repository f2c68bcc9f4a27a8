/** One memory's story: what Memoscope saw happen, joined with what git knows. */
import type { Commit, Fields } from '../../shared/model.ts';
import { isoTime } from '../../shared/time.ts';
import type { TimelineStep } from '../../shared/views.ts';
import type { History, StoredEvent, Via } from '../ledger/events.ts';
import { byTimeThenId } from '../ledger/order.ts';
import { eventById } from '../ledger/read.ts';
import type { Origin } from '../ledger/session-events.ts';
import type { Store } from '../ledger/store.ts';
import { agreesWith, isSame, textOf } from '../state/fields.ts';
import { fold } from '../state/fold.ts';
import { eventsOfFamily, familyOf, storedBans } from '../state/read.ts';
import { statusOf, type MemoryState } from '../state/state.ts';
import { meaningOf, momentOf, type Moment } from './steps.ts';
import { changesBetween, labelledFields } from './view.ts';

export interface Step extends Omit<TimelineStep, 'time'> {
  time: number;
  event: StoredEvent;
  /** The content that the step put forward, whether or not it took effect. */
  content: Fields | null;
  committedAt?: number;
  origin?: Origin;
}

const NOTHING: Moment = { fields: null, status: null, placements: {} };

export function timelineOf(store: Store, state: MemoryState): Step[] {
  const family = familyOf(store, state.id);
  const events = eventsOfFamily(store, family);
  const origins = new Map(
    events
      .filter((event) => event.kind === 'origin')
      .sort(byTimeThenId)
      .map((origin) => [origin.observation, origin]),
  );
  const moments = new Map<string, Moment>();
  const seen: { step: Step; owner: string }[] = [];

  const states = fold(events, storedBans(store, family), (event, now, isStruck) => {
    const before = moments.get(now.id) ?? NOTHING;
    moments.set(now.id, momentOf(now));
    const meaning = meaningOf(store, event, before, now, isStruck);
    if (!meaning || !('actor' in event)) return;
    const { kind, summary, proposed = now.fields } = meaning;
    const origin = origins.get(event.id);
    const isRepeatOfRevoked = kind === 'held' && isSame(before.fields, proposed);
    const step: Step = {
      id: event.id,
      kind,
      summary: origin ? summary.replace(' before the first scan', '') : summary,
      time: Math.min(event.time, origin?.trail.at(-1)?.time ?? event.time),
      actor: meaning.actor ?? origin?.actor ?? event.actor,
      origin,
      event,
      isStruck,
      commit: null,
      content: proposed,
      changes: changesBetween(isRepeatOfRevoked ? null : before.fields, proposed, state.textField),
      reason: event.kind === 'verdict' ? (event.reason ?? null) : null,
      canRevokeAlone:
        kind === 'changed' && !isStruck && (event.kind === 'write' || event.kind === 'entry'),
      after: afterOf(now.fields, statusOf(now), state),
    };
    seen.push({ step, owner: now.id });
  });

  // After a merge is undone, the family still holds the other memory's events.
  const isOurs = (id?: string): boolean =>
    id !== undefined && (id === state.id || isOurs(states.get(id)?.mergedInto));
  const steps = withoutRoundTrips(
    seen.filter(({ owner }) => isOurs(owner)).map(({ step }) => step),
  );
  const history = events
    .filter((event) => event.kind === 'history')
    .filter(({ memory }) => isOurs(memory));
  const joined = withHistory(store, steps, history.sort(byTimeThenId), state);
  return withStatedDate(joined);
}

/** A visit to another branch is no part of a memory's story, unless it is still there. */
function withoutRoundTrips(steps: Step[]): Step[] {
  const kept: Step[] = [];
  let stayedSince = 0;
  for (const step of steps) {
    const isSwitch = viaOf(step) === 'switch' && kept.length > 0;
    const isLike = ({ after }: Step): boolean =>
      after.text === step.after.text &&
      (after.status === 'removed') === (step.after.status === 'removed');
    const start = isSwitch ? kept.slice(stayedSince).findIndex(isLike) : -1;
    if (start >= 0) kept.length = stayedSince + start + 1;
    else kept.push(step);
    if (!isSwitch) stayedSince = kept.length - 1;
  }
  return kept;
}

/** An entry that gives its own date starts then. A commit's date is a fact too, and stays. */
function withStatedDate(steps: Step[]): Step[] {
  const [first, ...rest] = steps;
  const time = first && 'statedAt' in first.event ? first.event.statedAt : undefined;
  if (!first || time === undefined || time >= first.time) return steps;
  if (!first.commit) return [{ ...first, time }, ...rest];
  const dated: Step = {
    ...first,
    id: `${first.id}-dated`,
    kind: 'found',
    summary: 'gave it this date',
    time,
    actor: { kind: 'unknown' },
    commit: null,
    changes: [],
  };
  return [dated, ...steps];
}

function afterOf(
  fields: Fields,
  status: Step['after']['status'],
  { textField }: MemoryState,
): Step['after'] {
  return { text: textOf(fields), fields: labelledFields(fields, textField), status };
}

/** A commit of a change that was seen happening is part of that step. Any other is a step itself. */
function withHistory(store: Store, seen: Step[], history: History[], state: MemoryState): Step[] {
  // What a transcript tells of is no mere find: its commit is part of that step.
  const found = seen.find(({ kind, origin }) => kind === 'found' && !origin);
  const isAsFound = (content: Fields | null): boolean =>
    Boolean(found?.content && content && agreesWith(content, found.content));
  const own: Step[] = [];
  const previous = new Map<string, Fields | null>();
  for (const event of history) {
    const content = event.isRemoved ? null : event.fields;
    const before = previous.get(event.path) ?? null;
    previous.set(event.path, content);
    if (isSame(before, content) && content !== null) continue;

    const commit = commitOf(store, event);
    const saysTheSame = (step: Step): boolean =>
      content === null
        ? step.kind === 'removed' || step.kind === 'revoked'
        : step.content !== null && step.changes.length > 0 && agreesWith(content, step.content);
    // Git cuts its times to whole seconds.
    const isBeforeFirstScan = found !== undefined && event.time + 1000 <= found.time;
    // A later return to the first words, as by a roll-back, is not what committed them.
    const couldLeadToIt = (step: Step): boolean =>
      !isAsFound(content) || step.time <= event.time + 1000;
    const witnessed = isBeforeFirstScan
      ? undefined
      : seen.find(
          (step) => step !== found && !step.commit && saysTheSame(step) && couldLeadToIt(step),
        );
    if (!witnessed) own.push(historyStep(event, before, commit, state));
    else Object.assign(witnessed, { commit, committedAt: event.time });
    // Nobody here wrote what git brought, so its commit's author is the best that is known.
    if (witnessed && !witnessed.origin && ['pull', 'switch'].includes(viaOf(witnessed) ?? ''))
      witnessed.actor = event.actor;
  }

  const isFoundInGit = own.some(({ content }) => isAsFound(content));
  const isCopyInGit = (step: Step): boolean =>
    step.kind === 'repeated' &&
    viaOf(step) === 'baseline' &&
    'place' in step.event &&
    previous.has(step.event.place.path);
  const steps = seen.filter((step) => (step === found ? !isFoundInGit : !isCopyInGit(step)));
  const lastCommitted = own.findLast(({ time }) => found && time <= found.time)?.content;
  if (found && lastCommitted) {
    const changes = changesBetween(lastCommitted, found.content, state.textField);
    Object.assign(found, {
      kind: 'changed',
      summary: found.summary.replace('wrote', 'changed'),
      changes,
    });
  }
  return interleave(steps, own);
}

function viaOf({ event }: Step): Via | undefined {
  return 'via' in event ? event.via : undefined;
}

function historyStep(
  event: History,
  before: Fields | null,
  commit: Commit | null,
  state: MemoryState,
): Step {
  const { id, time, actor, path, fields } = event;
  const content = event.isRemoved ? null : fields;
  const [kind, summary] =
    content === null
      ? ([
          'removed',
          commit ? `committed its removal from ${path}` : `removed it from ${path}`,
        ] as const)
      : before === null
        ? (['wrote', `committed it to ${path}`] as const)
        : (['changed', `committed a change to it in ${path}`] as const);
  return {
    id,
    kind,
    summary,
    time,
    actor,
    event,
    commit,
    content,
    committedAt: time,
    reason: null,
    isStruck: false,
    canRevokeAlone: false,
    changes: changesBetween(content === null ? fields : before, content, state.textField),
    after: afterOf(fields, content === null ? 'removed' : 'unreviewed', state),
  };
}

function commitOf(store: Store, { source }: History): Commit | null {
  const event = source === undefined ? undefined : eventById(store, source);
  return (event?.kind === 'source' && event.commit) || null;
}

/** Merges by time, keeping each list's own order, which a clock set back would upset. */
function interleave(seen: Step[], history: Step[]): Step[] {
  const merged: Step[] = [];
  let next = 0;
  for (const step of seen) {
    // A commit is older than a verdict on its text, even where it was made afterwards.
    const isDue = (other?: Step): boolean =>
      other !== undefined &&
      (other.time <= step.time || (merged.length === 0 && step.event.kind === 'verdict'));
    for (; isDue(history[next]); next += 1) merged.push(history[next] as Step);
    merged.push(step);
  }
  return [...merged, ...history.slice(next)];
}

export function stepView(step: Step): TimelineStep {
  const {
    event: _event,
    content: _content,
    committedAt: _committedAt,
    origin: _origin,
    time,
    ...shown
  } = step;
  return { ...shown, time: isoTime(time) };
}
