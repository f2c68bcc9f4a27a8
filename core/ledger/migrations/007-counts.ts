// Triggers keep the counts, so that they also follow a program of an earlier version that is still running.
const counts = `
CREATE TABLE memory_counts (
  scope TEXT, status TEXT, type TEXT, count INTEGER NOT NULL, PRIMARY KEY (scope, status, type)
) STRICT, WITHOUT ROWID;
INSERT INTO memory_counts SELECT scope, status, type, count(*) FROM memories GROUP BY 1, 2, 3;
-- A row of memories is never updated or deleted, only replaced.
CREATE TRIGGER memories_counted BEFORE INSERT ON memories BEGIN
  UPDATE memory_counts SET count = count - 1
    WHERE (scope, status, type) = (SELECT scope, status, type FROM memories WHERE row = new.row);
  INSERT INTO memory_counts VALUES (new.scope, new.status, new.type, 1)
    ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TABLE news_counts (
  scope TEXT, rank INTEGER, count INTEGER NOT NULL, PRIMARY KEY (scope, rank)
) STRICT, WITHOUT ROWID;
INSERT INTO news_counts SELECT scope, rank, count(*) FROM news GROUP BY 1, 2;
CREATE TRIGGER news_counted AFTER INSERT ON news BEGIN
  INSERT INTO news_counts VALUES (new.scope, new.rank, 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER news_uncounted AFTER DELETE ON news BEGIN
  UPDATE news_counts SET count = count - 1 WHERE scope = old.scope AND rank = old.rank;
END;
`;

const indexes = `
DROP INDEX memories_by_scope;
CREATE INDEX memories_by_scope ON memories (scope, status, type, updated_at DESC);
CREATE INDEX memories_by_event ON memories (last_event_at, created_at);
DROP INDEX news_by_rank;
CREATE INDEX news_by_rank ON news (rank, time, memory_row, scope);
DROP INDEX news_by_scope;
CREATE INDEX news_by_scope ON news (scope, rank, time);
`;

export const migration007 = counts + indexes;
