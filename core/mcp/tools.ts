/** What each MCP tool does. None gives a verdict. */
import { MemoscopeError } from '../../shared/errors.ts';
import { actorLabel, PERSONAL } from '../../shared/model.ts';
import { excerpt } from '../../shared/text.ts';
import type { Context } from '../context.ts';
import { isWrittenHere, scopesOf, servedWhere } from '../memories/filter.ts';
import { select, selectLatest } from '../memories/list.ts';
import { resolveMemory } from '../memories/resolve.ts';
import type { Step } from '../memories/timeline.ts';
import { servedVersion } from '../memories/view.ts';
import { asText } from '../recall/text.ts';
import { versionOf } from '../state/fields.ts';
import { readSurvivor } from '../state/read.ts';
import { statusOf, type MemoryState } from '../state/state.ts';
import type { Arguments } from './definitions.ts';
import { briefOf, type Answer } from './answer.ts';

const RESULTS = 10;
const STEPS = 10;
/** `get` has the rest. */
const RECALLED_LENGTH = 1000;
const ANSWER_LENGTH = 25_000;

export async function recall(
  context: Context,
  { query, limit = RESULTS, type }: Arguments<'recall'>,
): Promise<Answer> {
  const { store } = context;
  const input = { search: query, type, limit, scopes: scopesOf(context), isCounted: false };
  let states = store.read(() =>
    query.trim() === '' ? selectLatest(context, input) : select(context, input).states,
  );
  // A question has words that its answer lacks.
  if (states.length === 0 && /\S\s+\S|[^ -~]{3}/.test(query)) {
    const { relevantTo } = await import('../recall/relevant.ts');
    states = relevantTo(context, query, { isAsked: true })
      .filter((state) => !type || state.type === type)
      .slice(0, limit);
  }
  const served = servedVersion(context);
  const length = Math.min(RECALLED_LENGTH, Math.floor(ANSWER_LENGTH / states.length));
  const memories = states.map((state) => briefOf(store, state, served(state), length));
  return { value: { memories }, delivered: memories };
}

/** A memory of another project does not exist for this caller. */
export function memoryInReach(context: Context, id: string): MemoryState {
  const state = resolveMemory(context.store, id);
  if (scopesOf(context).includes(state.scope)) return state;
  throw new MemoscopeError('not-found', `No memory has the id "${id}".`);
}

function isServedTo(context: Context, { id }: MemoryState): boolean {
  const { sql, values } = servedWhere(context);
  return (
    context.store.value(`SELECT 1 FROM memories WHERE id = ? AND ${sql}`, id, ...values) !==
    undefined
  );
}

/** Neither a held write, nor anything of another project that the person has not approved. */
function mayTell(
  context: Context,
  state: MemoryState,
  { kind, isStruck, event, content }: Step,
): boolean {
  if (kind === 'held' || isStruck) return false;
  if (event.kind === 'relation') {
    const other = readSurvivor(context.store, event.to);
    return other !== undefined && isServedTo(context, other);
  }
  return isWrittenHere(context, event) || state.approvedVersions.includes(versionOf(content ?? {}));
}

function isSaidHere(context: Context, session: string): boolean {
  const scope = context.store.value<string>('SELECT scope FROM sessions WHERE id = ?', session);
  return scope === scopesOf(context)[0];
}

export async function get(context: Context, { id }: Arguments<'get'>): Promise<Answer> {
  const { store } = context;
  const { timelineOf, chainOf, relationsOf } = await import('./details.ts');
  return store.read(() => {
    const state = memoryInReach(context, id);
    if (!isServedTo(context, state)) {
      const status = statusOf(state);
      const note =
        status === 'revoked'
          ? 'The user revoked it. Do not rely on it.'
          : 'It is not given to agents here.';
      return {
        value: { id: state.id, status, note, reason: state.reason && asText(state.reason) },
      };
    }
    const served = servedVersion(context);
    const version = served(state);
    const memory = briefOf(store, state, version);
    // A version that the project keeps from its agents is not served either.
    const steps = version.isVouchedOnly
      ? []
      : timelineOf(store, state).filter((step) => mayTell(context, state, step));
    const timeline = steps.slice(-STEPS).map(({ time, actor, summary, changes }) => ({
      time: new Date(time).toISOString(),
      event: asText(`${actor.kind === 'person' ? 'The user' : actorLabel(actor)} ${summary}`),
      set:
        changes.length > 0
          ? changes.map(({ field, after }) => asText(excerpt(`${field}: ${after ?? ''}`, 300)))
          : undefined,
    }));
    const provenance = chainOf(store, steps, state)
      .filter(({ kind }) => kind !== 'write' && kind !== 'verdict')
      .filter(({ jump }) => state.scope !== PERSONAL || !jump || isSaidHere(context, jump.session))
      .map(({ actor, summary, text }) =>
        asText(`${actor === 'You' ? 'The user' : actor} ${summary}: ${excerpt(text, 300)}`),
      );
    const relations = relationsOf(store, state)
      .filter(({ other }) => isServedTo(context, other))
      .map(({ label, direction, other }) => ({
        label: asText(label),
        direction,
        memory: briefOf(store, other, served(other), 200),
      }));
    return { value: { ...memory, relations, timeline, provenance }, delivered: [memory] };
  });
}

export async function retract(context: Context, { id }: Arguments<'retract'>): Promise<Answer> {
  const { retract: takeBack } = await import('../memories/retract.ts');
  const state = context.store.write(() => takeBack(context, memoryInReach(context, id)));
  const stands = isServedTo(context, state)
    ? briefOf(context.store, state, servedVersion(context)(state))
    : null;
  return { value: { retracted: state.id, stands }, hasWritten: true };
}

export async function history(
  context: Context,
  { query, limit = RESULTS }: Arguments<'history'>,
): Promise<Answer> {
  const [{ catchUp }, { history: search }] = await Promise.all([
    import('../hooks/catch-up.ts'),
    import('../sessions/history.ts'),
  ]);
  await catchUp(context);
  const matches = await search(context, {
    search: query,
    limit,
    scopes: scopesOf(context).slice(0, 1),
  });
  const messages = matches.map(({ session, speaker, time, text }) => ({
    session,
    from: speaker === 'person' ? 'user' : 'agent',
    time,
    text: asText(text),
  }));
  return { value: { messages } };
}
