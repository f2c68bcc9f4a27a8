/** Which entity a row is about. Users who name the same thing share its id, but not its values. */
import { asName, asText } from '../../json.ts';
import { textIn, type Row } from './database.ts';

export interface Subject {
  key: string;
  user: string;
  /** Absent if `entities` lacks it. */
  entity: Row | undefined;
}

/** Gives the subject whose id a row has in a column, following merges. */
export type SubjectOf = (row: Row, column: string) => Subject;

export function subjectKey(user: string, id: string): string {
  return `${user}/${id}`;
}

export function subjectsIn(entityRows: Row[]): SubjectOf {
  const entities = new Map(entityRows.map((row) => [textIn(row, 'id'), row]));
  const survivors = new Map<string, string>();
  const survivorOf = (start: string): string => {
    const chain = new Set([start]);
    let survivor = start;
    for (const id of chain) {
      const row = entities.get(id);
      const next = survivors.get(id) ?? asName(row?.columns.merged_to_entity_id);
      survivor = id;
      if (next === undefined) break;
      if (chain.has(next)) throw new Error(`${row?.where} is in a loop of merges`);
      chain.add(next);
    }
    for (const id of chain) if (id !== survivor) survivors.set(id, survivor);
    return survivor;
  };
  return (row, column) => {
    const id = survivorOf(textIn(row, column));
    const entity = entities.get(id);
    const user = asText(row.columns.user_id ?? entity?.columns.user_id);
    return { key: subjectKey(user, id), user, entity };
  };
}
