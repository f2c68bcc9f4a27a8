const localToThisMachine = `
CREATE TABLE proxy_threads (session TEXT PRIMARY KEY, time INTEGER NOT NULL, json TEXT NOT NULL) STRICT;
CREATE TABLE proxy_options (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
CREATE TABLE tool_outputs (
  id TEXT NOT NULL, session TEXT NOT NULL, time INTEGER NOT NULL, packed BLOB NOT NULL, UNIQUE (id, session)
) STRICT;
`;

export const migration006 = localToThisMachine;
