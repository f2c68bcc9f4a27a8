/** All that the purges in force keep out of the store. */
import { MemoscopeError } from '../../shared/errors.ts';
import type { Content } from '../ledger/events.ts';
import type { Purge, Tombstone } from '../ledger/purge-events.ts';
import { eventById } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { withTexts } from '../ledger/texts.ts';
import { textKey } from '../text/keys.ts';
import { scrubberOf } from './fingerprints.ts';

export interface Purged {
  memories: Set<string>;
  sessions: Set<string>;
  records: Set<string>;
  projects: Set<string>;
  /** Gives the very same value where it holds nothing purged. */
  scrub<Value>(value: Value): Value;
  /** The same for a stretch of conversation. Where it has a purged memory's text, its name and values go too. */
  scrubQuotes<Value>(value: Value): Value;
  /** Whether a version of a memory holds purged text. */
  isIn(scope: string, content: Partial<Content>): boolean;
  /** With the file names that are kept out of that scope alone. */
  within(scope: string): Purged;
}

type Purging = Pick<Tombstone, 'scope' | 'purge'>;

export const IS_IN_FORCE =
  'lifts IS NULL AND NOT EXISTS (SELECT 1 FROM purges later WHERE later.lifts = purges.id)';

const known = new WeakMap<Store, { latest: string; purged: Purged }>();

/** Nothing in a store that never had a purge, which costs one quick query. */
export function purgedIn(store: Store): Purged | undefined {
  const latest = store.value<string>('SELECT id FROM purges ORDER BY rowid DESC LIMIT 1');
  if (latest === undefined) return undefined;
  if (known.get(store)?.latest !== latest) {
    const tombstones = store
      .column<string>(`SELECT id FROM purges WHERE ${IS_IN_FORCE}`)
      .map((id) => eventById(store, id))
      .filter((event) => event?.kind === 'tombstone');
    known.set(store, { latest, purged: purgedBy(tombstones) });
  }
  return known.get(store)?.purged;
}

/** A crash, or an import, can leave a purge whose traces are still to be removed. */
export function unsweptPurges(store: Store): string[] {
  return store.column<string>('SELECT id FROM purges WHERE NOT is_swept');
}

export function purgedBy(tombstones: Purging[]): Purged {
  const all = <Item>(pick: (purge: Purge) => Item[] | undefined): Item[] =>
    tombstones.flatMap(({ purge }) => (purge && pick(purge)) ?? []);
  const fingerprints = all((purge) => purge.fingerprints);
  const textKeys = new Set(all((purge) => purge.textKeys));
  const scrubText = scrubberOf(fingerprints);
  const byScope = new Map<string, Purged>();
  for (const { scope } of tombstones.filter(({ purge }) => purge?.fileNames?.length))
    byScope.getOrInsertComputed(scope, () => purgedBy(withFileNamesOf(scope, tombstones)));

  const scrubMentions = scrubberOf(all((purge) => purge.mentions));
  const scrub: Purged['scrub'] = (value) =>
    fingerprints.length > 0 ? withTexts(value, scrubText) : value;

  const purged: Purged = {
    within: (scope) => byScope.get(scope) ?? purged,
    memories: new Set(all((purge) => purge.memories)),
    sessions: new Set(all((purge) => purge.sessions)),
    records: new Set(all((purge) => purge.records)),
    projects: new Set(
      tombstones.flatMap(({ scope, purge }) => (purge?.kind === 'project' ? scope : [])),
    ),
    scrub,
    scrubQuotes(value) {
      const scrubbed = scrub(value);
      return scrubbed === value ? value : withTexts(scrubbed, scrubMentions);
    },
    isIn(scope, { name = '', fields = {} }) {
      const own = byScope.get(scope);
      if (own) return own.isIn(scope, { name, fields });
      const { text } = fields;
      if (textKeys.size > 0 && text !== undefined && textKeys.has(textKey(scope, text)))
        return true;
      return [name, ...Object.entries(fields).flat()].some((part) => scrubText(part) !== part);
    },
  };
  return purged;
}

function withFileNamesOf(scope: string, tombstones: Purging[]): Purging[] {
  return tombstones.map((each) => {
    if (!each.purge) return each;
    const { fileNames = [], fingerprints = [], ...rest } = each.purge;
    const names = each.scope === scope ? fileNames : [];
    return { ...each, purge: { ...rest, fingerprints: [...fingerprints, ...names] } };
  });
}

export function holdsPurged(store: Store, value: object): boolean {
  return (purgedIn(store)?.scrub(value) ?? value) !== value;
}

export function isPurgedProject(store: Store, scope: string): boolean {
  return purgedIn(store)?.projects.has(scope) ?? false;
}

export function isPurgedSession(store: Store, session: string): boolean {
  return purgedIn(store)?.sessions.has(session) ?? false;
}

/** For a deliberate write, which would otherwise be dropped without a word. */
export function refusePurged(store: Store, scope: string, content: Partial<Content>): void {
  const isProject = isPurgedProject(store, scope);
  if (!isProject && !purgedIn(store)?.isIn(scope, content)) return;
  throw new MemoscopeError(
    'refused',
    `${isProject ? 'This project' : 'That text'} was purged, so nothing was stored. ` +
      'It can be allowed again under Snapshots, or with "memoscope purges".',
  );
}
