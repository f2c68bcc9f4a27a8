/** Receipts in the words of the contract. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import {
  ITEM_KINDS,
  type CompactionReceipt,
  type Finding,
  type ItemKind,
  type Receipt,
  type Statement,
  type StatementDetail,
  type Span,
} from '../../shared/session-views.ts';
import { withCommas } from '../../shared/text.ts';
import { isoTime } from '../../shared/time.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { LIMITS } from '../limits.ts';
import { scopeOf } from '../projects/checkouts.ts';
import { findSessions, inScopes, nameOf, resolveSession, type Session } from '../sessions/read.ts';
import { messageIdOf, type Compaction } from '../sessions/records.ts';
import { compactionView, problemOf } from '../sessions/views.ts';
import { isLoss } from './account.ts';
import type { Boundary } from './boundaries.ts';
import type { Ruling } from './fate.ts';
import { statementId } from './handled.ts';
import type { Item } from './items.ts';
import { quoteOf } from './quote.ts';
import { resolveStatement } from './resolve.ts';
import { follow, type Follower } from './standing.ts';

const COLUMNS = 12;

function columnsOf({ account: { compactionCount } }: Follower): number[] {
  return Array.from({ length: compactionCount }, (_, index) => index + 1).slice(-COLUMNS);
}

function statementOf(follower: Follower, session: Session, item: Item): Statement {
  const [{ line }] = item.sayings;
  return {
    id: statementId(session, item.key),
    kind: item.kind,
    text: item.kind === 'tool' ? follower.shorten(item.text) : item.text,
    question: item.question ?? null,
    isFromPlan: line.kind === 'prompt' && line.form === 'plan',
    time: isoTime(line.time),
    jump: { session: line.session, record: line.id },
    fates: columnsOf(follower).map((number) => follower.ruling(item, number)?.fate ?? null),
    ...follower.standing(item),
  };
}

export function receipt({ store }: Context, input: Input<'receipt'>): Receipt {
  const { kind, offset = 0, limit = Infinity } = input;
  return store.read(() => {
    const session = resolveSession(store, input.session);
    const follower = follow(store, session);
    const items = follower.ranked(follower.account.items(kind));
    return {
      columns: columnsOf(follower),
      statements: items
        .slice(offset, offset + limit)
        .map((item) => statementOf(follower, session, item)),
      total: items.length,
    };
  });
}

export function statement({ store }: Context, { id }: Input<'statement'>): StatementDetail {
  return store.read(() => {
    const { session, item } = resolveStatement(store, id);
    const follower = follow(store, session);
    const rulings = columnsOf(follower).flatMap((number) => {
      const ruling = follower.ruling(item, number);
      return ruling ? { number, ruling } : [];
    });
    const { difference, gone = [] } = rulings.at(-1)?.ruling ?? {};
    const [{ line, span }] = item.sayings;
    const isInText = item.kind !== 'tool' && 'text' in line;
    // A statement can start with the ban that it was listed under.
    const lead = item.text.length - (span[1] - span[0]);
    const marks = (difference ? [difference.saidAt] : gone).map(([from, to]): Span => [
      Math.max(0, from - lead),
      to - lead,
    ]);
    return {
      ...statementOf(follower, session, item),
      session: nameOf(session),
      scope: scopeOf(store, session.scope),
      said: isInText
        ? quoteOf(line.text ?? '', span, marks)
        : quoteOf(item.text, [0, item.text.length]),
      findings: rulings.map(({ number, ruling }) => findingOf(number, ruling)),
    };
  });
}

function findingOf(
  compaction: number,
  { fate, source, closest, difference, note }: Ruling,
): Finding {
  return {
    compaction,
    fate,
    source: source ?? null,
    closest: closest
      ? quoteOf(closest.document.text, closest.span, difference && [difference.foundAt])
      : null,
    difference: difference
      ? { kind: difference.kind, said: difference.said, found: difference.found }
      : null,
    note: note ?? null,
  };
}

export function receipts({ store }: Context, input: Input<'receipts'>): CompactionReceipt[] {
  return store.read(() => {
    const { id } =
      input.session === undefined ? { id: undefined } : resolveSession(store, input.session);
    const [clause, ...parameters] =
      id === undefined ? inScopes(input.scopes) : ['? IN (id, parent)', id];
    const sessions = findSessions(
      store,
      `${clause} AND id IN (SELECT session FROM compactions) ORDER BY started_at`,
      ...parameters,
    );
    const budget = { items: LIMITS.receiptItems as number };
    // Within a session its own order stands, whatever the clock said.
    return sessions
      .flatMap((session) => {
        let latest = '';
        return receiptsOf(store, session, input.kind ? [input.kind] : ITEM_KINDS, budget).map(
          (each) => ({
            each,
            at: (latest = each.time > latest ? each.time : latest),
          }),
        );
      })
      .sort((a, b) => Number(a.at > b.at) - Number(a.at < b.at))
      .map(({ each }) => each);
  });
}

/** A window slides with every turn. Its receipt lists what that step touched, and only the latest has all of the person's statements. */
function isStep({ dropped, trigger }: Compaction): boolean {
  return dropped !== undefined && trigger !== 'summary';
}

