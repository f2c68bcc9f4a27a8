/** Compares two moments or files, memory by memory. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { isInUse } from '../../shared/model.ts';
import {
  DIFFERENCES,
  type Comparison,
  type DifferenceKind,
  type Differing,
  type Version,
} from '../../shared/snapshot-views.ts';
import { isoTime } from '../../shared/time.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { changesBetween } from '../memories/view.ts';
import { IS_IN_USE, readState, readStateAt } from '../state/read.ts';
import {
  differingIds,
  latestTouches,
  momentOf,
  standingAt,
  type Moment,
  type Standing,
} from './moment.ts';
import { fileSide, type Side } from './sides.ts';
import { versionIn } from './version.ts';

/** A glance at more memories than the first compares only the second many, since each may need a fold. */
const [TOO_MANY_FOR_A_GLANCE, GLANCED_AT] = [1000, 200];

export async function diff(context: Context, input: Input<'diff'>): Promise<Comparison> {
  const { store } = context;
  const { from, to } = input;
  if (to === 'now' && from !== 'now' && !('file' in from))
    return store.read(() => since(store, momentOf(store, from), input));
  const sides: Side[] = [];
  try {
    for (const side of [from, to]) sides.push(await sideOf(context, side));
    const [own, theirs] = sides.map(({ scopes }) => scopes && new Set(scopes));
    if (own && theirs?.isDisjointFrom(own))
      throw new MemoscopeError(
        'invalid',
        'These are exports of different projects, so there is nothing to compare.',
      );
    return store.read(() => compare(store, sides as [Side, Side], input));
  } finally {
    for (const side of sides) side.close?.();
  }
}

async function sideOf(context: Context, given: Input<'diff'>['from']): Promise<Side> {
  const { store } = context;
  if (given !== 'now' && 'file' in given) return fileSide(context, given.file);
  return store.read(() => {
    const standing = standingAt(store, given === 'now' ? undefined : momentOf(store, given));
    return sideAt(store, standing, differingIds(standing));
  });
}

/** What came later can only have been added, so those past the limit are counted and never read. */
function since(store: Store, moment: Moment, input: Input<'diff'>): Comparison {
  const { scopes, limit = Infinity, isGlance } = input;
  const touches = isGlance ? latestTouches(store, moment, TOO_MANY_FOR_A_GLANCE, scopes) : [];
  const cutOff = touches.length === TOO_MANY_FOR_A_GLANCE ? touches[GLANCED_AT] : undefined;
  // A first scan gives many memories one time, and a cut there would spare nothing.
  const touchedSince = cutOff === touches.at(-1) ? undefined : cutOff;
  const then = standingAt(store, moment, { scopes, touchedSince });
  const rows = then.added<number>('row', `+${IS_IN_USE}`);
  const unread = Math.max(0, rows.length - limit);
  const ids = [...then.changed, ...rows.slice(unread).map((row) => readStateAt(store, row).id)];
  const sides: [Side, Side] = [sideAt(store, then, ids), sideAt(store, standingAt(store), [])];
  const comparison = compare(store, sides, input);
  comparison.totals.added += unread;
  if (touchedSince !== undefined) comparison.touchedSince = isoTime(touchedSince);
  return comparison;
}

function sideAt(store: Store, standing: Standing, ids: string[]): Side {
  return {
    ids,
    versionOf(id) {
      const state = standing.stateOf(id);
      return state && versionIn(store, state);
    },
  };
}

function compare(
  store: Store,
  [from, to]: [Side, Side],
  { scopes, limit = Infinity }: Input<'diff'>,
): Comparison {
  const files = [from, to].flatMap(({ covers }) => covers ?? []);
  const ids = new Set([...from.ids, ...to.ids]);
  // A file knows nothing of what the store has had all along.
  if (files.length === 1)
    for (const id of store.column<string>('SELECT id FROM memories ORDER BY row')) ids.add(id);

  const totals = { added: 0, changed: 0, revoked: 0, reviewed: 0 };
  const comparison: Comparison = { added: [], changed: [], revoked: [], reviewed: [], totals };
  for (const id of [...ids].reverse()) {
    const [before, after] = [from.versionOf(id), to.versionOf(id)];
    const shown = after ?? before;
    if (!shown || !(scopes?.includes(shown.scope.id) ?? true)) continue;
    const isCovered = (side: Side, own?: Version): boolean =>
      own !== undefined || (side.covers?.(shown, readState(store, id)?.origin) ?? true);
    const kind = isCovered(from, before) && isCovered(to, after) && kindOf(before, after);
    if (!kind) continue;
    totals[kind] += 1;
    if (comparison[kind].length < limit) comparison[kind].push(differing(before, after));
  }
  for (const kind of DIFFERENCES)
    comparison[kind].sort((a, b) => a.scope.name.localeCompare(b.scope.name));
  return comparison;
}

export function kindOf(
  before: Version | undefined,
  after: Version | undefined,
): DifferenceKind | undefined {
  if (isInUse(before) !== isInUse(after)) return isInUse(after) ? 'added' : 'revoked';
  if (!before || !after || !isInUse(after)) return undefined;
  if (changesOf(before, after).length > 0) return 'changed';
  return before.status === after.status ? undefined : 'reviewed';
}

/** One of the two must exist. */
export function differing(before: Version | undefined, after: Version | undefined): Differing {
  return {
    ...(after ?? { ...(before as Version), status: 'removed' }),
    statusBefore: before?.status ?? null,
    changes: before && after ? changesOf(before, after) : [],
  };
}

/** A record's text is among its fields, under its label. */
function changesOf(before: Version, after: Version): Differing['changes'] {
  const all = ({ text, fields }: Version): Version['fields'] =>
    Object.values(fields).includes(text) ? fields : { text, ...fields };
  const changes = changesBetween(all(before), all(after));
  return before.name === after.name
    ? changes
    : [{ field: 'name', before: before.name, after: after.name }, ...changes];
}
