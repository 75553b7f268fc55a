export const crews = `
CREATE TABLE crews (
  id         TEXT PRIMARY KEY,
  is_live    INTEGER NOT NULL,
  started_at INTEGER NOT NULL,
  crew       TEXT NOT NULL
) STRICT;
CREATE INDEX crews_by_age ON crews (is_live, started_at);

CREATE TABLE tokens (
  hash  TEXT PRIMARY KEY,
  alias TEXT,
  token TEXT NOT NULL
) STRICT;
CREATE INDEX tokens_by_alias ON tokens (alias);
`;
