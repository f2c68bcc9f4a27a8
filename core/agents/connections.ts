/** What connecting did to each file, kept so that disconnecting can take it back. */
import type { Store } from '../ledger/store.ts';
import type { Splice } from './settings/draft.ts';

/** It holds none of the file's other settings, which may be secret. */
export interface Footprint {
  /** Of the text as it was left. */
  hash: string;
  /** From that text back to the one before connecting, if the way is known. */
  undo?: Splice[];
  isCreated: boolean;
  /** The outermost folder that was made for it. */
  madeFolder?: string;
  /** Sections that were there before, with nothing in them. */
  emptySections: string[];
}

/** By path. A harness can be connected in several folders, such as two `CODEX_HOME`s. */
export type Footprints = Record<string, Footprint>;

export function readFootprints(store: Store, harness: string): Footprints {
  const json = store.value<string>('SELECT json FROM connections WHERE harness = ?', harness);
  return JSON.parse(json ?? '{}') as Footprints;
}

export function saveFootprints(store: Store, harness: string, footprints: Footprints): void {
  store.write(() =>
    Object.keys(footprints).length === 0
      ? store.run('DELETE FROM connections WHERE harness = ?', harness)
      : store.run('REPLACE INTO connections VALUES (?, ?)', harness, JSON.stringify(footprints)),
  );
}
