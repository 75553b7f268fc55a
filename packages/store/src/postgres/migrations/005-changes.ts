export const changes = `
CREATE TABLE change_reports (
  project text COLLATE "C" NOT NULL,
  owner   text COLLATE "C" NOT NULL,
  machine text COLLATE "C" NOT NULL,
  report  text COLLATE "C" NOT NULL,
  PRIMARY KEY (project, owner, machine)
);
`;
