/** What a session was given, where its transcript does not say. */
import { fileById, fileId, spotsOfFile } from '../files/records.ts';
import { HARNESSES } from '../harnesses/index.ts';
import type { Place } from '../ledger/events.ts';
import type { Store } from '../ledger/store.ts';
import { plainPath } from '../memories/steps.ts';
import { harnessName, type Session } from '../sessions/read.ts';
import { agreesWith } from '../state/fields.ts';
import { lastChange, presentPlacements, type MemoryState } from '../state/state.ts';

export function isLoadedAtStart(
  store: Store,
  { checkout, path, reach, slot }: Place,
  harness: string,
): boolean {
  const file = reach === '' ? fileById(store, fileId(checkout, path)) : undefined;
  if (file?.shape !== 'entries' || !file.readers.includes(harnessName(harness))) return false;
  const cap = HARNESSES.find(
    ({ indexCap }) => indexCap && path.startsWith(`${indexCap.label}:`),
  )?.indexCap;
  return !cap || (spotsOfFile(store, file.id)[slot]?.[1] ?? 0) <= cap.lines;
}

/** The file with the memory that the harness reads at every start and after every compaction. */
export function loadedAtStart(
  store: Store,
  state: MemoryState,
  { harness }: Pick<Session, 'harness'>,
): string | undefined {
  const placement = presentPlacements(state).find(
    (each) => isLoadedAtStart(store, each, harness) && agreesWith(each.fields, state.fields),
  );
  return placement && plainPath(placement.path);
}

/** Whether its text was there by then. What a first scan found, and nothing dates, is taken to be old. */
export function isKnownBy(state: MemoryState, time: number): boolean {
  const change = lastChange(state);
  return change.time <= time || (state.isAsFirstFound && change.actor.kind === 'unknown');
}
