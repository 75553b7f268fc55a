export const work = `
-- A task is always loaded whole, so only what is searched by has a column. ready_rank is its priority while it is
-- ready, and held_by its holder while it is held.
CREATE TABLE tasks (
  number     INTEGER PRIMARY KEY,
  status     TEXT NOT NULL,
  target     TEXT NOT NULL,
  ready_rank INTEGER,
  held_by    TEXT,
  task       TEXT NOT NULL
) STRICT;
CREATE INDEX tasks_ready ON tasks (target, ready_rank) WHERE ready_rank IS NOT NULL;
CREATE INDEX tasks_held ON tasks (held_by) WHERE held_by IS NOT NULL;
CREATE INDEX tasks_by_status ON tasks (status);

CREATE TABLE task_bodies (
  task INTEGER PRIMARY KEY,
  body TEXT NOT NULL
) STRICT;

CREATE TABLE task_order (
  prerequisite INTEGER NOT NULL,
  task         INTEGER NOT NULL,
  PRIMARY KEY (prerequisite, task)
) STRICT, WITHOUT ROWID;
CREATE INDEX task_order_by_task ON task_order (task);

CREATE TABLE task_steps (
  step   INTEGER PRIMARY KEY,
  task   INTEGER NOT NULL,
  at     INTEGER NOT NULL,
  author TEXT NOT NULL,
  status TEXT NOT NULL,
  note   TEXT
) STRICT;
CREATE INDEX task_steps_by_task ON task_steps (task);

CREATE TABLE reservations (
  project     TEXT NOT NULL,
  holder      TEXT NOT NULL,
  pattern     TEXT NOT NULL,
  reservation TEXT NOT NULL,
  PRIMARY KEY (project, holder, pattern)
) STRICT;
CREATE INDEX reservations_by_holder ON reservations (holder);

CREATE TABLE shared_values (
  project    TEXT NOT NULL,
  key        TEXT NOT NULL,
  value      TEXT,
  author     TEXT NOT NULL,
  revision   INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  PRIMARY KEY (project, key)
) STRICT;
`;
