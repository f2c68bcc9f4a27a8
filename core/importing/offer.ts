/** A file's events as they would enter this store: those that it lacks, and that may come in. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import { openArchive } from '../archive/read.ts';
import { throwIfCancelled, type Context } from '../context.ts';
import { hasEvent, idsIn } from '../ledger/chain.ts';
import type { LedgerEvent } from '../ledger/events.ts';
import type { Store } from '../ledger/store.ts';
import { censored } from '../purging/censor.ts';
import { purgedIn, refusePurged } from '../purging/purged.ts';
import { sessionIdOf } from '../sessions/passage.ts';
import { distrust } from './distrust.ts';
import { redacted } from './redact.ts';
import { sourcePath } from './source-path.ts';

export interface Offer {
  path: string | null;
  source: string;
  isArchive: boolean;
  notes: string[];
  read(label: string): AsyncIterable<LedgerEvent[]>;
}

/** Of one chunk: what the store lacks as the file has it, and what is to be appended for that. */
export interface Arrival {
  known: number;
  knownScopes: Set<string>;
  fresh: LedgerEvent[];
  admitted: LedgerEvent[];
  purged: number;
}

const CHUNK = 1000;

export async function offerOf(context: Context, input: Input<'import'>): Promise<Offer> {
  const { store } = context;
  const { text, scope = PERSONAL } = input;
  const path = input.path === undefined ? null : sourcePath(context, input.path);
  if ((path === null) === (text === undefined))
    throw new MemoscopeError('invalid', 'Give either a file or some lines to import.');
  const archive = path === null ? undefined : await openArchive(path);
  if (archive)
    return {
      path,
      source: 'Memoscope archive',
      isArchive: true,
      notes: [],
      read: (label) => archive.read(context, label),
    };

  refusePurged(store, scope, {});
  if (scope !== PERSONAL && store.value('SELECT 1 FROM projects WHERE id = ?', scope) === undefined)
    throw new MemoscopeError('not-found', 'There is no such project.');
  const { readForeign } = await import('../importers/index.ts');
  const { source, events, notes } = await readForeign(
    context,
    path === null ? { text: text ?? '' } : { path },
    scope,
  );
  return {
    path,
    source,
    isArchive: false,
    notes,
    async *read(label) {
      for (let done = 0; done < events.length; done += CHUNK) {
        context.progress?.({ label, done, total: events.length });
        // A request to cancel arrives through the event loop.
        await nextTurn();
        throwIfCancelled(context);
        yield events.slice(done, done + CHUNK);
      }
    },
  };
}

export async function* arrivals(
  store: Store,
  offer: Offer,
  { trust = false, label = '' },
): AsyncGenerator<Arrival> {
  const limit = offer.isArchive && !trust ? distrust(store) : undefined;
  for await (const chunk of offer.read(label)) {
    const safe = limit ? await redacted(chunk) : chunk;
    yield store.read(() => {
      const purged = purgedIn(store);
      const stored = idsIn(store, 'events', safe);
      const arrival: Arrival = {
        known: 0,
        knownScopes: new Set(),
        fresh: [],
        admitted: [],
        purged: 0,
      };
      for (const event of safe) {
        // Known events pass through too, since a later one may take them back.
        const allowed = limit ? limit(event) : event;
        const left = allowed && purged ? censored(purged, allowed) : allowed;
        if (
          stored.has(event.id) ||
          isLesserExcerpt(store, event) ||
          (left && left !== event && hasEvent(store, left.id))
        ) {
          arrival.known += 1;
          arrival.knownScopes.add(event.scope);
          continue;
        }
        arrival.fresh.push(event);
        if (left) arrival.admitted.push(left);
        if (left !== allowed) arrival.purged += 1;
      }
      return arrival;
    });
  }
}

/** An excerpt adds nothing to a session of which the store has more. */
function isLesserExcerpt(store: Store, event: LedgerEvent): boolean {
  if (event.kind !== 'passage' || event.excerpt === undefined) return false;
  const sql = 'SELECT 1 FROM sessions WHERE id = ? AND (excerpt IS NULL OR excerpt > ?)';
  return (
    store.value(sql, sessionIdOf(event.harness, event.facts.nativeId), event.excerpt) !== undefined
  );
}
