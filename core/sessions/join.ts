/** Joins what hooks and the proxy saw of a session with its transcript. The transcript's version wins. */
import type { Line } from './outline.ts';
import { isDelivered } from './projection.ts';
import { PROXIED, SIGHTED, type Compaction } from './records.ts';

export interface Joined {
  lines: Line[];
  /** The transcript's record for each sighting that it also has. */
  twins: Map<string, string>;
}

/** Hooks and transcripts share only a call's id. Anything else is known by its words, or its turn. */
function keysOf(line: Line): string[] {
  if (line.kind === 'compaction' && isOnlyProxied(line)) return [];
  if (line.kind === 'compaction' || line.kind === 'summary') return [line.kind];
  if (line.kind === 'result') return [`result ${line.callId}`];
  const words = `${line.kind} ${(line.text ?? '').slice(-400).replace(/\s+/g, '').slice(-100)}`;
  return line.kind === 'call'
    ? [`call ${line.callId} ${line.text}`, `call ${line.callId}`, words]
    : [words];
}

export function joinSightings(all: Line[]): Joined {
  const twins = new Map<string, string>();
  const withdrawn = new Set(
    all.flatMap((line) => (line.kind === 'withdrawal' && line.ids ? [line.id, ...line.ids] : [])),
  );
  const routeOf = ({ id }: Line): string =>
    [SIGHTED, PROXIED].find((route) => id.startsWith(route)) ?? '';
  const routes = Map.groupBy(
    withdrawn.size > 0 ? all.filter(({ id }) => !withdrawn.has(id)) : all,
    routeOf,
  );
  const lines = [SIGHTED, PROXIED].reduce(
    (known, route) => join(known, routes.get(route) ?? [], twins),
    routes.get('') ?? [],
  );
  return { lines, twins };
}

/** What the proxy alone can see: history that shrank without a summary, and what it added itself. */
function isOnlyProxied(line: Line): boolean {
  return (
    line.id.startsWith(PROXIED) &&
    (line.kind === 'load' || (line.kind === 'compaction' && line.trigger !== 'summary'))
  );
}

function join(recorded: Line[], sighted: Line[], twins: Joined['twins']): Line[] {
  sighted.sort((a, b) => a.time - b.time);
  if (sighted.length === 0 || recorded.length === 0)
    return sighted.length === 0 ? recorded : sighted;
  const places = placesIn(recorded);
  const kinds = new Set(recorded.map(({ kind }) => kind));
  const lastTime = recorded.reduce((latest, { time }) => Math.max(latest, time), 0);

  const after = new Map<number, Line[]>();
  let anchor = -1;
  for (const line of sighted) {
    const options = keysOf(line)
      .map((key) => places.get(key))
      .find(Boolean);
    // The same words can come twice, and so can a hook.
    const twin =
      options?.find((index) => index > anchor) ??
      (line.kind === 'compaction' || line.kind === 'summary' ? undefined : options?.at(-1));
    if (twin !== undefined) {
      twins.set(line.id, recorded[twin]?.id ?? '');
      anchor = Math.max(anchor, twin);
      continue;
    }
    // What the transcript passed over never reached the model, unless it records no such thing.
    const isAhead = line.time > lastTime;
    if (!isAhead && kinds.has(line.kind) && !isOnlyProxied(line)) continue;
    const place = isAhead ? recorded.length - 1 : anchor;
    after
      .getOrInsert(place, [])
      .push(line.kind === 'compaction' ? withIdsOfTwins(line, twins) : line);
  }
  return [
    ...(after.get(-1) ?? []),
    ...recorded.flatMap((line, index) => [line, ...(after.get(index) ?? [])]),
  ];
}

function placesIn(recorded: Line[]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (const [index, line] of recorded.entries()) {
    for (const key of keysOf(line)) {
      const own = places.get(key) ?? [];
      // A queued message gives way to its delivery in the outline, so only that can be a twin.
      const previous = recorded[own.at(-1) ?? -1];
      if (previous && !isDelivered(previous) && isDelivered(line)) own.pop();
      own.push(index);
      places.set(key, own);
    }
  }
  return places;
}

function withIdsOfTwins(line: Line & Compaction, twins: Joined['twins']): Line {
  const [dropped, cleared] = [line.dropped, line.cleared].map((ids) =>
    ids?.map((id) => twins.get(id) ?? id),
  );
  return { ...line, dropped, cleared };
}
