/** Finds the edit, shell command or MCP call that wrote an observation. It never guesses from time alone. */
import { PERSONAL, type Fields } from '../../shared/model.ts';
import { fileById, fileId } from '../files/records.ts';
import type { Observation } from '../ledger/events.ts';
import type { Store } from '../ledger/store.ts';
import { flatten } from '../receipts/reference.ts';
import { checkoutById } from '../projects/checkouts.ts';
import { recordAt, recordsAt } from '../sessions/passage.ts';
import type { Call } from '../sessions/records.ts';
import { IS_WRITE, TRACES, tracesOf, withoutMarkup, type Trace } from '../sessions/traces.ts';
import { textOf } from '../state/fields.ts';
import { fileNameOf } from '../text/paths.ts';
import { unitsOf } from '../text/similarity.ts';
import { spacedOut } from '../text/words.ts';
import {
  canFailAfterWriting,
  mayWriteTo,
  onlyQuotes,
  overwrites,
  substitutionIn,
} from './shell-writes.ts';

export interface Change {
  observation: Observation;
  previous?: Observation;
  /** When git first had this text, or infinity. */
  committedAt: number;
}

export interface Writer extends Trace {
  call: Call;
}

/** A record can be stamped a little after its effect. */
export const SLACK_MS = 60_000;
/** How long a call that names no file may take to reach the store. */
const STORE_WRITE_MS = 10 * 60_000;

function words(text: string): string {
  return flatten(spacedOut(withoutMarkup(text)));
}

/** The longest line that the change brought. */
export function newLineOf({ observation, previous }: Change): string {
  const linesOf = (fields: Fields): string[] =>
    Object.values(fields).flatMap((value) => value.split('\n'));
  const longest = (lines: string[]): string | undefined =>
    lines.sort((a, b) => b.length - a.length)[0];
  const old = new Set(linesOf(previous?.fields ?? {}));
  const isNew = (line: string): boolean => line.trim() !== '' && !old.has(line);
  const lines = textOf(observation.fields).split('\n');
  return (
    longest(lines.filter(isNew)) ??
    longest(linesOf(observation.fields).filter(isNew)) ??
    longest(lines) ??
    ''
  );
}

export function writerFinder(store: Store): (change: Change) => Writer | undefined {
  const withCall = (trace: Trace): Writer[] => {
    const call = recordAt(store, trace.seq, trace.record);
    return call?.kind === 'call' ? [{ ...trace, call }] : [];
  };

  return (change) => {
    const { observation, previous } = change;
    const line = newLineOf(change);
    const callId = observation.kind === 'write' ? observation.call?.id : undefined;
    const traces = tracesOf(store, line);
    const byId =
      callId === undefined
        ? undefined
        : traces
            .values()
            .filter(({ way }) => way === 'mcp')
            .flatMap(withCall)
            .find(({ call }) => call.callId === callId);
    if (byId) return byId;
    const isPossible = (trace: Trace): boolean =>
      isInTime(trace, change) && isAimedAt(store, trace, observation);
    const isNewIn = ({ call, time, way }: Writer): boolean => {
      if (observation.kind === 'write' && observation.call)
        return way === 'mcp' && call.tool.endsWith('remember');
      if (way !== 'edit') {
        if (unitsOf(line).length < 3 || !mayHaveWritten(store, call, observation)) return false;
        if (way !== 'shell' || !overwrites(call.text)) return true;
      }
      if (call.removed) return !words(call.removed).includes(words(line));
      // A file that is written whole repeats all that it already had.
      const wasThere = traces.some(
        (other) =>
          other.time < time &&
          other.scope === observation.scope &&
          (other.way === 'load' ||
            other.way.endsWith('output') ||
            (other.way === 'edit' && isPossible(other))),
      );
      return !wasThere && change.committedAt > time - SLACK_MS;
    };
    const writers = traces.values().filter(isPossible).flatMap(withCall).filter(isNewIn);
    const isEffective = (writer: Writer): boolean => !hasFailed(store, writer);
    return (
      writers.find(isEffective) ??
      (previous &&
        editsBetween(store, previous.time, observation.time)
          .values()
          .filter(isPossible)
          .flatMap(withCall)
          .filter(({ way, call }) => way === 'edit' || mayHaveWritten(store, call, observation))
          .find((writer) => isPartOf(writer.call, previous, observation) && isEffective(writer)))
    );
  };
}

