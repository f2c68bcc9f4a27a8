/** Neotoma's observations, of entities and of relations, and how they rank. */
import type { Actor } from '../../../shared/model.ts';
import { HARNESSES } from '../../harnesses/index.ts';
import { asName, asText, type Json } from '../../json.ts';
import { objectIn, textIn, timeIn, type Row } from './database.ts';

/** Weakest first. */
const KINDS_OF_WRITE = ['sync', 'import', 'human', 'llm_summary', 'workflow_state', 'sensor'];
/** What a delete or a restore records about itself. */
const MARKS = /^(_deleted|(deleted|restored)_(at|by)|(deletion|restoration)_reason)$/;

export interface Observation {
  id: string;
  time: number;
  author?: Actor;
  priority: number;
  specificity: number;
  /** The rank of its kind of write. */
  strength: number;
  isDeletion: boolean;
  values: Json;
}

export function observationOf(row: Row, valuesColumn: string): Observation {
  const { source_priority, specificity_score, observation_source } = row.columns;
  const values = objectIn(row, valuesColumn);
  const client = asName(objectIn(row, 'provenance').client_name) ?? asName(values.harness);
  const name = HARNESSES.find(({ id }) => id === client)?.name ?? client;
  const unmarked = (): Json =>
    Object.fromEntries(Object.entries(values).filter(([field]) => !MARKS.test(field)));
  return {
    id: textIn(row, 'id'),
    time: timeIn(row, 'observed_at'),
    author: name === undefined ? undefined : { kind: 'agent', name },
    priority: Number(source_priority) || 0,
    specificity: Number(specificity_score) || 0,
    strength: KINDS_OF_WRITE.indexOf(asText(observation_source)),
    isDeletion: values._deleted === true,
    values: '_deleted' in values ? unmarked() : values,
  };
}

/** Of two at one time, Neotoma takes the smaller id for the newer. */
export function oldestFirst(a: Observation, b: Observation): number {
  return a.time - b.time || (a.id > b.id ? -1 : Number(a.id < b.id));
}

export function byPriority(a: Observation, b: Observation): number {
  return a.priority - b.priority || a.strength - b.strength;
}

/** The one that decides whether their subject is deleted. */
export function stronger(earlier: Observation | undefined, later: Observation): Observation {
  return earlier && byPriority(earlier, later) > 0 ? earlier : later;
}
