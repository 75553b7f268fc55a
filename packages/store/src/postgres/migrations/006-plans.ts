export const plans = `
CREATE TABLE plans (
  number  bigint PRIMARY KEY,
  project text COLLATE "C" NOT NULL,
  record  text COLLATE "C" NOT NULL,
  context text COLLATE "C" NOT NULL
);
CREATE INDEX plans_by_project ON plans (project);

ALTER TABLE task_steps ADD COLUMN kind text COLLATE "C";
`;
