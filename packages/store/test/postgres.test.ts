import { describe } from 'vitest';
import { describeStore } from './store-suite.ts';
import { POSTGRES, temporaryPostgres } from './temporary-postgres.ts';

describe.skipIf(!POSTGRES)('on PostgreSQL', () => {
  describeStore('postgres', () => temporaryPostgres());
});
