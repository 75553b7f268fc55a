import { freshSchema, POSTGRES, startCluster, startPooler } from '@crewline/scratch-postgres';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { inspectPostgres } from '../src/index.ts';
import { parseAddress } from '../src/postgres/address.ts';
import { withConnection } from '../src/postgres/connection.ts';
import { apply, describeStore, find, message } from './store-suite.ts';
import { temporaryPostgres } from './temporary-postgres.ts';

const SESSION_STATE = `SELECT pg_backend_pid() AS pid,
  (SELECT json_object_agg(name, setting) FROM pg_settings) AS settings,
  ARRAY(SELECT statement FROM pg_prepared_statements) AS statements,
  ARRAY(SELECT pg_listening_channels()) AS channels,
  ARRAY(SELECT objid FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()) AS locks`;

describe.skipIf(!POSTGRES)('behind PgBouncer', () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster(['fsync = off', 'synchronous_commit = off']);
    return cluster.remove;
  });

  async function poolerWith(settings) {
    const pooler = await startPooler(cluster, { pool_mode: 'transaction', ...settings });
    onTestFinished(pooler.remove);
    return pooler;
  }

  async function otherProgram(url) {
    const client = new pg.Client({ connectionString: url });
    await client.connect();
    onTestFinished(() => client.end());
    return async (sql) => (await client.query(sql)).rows;
  }

  describe('whose few sessions take turns', () => {
    let pooler;
    beforeAll(async () => {
      pooler = await startPooler(cluster, { pool_mode: 'transaction', default_pool_size: 3, server_round_robin: 1 });
    });
    afterAll(() => pooler.remove());

    describeStore('postgres', () => temporaryPostgres(freshSchema(pooler.url)));
  });

  test("a store leaves the pool's one session as it found it", async () => {
    const { url } = await poolerWith({ default_pool_size: 1 });
    const query = await otherProgram(url);
    const before = await query(SESSION_STATE);

    const store = await temporaryPostgres(freshSchema(url)).open();
    await store.enrol('one');
    await apply(store, message('m1'));
    await expect(store.transact(() => Promise.reject(new Error('no')))).rejects.toThrow('no');
    expect(await find(store, 'hello')).toEqual(['m1']);
    expect(await query(SESSION_STATE)).toEqual(before);
  });

  test('two buses on one session see only their own mail, whatever another program set there', async () => {
    const { url } = await poolerWith({ default_pool_size: 1 });
    const [ours, theirs] = [temporaryPostgres(freshSchema(url)), temporaryPostgres(freshSchema(url))];
    const [one, two] = [await ours.open(), await theirs.open()];
    const query = await otherProgram(url);
    await query(`SET search_path = ${theirs.url.split('schema=')[1]}`);

    await Promise.all([apply(one, message('ours')), apply(two, message('theirs'))]);
    expect(await find(one, 'hello')).toEqual(['ours']);
    expect(await find(two, 'hello')).toEqual(['theirs']);
  });

  test('a statement commits durably and reads what is committed, whatever the session says', async () => {
    const { url } = await poolerWith({ default_pool_size: 1 });
    const query = await otherProgram(url);
    await query("SET default_transaction_isolation = 'serializable'");
    const sql = "SELECT current_setting('synchronous_commit') || ', ' || current_setting('transaction_isolation')";
    await withConnection(parseAddress(url), async (db) => {
      expect(await db.value(sql)).toBe('on, read committed');
      expect(await db.atomically(() => db.value(sql))).toBe('on, read committed');
    });
  });

  test('the server sees our name while we work, unless the URL gives one', async () => {
    const { url } = await poolerWith({});
    const nameAt = (at) =>
      withConnection(parseAddress(at), (db) => db.value("SELECT current_setting('application_name')"));
    for (const at of [url, cluster.url]) {
      expect(await nameAt(at)).toBe('crewline');
      expect(await nameAt(`${at}&application_name=night`)).toBe('night');
    }
  });

  test.each(['transaction', 'session'])('in %s mode, stores hear of each commit, pooled or not', async (mode) => {
    const pooled = freshSchema((await poolerWith({ pool_mode: mode })).url);
    const direct = `${cluster.url}&schema=${pooled.split('schema=')[1]}`;
    const stores = [await temporaryPostgres(pooled).open(), await temporaryPostgres(direct).open()];
    // More than the slow poll could bring before the test times out.
    for (let n = 0; n < 30; n++) {
      const [writer, follower] = stores.reverse();
      await Promise.all([new Promise((resolve) => follower.onCommit(resolve)), apply(writer, message(`m${n}`))]);
    }
    expect(await stores[0].lastPosition()).toBe(30);
    expect((await inspectPostgres(pooled)).isPooled).toBe(true);
    expect((await inspectPostgres(direct)).isPooled).toBe(false);
  });

  test.each([
    ['statement mode', { pool_mode: 'statement' }, (url) => url, /statement pooling.*pool_mode to transaction/],
    ['an unknown database', {}, (url) => `${url}&dbname=absent`, /no such database.*Add that database/],
    ['a wrong password', { auth_type: 'md5' }, (url) => `${url}&password=no`, /authentication failed.*Check the user/],
    ['options', {}, (url) => `${url}&options=-cwork_mem%3D1MB`, /startup parameter.*Remove that/],
  ])('%s is refused at the start, with the cause and the next step', async (_, settings, change, words) => {
    const { url } = await poolerWith(settings);
    await expect(temporaryPostgres(change(url)).open()).rejects.toMatchObject({
      code: 'storage_failed',
      message: expect.stringMatching(words),
    });
  });
});
