const derivedFromTheLedger = `
CREATE TABLE sessions (
  id TEXT PRIMARY KEY,
  harness TEXT NOT NULL,
  native_id TEXT NOT NULL,
  scope TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  last_at INTEGER NOT NULL,
  records INTEGER NOT NULL DEFAULT 0,
  title TEXT,
  first_words TEXT,
  parent TEXT,
  parent_call TEXT,
  fork_of TEXT,
  opens_with TEXT,
  context_window INTEGER,
  has_loads INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX sessions_by_time ON sessions (last_at DESC);
CREATE INDEX sessions_by_parent ON sessions (parent) WHERE parent IS NOT NULL;

CREATE TABLE passages (
  seq INTEGER PRIMARY KEY, session TEXT NOT NULL, start INTEGER NOT NULL
) STRICT;
CREATE INDEX passages_by_session ON passages (session);
CREATE TABLE compactions (
  session TEXT, record TEXT, seq INTEGER NOT NULL, PRIMARY KEY (session, record)
) STRICT, WITHOUT ROWID;
CREATE INDEX compactions_by_record ON compactions (record);

CREATE TABLE evidence (row INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE) STRICT;
CREATE VIRTUAL TABLE evidence_search USING fts5 (
  text, content = '', contentless_delete = 1,
  tokenize = "unicode61 categories 'L* N* M* Co'"
);
CREATE TABLE traces (
  row INTEGER PRIMARY KEY,
  evidence INTEGER NOT NULL,
  way TEXT NOT NULL,
  path TEXT,
  session TEXT NOT NULL,
  record TEXT NOT NULL,
  seq INTEGER NOT NULL,
  time INTEGER NOT NULL
) STRICT;
CREATE INDEX traces_by_evidence ON traces (evidence);
CREATE INDEX traces_of_writes ON traces (time) WHERE way IN ('edit', 'shell', 'mcp');

CREATE TABLE handled (
  statement TEXT, action TEXT, memory TEXT, PRIMARY KEY (statement, action)
) STRICT, WITHOUT ROWID;

-- Keyed by row number, so that a new memory's news goes to the end of every index.
ALTER TABLE news RENAME TO news_by_id;
CREATE TABLE news (
  memory_row INTEGER, group_id TEXT, rank INTEGER NOT NULL, scope TEXT NOT NULL, time INTEGER NOT NULL,
  PRIMARY KEY (memory_row, group_id)
) STRICT, WITHOUT ROWID;
INSERT INTO news
  SELECT row, iif(row_id = memory, '', row_id), CASE rank WHEN 0 THEN 0 WHEN 1 THEN 2 ELSE rank + 4 END,
    news_by_id.scope, time
  FROM news_by_id JOIN memories ON id = memory;
DROP TABLE news_by_id;
CREATE INDEX news_by_rank ON news (rank, time, scope);
CREATE INDEX news_by_group ON news (group_id) WHERE group_id <> '';
CREATE INDEX news_by_scope ON news (scope, rank);
`;

const caches = `
CREATE TABLE cursors (name TEXT PRIMARY KEY, position INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE tallies (
  session TEXT PRIMARY KEY, version INTEGER NOT NULL, seq INTEGER NOT NULL,
  is_settled INTEGER NOT NULL, unchecked TEXT, compacted_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE losses (
  session TEXT, statement TEXT, score REAL NOT NULL, json TEXT NOT NULL, is_saved INTEGER,
  PRIMARY KEY (session, statement)
) STRICT, WITHOUT ROWID;
CREATE VIRTUAL TABLE history_search USING fts5 (
  text, command, content = '', contentless_delete = 1,
  tokenize = "porter unicode61 remove_diacritics 2 categories 'L* N* M* Co'"
);
`;

const localToThisMachine = `
CREATE TABLE transcripts (
  key TEXT PRIMARY KEY,
  harness TEXT NOT NULL,
  scope TEXT NOT NULL,
  bytes INTEGER NOT NULL,
  position INTEGER NOT NULL DEFAULT 0,
  stamp TEXT,
  cursor TEXT,
  session TEXT,
  unreadable INTEGER NOT NULL DEFAULT 0,
  unknown INTEGER NOT NULL DEFAULT 0,
  error TEXT,
  is_gone INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX transcripts_by_session ON transcripts (session);
CREATE TABLE listing_problems (harness TEXT NOT NULL, path TEXT NOT NULL, cause TEXT NOT NULL) STRICT;
CREATE TABLE git_answers (
  root TEXT, question TEXT, stamp TEXT NOT NULL, answer TEXT NOT NULL, PRIMARY KEY (root, question)
) STRICT, WITHOUT ROWID;
`;

export const migration002 = derivedFromTheLedger + caches + localToThisMachine;
