export const helperRequests = `
CREATE TABLE helper_requests (
  id     TEXT PRIMARY KEY,
  person TEXT NOT NULL,
  record TEXT NOT NULL
) STRICT;
`;
