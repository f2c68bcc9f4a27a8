const derivedFromTheLedger = `
CREATE TABLE purges (id TEXT NOT NULL UNIQUE, lifts TEXT, is_swept INTEGER NOT NULL) STRICT;
ALTER TABLE sessions ADD COLUMN excerpt INTEGER;
-- It made every changed memory rewrite index pages. A purge rewrites the whole index instead.
INSERT INTO search (search, rank) VALUES ('secure-delete', 0);
-- A large transaction then writes one segment, and not one for each megabyte.
INSERT INTO search (search, rank) VALUES ('hashsize', 16000000);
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
