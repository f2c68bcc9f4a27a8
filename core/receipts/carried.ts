/** Which earlier lines the model is still sent after a compaction. */
import type { Line } from '../sessions/outline.ts';
import { messageIdOf, type Compaction } from '../sessions/records.ts';

export interface Carried {
  lines: Set<Line>;
  /** The calls among them that have lost their output, now or before. */
  cleared: Set<Line>;
}

/** How far a session's lines have been followed, and what was being sent there, by id. */
interface Walk {
  next: number;
  sent: Map<string, Line>;
  cleared: Set<Line>;
}

/** A window makes a compaction of every turn, so each goes on from the one before. */
const walks = new WeakMap<Line[], Walk>();

export function carriedAt(lines: Line[], index: number): Carried {
  if (!(lines[index] as Compaction).dropped)
    return { lines: new Set(namedAt(lines, index)), cleared: new Set() };
  const known = walks.get(lines);
  const walk = known && known.next <= index ? known : startOfWalk(lines, index);
  walks.set(lines, walk);
  for (; walk.next <= index; walk.next += 1) step(walk, lines, walk.next);
  return { lines: new Set(walk.sent.values()), cleared: new Set(walk.cleared) };
}

/** A harness's own compaction settles all that came before it. */
function startOfWalk(lines: Line[], index: number): Walk {
  const last = lines.findLastIndex(
    (line, at) => at < index && line.kind === 'compaction' && !line.dropped,
  );
  return { next: Math.max(0, last), sent: new Map(), cleared: new Set() };
}

function step(walk: Walk, lines: Line[], index: number): void {
  const line = lines[index] as Line;
  if (line.kind !== 'compaction') return void walk.sent.set(line.id, line);
  if (!line.dropped) walk.sent = new Map(namedAt(lines, index).map((each) => [each.id, each]));
  for (const id of line.cleared ?? []) {
    const call = walk.sent.get(id);
    if (call) walk.cleared.add(call);
  }
  for (const id of line.dropped ?? []) {
    walk.cleared.delete(walk.sent.get(id) as Line);
    walk.sent.delete(id);
  }
}

/** A harness names what it carries, where the proxy names what went. */
function namedAt(lines: Line[], end: number): Line[] {
  const { carried, carriedFrom, keepsPrompts } = lines[end] as Compaction;
  const earlier = lines.slice(0, end);
  const ids = new Set(carried);
  const from =
    carriedFrom === undefined ? -1 : earlier.findIndex((line) => messageIdOf(line) === carriedFrom);
  return earlier.filter(
    (line, index) =>
      ids.has(messageIdOf(line)) ||
      // A tail that reaches back over an earlier compaction does not bring its summary along.
      (from >= 0 && index >= from && line.kind !== 'summary' && line.kind !== 'compaction') ||
      (keepsPrompts && line.kind === 'prompt' && line.form !== 'answer'),
  );
}
