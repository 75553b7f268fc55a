export const helperRequests = `
CREATE TABLE helper_requests (
  id     text COLLATE "C" PRIMARY KEY,
  person text COLLATE "C" NOT NULL,
  record text COLLATE "C" NOT NULL
);
`;
