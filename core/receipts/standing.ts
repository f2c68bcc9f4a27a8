/** Joins a session's account with the store: what was saved, dismissed, or reloaded by rule. */
import { sep } from 'node:path';
import type { Standing, Statement } from '../../shared/session-views.ts';
import type { Store } from '../ledger/store.ts';
import { plainPath } from '../memories/steps.ts';
import { loadedAtStart, isKnownBy } from '../provenance/load-rules.ts';
import { isLive, type Session } from '../sessions/read.ts';
import { readSurvivor } from '../state/read.ts';
import { presentPlacements, type MemoryState } from '../state/state.ts';
import { accountOf, isLoss, type Account } from './account.ts';
import type { Ruling } from './fate.ts';
import { verdictOn } from './handled.ts';
import type { Item } from './items.ts';
import { memorySaying } from './saved.ts';

export interface Follower {
  account: Account;
  ruling(item: Item, number: number): Ruling | undefined;
  standing(item: Item): Pick<Statement, 'standing' | 'memory'>;
  /** A command or path, less the project's own folder. */
  shorten(text: string): string;
  /** Pending first, by rank, then at risk, then the rest as they were said. */
  ranked(items: Item[]): Item[];
}

/** Make one per call: it remembers what it has looked up. */
export function follow(store: Store, session: Session): Follower {
  const account = accountOf(store, session);
  const roots = store.column<string>(
    'SELECT root FROM checkouts WHERE project = ? ORDER BY length(root) DESC',
    session.scope,
  );
  const memories = new Map<Item, MemoryState | undefined>();
  const savedAs = (item: Item): MemoryState | undefined => {
    if (item.kind === 'user' && !memories.has(item))
      memories.set(item, memorySaying(store, session.scope, item));
    return memories.get(item);
  };

  const standingOf = (item: Item): Standing => {
    const { ruling, isStanding, sequel } = account.assess(item);
    if (sequel === 'reversed') return sequel;
    if (ruling?.fate === 'unknown') return 'unchecked';
    if (isLoss(ruling?.fate)) return sequel ?? (isStanding ? 'pending' : 'passing');
    return isStanding && !sequel && isLive(session) && ruling?.fate !== 'reloaded'
      ? 'at-risk'
      : 'in-context';
  };

  const follower: Follower = {
    account,
    shorten: (text) => roots.reduce((short, root) => short.replaceAll(root + sep, ''), text),
    ruling(item, number) {
      const ruling = account.ruling(item, number);
      if (!ruling || ruling.fate === 'kept' || ruling.fate === 'reloaded' || session.hasLoads)
        return ruling;
      const state = savedAs(item);
      const path =
        state &&
        isKnownBy(state, account.boundary(number).line.time) &&
        loadedAtStart(store, state, session);
      if (!path) return ruling;
      const note = `The transcript records no loads, but the harness reads ${path} again after a compaction.`;
      return { fate: 'reloaded', coverage: 1, gone: [], source: path, note };
    },
    standing(item) {
      const verdict = verdictOn(store, item.key);
      if (verdict?.memory === null) return { standing: 'dismissed', memory: null };
      const state = verdict ? readSurvivor(store, verdict.memory) : savedAs(item);
      if (!state) return { standing: standingOf(item), memory: null };
      const path = presentPlacements(state)[0]?.path;
      const memory = { id: state.id, path: path === undefined ? null : plainPath(path) };
      return { standing: verdict ? 'rescued' : 'saved', memory };
    },
    ranked(items) {
      const rankOf = (item: Item): number => {
        const own = item.kind === 'user' ? standingOf(item) : undefined;
        if ((own !== 'pending' && own !== 'at-risk') || follower.standing(item).standing !== own)
          return 0;
        return account.assess(item).score + (own === 'pending' ? 10 : 1);
      };
      return items
        .map((item) => ({ item, rank: rankOf(item) }))
        .sort((a, b) => b.rank - a.rank)
        .map(({ item }) => item);
    },
  };
  return follower;
}
