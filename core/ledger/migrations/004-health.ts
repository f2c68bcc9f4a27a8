const caches = `
CREATE TABLE checks (
  checkout TEXT PRIMARY KEY, stamp TEXT NOT NULL, seq INTEGER NOT NULL, time INTEGER NOT NULL,
  probes TEXT NOT NULL, skipped TEXT NOT NULL
) STRICT;
CREATE TABLE findings (
  checkout TEXT, position INTEGER, id TEXT NOT NULL, scope TEXT NOT NULL, rule TEXT NOT NULL,
  rank INTEGER NOT NULL, is_error INTEGER NOT NULL, is_served INTEGER NOT NULL, time INTEGER NOT NULL,
  memories TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (checkout, position)
) STRICT;
CREATE INDEX findings_by_id ON findings (id);
`;

export const migration004 = caches;
