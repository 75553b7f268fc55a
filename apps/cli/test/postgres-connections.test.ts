import path from 'node:path';
import { POSTGRES, startCluster, startPooler, startTlsCluster } from '@crewline/scratch-postgres';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createWorld } from './support/world.ts';

async function databaseFindings({ run }, env) {
  const { findings } = JSON.parse((await run(['doctor', '--json'], { env })).stdout);
  return findings.filter(({ code }) => /DBS/.test(code) && code !== 'I-DBS-003');
}

async function poolerWith(settings) {
  const cluster = await startCluster(['fsync = off']);
  onTestFinished(cluster.remove);
  const pooler = await startPooler(cluster, settings);
  onTestFinished(pooler.remove);
  return pooler;
}

describe.skipIf(!POSTGRES)('the way to the database', () => {
  test('migrate, the daemon, doctor, backup and restore work through one pooled session', async () => {
    const { url } = await poolerWith({ pool_mode: 'transaction', default_pool_size: 1 });
    const team = createWorld({ database: '' });
    for (const alias of ['ada', 'bo']) await team.json(['join', alias]);
    await team.json(['migrate', '--to', `${url}&schema=team`]);
    const env = Object.assign(team.env, { CREWLINE_DATABASE: `${url}&schema=team` });
    await team.json(['send', 'bo', 'the tokens are ready', '--as', 'ada']);

    const other = createWorld({ database: url });
    await other.json(['join', 'cy']);
    const aliases = async ({ json }) => (await json(['agents'])).agents.map(({ alias }) => alias).sort();
    expect(await aliases(team)).toEqual(['ada', 'bo', 'user']);
    expect(await aliases(other)).toEqual(['cy', 'user']);
    expect(await databaseFindings(team, env)).toMatchObject([
      { code: 'I-DBS-001', message: expect.stringContaining('through a pooler') },
    ]);

    const backup = path.join(team.root, 'backup.db');
    await team.json(['backup', backup]);
    await other.json(['restore', backup]);
    expect((await other.json(['read', '--as', 'bo'])).messages).toMatchObject([{ body: 'the tokens are ready' }]);
  });

  test('each of them refuses a pooler in statement mode, and says what to change', async () => {
    const { url } = await poolerWith({ pool_mode: 'statement' });
    const [local, pooled] = [createWorld({ database: '' }), createWorld({ database: url })];
    await local.json(['join', 'ada']);
    const step = expect.stringContaining('pool_mode to transaction or session');
    expect(await local.failure(['migrate', '--to', url])).toMatchObject({ message: step });
    expect(await pooled.failure(['agents'])).toMatchObject({ message: step });
    expect(await pooled.failure(['backup', path.join(pooled.root, 'backup.db')])).toMatchObject({ message: step });
    expect(await databaseFindings(pooled)).toMatchObject([{ code: 'E-DBS-003', fix: step }]);
  });

  test('a daemon uses TLS unasked, and doctor points to verify-full until the URL has it', async () => {
    const { port, certificates, remove } = await startTlsCluster();
    onTestFinished(remove);
    const url = `postgres://encrypted@localhost:${port}/postgres`;
    const world = createWorld({ database: url });
    await world.json(['join', 'ada']);

    const fix = expect.stringContaining('sslmode=verify-full');
    const findings = (database, more) => databaseFindings(world, { CREWLINE_DATABASE: database, ...more });
    expect(await findings(`${url}?sslmode=require`)).toMatchObject([
      { code: 'I-DBS-001' },
      { code: 'N-DBS-003', message: expect.stringContaining('sslmode=require does not check'), fix },
    ]);
    expect(await findings(`${url}?sslmode=disable&user=anyhow`)).toMatchObject([
      { code: 'I-DBS-001' },
      { code: 'N-DBS-003', message: expect.stringContaining('not encrypted'), fix },
    ]);
    // With no root certificate of libpq's, verify-full goes by the authorities that Node trusts.
    const trusted = { NODE_EXTRA_CA_CERTS: path.join(certificates, 'ca.crt') };
    expect(await findings(`${url}?sslmode=verify-full`, trusted)).toMatchObject([{ code: 'I-DBS-001' }]);
    expect(await findings(`${url}?sslmode=verify-full`)).toMatchObject([{ code: 'E-DBS-003' }]);
  });
});
