/** The matrix of memory by harness. */
import { existsSync } from 'node:fs';
import type { Input } from '../../shared/api.ts';
import type { Knowing, Knowledge } from '../../shared/health-views.ts';
import { PERSONAL } from '../../shared/model.ts';
import { isInstalled, loadAllConnectable } from '../agents/installers.ts';
import type { Context } from '../context.ts';
import { pathWithin } from '../disk.ts';
import { fileId, spotsOfFile, type Spots } from '../files/records.ts';
import { HARNESSES } from '../harnesses/index.ts';
import type { Load } from '../harnesses/load-rules.ts';
import type { Store } from '../ledger/store.ts';
import { LIMITS } from '../limits.ts';
import { countMemories, filterOf, type Condition } from '../memories/filter.ts';
import { viewer } from '../memories/view.ts';
import { readStateAt, readSurvivor } from '../state/read.ts';
import { presentPlacements, type PlacementState } from '../state/state.ts';
import { equalsOf } from '../verdicts/reach.ts';
import { harnessesInUse } from './in-use.ts';
import { launchIn, loadingHarnesses } from './launch.ts';
import { startAt } from './start.ts';

interface Column {
  id: string;
  name: string;
  isConnected: boolean;
  /** By file id. */
  loads: Map<string, Load>;
}

const BEST_FIRST: Knowing[] = ['start', 'match', 'request', 'store', 'cut-off'];

export async function knowledge(context: Context, input: Input<'knowledge'>): Promise<Knowledge> {
  const { store, environment } = context;
  const { scope, isUneven, offset = 0, limit = LIMITS.batchSize } = input;
  const { checkout, folder, shelf } = await startAt(context, scope, input.folder);
  const connectable = await loadAllConnectable();
  const uncounted = new Set<string>();
  const columns = (await loadingHarnesses())
    .map((harness): Column => {
      const { loads } = launchIn(shelf, harness, folder);
      for (const { source } of loads) if (!source.record) uncounted.add(source.path);
      const installer = connectable.find(({ id }) => id === harness.id);
      return {
        id: harness.id,
        name: harness.name,
        isConnected: installer !== undefined && isInstalled(installer, environment),
        loads: new Map(
          loads.flatMap((load) => (load.source.record ? [[load.source.record.id, load]] : [])),
        ),
      };
    })
    .filter(({ id, loads }) => loads.size > 0 || connectable.some((each) => each.id === id));

  const used = harnessesInUse(store, checkout, existsSync);
  const inUse = columns.filter(({ id, isConnected }) => isConnected || used.has(id));
  // With fewer than two there is nothing to compare, so any that loads a file counts.
  const compared =
    inUse.length > 1
      ? inUse
      : columns.filter((column) => inUse.includes(column) || column.loads.size > 0);

  return store.read(() => {
    const here = { ...context, checkout };
    const scopes = [...new Set([scope, PERSONAL])];
    const served = filterOf({ ...here, caller: { kind: 'agent', name: '' } }, { scopes });
    const conditions = [filterOf(here, { scopes })];
    if (isUneven) conditions.push(lackedBySome(store, compared, served));
    const where = conditions.map(({ sql }) => `(${sql})`).join(' AND ');
    const values = conditions.flatMap((condition) => condition.values);
    const page = store.all<{ row: number; isServed: number }>(
      `SELECT row, (${served.sql}) AS isServed FROM memories INDEXED BY memories_by_time
       WHERE ${where} ORDER BY updated_at DESC, row LIMIT ? OFFSET ?`,
      ...served.values,
      ...values,
      limit,
      offset,
    );

    const view = viewer(here);
    const spots = new Map<string, Spots>();
    const endLineOf = (file: string, slot: string): number =>
      spots.getOrInsertComputed(file, () => spotsOfFile(store, file))[slot]?.[1] ?? 0;
    return {
      harnesses: columns.map(({ id, name }) => ({
        id,
        name,
        isCompared: compared.some((each) => each.id === id),
        isShareable: HARNESSES.some((each) => each.id === id && each.instructionFile),
      })),
      rows: page.map(({ row, isServed }) => {
        const state = readStateAt(store, row);
        const places = [state, ...equalsOf(store, state)].flatMap(presentPlacements);
        const knows = columns.map((column) => knowingOf(column, places, isServed === 1, endLineOf));
        return { memory: view(state), knows };
      }),
      uncounted: Array.from(uncounted, (path) => pathWithin(checkout.root, path) ?? path),
      total: isUneven
        ? (store.value<number>(`SELECT count(*) FROM memories WHERE ${where}`, ...values) ?? 0)
        : countMemories(here, { scopes }),
    };
  });
}

function knowingOf(
  { loads, isConnected }: Column,
  places: PlacementState[],
  isServed: boolean,
  endLineOf: (file: string, slot: string) => number,
): Knowing {
  const ways = places.map(({ checkout, path, slot }): Knowing => {
    const file = fileId(checkout, path);
    const load = loads.get(file);
    if (load?.cut && endLineOf(file, slot) > load.cut.index) return 'cut-off';
    return load?.when ?? 'no';
  });
  if (isConnected && isServed) ways.push('store');
  return BEST_FIRST.find((way) => ways.includes(way)) ?? 'no';
}

function lackedBySome(store: Store, columns: Column[], served: Condition): Condition {
  const spots = new Map<string, Spots[string][]>();
  // A file's entry keeps the id that it had before a merge.
  const hidden = new Set(store.column<string>("SELECT id FROM memories WHERE status = 'hidden'"));
  const inFiles = ({ loads }: Column): Set<string> => {
    const known = new Set<string>();
    for (const [file, { cut }] of loads) {
      const own = spots.getOrInsertComputed(file, () => Object.values(spotsOfFile(store, file)));
      for (const [, endLine, memory] of own) {
        if (cut && endLine > cut.index) continue;
        known.add(hidden.has(memory) ? (readSurvivor(store, memory)?.id ?? memory) : memory);
      }
    }
    return known;
  };

  const groups = Map.groupBy(columns, ({ isConnected }) => isConnected);
  const clauses = Array.from(groups, ([isConnected, group]): Condition => {
    const known = group.map(inFiles);
    const isCommon = (ids: string[]): boolean =>
      known.every((own) => ids.some((id) => own.has(id)));
    const withEquals = (id: string): string[] => {
      const state = readSurvivor(store, id);
      return [id, ...(state ? equalsOf(store, state).map((each) => each.id) : [])];
    };
    const all = new Set(known.flatMap((own) => [...own]));
    const common = JSON.stringify(
      [...all].filter((id) => isCommon([id]) || isCommon(withEquals(id))),
    );
    const sql = 'id NOT IN (SELECT value FROM json_each(?))';
    return isConnected
      ? { sql: `NOT (${served.sql}) AND ${sql}`, values: [...served.values, common] }
      : { sql, values: [common] };
  });
  return {
    sql: clauses.map(({ sql }) => `(${sql})`).join(' OR ') || '0',
    values: clauses.flatMap(({ values }) => values),
  };
}
