/** The memories in use, with where they came from. Nothing in them depends on the machine or the clock. */
import { actorLabel, isInUse } from '../../shared/model.ts';
import type { Version } from '../../shared/snapshot-views.ts';
import { isoTime } from '../../shared/time.ts';
import type { Context } from '../context.ts';
import { eventById } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { portableConfinesOf } from '../memories/confines.ts';
import { plainPath } from '../memories/steps.ts';
import { sessionById } from '../sessions/read.ts';
import { standingAt } from '../snapshots/moment.ts';
import { versionIn } from '../snapshots/version.ts';
import { isSame } from '../state/fields.ts';
import {
  contextOf,
  createdAt,
  lastChange,
  presentPlacements,
  statusOf,
  type MemoryState,
} from '../state/state.ts';
import { coversMemory, mayQuote, memoryIdsIn, type Extent } from './extent.ts';

export interface ExportedMemory extends Version {
  /** The headings that it stands under. */
  context: string[];
  /** The part of the project that its file governs, if not all. */
  onlyFor?: string;
  relations: { label: string; to: string }[];
  provenance: {
    author: string;
    createdAt: string;
    updatedAt: string;
    files: string[];
    commit: string | null;
    /** The harness's own id of the session that wrote it, and the person's words behind it. */
    session: string | null;
    said: string | null;
  };
}

const PAGE = 1000;

export function* memoryPages(
  { store, progress }: Context,
  extent: Extent,
): Generator<ExportedMemory[]> {
  const [standing, ids] = store.read(
    () => [standingAt(store, extent.moment), memoryIdsIn(store, extent)] as const,
  );
  for (let done = 0; done < ids.length; done += PAGE) {
    progress?.({ label: 'Exporting', done, total: ids.length });
    yield store.read(() =>
      ids
        .slice(done, done + PAGE)
        .flatMap((id) => standing.stateOf(id) ?? [])
        .filter((state) => isInUse({ status: statusOf(state) }))
        .map((state) => exported(store, extent, state)),
    );
  }
}

function exported(store: Store, extent: Extent, state: MemoryState): ExportedMemory {
  const { time, actor } = lastChange(state);
  const relations = state.relations
    .filter(({ to }) => coversMemory(store, extent, to))
    .map(({ label, to }) => ({ label, to }));
  return {
    ...versionIn(store, state),
    context: contextOf(state),
    onlyFor: portableConfinesOf(state),
    relations: relations.sort((a, b) => (`${a.label} ${a.to}` < `${b.label} ${b.to}` ? -1 : 1)),
    provenance: {
      author: actorLabel(actor),
      createdAt: isoTime(createdAt(state)),
      updatedAt: isoTime(time),
      files: [...new Set(presentPlacements(state).map(({ path }) => plainPath(path)))].sort(),
      commit: commitOf(store, state),
      ...conversationOf(store, extent, state),
    },
  };
}

function commitOf(store: Store, { past, fields }: MemoryState): string | null {
  const [first] = Object.values(past)
    .filter((version) => isSame(version.fields, fields))
    .map(({ id }) => id)
    .sort();
  const event = first === undefined ? undefined : eventById(store, first);
  const source =
    event?.kind === 'history' && event.source ? eventById(store, event.source) : undefined;
  return source?.kind === 'source' ? (source.commit?.hash ?? null) : null;
}

function conversationOf(
  store: Store,
  extent: Extent,
  state: MemoryState,
): { session: string | null; said: string | null } {
  const { id, session } = state.origins?.[state.changedAt] ?? {};
  if (id === undefined || session === undefined || !mayQuote(store, extent, session))
    return { session: null, said: null };
  const origin = eventById(store, id);
  const prompt =
    origin?.kind === 'origin' ? origin.trail.find(({ kind }) => kind === 'prompt') : undefined;
  return {
    session: sessionById(store, session)?.nativeId ?? null,
    said: prompt?.focus ? prompt.text.slice(...prompt.focus) : null,
  };
}
