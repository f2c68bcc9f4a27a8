import type { Verification } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { checkChain } from '../ledger/chain.ts';
import { eachInBatches, finishBacklog } from '../ledger/commit.ts';
import { decodeEvent, eventRows } from '../ledger/read.ts';
import { damagedStore } from '../ledger/store-errors.ts';
import type { Store } from '../ledger/store.ts';
import { dismissedStatements } from '../receipts/handled.ts';
import { refreshTallies } from '../receipts/tally.ts';
import { forgetSessions } from '../sessions/projection.ts';
import { areCountsRight, recount } from './counts.ts';
import { indexEvents, refold } from './projection.ts';
import { readStateAt } from './read.ts';
import { memoryIds, replay, replayDismissals, stateHash } from './replay.ts';
import { searchDocument } from './rows.ts';
import { isStanding, statusOf, type MemoryState } from './state.ts';

const PROBLEMS_SHOWN = 20;

export function verify({ store }: Context): Verification {
  return store.read(() => {
    const { events, problems } = checkLedger(store);
    if (problems.length > 0) return { ok: false, stateHash: '', events, problems };

    const expected = stateHash(replay(store), replayDismissals(store));
    if (storedHash(store) !== expected || !areCountsRight(store)) {
      problems.push('The memories shown differ from the ledger. Run "memoscope rebuild".');
    }
    return { ok: problems.length === 0, stateHash: expected, events, problems };
  });
}

/** Derives everything from the ledger again. The store stays usable meanwhile. */
export async function rebuild(context: Context): Promise<Verification> {
  const { store } = context;
  const [problem] = store.read(() => checkLedger(store)).problems;
  if (problem !== undefined) throw damagedStore(store.folder, problem.replace(/\.$/, ''));

  await finishBacklog(store);
  store.write(() => forgetSessions(store));
  await eachInBatches(store, eventRows(store), (row) =>
    indexEvents(store, [{ event: decodeEvent(row), seq: row.seq }]),
  );
  const strays = store.column<string>(
    'SELECT id FROM memories WHERE NOT EXISTS (SELECT 1 FROM events WHERE memory = memories.id)',
  );
  await eachInBatches(store, [...strays, ...memoryIds(store)], (id) => refold(store, id));
  store.write(() => recount(store));
  refreshTallies(store);
  return verify(context);
}

export function checkLedger(store: Store): { events: number; problems: string[] } {
  // The check compares with what FTS5 has cached, which only a query renews after another's write.
  const sql = "SELECT name FROM pragma_table_list WHERE type = 'virtual' AND schema = 'main'";
  for (const index of store.column<string>(sql)) store.value(`SELECT 1 FROM ${index}('a')`);
  const pages = store.column<string>('PRAGMA integrity_check').filter((line) => line !== 'ok');
  const { events, problems } = checkChain(store);
  return { events, problems: [...pages, ...problems].slice(0, PROBLEMS_SHOWN) };
}

/** The hash of what queries see, or null where a row does not even match its own state. */
function storedHash(store: Store): string | null {
  const rows = store.all<{ row: number; status: string; type: string; content: string | null }>(
    `SELECT row, status, type, (SELECT content FROM search WHERE rowid = row) AS content
     FROM memories`,
  );
  let isConsistent = true;
  const states = function* (): Generator<MemoryState> {
    for (const { row, status, type, content } of rows) {
      const state = readStateAt(store, row);
      const isListedRight = status === (isStanding(state) ? statusOf(state) : 'hidden');
      isConsistent &&= isListedRight && type === state.type && content === searchDocument(state)[0];
      yield state;
    }
  };
  try {
    const digest = stateHash(states(), dismissedStatements(store));
    return isConsistent ? digest : null;
  } catch {
    return null;
  }
}
