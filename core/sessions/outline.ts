/** A whole session in order, without its bulk: who said what, and what became of it. */
import type { Store } from '../ledger/store.ts';
import { joinSightings, type Joined } from './join.ts';
import { passagesOf, recordsAt } from './passage.ts';
import { isDelivered } from './projection.ts';
import { sessionById, type Session } from './read.ts';
import type { Prompt, SessionRecord } from './records.ts';

/** A record without the text of its edit or output, which its passage has. */
export type Line = SessionRecord & { session: string; seq: number };

export interface Outline {
  lines: Line[];
  /** How many of the lines a fork has from the session that it was made from. */
  inherited: number;
  /** On a branch that was cancelled or rewound. */
  abandoned: Set<Line>;
  twins: Joined['twins'];
}

interface Loaded {
  seq: number;
  passages: number;
  lines: Line[];
  outline?: Outline;
}

const SESSIONS_KEPT = 3;
/** A queued message is delivered within a few prompts, or else on its own. */
const QUEUE_LENGTH = 20;
const loadedByStore = new WeakMap<Store, Map<string, Loaded>>();

export function outlineOf(store: Store, session: Session, seen = new Set<string>()): Outline {
  const loaded = load(store, session.id);
  const isFork = session.forkOf !== null || session.opensWith !== null;
  // What a fork continues may be copied later, so its outline is not kept.
  if (isFork || !loaded.outline) loaded.outline = outlineFrom(store, session, loaded.lines, seen);
  return loaded.outline;
}

export function outlineFrom(
  store: Store,
  session: Session,
  own: Line[],
  seen = new Set<string>(),
): Outline {
  const base = seen.has(session.id) ? undefined : baseOf(store, session);
  const { lines: joined, twins } = joinSightings(own);
  if (!base) return { ...settle([], joined), twins };

  const first = joined.find(isDelivered);
  const { lines } = outlineOf(store, base, seen.add(session.id));
  const shared = lines.findIndex(({ id }) => id === first?.id);
  const end = shared >= 0 ? shared : lines.findIndex(({ time }) => time > session.startedAt);
  return { ...settle(end < 0 ? lines : lines.slice(0, end), joined), twins };
}

/** The session that a fork continues, if the store has it. */
export function baseOf(store: Store, { forkOf, opensWith }: Session): Session | undefined {
  const owner =
    opensWith === null
      ? undefined
      : store.value<string>(
          `SELECT id FROM compactions JOIN sessions ON id = session
           WHERE record = ? AND opens_with IS NOT record ORDER BY started_at, id`,
          opensWith,
        );
  return sessionById(store, forkOf ?? owner ?? null);
}

/** Unpacks only the passages that have come since the last time. */
function load(store: Store, session: string): Loaded {
  const sessions = loadedByStore.getOrInsertComputed(store, () => new Map<string, Loaded>());
  const cached = sessions.get(session);
  // A purge takes passages away.
  const sql = 'SELECT count(*) FROM passages WHERE session = ? AND seq <= ?';
  const isIntact = cached && store.value(sql, session, cached.seq) === cached.passages;
  const loaded = isIntact ? cached : { seq: 0, passages: 0, lines: [] };
  sessions.delete(session);
  sessions.set(session, loaded);
  for (const old of [...sessions.keys()].slice(0, -SESSIONS_KEPT)) sessions.delete(old);

  for (const seq of passagesOf(store, session, loaded.seq)) {
    for (const line of linesAt(store, session, seq)) loaded.lines.push(line);
    loaded.passages += 1;
    Object.assign(loaded, { seq: Math.max(seq, loaded.seq), outline: undefined });
  }
  return loaded;
}

export function linesAt(store: Store, session: string, seq: number): Line[] {
  return recordsAt(store, seq).map((record) => {
    const line = { ...record, session, seq };
    if (line.kind === 'call') line.added = line.removed = undefined;
    if (line.kind === 'result') line.text = '';
    return line;
  });
}

/** Drops what was recorded twice or taken back, and finds the dead branches. */
function settle(inherited: Line[], own: Line[]): Omit<Outline, 'twins'> {
  const ids = new Set<string>();
  const all = [...inherited, ...own].filter(({ id }) => ids.size < ids.add(id).size);
  const dropped = new Set<Line>();
  const abandoned = new Set<Line>();
  const siblings = new Map<string, number>();
  const turns: number[] = [];
  let queue: (Line & Prompt)[] = [];

  const abandon = (from: number, to: number): void => {
    for (const line of all.slice(from, to))
      if (line.kind !== 'compaction' && line.kind !== 'summary') abandoned.add(line);
    while ((turns.at(-1) ?? -1) >= from) turns.pop();
  };
  const dequeue = (text: string): void => {
    for (const queued of queue) if (text.includes(queued.text)) dropped.add(queued);
    queue = queue.filter((queued) => !dropped.has(queued)).slice(-QUEUE_LENGTH);
  };

  for (const [index, line] of all.entries()) {
    if (line.kind === 'withdrawal') {
      dropped.add(line);
      dequeue(line.text ?? '');
      if (line.turns) abandon(turns.at(-line.turns) ?? 0, index);
    }
    if (line.kind !== 'prompt' || line.form === 'answer') continue;
    dequeue(line.text);
    if (line.form === 'queued') {
      queue.push(line);
      continue;
    }
    if (line.parent !== undefined) {
      const sibling = siblings.get(line.parent);
      if (sibling !== undefined) abandon(sibling, index);
      siblings.set(line.parent, index);
    }
    turns.push(index);
  }
  const lines = all.filter((line) => !dropped.has(line));
  return { lines, abandoned, inherited: inherited.filter((line) => !dropped.has(line)).length };
}
