/** The part of a project that a memory is for, where its file governs less than all. */
import { qualifierOf } from '../../shared/headings.ts';
import { excerpt } from '../../shared/text.ts';
import { fileById, fileId } from '../files/records.ts';
import type { Store } from '../ledger/store.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';

/** A rule for one folder stays a rule for that folder. */
export function reachOf(state: MemoryState): string {
  const reaches = presentPlacements(state).map(({ reach }) => reach);
  return reaches.includes('') || reaches[0]?.includes('agent-memory') ? '' : (reaches[0] ?? '');
}

/** The same in words, as far as the ledger knows it. */
export function reachInWords(reach: string, path: string): string | undefined {
  if (reach === '' || reach.includes('agent-memory')) return undefined;
  return reach === path ? `the files that ${path} names` : `${reach}/`;
}

export function portableConfinesOf(state: MemoryState): string | undefined {
  return reachInWords(reachOf(state), presentPlacements(state)[0]?.path ?? '');
}

/** With what this machine has read in its file: the patterns, or the occasion. */
export function confinesOf(store: Store, state: MemoryState): string | undefined {
  const [placement] = presentPlacements(state);
  if (!placement) return undefined;
  const { checkout, path } = placement;
  const patterns = reachOf(state) === path ? fileById(store, fileId(checkout, path))?.patterns : '';
  const occasion = occasionOf(store, state);
  return (
    patternsInWords(patterns ?? '') ?? portableConfinesOf(state) ?? (occasion && `“${occasion}”`)
  );
}

/** When an agent is to ask for it, if it stands only in files that are loaded on request. */
export function occasionOf(store: Store, state: MemoryState): string | undefined {
  const occasions = presentPlacements(state).map(({ checkout, path }) =>
    path.endsWith('.mdc') ? fileById(store, fileId(checkout, path))?.occasion : undefined,
  );
  return occasions.every(Boolean) ? occasions[0] : undefined;
}

export function patternsInWords(patterns: string): string | undefined {
  return excerpt(patterns.replace(/^- |["']/g, '').replaceAll(' - ', ', '), 200) || undefined;
}

/** What has to stand before an entry's text once it has left its file. */
export function labelFor(context: string[], onlyFor: string | undefined): string | undefined {
  const parts = [onlyFor && `Only for ${onlyFor}`, qualifierOf(context)?.replace(/[:：]$/, '')];
  return parts.filter(Boolean).join(', ') || undefined;
}
