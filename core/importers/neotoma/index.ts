/** Neotoma's database: history from its observations, and current values as Neotoma chooses them. */
import { asName, asText, type Json } from '../../json.ts';
import { idOf } from '../../ledger/ids.ts';
import type { Entity, Holdings, Version } from '../holdings.ts';
import { checkCount, SOURCE_LIMITS } from '../limits.ts';
import { createTally, type Tally } from '../notes.ts';
import type { Pace } from '../pace.ts';
import { jsonIn, objectIn, readTables, textIn, timeIn, type Row, type Tables } from './database.ts';
import { linksOf } from './links.ts';
import { observationOf, type Observation } from './observations.ts';
import { subjectKey, subjectsIn, type Subject, type SubjectOf } from './owners.ts';
import { policiesIn } from './policies.ts';
import { NEOTOMA, versionsOf } from './versions.ts';

const CHAT_TYPES = new Set([
  'conversation',
  'conversation_message',
  'agent_message',
  'conversation_turn',
  'tool_invocation',
  'tool_invocation_failure',
  'context_event',
]);
const NAME_FIELDS = ['name', 'title', 'key'];
/** Fields that state something come first. A thing that states nothing has its name for a text. */
const TEXT_FIELDS = ['text', 'content', 'body', 'rule', 'choice', 'value', 'summary'].concat(
  NAME_FIELDS,
  'description',
);

interface History extends Subject {
  type: string;
  observations: Observation[];
  fragments: Observation[];
  snapshot?: Json;
}

export async function readNeotoma(path: string, pace: Pace): Promise<Holdings> {
  const tables = await readTables(path, pace);
  const tally = createTally();
  const subjectOf = subjectsIn(tables.entities);
  const policiesOf = policiesIn(tables.schema_registry);
  const histories = await historiesIn(tables, subjectOf, tally, pace);

  const entities = mergedAway(tables.entities);
  let length = 0;
  await pace('Following histories', histories, (history) => {
    const { type, user, observations, fragments, snapshot } = history;
    if (CHAT_TYPES.has(type)) {
      tally.count('Records of chats and tool calls left out');
      return;
    }
    const versions: Version[] = [];
    for (const version of versionsOf(
      [...observations, ...fragments],
      policiesOf(type, user),
      snapshot,
    )) {
      // A list that grows is written out in each version, so a small file can have a vast history.
      for (const value of Object.values(version.fields)) length += value.length;
      checkCount(length, SOURCE_LIMITS.historyLength, 'characters of history');
      versions.push(version);
    }
    entities.push(entityOf(history, versions));
  });

  const users = new Set(histories.map(({ user }) => user)).size;
  const notes = tally.notes();
  if (users > 1) notes.push(`It holds the memories of ${users} users, and all of them are read.`);
  const links = linksOf(tables.relationship_observations, subjectOf);
  return { source: 'Neotoma database', tool: 'Neotoma', entities, links, notes };
}

async function historiesIn(
  tables: Tables,
  subjectOf: SubjectOf,
  tally: Tally,
  pace: Pace,
): Promise<History[]> {
  const histories = new Map<string, History>();
  const authors = new Map<unknown, Observation['author']>();
  await pace('Reading observations', tables.observations, (row) => {
    const subject = subjectOf(row, 'entity_id');
    const type = textIn(subject.entity ?? row, 'entity_type');
    const history = histories.get(subject.key) ?? {
      ...subject,
      type,
      observations: [],
      fragments: [],
    };
    const observation = observationOf(row, 'fields');
    history.observations.push(observation);
    histories.set(subject.key, history);
    if (row.columns.source_id) authors.set(row.columns.source_id, observation.author);
  });
  for (const row of tables.raw_fragments) {
    const fragment = { ...fragmentOf(row), author: authors.get(row.columns.source_id) };
    const history = row.columns.entity_id
      ? histories.get(subjectOf(row, 'entity_id').key)
      : undefined;
    if (history) history.fragments.push(fragment);
    else tally.count('Raw fragments left out that belong to no entity');
  }
  for (const row of tables.entity_snapshots) {
    const snapshot = objectIn(row, 'snapshot');
    const history = histories.get(
      subjectKey(subjectOf(row, 'entity_id').user, textIn(row, 'entity_id')),
    );
    // A merge leaves the snapshot stale, which its count gives away.
    if (history && history.observations.length === row.columns.observation_count)
      history.snapshot = snapshot;
  }
  return [...histories.values()];
}

/** A value of a field that the schema lacks. Its row is updated in place, so its id is not enough. */
function fragmentOf(row: Row): Observation {
  const value = jsonIn(row, 'fragment_value');
  return {
    id: idOf(textIn(row, 'id'), JSON.stringify(value)),
    time: timeIn(row, row.columns.last_seen ? 'last_seen' : 'created_at'),
    priority: -1,
    specificity: -1,
    strength: -1,
    isDeletion: false,
    values: { [textIn(row, 'fragment_key')]: value },
  };
}

function entityOf({ key, type, entity }: History, versions: Version[]): Entity {
  const values = new Map(versions.flatMap(({ fields }) => Object.entries(fields)));
  const firstOf = (fields: string[]): string | undefined =>
    fields.find((field) => values.get(field)?.trim());
  const nameField = firstOf(NAME_FIELDS);
  const canonical = asName(entity?.columns.canonical_name)?.replace(`${type}:`, '') ?? type;
  const name = nameField === undefined ? canonical : values.get(nameField);
  return { key, type, name, textField: firstOf(TEXT_FIELDS), versions };
}

/** Their observations are the survivor's now, so what an earlier import made of them must go. */
function mergedAway(rows: Row[]): Entity[] {
  return rows
    .filter(({ columns }) => columns.merged_to_entity_id)
    .map((row) => {
      const time = row.columns.merged_at ? timeIn(row, 'merged_at') : undefined;
      return {
        key: subjectKey(asText(row.columns.user_id), textIn(row, 'id')),
        type: textIn(row, 'entity_type'),
        name: textIn(row, 'canonical_name'),
        versions: [{ key: 'merged', time, author: NEOTOMA, fields: {}, isDeletion: true }],
      };
    });
}