function receiptsOf(
  store: Store,
  session: Session,
  kinds: readonly ItemKind[],
  budget: { items: number },
): CompactionReceipt[] {
  const follower = follow(store, session);
  const { account } = follower;
  const items = kinds.flatMap((kind) => account.items(kind));
  const { lines } = account.outline;
  const steps = lines.filter((line) => line.kind === 'compaction' && isStep(line)).length;
  budget.items -= (items.length * (account.compactionCount - steps)) / 2;
  if (budget.items < 0) {
    throw new MemoscopeError(
      'refused',
      `These receipts have over ${withCommas(LIMITS.receiptItems)} items. Name a single session, or read them in the window, which shows a page at a time.`,
    );
  }
  const ranked = follower.ranked(items);
  const pending = new Set(
    account
      .items('user')
      .filter(
        (item) => account.assess(item).isStanding && follower.standing(item).standing === 'pending',
      ),
  );

  const ranksByLine = Map.groupBy(
    ranked.flatMap(({ sayings }, rank) => sayings.map(({ line }) => ({ id: line.id, rank }))),
    ({ id }) => id,
  );
  const listedAt = ({ line, number }: Boundary): Item[] => {
    if (!isStep(line)) return ranked;
    const ids = [...(line.dropped ?? []), ...(line.cleared ?? [])];
    const touched = new Set(ids.flatMap((id) => ranksByLine.get(id) ?? []).map(({ rank }) => rank));
    return number === account.compactionCount
      ? ranked.filter(({ kind }, rank) => kind === 'user' || touched.has(rank))
      : [...touched].sort((a, b) => a - b).map((rank) => ranked[rank] as Item);
  };

  return Array.from({ length: account.compactionCount }, (_, index): CompactionReceipt => {
    const boundary = account.boundary(index + 1);
    const rows = listedAt(boundary).flatMap((item) => {
      const ruling = follower.ruling(item, boundary.number);
      if (!ruling) return [];
      return {
        id: statementId(session, item.key),
        kind: item.kind,
        text: item.text,
        question: item.question ?? null,
        fate: ruling.fate,
        pending: pending.has(item) && isLoss(ruling.fate),
        closest: ruling.closest?.text ?? null,
        note: ruling.note ?? null,
      };
    });
    const messages = [...boundary.carried].filter(
      ({ kind }) => kind !== 'load' && kind !== 'compaction',
    );
    return {
      session: session.nativeId,
      harness: session.harness,
      title: session.title,
      ...compactionView(account.outline, boundary),
      problem: problemOf(store, session),
      carried:
        isStep(boundary.line) && boundary.number < account.compactionCount
          ? []
          : [...new Set(messages.map(messageIdOf))],
      items: rows.sort((a, b) => Number(b.pending) - Number(a.pending)),
    };
  });
}
