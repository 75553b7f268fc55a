export const pruning = `
CREATE TABLE pruning_marks (
  name  TEXT PRIMARY KEY,
  value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- An id outlives its message, so that no file can bring that back.
CREATE TABLE pruned_messages (
  id TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;
`;
