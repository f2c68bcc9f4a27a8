/** Which of a field's values Neotoma takes for the current one. */
import { asRecord, asText, type Json } from '../../json.ts';
import { objectIn, type Row } from './database.ts';
import { byPriority, type Observation } from './observations.ts';

export interface Winner {
  observation: Observation;
  value: unknown;
}

function highestPriority(fields: string[], tie_breaker?: string): Json {
  return Object.fromEntries(
    fields.map((field) => [field, { strategy: 'highest_priority', tie_breaker }]),
  );
}

/** These are in Neotoma's code and not always in its file. For other types, its snapshots decide. */
const BUILT_IN = new Map([
  ['contact', highestPriority(['name', 'email', 'phone', 'external_id', 'title', 'linkedin_url'])],
  ['task', highestPriority(['description', 'notes'], 'source_priority')],
  ['note', highestPriority(['content'])],
  ['preference', highestPriority(['description'])],
]);

/** Gives a type's policies by field. A user's own schema comes before the global one. */
export function policiesIn(registry: Row[]): (type: string, user: string) => Json {
  const active = new Map<string, Json>();
  for (const row of registry.filter(({ columns }) => columns.active)) {
    const { entity_type, user_id, scope } = row.columns;
    const key = `${asText(entity_type)}/${scope === 'global' ? '' : asText(user_id)}`;
    active.set(key, asRecord(objectIn(row, 'reducer_config').merge_policies));
  }
  return (type, user) =>
    active.get(`${type}/${user}`) ?? active.get(`${type}/`) ?? BUILT_IN.get(type) ?? {};
}

export function winnerOf(earlier: Winner | undefined, later: Winner, policy: unknown): Winner {
  const { strategy, tie_breaker } = asRecord(policy);
  if (!earlier) return later;
  const [a, b] = [earlier.observation, later.observation];
  const isTiedByPriority = tie_breaker === 'source_priority';
  const unlessBeaten = (lead: number): Winner => (lead > 0 ? earlier : later);
  switch (strategy) {
    case 'highest_priority':
      return unlessBeaten(byPriority(a, b) || Number(isTiedByPriority && a.id < b.id));
    case 'most_specific':
      return unlessBeaten(
        a.specificity - b.specificity ||
          (isTiedByPriority ? byPriority(a, b) : a.strength - b.strength),
      );
    case 'merge_array':
      return a.priority === b.priority
        ? { observation: b, value: union(later.value, earlier.value) }
        : unlessBeaten(a.priority - b.priority);
    default:
      return later;
  }
}

function union(...lists: unknown[]): unknown[] {
  const items = lists.flat().filter((item) => item !== null);
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
