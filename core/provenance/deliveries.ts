/** The sessions that received a memory as it reads now. */
import { PERSONAL } from '../../shared/model.ts';
import type { Delivery } from '../../shared/session-views.ts';
import { isoTime } from '../../shared/time.ts';
import type { Store } from '../ledger/store.ts';
import { findSessions, nameOf, sessionById } from '../sessions/read.ts';
import { MCP_HARNESS } from '../sessions/records.ts';
import { tracesOf, type Trace } from '../sessions/traces.ts';
import { textOf } from '../state/fields.ts';
import { lastChange, type MemoryState } from '../state/state.ts';
import { fileNameOf } from '../text/paths.ts';
import { unitsOf } from '../text/similarity.ts';
import { loadedAtStart } from './load-rules.ts';

const SHOWN = 50;
const SAME_CALL_MS = 3000;

export function deliveriesOf(store: Store, state: MemoryState): Delivery[] {
  if (store.value('SELECT 1 FROM sessions') === undefined) return [];
  const known = recorded(store, state);
  const isNews = ({ session }: Delivery): boolean =>
    !known.some((other) => other.session.id === session.id);
  return [...known, ...inferred(store, state).filter(isNews)]
    .sort((a, b) => Date.parse(b.time) - Date.parse(a.time))
    .slice(0, SHOWN);
}

function recorded(store: Store, state: MemoryState): Delivery[] {
  // Tools show a file line by line, and `grep` only the line that matched.
  const [line = ''] = textOf(state.fields)
    .split('\n')
    .sort((a, b) => b.length - a.length);
  const names = Object.values(state.placements).map(({ path }) => fileNameOf(path));
  const isTelling = unitsOf(line).length >= 3;
  const isDelivery = ({ way, path, scope }: Trace): boolean =>
    (scope === state.scope || state.scope === PERSONAL) &&
    (way === 'load'
      ? isTelling || names.some((name) => path?.endsWith(name))
      : isTelling && way !== 'edit' && way !== 'shell' && way !== 'mcp');
  // A hook or a recall names the memory, however little it says.
  const named = tracesOf(store, state.id.slice(0, 8)).filter(
    ({ way, time }) => way === 'hook' && time >= lastChange(state).time,
  );
  const traces = [...tracesOf(store, line).filter(isDelivery), ...named].sort(
    (a, b) => b.time - a.time,
  );
  // The first of each way in each session.
  const firsts = new Map(traces.map((trace) => [trace.session + trace.way, trace]));
  return [...firsts.values()].slice(0, SHOWN).flatMap((trace) => {
    const session = sessionById(store, trace.session);
    const isRecall = session?.harness === MCP_HARNESS;
    // The session's own record of a recall says more than the server's.
    const isToldTwice =
      isRecall &&
      traces.some(
        ({ way, time }) => way === 'tool-output' && Math.abs(time - trace.time) < SAME_CALL_MS,
      );
    if (!session || isToldTwice) return [];
    const jump = isRecall ? null : { session: trace.session, record: trace.record };
    return {
      session: nameOf(session),
      time: isoTime(trace.time),
      how: isRecall ? 'recalled' : howOf(trace),
      isInferred: false,
      jump,
    };
  });
}

function howOf({ way, path }: Trace): string {
  if (way === 'load') return `loaded from ${path?.split(/[/\\]/).at(-1)}`;
  return way === 'hook'
    ? 'given by a hook'
    : way === 'shell-output'
      ? 'read with a shell command'
      : 'read with a tool';
}

function inferred(store: Store, state: MemoryState): Delivery[] {
  const sessions = findSessions(
    store,
    `NOT has_loads AND parent IS NULL AND records > 0 AND started_at > ? AND ? IN (scope, '${PERSONAL}') AND id <> ?
     ORDER BY last_at DESC LIMIT ${SHOWN}`,
    lastChange(state).time,
    state.scope,
    state.origins?.[state.changedAt]?.session ?? '',
  );
  return [...Map.groupBy(sessions, ({ harness }) => harness)].flatMap(([harness, own]) => {
    const path = loadedAtStart(store, state, { harness });
    return (path === undefined ? [] : own).map((session) => ({
      session: nameOf(session),
      time: isoTime(session.startedAt),
      how: `loaded from ${path}`,
      isInferred: true,
      jump: null,
    }));
  });
}
