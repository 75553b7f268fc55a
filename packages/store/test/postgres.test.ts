import { describe } from 'vitest';
import { describeStore } from './store-suite.ts';
import { POSTGRES } from '@crewline/scratch-postgres';
import { temporaryPostgres } from './temporary-postgres.ts';

describe.skipIf(!POSTGRES)('on PostgreSQL', () => {
  describeStore('postgres', () => temporaryPostgres());
});
