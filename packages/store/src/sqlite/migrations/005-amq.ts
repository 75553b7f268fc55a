export const amq = `
CREATE TABLE originals (
  message  INTEGER PRIMARY KEY,
  original TEXT NOT NULL
) STRICT;

CREATE TABLE links (
  root TEXT PRIMARY KEY,
  link TEXT NOT NULL
) STRICT;

-- A number never comes twice, so a follower can go on from its last one.
CREATE TABLE crossings (
  number   INTEGER PRIMARY KEY AUTOINCREMENT,
  root     TEXT NOT NULL,
  crossing TEXT NOT NULL
) STRICT;
CREATE INDEX crossings_by_root ON crossings (root);
`;
