export const offers = `
ALTER TABLE deliveries ADD COLUMN withdrawn_at INTEGER;

CREATE TABLE offers (
  target TEXT PRIMARY KEY,
  due_at INTEGER,
  offer  TEXT NOT NULL
) STRICT;

CREATE TABLE task_cascades (
  task   INTEGER PRIMARY KEY,
  record TEXT NOT NULL
) STRICT;

CREATE INDEX tasks_open ON tasks (target) WHERE status = 'open';

-- The keys that are stored already count their age from now.
ALTER TABLE request_keys ADD COLUMN stored_at INTEGER;
UPDATE request_keys SET stored_at = unixepoch() * 1000;

-- It is null for an id that is kept for good.
ALTER TABLE pruned_messages ADD COLUMN stored_at INTEGER;
`;
