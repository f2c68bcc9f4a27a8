/** Sessions and their transcripts in the words of the contract. */
import type { Input, Outputs } from '../../shared/api.ts';
import type { Compaction, SessionDetail, SessionRow, Trigger } from '../../shared/session-views.ts';
import { plural } from '../../shared/text.ts';
import { isoTime } from '../../shared/time.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { scopeOf } from '../projects/checkouts.ts';
import { accountOf } from '../receipts/account.ts';
import { compactionIndexes, summaryStateAt, type Boundary } from '../receipts/boundaries.ts';
import { pendingIn } from '../receipts/pending.ts';
import { baseOf, type Line, type Outline } from './outline.ts';
import {
  findSessions,
  inScopes,
  isLive,
  IS_COUNTED,
  IS_LIVE,
  IS_SHOWN,
  nameOf,
  resolveSession,
  sessionById,
  type Session,
} from './read.ts';
import { MCP_HARNESS } from './records.ts';

const USAGE_POINTS = 300;
const SUBAGENTS_SHOWN = 200;

const CAVEATS: Record<Compaction['summary'], string | null> = {
  readable: null,
  encrypted: 'The summary is encrypted. Only what was carried over word for word could be checked.',
  unavailable:
    'The summary is not in the transcript. Only what was carried over word for word could be checked.',
  none: 'The harness wrote no summary.',
};
const EXPLANATIONS: Partial<Record<Trigger, string>> = {
  window: 'The client left out older messages, and wrote no summary.',
  cleared: 'The client cleared old tool output. All messages were still sent.',
  budget:
    'Memoscope replaced old tool output with stubs that the agent can expand. All messages were still sent.',
};
/** Such a session may have compacted unseen, so it is listed with those that did. */
const HAS_A_PROBLEM =
  'id IN (SELECT session FROM transcripts WHERE error IS NOT NULL OR unknown + unreadable >= max(1, records))';

export function sessions({ store }: Context, input: Input<'sessions'>): Outputs['sessions'] {
  const { offset = 0, limit = -1 } = input;
  const [inScope, ...parameters] = inScopes(input.scopes);
  const others = input.isCompacted
    ? `${HAS_A_PROBLEM} OR (parent IS NULL AND ${IS_LIVE})`
    : 'parent IS NULL';
  const where = `${inScope} AND harness <> '${MCP_HARNESS}' AND (id IN (SELECT session FROM compactions) OR ${others})`;
  return store.read(() => ({
    rows: findSessions(
      store,
      `${where} ORDER BY last_at DESC LIMIT ? OFFSET ?`,
      ...parameters,
      limit,
      offset,
    ).map((each) => rowOf(store, each)),
    total:
      store.value<number>(
        `SELECT count(*) FROM sessions WHERE ${IS_SHOWN} AND ${where}`,
        ...parameters,
      ) ?? 0,
  }));
}

function readingOf(
  store: Store,
  { id }: Session,
): { unreadable: number; unknown: number; error: string | null } {
  const sql =
    'SELECT total(unreadable) AS unreadable, total(unknown) AS unknown, max(error) AS error FROM transcripts WHERE session = ?';
  return store.get(sql, id) ?? { unreadable: 0, unknown: 0, error: null };
}

export function problemOf(store: Store, session: Session): string | null {
  const { unreadable, unknown, error } = readingOf(store, session);
  const skipped = unreadable + unknown;
  if (session.excerpt !== null)
    return 'It came in an archive that had only the parts that memories and receipts cite.';
  if (error !== null) return `Its transcript could not be read to the end: ${error}`;
  if (skipped === 0) return null;
  return skipped >= session.records
    ? 'Its transcript is in a format that Memoscope does not understand, so what was lost is unknown.'
    : `${plural(skipped, 'line')} of its transcript could not be read, so something may be missing here.`;
}

function rowOf(store: Store, session: Session): SessionRow {
  const { unreadable, unknown } = readingOf(store, session);
  const parent = sessionById(store, session.parent);
  const compactions =
    store.value<number>(
      `SELECT count(*) FROM compactions WHERE session = ? AND ${IS_COUNTED}`,
      session.id,
    ) ?? 0;
  return {
    ...nameOf(session),
    scope: scopeOf(store, session.scope),
    parent: parent ? nameOf(parent) : null,
    startedAt: isoTime(session.startedAt),
    lastAt: isoTime(session.lastAt),
    isLive: isLive(session),
    compactionCount:
      compactions - Number(session.opensWith !== null && baseOf(store, session) !== undefined),
    pendingCount: pendingIn(store, session),
    skippedLines: unreadable + unknown,
    problem: problemOf(store, session),
  };
}

export function session({ store }: Context, { id }: Input<'session'>): SessionDetail {
  return store.read(() => {
    const found = resolveSession(store, id);
    const account = accountOf(store, found);
    const { outline } = account;
    const subagents = findSessions(
      store,
      `parent = ? ORDER BY started_at LIMIT ${SUBAGENTS_SHOWN}`,
      found.id,
    );
    return {
      ...rowOf(store, found),
      compactions: compactionIndexes(outline).map((index, position) =>
        compactionView(outline, {
          index,
          number: position + 1,
          summary: summaryStateAt(outline.lines, index),
        }),
      ),
      usage: usageOf(outline),
      contextWindow: found.contextWindow,
      counts: {
        user: account.items('user').length,
        agent: account.items('agent').length,
        tool: account.items('tool').length,
      },
      subagents: subagents.map((each) => rowOf(store, each)),
    };
  });
}

export function compactionView(
  { lines }: Outline,
  { index, number, summary }: Pick<Boundary, 'index' | 'number' | 'summary'>,
): Compaction {
  const line = lines[index] as Boundary['line'];
  const hasTokens = ({ tokens }: Line): boolean => Boolean(tokens);
  const earlier = lines.slice(Math.max(0, index - 200), index);
  const isOrphan =
    index <= 200 &&
    line.dropped === undefined &&
    !earlier.some(
      ({ kind }) => kind === 'reply' || kind === 'call' || kind === 'task' || kind === 'summary',
    ) &&
    !earlier.some((each) => each.kind === 'prompt' && each.form !== 'queued');
  return {
    number,
    record: line.id,
    time: isoTime(line.time),
    trigger: line.trigger ?? null,
    tokensBefore: line.tokensBefore ?? earlier.findLast(hasTokens)?.tokens ?? null,
    tokensAfter:
      lines.slice(index + 1, index + 50).find(hasTokens)?.tokens ?? line.tokensAfter ?? null,
    summary,
    caveat: isOrphan
      ? 'What came before it is not in this transcript, so it could not be checked.'
      : (summary === 'none' && EXPLANATIONS[line.trigger ?? 'auto']) || CAVEATS[summary],
  };
}

/** Thinned evenly, but for the points on either side of a compaction. */
function usageOf(outline: Outline): SessionDetail['usage'] {
  const boundaries = new Set(compactionIndexes(outline));
  const points: { time: number; tokens: number; after: number }[] = [];
  let after = 0;
  for (const [index, { time, tokens }] of outline.lines.entries()) {
    if (boundaries.has(index)) after += 1;
    else if (tokens && index >= outline.inherited) points.push({ time, tokens, after });
  }
  const step = Math.ceil(points.length / (USAGE_POINTS / 2));
  const isEdge = (index: number): boolean => points[index - 1]?.after !== points[index + 1]?.after;
  return points
    .filter((_, index) => index % step === 0 || isEdge(index))
    .slice(-USAGE_POINTS)
    .map((point) => ({ ...point, time: isoTime(point.time) }));
}
