const derivedFromTheLedger = `
CREATE TABLE purges (id TEXT NOT NULL UNIQUE, lifts TEXT, is_swept INTEGER NOT NULL) STRICT;
ALTER TABLE sessions ADD COLUMN excerpt INTEGER;
`;

const localToThisMachine = `
CREATE TABLE named_snapshots (
  name TEXT PRIMARY KEY COLLATE NOCASE, time INTEGER NOT NULL, seq INTEGER NOT NULL
) STRICT;
CREATE TABLE imports (
  key TEXT PRIMARY KEY,
  path TEXT,
  source TEXT NOT NULL,
  trust INTEGER NOT NULL,
  scope TEXT,
  time INTEGER NOT NULL,
  is_finished INTEGER NOT NULL
) STRICT;
CREATE TABLE imported_actions (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE exports (path TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
`;

export const migration005 = derivedFromTheLedger + localToThisMachine;
