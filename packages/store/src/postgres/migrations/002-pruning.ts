export const pruning = `
CREATE TABLE pruning_marks (
  name  text COLLATE "C" PRIMARY KEY,
  value bigint NOT NULL
);

CREATE TABLE pruned_messages (
  id text COLLATE "C" PRIMARY KEY
);
`;
