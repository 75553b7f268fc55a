export const mail = `
CREATE TABLE events (
  position INTEGER PRIMARY KEY,
  at       INTEGER NOT NULL,
  event    TEXT NOT NULL
) STRICT;

CREATE TABLE projects (
  name TEXT PRIMARY KEY,
  key  TEXT UNIQUE
) STRICT, WITHOUT ROWID;

-- An agent is always loaded whole, so only what is searched by has a column.
CREATE TABLE agents (
  alias    TEXT PRIMARY KEY,
  presence TEXT NOT NULL,
  agent    TEXT NOT NULL
) STRICT;
CREATE INDEX agents_present ON agents (alias) WHERE presence <> 'departed';

CREATE TABLE conversations (
  conversation TEXT PRIMARY KEY,
  alias        TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX conversations_by_alias ON conversations (alias);

CREATE TABLE outside_senders (
  alias TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

CREATE TABLE connections (
  id         TEXT PRIMARY KEY,
  alias      TEXT NOT NULL,
  daemon     TEXT NOT NULL,
  kind       TEXT NOT NULL,
  hears_mail INTEGER NOT NULL,
  holder     TEXT,
  pid        INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX connections_by_alias ON connections (alias);

-- The body is opening || rest. The rest comes last, so that a list never loads it.
CREATE TABLE messages (
  position   INTEGER PRIMARY KEY,
  id         TEXT NOT NULL UNIQUE,
  tail       TEXT NOT NULL,
  thread     TEXT NOT NULL,
  sender     TEXT NOT NULL,
  sent_at    INTEGER NOT NULL,
  expires_at INTEGER,
  projects   TEXT NOT NULL,
  header     TEXT NOT NULL,
  body_bytes INTEGER NOT NULL,
  opening    TEXT NOT NULL,
  rest       TEXT
) STRICT;
CREATE INDEX messages_by_tail ON messages (tail);
CREATE INDEX messages_by_thread ON messages (thread);

-- Lanes 0 to 2 hold unread mail from urgent to low, and lane 3 read mail: one index serves every order of an inbox.
CREATE TABLE deliveries (
  message         INTEGER NOT NULL,
  alias           TEXT NOT NULL,
  lane            INTEGER NOT NULL,
  notified_at     INTEGER,
  read_at         INTEGER,
  acknowledged_at INTEGER,
  answered_at     INTEGER,
  answer_id       TEXT,
  lapsed_at       INTEGER,
  PRIMARY KEY (message, alias)
) STRICT, WITHOUT ROWID;
CREATE INDEX deliveries_by_lane ON deliveries (alias, lane, message);

CREATE TABLE unread_counts (
  alias  TEXT PRIMARY KEY,
  unread INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE expiries (
  message INTEGER PRIMARY KEY,
  due_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX expiries_by_time ON expiries (due_at);

-- The key leads, since clients' keys start with the time and so fill the tree from one end.
CREATE TABLE request_keys (
  key         TEXT NOT NULL,
  caller      TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  outcome     TEXT NOT NULL,
  PRIMARY KEY (key, caller)
) STRICT, WITHOUT ROWID;
`;
