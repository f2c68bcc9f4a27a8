/** One entity's observations as its versions. */
import type { Actor, Fields } from '../../../shared/model.ts';
import type { Json } from '../../json.ts';
import { versionOf } from '../../state/fields.ts';
import type { Version } from '../holdings.ts';
import { oldestFirst, stronger, type Observation } from './observations.ts';
import { winnerOf, type Winner } from './policies.ts';

export const NEOTOMA: Actor = { kind: 'script', name: 'Neotoma' };

/**
 * A write that Neotoma overruled is a version too, so that history has it. A version by Neotoma
 * follows at the same time, and puts back what won.
 */
export function* versionsOf(
  observations: Observation[],
  policies: Json,
  snapshot: Json = {},
): Generator<Version> {
  const winners = new Map<string, Winner>();
  const current = (field: string): string => asValue(winners.get(field)?.value);
  const ordered = observations.toSorted(oldestFirst);
  let strongest: Observation | undefined;

  for (const observation of ordered) {
    const { id: key, time, author, values } = observation;
    const wasDeleted = strongest?.isDeletion ?? false;
    strongest = stronger(strongest, observation);
    for (const [field, value] of Object.entries(values))
      winners.set(field, winnerOf(winners.get(field), { observation, value }, policies[field]));

    const written = asFields(values);
    const isWrite = Object.keys(written).length > 0;
    if (isWrite || (wasDeleted && !strongest.isDeletion))
      yield { key, time, author, fields: written };
    const overruled = Object.keys(written).filter((field) => written[field] !== current(field));
    if (overruled.length > 0) {
      const fields = Object.fromEntries(overruled.map((field) => [field, current(field)]));
      yield { key: `${key} overruled`, time, author: NEOTOMA, fields };
    }
    if (strongest.isDeletion && (isWrite || !wasDeleted)) {
      const by = wasDeleted ? NEOTOMA : author;
      yield { key: `${key} deleted`, time, author: by, fields: {}, isDeletion: true };
    }
  }

  const last = ordered.at(-1);
  const differing = Object.entries(asFields(snapshot)).filter(
    ([field, value]) => value !== current(field),
  );
  if (!last || strongest?.isDeletion || differing.length === 0) return;
  const fields = Object.fromEntries(differing);
  yield { key: `${last.id} ${versionOf(fields)}`, time: last.time, author: NEOTOMA, fields };
}

function asFields(values: Json): Fields {
  return Object.fromEntries(
    Object.entries(values).map(([field, value]) => [field, asValue(value)]),
  );
}

function asValue(value: unknown): string {
  if (value === null || value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
