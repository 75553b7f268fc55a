import fs from 'node:fs';
import { freshSchema, POSTGRES } from '@crewline/scratch-postgres';
import { describe, expect, test } from 'vitest';
import { createWorld } from './support/world.ts';

async function sqliteBus() {
  const world = createWorld({ database: '' });
  for (const alias of ['ada', 'bo']) await world.json(['join', alias]);
  const send = ['send', 'bo', 'the tokens are ready', '--key', 'k', '--as', 'ada'];
  return { ...world, send, sent: (await world.json(send)).message };
}

async function databaseFindings({ run }) {
  const { findings } = JSON.parse((await run(['doctor', '--json'])).stdout);
  return findings.map(({ code }) => code).filter((code) => /DBS-00[^3]|E-DBS/.test(code));
}

test('a server that does not answer is named without its password, and stops nothing', async () => {
  const { json, run, root, home } = await sqliteBus();
  const { pid } = await json(['daemon', 'status']);
  const url = `postgres://ada:hunter2@/bus?host=${root}`;
  const migration = await run(['migrate', '--to', url]);
  expect(await json(['daemon', 'status'])).toMatchObject({ pid });

  await json(['daemon', 'stop']);
  for (const { code, stderr } of [migration, await run(['agents'], { env: { CREWLINE_DATABASE: url } })])
    expect([code, stderr]).toEqual([1, expect.stringContaining(`postgres://ada@/bus?host=${root} does not answer`)]);
  expect(migration.stderr + fs.readFileSync(`${home}/daemon.log`, 'utf8')).not.toContain('hunter2');
  expect((await json(['inbox', 'bo'])).unread).toBe(1);
});

describe.skipIf(!POSTGRES)('migrate', () => {
  test('moves a bus that runs, and its home never falls back to the file that it keeps', async () => {
    const world = await sqliteBus();
    const { json, failure, home, send, sent } = world;
    const url = freshSchema();
    const { tables, from } = await json(['migrate', '--to', `${url}&sslpassword=hunter2`]);
    expect(tables).toContainEqual(expect.objectContaining({ name: 'messages', rows: 1 }));
    const kept = fs.readFileSync(from);
    expect(fs.readFileSync(`${home}/on-postgres`, 'utf8')).not.toContain('hunter2');

    expect(await failure(['inbox', 'bo'])).toMatchObject({
      code: 'invalid_config',
      message: expect.stringContaining('daemon.database'),
    });
    expect(await failure(['migrate', '--to', freshSchema()])).toMatchObject({ exit: 5, code: 'already_migrated' });
    expect(await databaseFindings(world)).toEqual(['E-DBS-004']);

    fs.writeFileSync(`${home}/config.json`, JSON.stringify({ daemon: { database: url } }));
    expect((await json(send)).message.id).toBe(sent.id);
    expect((await json(['search', 'token'])).messages).toMatchObject([{ id: sent.id }]);
    expect((await json(['read', '--as', 'bo'])).messages).toMatchObject([{ body: 'the tokens are ready' }]);
    expect(await databaseFindings(world)).toEqual(['I-DBS-001']);
    expect(fs.readFileSync(from).equals(kept)).toBe(true);
  });

  test('refuses a database that is served or holds a bus, and a home without one', async () => {
    const url = freshSchema();
    const [local, other] = [await sqliteBus(), createWorld({ database: url })];
    await other.json(['join', 'cy']);
    const migrate = ['migrate', '--to', url];
    expect(await local.failure(migrate)).toMatchObject({ exit: 5, code: 'daemon_already_running' });
    expect(await local.failure([...migrate, '--as', 'ada'])).toMatchObject({ exit: 5, code: 'operator_only' });
    await other.json(['daemon', 'stop']);
    expect(await local.failure(migrate)).toMatchObject({ exit: 5, code: 'database_not_empty' });
    expect(await other.failure(migrate)).toMatchObject({ exit: 2, code: 'file_not_found' });
    expect(await other.failure(['agents'], { env: { CREWLINE_DATABASE: '' } })).toMatchObject({
      code: 'invalid_config',
    });
    expect((await local.json(['inbox', 'bo'])).unread).toBe(1);
  });
});
