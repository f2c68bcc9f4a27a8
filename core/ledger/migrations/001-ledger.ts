const ledger = `
CREATE TABLE events (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL,
  scope TEXT NOT NULL,
  time INTEGER NOT NULL,
  memory TEXT,
  action TEXT,
  digest BLOB NOT NULL,
  chain BLOB NOT NULL
) STRICT;
CREATE INDEX events_by_memory ON events (memory) WHERE memory IS NOT NULL;
CREATE INDEX events_by_action ON events (action) WHERE action IS NOT NULL;

CREATE TABLE bodies (seq INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
CREATE TABLE erased (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TRIGGER events_no_update BEFORE UPDATE ON events
  BEGIN SELECT raise(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER events_no_delete BEFORE DELETE ON events
  BEGIN SELECT raise(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER bodies_no_update BEFORE UPDATE ON bodies
  BEGIN SELECT raise(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER bodies_no_delete BEFORE DELETE ON bodies
  WHEN NOT EXISTS (SELECT 1 FROM events JOIN erased USING (id) WHERE seq = old.seq)
  BEGIN SELECT raise(ABORT, 'only a tombstone erases a body'); END;

CREATE TABLE backlog (position INTEGER PRIMARY KEY, events TEXT NOT NULL) STRICT;
`;

const derivedFromTheLedger = `
CREATE TABLE memories (
  row INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  scope TEXT NOT NULL,
  type TEXT NOT NULL,
  status TEXT NOT NULL,
  confined_to TEXT,
  checkouts TEXT,
  is_vouched INTEGER NOT NULL,
  is_note INTEGER NOT NULL,
  is_diverged INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  last_event_at INTEGER NOT NULL
) STRICT;
CREATE INDEX memories_by_time ON memories (updated_at DESC, row, status, scope, type);
CREATE INDEX memories_by_scope ON memories (scope, status, type);
CREATE INDEX memories_diverged ON memories (scope) WHERE is_diverged;
CREATE INDEX memories_notes ON memories (scope) WHERE is_note;

CREATE TABLE states (row INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;

CREATE VIRTUAL TABLE search USING fts5 (
  content, context, prefix = '1 2 3',
  tokenize = "porter unicode61 remove_diacritics 2 categories 'L* N* M* Co'"
);
INSERT INTO search (search, rank) VALUES ('secure-delete', 1);

CREATE TABLE lookup (key TEXT, memory TEXT, PRIMARY KEY (key, memory)) STRICT, WITHOUT ROWID;
CREATE TABLE bans (
  memory TEXT, key TEXT, time INTEGER NOT NULL, cause TEXT NOT NULL, PRIMARY KEY (memory, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX bans_by_key ON bans (key);
CREATE TABLE kin (memory TEXT, other TEXT, PRIMARY KEY (memory, other)) STRICT, WITHOUT ROWID;
CREATE TABLE relations (
  memory TEXT, label TEXT, target TEXT, PRIMARY KEY (memory, label, target)
) STRICT, WITHOUT ROWID;
CREATE INDEX relations_by_target ON relations (target);
CREATE TABLE news (
  memory TEXT, row_id TEXT, rank INTEGER NOT NULL, scope TEXT NOT NULL, time INTEGER NOT NULL,
  PRIMARY KEY (memory, row_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX news_by_rank ON news (rank, time DESC, scope);
CREATE INDEX news_by_row ON news (row_id);
CREATE INDEX news_by_scope ON news (scope, rank);

CREATE TABLE actions (
  id TEXT PRIMARY KEY, seq INTEGER NOT NULL, verdict TEXT NOT NULL, undoes TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX actions_by_seq ON actions (seq);
CREATE INDEX actions_by_undone ON actions (undoes) WHERE undoes IS NOT NULL;
CREATE TABLE intents (
  id TEXT PRIMARY KEY, checkout TEXT, is_settled INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX intents_open ON intents (checkout) WHERE NOT is_settled;

CREATE TABLE projects (id TEXT PRIMARY KEY, name TEXT NOT NULL, event TEXT NOT NULL) STRICT;
CREATE TABLE project_keys (key TEXT, project TEXT, PRIMARY KEY (key, project)) STRICT, WITHOUT ROWID;
CREATE TABLE types (name TEXT PRIMARY KEY, fields TEXT NOT NULL, event TEXT NOT NULL) STRICT;
`;

// Absolute paths stand only here, so the ledger can leave the machine without them.
const localToThisMachine = `
CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
CREATE TABLE checkouts (
  id TEXT PRIMARY KEY,
  project TEXT NOT NULL,
  root TEXT NOT NULL UNIQUE,
  is_chosen INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 0,
  first_read_at INTEGER,
  walked_at INTEGER,
  reflog_top TEXT
) STRICT;
CREATE TABLE files (
  id TEXT PRIMARY KEY,
  checkout TEXT NOT NULL,
  path TEXT NOT NULL,
  real_path TEXT NOT NULL,
  details TEXT NOT NULL,
  history_head TEXT
) STRICT;
CREATE INDEX files_by_checkout ON files (checkout);
CREATE INDEX files_by_real_path ON files (real_path);
CREATE TABLE snapshots (file TEXT PRIMARY KEY, spots TEXT NOT NULL, entries TEXT NOT NULL) STRICT;
`;

export const migration001 = ledger + derivedFromTheLedger + localToThisMachine;
