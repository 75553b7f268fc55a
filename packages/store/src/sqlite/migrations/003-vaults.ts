export const vaults = `
CREATE TABLE vaults (
  name  TEXT PRIMARY KEY,
  vault TEXT NOT NULL
) STRICT;

-- awaiting is a JSON list of vaults, and null once all have answered.
CREATE TABLE vault_commands (
  number   INTEGER PRIMARY KEY,
  awaiting TEXT,
  command  TEXT NOT NULL
) STRICT;
CREATE INDEX vault_commands_open ON vault_commands (number, awaiting) WHERE awaiting IS NOT NULL;

CREATE TABLE notes (
  vault      TEXT NOT NULL,
  identifier TEXT NOT NULL,
  note       TEXT NOT NULL,
  PRIMARY KEY (vault, identifier)
) STRICT;

-- The steps of tasks that their notes do not show yet. A number never comes twice, so a repeated receipt is harmless.
CREATE TABLE note_steps (
  step       INTEGER PRIMARY KEY AUTOINCREMENT,
  vault      TEXT NOT NULL,
  identifier TEXT NOT NULL,
  content    TEXT NOT NULL
) STRICT;
CREATE INDEX note_steps_by_note ON note_steps (vault, identifier);
`;
