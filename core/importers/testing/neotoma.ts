/** A database with Neotoma's tables, left open so that its rows are still in the `-wal`. */
import Database from 'better-sqlite3';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

const OBSERVED = 'id, observed_at, source_priority, specificity_score, provenance, user_id';
const SCHEMA = `
  CREATE TABLE entities (id PRIMARY KEY, entity_type, canonical_name, user_id, merged_to_entity_id, merged_at);
  CREATE TABLE observations (${OBSERVED}, entity_id, entity_type, source_id, fields);
  CREATE TABLE relationship_observations (${OBSERVED}, relationship_type, source_entity_id, target_entity_id, metadata);
  CREATE TABLE entity_snapshots (entity_id, snapshot, observation_count, user_id);
  CREATE TABLE raw_fragments (id, source_id, entity_id, fragment_key, fragment_value, created_at, user_id);
  CREATE TABLE schema_registry (entity_type, reducer_config, active, user_id, scope);
  CREATE TABLE local_auth_users (password_hash);
  INSERT INTO local_auth_users VALUES ('never-to-be-read');`;

type Columns = Record<string, unknown>;

export function neotomaIn(folder: string) {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, 'neotoma.db');
  const database = new Database(path);
  onTestFinished(() => void database.close());
  database.pragma('journal_mode = WAL');
  database.exec(SCHEMA);

  let minutes = 0;
  const nextTime = () => new Date(Date.UTC(2026, 0, 5, 10, minutes++)).toISOString();
  const insert = (table: string, columns: Columns) => {
    const row = Object.entries({ user_id: 'first', ...columns });
    database
      .prepare(
        `INSERT OR IGNORE INTO ${table} (${row.map(([name]) => name).join()}) VALUES (${row.map(() => '?').join()})`,
      )
      .run(
        row.map(([, value]) =>
          value && typeof value === 'object' ? JSON.stringify(value) : value,
        ),
      );
  };
  const observed = () => ({ id: `row-${minutes}`, observed_at: nextTime(), source_priority: 100 });

  return {
    path,
    database,
    insert,
    nextTime,
    /** An entity's id here is its type, a colon and anything. */
    observe(id: string, fields: Columns | string, columns: Columns = {}) {
      const [entity_type] = id.split(':');
      insert('entities', { id, entity_type, canonical_name: id });
      const provenance = { client_name: 'codex' };
      insert('observations', {
        ...observed(),
        entity_id: id,
        entity_type,
        fields,
        provenance,
        ...columns,
      });
    },
    relate(
      source_entity_id: string,
      relationship_type: string,
      target_entity_id: string,
      columns: Columns = {},
    ) {
      const edge = { source_entity_id, relationship_type, target_entity_id };
      insert('relationship_observations', { ...observed(), ...edge, ...columns });
    },
    merge(loser: string, survivor: string) {
      database
        .prepare('UPDATE observations SET entity_id = ? WHERE entity_id = ?')
        .run(survivor, loser);
      database
        .prepare('UPDATE entities SET merged_to_entity_id = ?, merged_at = ? WHERE id = ?')
        .run(survivor, nextTime(), loser);
    },
  };
}
