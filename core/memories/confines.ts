/** The part of a project that a memory is for, where its file governs less than all. */
import { excerpt } from '../../shared/text.ts';
import { fileById, fileId } from '../files/records.ts';
import type { Store } from '../ledger/store.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';

/** A rule for one folder stays a rule for that folder. */
export function reachOf(state: MemoryState): string {
  const reaches = presentPlacements(state).map(({ reach }) => reach);
  return reaches.includes('') || reaches[0]?.includes('agent-memory') ? '' : (reaches[0] ?? '');
}

/** The same in words for an agent: a folder, or patterns. */
export function confinesOf(store: Store, state: MemoryState): string | undefined {
  const [placement] = presentPlacements(state);
  if (!placement || reachOf(state) === '') return undefined;
  const { checkout, path, reach } = placement;
  if (reach !== path) return `${reach}/`;
  const patterns = fileById(store, fileId(checkout, path))?.patterns;
  return patterns
    ? excerpt(patterns.replace(/^- |["']/g, '').replaceAll(' - ', ', '), 200)
    : `the files that ${path} names`;
}
