/** Records verdicts and their intents, writes the files, and records how that went. */
import { MemoscopeError } from '../../shared/errors.ts';
import type { FileEffect, Outcome } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { syncCheckout } from '../files/sync.ts';
import { causeOf } from '../files/text-file.ts';
import { commit } from '../ledger/commit.ts';
import type { Decision, FileEdit, Intent, LedgerEvent, Ruling, Verdict } from '../ledger/events.ts';
import { eventId, randomId } from '../ledger/ids.ts';
import type { Dismissal } from '../ledger/session-events.ts';
import { viewer } from '../memories/view.ts';
import { checkoutById } from '../projects/checkouts.ts';
import { contentIn } from '../purging/censor.ts';
import { refusePurged } from '../purging/purged.ts';
import { readSurvivor } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';
import type { FilePlan } from '../write-back/rewrite.ts';
import { replaceFile } from '../write-back/replace-file.ts';
import { summaryOfAction } from './actions.ts';

export interface Judgement {
  state: MemoryState;
  decision: Decision & Ruling;
  /** Other memories whose latest events the verdict follows. */
  after?: MemoryState[];
}

export interface Proposal {
  judgements: Judgement[];
  /** Verdicts on statements, which are no memories. */
  dismissals?: Pick<Dismissal, 'scope' | 'statements' | 'undoes'>[];
  /** For an action that changes files and gives no verdict, and the memories that it concerns. */
  edit?: Pick<FileEdit, 'scope' | 'summary' | 'undoes'>;
  about?: MemoryState[];
  plans?: FilePlan[];
  /** Reported along with the files that are written. */
  otherFiles?: FileEffect[];
  stillSaidIn?: MemoryState[];
  warning?: string;
}

export function dropsSecret({ plans = [] }: Proposal): boolean {
  return plans.some(({ write }) => write?.intent.splices.some(({ isLossy }) => isLossy));
}

/** For an action that would mean nothing without its files. */
export function refuseUnwritable({ plans = [] }: Proposal, done: string): void {
  const stuck = plans.find(
    ({ effect }) => effect.result === 'failed' || effect.result === 'skipped',
  );
  if (!stuck) return;
  const { path, cause } = stuck.effect;
  throw new MemoscopeError(
    'refused',
    `Nothing was ${done}: ${path} cannot be written, because ${cause}.`,
  );
}

/** For an action on chosen memories, which the person can choose again. */
export function refuseTurning({ plans = [] }: Proposal, instead: string): void {
  const turned = plans.find((plan) => plan.turned)?.turned;
  if (turned) throw new MemoscopeError('refused', `That would leave ${turned}. ${instead}`);
}

export function verdictOf({ state, decision, after = [] }: Judgement, action: string): Verdict {
  const all = [state, ...after];
  const time = Math.max(Date.now(), ...all.map(({ lastEventAt }) => lastEventAt));
  const supersedes = [...new Set(all.flatMap(({ heads }) => heads))];
  return {
    kind: 'verdict',
    id: eventId(time),
    scope: state.scope,
    time,
    memory: state.id,
    action,
    actor: { kind: 'person' },
    supersedes,
    ...decision,
  };
}

export async function carryOut(
  context: Context,
  proposal: Proposal,
  { dropSecret = false } = {},
): Promise<Outcome> {
  const { store } = context;
  const { edit, about = [] } = proposal;
  const { judgements, dismissals = [], plans = [], otherFiles = [], stillSaidIn = [] } = proposal;
  if (judgements.length + dismissals.length === 0 && !edit)
    return { action: null, summary: 'Nothing to change', memories: [], files: [], stillSaidIn: [] };
  if (dropsSecret(proposal) && !dropSecret) {
    throw new MemoscopeError(
      'secret',
      'This removes a secret from the file. Memoscope has no copy of it, so undo cannot put it back.',
    );
  }

  const [action, time] = [randomId(), Date.now()];
  const verdicts = judgements.map((judgement) => verdictOf(judgement, action));
  for (const verdict of verdicts) refusePurged(store, verdict.scope, contentIn(verdict) ?? {});
  const onStatements = dismissals.map((dismissal): Dismissal => ({
    kind: 'dismissal',
    id: eventId(time),
    time,
    action,
    ...dismissal,
  }));
  const edits: FileEdit[] = edit
    ? [{ kind: 'edit', id: eventId(time), time, action, ...edit }]
    : [];
  const files = await writeFiles(context, plans, action, [...verdicts, ...onStatements, ...edits]);

  const view = viewer(context);
  const now = (states: MemoryState[]): Outcome['memories'] => {
    const survivors = states.flatMap(({ id }) => readSurvivor(store, id) ?? []);
    return Array.from(new Map(survivors.map((state) => [state.id, state])).values(), view);
  };
  return {
    action,
    summary: summaryOfAction(store, action),
    memories: now([...judgements.map(({ state }) => state), ...about]),
    files: [...files, ...otherFiles],
    stillSaidIn: now(stillSaidIn),
    warning: warningOf(proposal),
  };
}

function warningOf({ warning, plans = [] }: Proposal): string | undefined {
  const turnings = plans.map(({ turned }) => turned && `That leaves ${turned}.`);
  return [warning, ...turnings].filter(Boolean).join(' ') || undefined;
}

/** Records the events with an intent for each file, writes the files, and reads them back. */
export async function writeFiles(
  context: Context,
  plans: FilePlan[],
  action: string,
  events: LedgerEvent[],
): Promise<FileEffect[]> {
  const { store } = context;
  const time = Date.now();
  const writes = plans.flatMap(({ write, effect, needs = [] }) => {
    if (!write) return [];
    const scope = checkoutById(store, write.intent.checkout)?.project ?? '';
    const intent: Intent = {
      kind: 'intent',
      id: eventId(time),
      scope,
      time,
      action,
      ...write.intent,
    };
    return { write, effect, intent, needs };
  });
  await commit(store, [...events, ...writes.map(({ intent }) => intent)]);

  const finished = new Map<string, boolean>();
  for (const { write, effect, intent, needs } of writes) {
    try {
      if (needs.some((other) => other.effect.result === 'failed'))
        throw new Error('its text could not be saved in the new place');
      replaceFile(effect.absolutePath, write);
    } catch (error) {
      Object.assign(effect, { result: 'failed', cause: causeOf(error), hunks: [] });
    }
    finished.set(intent.id, effect.result !== 'failed');
  }
  for (const checkout of new Set(writes.map(({ intent }) => intent.checkout))) {
    await syncCheckout(context, checkout, { finished });
  }
  return plans.map(({ effect }) => effect);
}
