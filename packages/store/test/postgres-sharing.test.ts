import { freshSchema, POSTGRES, startCluster } from '@crewline/scratch-postgres';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runSql } from './run-sql.ts';
import { apply, find, message } from './store-suite.ts';
import { temporaryPostgres } from './temporary-postgres.ts';

const nextHint = (store) => new Promise((resolve) => store.onCommit(resolve));
const LONG = { timeout: 30_000 };

describe.skipIf(!POSTGRES)('several stores on one database', () => {
  test('they migrate once, write in turn without gaps, and index each message once', async () => {
    const { open } = temporaryPostgres();
    const stores = await Promise.all([open(), open(), open()]);
    const appendNext = (store) =>
      store.transact(async (transaction) => transaction.apply([message(`m${await transaction.lastPosition()}`)], 1));
    await Promise.all(stores.flatMap((store) => Array.from({ length: 20 }, () => appendNext(store))));

    const expected = Array.from({ length: 60 }, (_, n) => [`m${n}`, n + 1]);
    const stored = await stores[0].readThread({ after: 0, limit: 99 });
    expect(stored.map(({ header, position }) => [header.id, position])).toEqual(expected);
    for (const hits of await Promise.all(stores.map((store) => find(store, 'hello', { limit: 99 }))))
      expect(hits).toEqual(expected.map(([id]) => id).reverse());
  });

  test('each hears of every commit by another', async () => {
    const { open } = temporaryPostgres();
    const [writer, follower] = [await open(), await open()];
    // More than the slow poll could bring before the test times out.
    for (let n = 0; n < 20; n++) await Promise.all([nextHint(follower), apply(writer, message(`m${n}`))]);
    expect(await follower.lastPosition()).toBe(20);
  });

  test('an outage makes no daemon look dead, and silence after it does', async () => {
    const { open, url } = temporaryPostgres();
    const [one, two] = [await open(), await open()];
    await Promise.all([one.enrol('one'), two.enrol('two')]);
    await two.close();
    const listed = async (store) => (await store.listDaemons()).sort();

    await runSql(url, "UPDATE daemons SET seen_at = seen_at - interval '1 hour'");
    expect(await listed(one)).toEqual(['one', 'two']);
    await one.enrol('one');
    const newcomer = await open();
    expect(await listed(newcomer)).toEqual(['one', 'two']);
    await expect.poll(() => listed(newcomer), LONG).toEqual(['one']);

    await runSql(url, 'DELETE FROM daemons');
    await expect.poll(() => listed(newcomer), LONG).toEqual(['one']);
  });

  test('a frozen writer loses the lock, and commits nothing when it wakes', async () => {
    const { open } = temporaryPostgres();
    const [frozen, other] = [await open(), await open()];
    const late = frozen.transact(async (transaction) => {
      await transaction.apply([message('late')], 1);
      await apply(other, message('m1'));
    });
    await expect(late).rejects.toMatchObject({ code: 'storage_unavailable' });
    expect(await find(frozen, 'hello')).toEqual(['m1']);
  });

  test('a crash of the server loses nothing, whatever its settings', async () => {
    const cluster = await startCluster(['synchronous_commit = off', 'wal_writer_delay = 10s', 'fsync = off']);
    onTestFinished(cluster.remove);
    const errors = [];
    const { open } = temporaryPostgres(freshSchema(cluster.url.replace('@', ':hunter2@')));
    const store = await open((error) => errors.push(error));
    await store.enrol('one');
    await apply(store, message('m1'));
    await find(store, 'hello');
    await apply(store, message('m2'));
    await cluster.stop('immediate');

    const refusal = await apply(store, message('m3')).catch((error) => error);
    expect(refusal.code).toBe('storage_unavailable');
    await expect(store.lastPosition()).rejects.toMatchObject({ code: 'storage_unavailable' });
    await expect.poll(() => errors.length, LONG).toBeGreaterThan(0);
    await Promise.all([nextHint(store), cluster.start()]);

    await apply(store, message('m3'));
    expect([await find(store, 'hello'), await store.listDaemons()]).toEqual([['m3', 'm2', 'm1'], ['one']]);
    expect(JSON.stringify([refusal, ...errors])).not.toContain('hunter2');
  });
});
