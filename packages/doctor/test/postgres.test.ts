import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { locateHome } from '@crewline/home';
import { expect, onTestFinished, test } from 'vitest';
import { checkPostgres } from '../src/checks/postgres.ts';

// Scratch servers are all on loopback, so a stand-in reports a connection across a network.
test.each([
  ['prefer', false, ['I-DBS-001', 'W-DBS-002']],
  ['require', true, ['I-DBS-001', 'W-DBS-002']],
  ['verify-ca', true, ['I-DBS-001', 'W-DBS-002']],
  ['verify-full', true, ['I-DBS-001']],
])('across a network, only verify-full escapes a warning: %s', async (sslmode, isEncrypted, codes) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cl-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const env = { CREWLINE_HOME: folder, CREWLINE_DATABASE: 'postgres://db.test/bus' };
  const transport = { route: 'network', sslmode, isEncrypted };
  const inspectPostgres = async (database) => ({ database, format: 2, latestFormat: 2, transport, isPooled: false });

  const findings = await checkPostgres(locateHome(env), { inspectPostgres }, { env });
  expect(findings.map(({ code }) => code)).toEqual(codes);
});
