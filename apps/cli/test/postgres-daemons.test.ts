import { EventEmitter, once } from 'node:events';
import { setTimeout as backOff } from 'node:timers/promises';
import { createClient } from '@crewline/client';
import { freshSchema, POSTGRES, startCluster } from '@crewline/scratch-postgres';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createWorld } from './support/world.ts';

/** Real daemons on one database, each in a home of its own, and these agents. */
async function daemonsOn(database, aliases) {
  const sites = await Promise.all(
    Array.from({ length: 3 }, async () => {
      const world = createWorld({ database });
      let daemon;
      async function run() {
        daemon = world.start(['daemon', 'run', '--json']);
        await daemon.printed(/"running":true/);
      }
      async function kill() {
        daemon.child.kill('SIGKILL');
        await daemon.done;
      }
      await run();
      return { ...world, run, kill, as: (agent) => createClient({ env: world.env, caller: { agent } }) };
    }),
  );
  await Promise.all(aliases.map((alias) => sites[0].bus.join({ alias, project: 'shop' })));
  return sites;
}

/** Goes on, beyond the client's own patience, through a daemon or a database that is down. */
async function persist(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt(tries);
    } catch (error) {
      if (!/^(daemon_(not_running|unreachable|unresponsive)|storage_unavailable)$/.test(error.code)) throw error;
      await backOff(20);
    }
  }
}

/** The journal as one daemon streams it, up to the message with the subject `end`. */
async function follow({ bus }) {
  const entries = [];
  await persist(async () => {
    for await (const entry of bus.events({ after: entries.at(-1)?.position ?? 0 })) {
      entries.push(entry);
      if (entry.subject === 'end') return;
    }
  });
  return entries;
}

describe.skipIf(!POSTGRES)('three daemons on one database', () => {
  test('kills and restarts under 64 clients lose, double and reorder nothing', { timeout: 180_000 }, async () => {
    // The crash below would lose acknowledged mail if the daemons went along with these.
    const cluster = await startCluster(['synchronous_commit = off', 'wal_writer_delay = 10s']);
    onTestFinished(cluster.remove);
    const aliases = Array.from({ length: 64 }, (_, n) => `agent-${n}`);
    const sites = await daemonsOn(freshSchema(cluster.url), [...aliases, 'sink']);
    const journals = Promise.all(sites.map(follow));

    const acknowledged = new Map();
    const counts = aliases.map(() => 0);
    const progress = new EventEmitter();
    let [isOver, failovers] = [false, 0];
    const sending = Promise.all(
      aliases.map(async (alias, index) => {
        const clients = sites.map((site) => site.as(alias));
        for (let n = 0; !isOver; n++) {
          const subject = `${alias} ${n}`;
          const { message } = await persist((tries) => {
            failovers += Number(tries === 1);
            return clients[(index + n + tries) % 3].send({ to: ['sink'], subject, body: subject }, { key: `k${n}` });
          });
          acknowledged.set(subject, message.id);
          counts[index]++;
          progress.emit('sent');
        }
      }),
    );
    /** First every client gets through three times, which takes it past each daemon, dead or alive. */
    async function underLoad(upset) {
      const goals = counts.map((count) => count + 3);
      while (counts.some((count, index) => count < goals[index])) await Promise.race([once(progress, 'sent'), sending]);
      await upset();
    }

    try {
      for (const [index, mode] of ['immediate', 'fast'].entries()) {
        await underLoad(sites[index].kill);
        await underLoad(sites[index].run);
        await underLoad(() => cluster.stop(mode));
        await cluster.start();
      }
      await underLoad(() => undefined);
    } finally {
      isOver = true;
    }
    await sending;
    await sites[0].bus.send({ to: ['agent-0'], subject: 'end', body: 'end' });

    const [journal, ...others] = await journals;
    expect(others).toEqual([journal, journal]);
    expect(journal.map(({ position }) => position)).toEqual(journal.map((_, n) => n + 1));
    const sent = journal.filter(({ to }) => to?.includes('sink')).map(({ subject, id }) => [subject, id]);
    expect(sent.toSorted()).toEqual([...acknowledged].sort());

    const stored = [];
    for (let cursor; cursor !== null;) {
      const page = await sites[1].bus.inbox({ target: 'sink', order: 'oldest', limit: 1000, cursor });
      expect(page.unread).toBe(sent.length);
      stored.push(...page.messages.map(({ subject, id }) => [subject, id]));
      cursor = page.nextCursor;
    }
    expect(stored).toEqual(sent);
    expect(failovers).toBeGreaterThan(0);
  });

  test('a wait on one is online on all, is woken through another, and ends with its daemon', async () => {
    const [first, second, third] = await daemonsOn(freshSchema(), ['ada', 'bo']);
    const presence = async () => (await third.bus.agents({})).agents.find(({ alias }) => alias === 'bo').presence;
    const becomes = (expected) => expect.poll(presence, { timeout: 30_000 }).toBe(expected);

    const waiting = second.as('bo').inbox({ wait: 50 });
    await becomes('online');
    const { message, deliveries } = await first.as('ada').send({ to: ['bo'], body: 'hi' });
    expect([deliveries, (await waiting).messages]).toMatchObject([[{ presence: 'online' }], [{ id: message.id }]]);
    await third.as('bo').markRead({ ids: [message.id] });
    await becomes('away');

    const abandon = new AbortController();
    const orphan = second
      .as('bo')
      .inbox({ wait: 50 }, { signal: abandon.signal })
      .catch(() => undefined);
    await becomes('online');
    await second.kill();
    await becomes('away');
    abandon.abort();
    await orphan;
  });

  test('each message that lapses brings one notice, though every daemon sees it fall due', async () => {
    const sites = await daemonsOn(freshSchema(), ['ada', 'bo']);
    for (let round = 0; round < 6; round++) {
      const { message } = await sites[round % 3].as('ada').send({ to: ['bo'], body: 'soon', expires: '200ms' });
      await Promise.all(sites.map((site) => site.event({ type: 'delivery.lapsed', id: message.id })));
    }
    // A daemon finishes its writes before it stops, so a second notice would be there by now.
    for (const site of sites.slice(1)) await site.bus.daemon.stop();
    expect((await sites[0].bus.inbox({ target: 'ada' })).unread).toBe(6);
  });
});
