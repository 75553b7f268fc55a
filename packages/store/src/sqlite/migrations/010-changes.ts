export const changes = `
CREATE TABLE change_reports (
  project TEXT NOT NULL,
  owner   TEXT NOT NULL,
  machine TEXT NOT NULL,
  report  TEXT NOT NULL,
  PRIMARY KEY (project, owner, machine)
) STRICT;
`;
