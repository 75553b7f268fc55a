export const plans = `
CREATE TABLE plans (
  number  INTEGER PRIMARY KEY,
  project TEXT NOT NULL,
  record  TEXT NOT NULL,
  context TEXT NOT NULL
) STRICT;
CREATE INDEX plans_by_project ON plans (project);

ALTER TABLE task_steps ADD COLUMN kind TEXT;
`;
