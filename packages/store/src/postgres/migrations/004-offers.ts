export const offers = `
ALTER TABLE deliveries ADD COLUMN withdrawn_at bigint;

CREATE TABLE offers (
  target text COLLATE "C" PRIMARY KEY,
  due_at bigint,
  offer  text COLLATE "C" NOT NULL
);

CREATE TABLE task_cascades (
  task   bigint PRIMARY KEY,
  record text COLLATE "C" NOT NULL
);

CREATE INDEX tasks_open ON tasks (target, number) WHERE status = 'open';

-- The keys that are stored already count their age from now.
ALTER TABLE request_keys ADD COLUMN stored_at bigint DEFAULT extract(epoch FROM now())::bigint * 1000;
ALTER TABLE request_keys ALTER COLUMN stored_at DROP DEFAULT;

-- It is null for an id that is kept for good.
ALTER TABLE pruned_messages ADD COLUMN stored_at bigint;
`;
