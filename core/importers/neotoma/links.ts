/** Neotoma's relations, from their observations, since its cache of them is stale after a merge. */
import { labelInWords, type Link } from '../holdings.ts';
import { textIn, type Row } from './database.ts';
import { observationOf, oldestFirst, stronger, type Observation } from './observations.ts';
import type { SubjectOf } from './owners.ts';

export function linksOf(rows: Row[], subjectOf: SubjectOf): Link[] {
  const observed = rows.map((row) => ({
    from: subjectOf(row, 'source_entity_id').key,
    to: subjectOf(row, 'target_entity_id').key,
    type: textIn(row, 'relationship_type'),
    observation: observationOf(row, 'metadata'),
  }));
  // To Neotoma `PART_OF` and `part_of` are two edges. The one relation stands while either does.
  const edges = new Map<string, Map<string, Observation>>();
  return observed
    .sort((a, b) => oldestFirst(a.observation, b.observation))
    .flatMap(({ from, to, type, observation }): Link[] => {
      const label = labelInWords(type);
      const edge = JSON.stringify([from, label, to]);
      const spellings = edges.get(edge) ?? new Map<string, Observation>();
      const isLive = (): boolean => spellings.values().some(({ isDeletion }) => !isDeletion);
      const wasLive = isLive();
      edges.set(edge, spellings.set(type, stronger(spellings.get(type), observation)));
      if (isLive() === wasLive) return [];
      const { id: key, time, author } = observation;
      return [{ key, time, author, from, label, to, isRemoved: wasLive || undefined }];
    });
}