function isInTime({ time, way }: Trace, { observation, previous }: Change): boolean {
  const since =
    observation.kind === 'write'
      ? observation.time - STORE_WRITE_MS
      : (previous?.time ?? 0) - STORE_WRITE_MS;
  // A first scan knows only the file's time, and some transcripts know only their own.
  const isFound = observation.kind === 'entry' && observation.via === 'baseline' && way === 'edit';
  return time >= since && (isFound || time <= observation.time + SLACK_MS);
}

function isAimedAt(store: Store, { way, path, scope }: Trace, observation: Observation): boolean {
  const isInScope = scope === observation.scope || observation.scope === PERSONAL;
  if (way !== 'edit') return isInScope && (way === 'shell' || way === 'mcp');
  if (observation.kind === 'write' || path === null) return false;
  const { place } = observation;
  const edited = `/${path.replaceAll('\\', '/')}`;
  const file = fileById(store, fileId(place.checkout, place.path));
  const names = [place.path.replace(/^[a-z-]+:/, ''), ...(file?.links ?? [])];
  return (
    path === file?.realPath || (isInScope && names.some((name) => edited.endsWith(`/${name}`)))
  );
}

function mayHaveWritten(store: Store, call: Call, observation: Observation): boolean {
  const { action, text, added = '', tool } = call;
  if (action === 'shell' && onlyQuotes(text)) return false;
  if (observation.kind === 'write')
    return action === 'shell' ? !/>>? *\S+\.md/.test(text) : /memoscope/i.test(tool);
  const { path, checkout } = observation.place;
  if (action !== 'shell') return `${tool} ${added}`.includes(fileNameOf(path));
  const root = checkoutById(store, checkout)?.root;
  return mayWriteTo(text, path, Object.values(observation.fields).join(' '), root);
}

function editsBetween(store: Store, from: number, to: number): Trace[] {
  return store.all<Trace>(
    `${TRACES} WHERE ${IS_WRITE} AND time BETWEEN ? AND ? ORDER BY time DESC LIMIT 200`,
    from - SLACK_MS,
    to + SLACK_MS,
  );
}

/** An edit of a few words: "3 times" to "5 times". */
function isPartOf(call: Call, before: Observation, after: Observation): boolean {
  const { added = '', removed } = (call.action === 'shell' && substitutionIn(call.text)) || call;
  const [old, now] = [before, after].map(({ fields }) => Object.values(fields).join('\n')) as [
    string,
    string,
  ];
  return (
    Boolean(removed) &&
    old.includes(removed ?? '') &&
    now.includes(added) &&
    (!now.includes(removed ?? '') || !old.includes(added))
  );
}

/** What the call's result said, if that was an error. */
export function failureOfCall(store: Store, { call, session, seq }: Writer): string | undefined {
  const next = store.column<number>(
    'SELECT seq FROM passages WHERE session = ? AND seq >= ? ORDER BY seq LIMIT 4',
    session,
    seq,
  );
  const result = next
    .values()
    .flatMap((each) => recordsAt(store, each))
    .find((record) => record.kind === 'result' && record.callId === call.callId);
  return result?.kind === 'result' && result.isError ? result.text : undefined;
}

/** A command can write its line and fail later on. One that was refused never ran. */
function hasFailed(store: Store, writer: Writer): boolean {
  const failure = failureOfCall(store, writer);
  if (failure === undefined) return false;
  const { action, text } = writer.call;
  const hasRun = action === 'shell' && /^Exit code|exited with/im.test(failure);
  return !hasRun || !canFailAfterWriting(text, failure);
}
