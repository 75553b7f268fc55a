import { temporaryStore } from '@crewline/store/testing';
import { expect, onTestFinished, test } from 'vitest';
import { startBus } from '../src/index.ts';
import { manualClock, refusal } from './test-bus.ts';

/** Daemons on one store. Which of them count as live is the test's to say. */
function cluster() {
  const inner = temporaryStore().open();
  const clock = manualClock(() => new Promise(setImmediate));
  const dead = new Set();
  const listLive = async () => (await inner.listDaemons()).filter((daemon) => !dead.has(daemon));
  const transact = (work) => inner.transact((transaction) => work({ ...transaction, listDaemons: listLive }));
  // As behind a pooler with one session, this waits for any write, so a write that waited for it would never end.
  const listDaemons = () => transact(listLive);

  async function start(site) {
    let id;
    const served = [];
    const running = await startBus({
      store: { ...inner, isShared: true, listDaemons, transact, enrol: (daemon) => inner.enrol((id = daemon)) },
      clock,
      site,
      wakeBudget: () => ({ perTenMinutes: 12, withoutPerson: 30 }),
      recovery: () => ({ cushionSeconds: 15, firstRetrySeconds: 60, noProgressSeconds: 900 }),
      isProcessAlive: () => false,
      vaultHost: {
        locate: async (folder, taskDir) => ({ host: site, folder, taskDir, taskFolder: folder }),
        serve: (name) => served.push(name),
      },
      amqHost: {
        inspect: (root) => ({ root, origins: [root], handles: [], warnings: [] }),
        serve: async (root) => void served.push(root),
      },
      onError: (error) => expect.unreachable(error),
    });
    onTestFinished(() => running.stop());
    await running.startSiteWork();
    return { ...running.bus, served, takeForDead: () => dead.add(id) };
  }
  return { start, clock };
}

const presenceOf = async (bus, alias) => (await bus.whoami({}, { caller: { agent: alias } })).agent.presence;

test("a new daemon leaves a live one's holds alone, and clears them once it is gone", async () => {
  const { start, clock } = cluster();
  const first = await start('one');
  const held = first.attach({ alias: 'ada', holder: 'h', pid: 7 });
  await held.next();
  const ending = refusal(held.next());

  const second = await start('two');
  await clock.run(15_000);
  expect((await refusal(second.join({ alias: 'ada' }))).code).toBe('alias_held');

  first.takeForDead();
  await clock.run(5000);
  expect(await presenceOf(second, 'ada')).toBe('online');
  await clock.run(10_000);
  expect(await presenceOf(second, 'ada')).toBe('away');
  // It was only cut off, so its client is told to connect again rather than that it has left.
  expect((await ending).code).toBe('storage_unavailable');
});

test('a vault and a link stay with the daemon that they were added through', async () => {
  const { start } = cluster();
  const first = await start('one');
  await first.addVault({ name: 'work', folder: '/notes' }, { signal: AbortSignal.abort() });
  await first.linkRoot({ root: '/mail' }, { caller: { project: { key: 'shop', name: 'shop' } } });
  await first.serveVault({ name: 'work', controller: 'before' }).next();

  const other = await start('two');
  await other.linkRoot({ root: '/mail' }, { caller: { project: { key: 'shop', name: 'shop' } } });
  expect((await refusal(other.serveVault({ name: 'work', controller: 'rival' }).next())).code).toBe('vault_taken');
  const restarted = await start('one');
  expect([first.served, other.served, restarted.served]).toEqual([['work', '/mail'], [], ['work', '/mail']]);
  expect((await restarted.serveVault({ name: 'work', controller: 'after' }).next()).value).toEqual({
    state: 'starting',
  });
});

test('linking a root again says that it stays in its project', async () => {
  const bus = await cluster().start('one');
  await bus.linkRoot({ root: '/mail', project: 'shop' });
  expect(await bus.linkRoot({ root: '/mail', project: 'blog' })).toMatchObject({
    link: { project: 'shop' },
    warnings: [expect.stringContaining('stay in the project "shop"')],
  });
});
