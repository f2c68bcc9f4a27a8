const localToThisMachine = `
CREATE TABLE connections (harness TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
CREATE TABLE activity (
  agent TEXT, kind TEXT, time INTEGER NOT NULL, PRIMARY KEY (agent, kind)
) STRICT, WITHOUT ROWID;
CREATE TABLE failures (
  agent TEXT, message TEXT, event TEXT, time INTEGER NOT NULL, PRIMARY KEY (agent, message)
) STRICT, WITHOUT ROWID;
`;

export const migration003 = localToThisMachine;
