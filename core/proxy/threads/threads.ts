/** The conversations that the proxy is following. */
import type { Context } from '../../context.ts';
import { randomId } from '../../ledger/ids.ts';
import type { Store } from '../../ledger/store.ts';
import { checkoutOfFolder } from '../../projects/enter.ts';
import { isPurgedSession, purgedIn } from '../../purging/purged.ts';
import { sessionIdOf } from '../../sessions/passage.ts';
import { PROXY_HARNESS } from '../../sessions/records.ts';
import type { Turn } from '../turn.ts';
import { compare, isSideRequest, recognise, type Recognition } from './recognise.ts';
import type { Thread } from './thread.ts';

export interface Threads {
  /** Nothing for a side request of a session that has had no turn. */
  find(turn: Turn): Promise<Recognition | undefined>;
  /** For a thread that a reply has changed. */
  touch(thread: Thread): void;
  /** For a thread that must not be recorded. */
  forget(thread: Thread): void;
  /** Stores those that have changed. Call it inside a write. */
  save(): void;
}

/** A named session beyond these is read from the store again. */
const FOLLOWED = 200;
const TELLING_PROMPT = 20;

export function followThreads(context: Context, defaultScope: string): Threads {
  const { store } = context;
  const recent = store.column<string>(
    `SELECT json FROM proxy_threads WHERE session IN (SELECT value FROM json_each(?))
     OR session IN (SELECT session FROM proxy_threads ORDER BY time DESC LIMIT ${FOLLOWED}) ORDER BY time DESC`,
    JSON.stringify([...(purgedIn(store)?.sessions ?? [])]),
  );
  let threads = recent.map((json) => JSON.parse(json) as Thread);
  const changed = new Set<Thread>();

  function named({ harness, sender }: Turn): Thread | undefined {
    if (!sender) return undefined;
    const session = sessionIdOf(harness, sender.session);
    return threads.find((each) => each.session === session) ?? stored(store, session);
  }

  /** A fork would start a session of its own, with what was purged in it. */
  function purgedOrigin({ items }: Turn): Thread | undefined {
    const repeated = items
      .slice(0, -1)
      .filter(({ kind, size }) => kind === 'prompt' && size >= TELLING_PROMPT);
    const keys = new Set(repeated.map(({ key }) => key));
    return threads.find(
      ({ session, sent }) =>
        isPurgedSession(store, session) &&
        sent.some(({ key, isGiven }) => !isGiven && keys.has(key)),
    );
  }

  /** A purged one stays, or it could come back. A batch of one-off requests must not push out a long conversation. */
  function makeRoom(): void {
    if (threads.length <= FOLLOWED) return;
    const purged = purgedIn(store)?.sessions;
    const others = threads.filter(({ session }) => !purged?.has(session));
    if (others.length <= FOLLOWED) return;
    const leaving =
      others.findLast(({ turns }, index) => turns <= 1 && index > FOLLOWED / 2) ?? others.at(-1);
    threads = threads.filter((each) => each !== leaving);
  }

  async function locate(turn: Turn): Promise<Recognition | undefined> {
    const { sender, continues } = turn;
    if (!sender) {
      const continued = threads.find(
        ({ responseId }) => responseId !== undefined && responseId === continues,
      );
      const known = turn.isChained
        ? continued && compare(continued, turn)
        : recognise(
            threads.filter(({ isNamed }) => !isNamed),
            turn,
          );
      // A new chat that opens like a purged one looks like an edit of it.
      const isDoubtful =
        known &&
        !turn.isChained &&
        known.change.takenBack.length > 0 &&
        isPurgedSession(store, known.thread.session);
      return (
        (isDoubtful ? undefined : known) ?? compare(purgedOrigin(turn) ?? (await begin(turn)), turn)
      );
    }
    const thread = named(turn);
    if (!thread) return turn.isAside ? undefined : compare(await begin(turn), turn);
    const found = compare(thread, turn);
    return { ...found, isAside: turn.isAside || (!turn.isChained && isSideRequest(found, turn)) };
  }

  async function begin({
    harness,
    sender,
    folder,
    role,
    context: instructions,
  }: Turn): Promise<Thread> {
    const nativeId = sender?.session ?? `${PROXY_HARNESS}-${randomId().slice(0, 10)}`;
    const session = sessionIdOf(harness, nativeId);
    const scope =
      store.value<string>('SELECT scope FROM sessions WHERE id = ?', session) ??
      (await checkoutOfFolder(context, folder))?.project ??
      defaultScope;
    return {
      session,
      harness,
      nativeId,
      parent: sender?.parent,
      isNamed: sender !== undefined,
      scope,
      roles: [role, role],
      words: [],
      time: 0,
      turns: 0,
      sent: [],
      context: instructions.map(({ key }) => ({ key })),
    };
  }

  return {
    async find(turn) {
      const found = await locate(turn);
      if (!found || found.isAside) return found;
      threads = [found.thread, ...threads.filter((each) => each !== found.thread)];
      makeRoom();
      changed.add(found.thread);
      return found;
    },
    touch: (thread) => void changed.add(thread),
    forget(thread) {
      threads = threads.filter((each) => each !== thread);
      changed.delete(thread);
    },
    save() {
      for (const thread of changed)
        store.run(
          'REPLACE INTO proxy_threads VALUES (?, ?, ?)',
          thread.session,
          thread.time,
          // Single words can be guessed from their digests.
          JSON.stringify(
            isPurgedSession(store, thread.session) ? { ...thread, words: [] } : thread,
          ),
        );
      changed.clear();
    },
  };
}

function stored(store: Store, session: string): Thread | undefined {
  const json = store.value<string>('SELECT json FROM proxy_threads WHERE session = ?', session);
  return json === undefined ? undefined : (JSON.parse(json) as Thread);
}
