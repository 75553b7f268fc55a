import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Client } from '@crewline/client';
import { BODY, type Testbed } from '../testbed.ts';

export interface HeavyCall {
  /** The stated size, and either a tenth of it or ten times it. */
  sizes: [small: number, large: number];
  env?: Record<string, string>;
  /** Fills the bus, and gives the work to be measured. */
  prepare: (testbed: Testbed, size: number) => Promise<() => Promise<unknown>>;
}

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** From 32 callers at once, in order of index for each. */
async function inBulk(count: number, call: (index: number) => Promise<unknown>): Promise<void> {
  let next = 0;
  await Promise.all(
    times(32, async () => {
      while (next < count) await call(next++);
    }),
  );
}

async function addChain(creator: Client, length: number): Promise<void> {
  for (let number = 0; number < length; number++)
    await creator.createTask({ target: 'user', title: 'Link', after: number > 0 ? [`t${number}`] : [] });
}

/** One agent holds 500 at most, so more take more agents. */
async function holdPatterns({ clientAs }: Testbed, count: number): Promise<void> {
  for (let first = 0; first < count; first += 100) {
    const holder = await clientAs(`holder${Math.floor(first / 500)}`);
    await holder.reserve({ patterns: times(100, (index) => `**/mod${first + index}/*.{ts,tsx}`), shared: true });
  }
}

async function sendLarge({ operator, clientAs }: Testbed, count: number, megabytes: number): Promise<string[]> {
  await clientAs('reader');
  const body = `${`${BODY}\n`.repeat((megabytes * 1e6) / 201)}needle`;
  const ids: string[] = [];
  for (let sent = 0; sent < count; sent++) ids.push((await operator.send({ to: ['reader'], body })).message.id);
  // A search waits until all of it is indexed.
  await operator.search({ query: 'absent' });
  return ids;
}

async function refused(call: Promise<unknown>, code: string): Promise<void> {
  const outcome = await call.catch((error: unknown) => error);
  if ((outcome as { code?: string }).code !== code) throw new Error(`Expected ${code}`, { cause: outcome });
}

export const HEAVY_CALLS: Record<string, HeavyCall> = {
  replies: {
    sizes: [300, 3000],
    async prepare({ clientAs }, size) {
      const [ada, bo] = [await clientAs('ada'), await clientAs('bo')];
      let { id } = (await ada.send({ to: ['bo'], body: BODY })).message;
      return async () => {
        for (let turn = 0; turn < size; turn++)
          ({ id } = (await (turn % 2 ? ada : bo).reply({ id, body: BODY })).message);
      };
    },
  },
  order: {
    sizes: [1000, 10_000],
    async prepare({ operator }, size) {
      await addChain(operator, size);
      const { id } = (await operator.createTask({ target: 'user', title: 'New' })).task;
      const add = times(100, (index) => `t${size - index}`);
      return async () => {
        await operator.orderTask({ id, add });
        // From the head of the chain the walk is the longest that there is.
        await refused(operator.orderTask({ id: 't1', add }), 'task_cycle');
      };
    },
  },
  reserve: {
    sizes: [500, 5000],
    async prepare(testbed, size) {
      await holdPatterns(testbed, size);
      const asker = await testbed.clientAs('asker');
      return () => asker.reserve({ patterns: times(100, (index) => `**/lib${index}/*.{css,scss}`) });
    },
  },
  commit: {
    sizes: [500, 5000],
    async prepare(testbed, size) {
      await holdPatterns(testbed, size);
      const asker = await testbed.clientAs('asker');
      const paths = times(1000, (index) => `packages/web/src/${index % 10 ? 'lib' : 'mod'}${index}/index.ts`);
      return () => asker.checkEdit({ paths, worktree: '/work/shop', occasion: 'commit' });
    },
  },
  intricate: {
    sizes: [100, 1000],
    async prepare({ clientAs }, size) {
      const patterns = (first: number, last: string): string[] =>
        times(100, (index) => `**/${'*a'.repeat(56)}{x,y}${first + index}[${last}]`);
      for (let first = 0; first < size; first += 100)
        await (await clientAs(`holder${first}`)).reserve({ patterns: patterns(first, 'b'), shared: true });
      const asker = await clientAs('asker');
      return () => refused(asker.reserve({ patterns: patterns(0, 'c') }), 'invalid_input');
    },
  },
  note: {
    sizes: [400_000, 4_000_000],
    async prepare({ home, operator, clientAs }, size) {
      const worker = await clientAs('worker');
      const folder = path.join(home, 'vault');
      fs.mkdirSync(path.join(folder, 'tasks'), { recursive: true });
      while ((await operator.addVault({ name: 'notes', folder, project: 'bench' })).vault.state === 'starting');
      return () => {
        fs.writeFileSync(
          path.join(folder, 'tasks', 'Long.md'),
          `---\nstatus: next\nassignee: worker\n---\n${'- item\n'.repeat(size / 7)}`,
        );
        return worker.claimTask({ wait: 120 });
      };
    },
  },
  dependents: {
    sizes: [1000, 10_000],
    async prepare({ operator, clientAs }, size) {
      const worker = await clientAs('worker');
      await worker.claimTask({ id: (await operator.createTask({ target: 'worker', title: 'First' })).task.id });
      await inBulk(size, () => operator.createTask({ target: 'bench:@all', title: 'Later', after: ['t1'] }));
      return () => worker.updateTask({ id: 't1', status: 'completed' });
    },
  },
  cancel: {
    sizes: [100, 1000],
    async prepare({ operator, clientAs }, size) {
      await addChain(await clientAs('planner'), size);
      return async () => {
        for (let number = 1; number <= size; number++)
          await operator.updateTask({ id: `t${number}`, status: 'cancelled' });
      };
    },
  },
  unread: {
    sizes: [20, 200],
    async prepare(testbed, size) {
      const query = (await sendLarge(testbed, 3, 10)).map((id) => `ids=${id}`).join('&');
      return async () => {
        const sockets = times(size, () => net.connect(path.join(testbed.home, 'daemon.sock')).pause());
        await Promise.all(sockets.map((socket) => once(socket, 'connect')));
        for (const socket of sockets) socket.write(`GET /v1/messages?${query} HTTP/1.1\r\nHost: bus\r\n\r\n`);
        await delay(10_000);
        for (const socket of sockets) socket.destroy();
      };
    },
  },
  search: {
    sizes: [3, 30],
    env: { NODE_OPTIONS: '--max-old-space-size=256' },
    async prepare(testbed, size) {
      await sendLarge(testbed, size, 9);
      return async () => {
        const { messages } = await testbed.operator.search({ query: 'needle', limit: size });
        if (messages.length !== size) throw new Error(`The search found ${messages.length} of ${size}`);
      };
    },
  },
  waiter: {
    sizes: [3000, 30_000],
    async prepare({ operator, clientAs }, size) {
      const waiter = await clientAs('waiter');
      await inBulk(size, () => operator.send({ to: ['waiter'], body: BODY }));
      return async () => {
        const waiting = waiter.inbox({ label: 'wanted', wait: 600 });
        for (let sent = 0; sent < 500; sent++) await operator.send({ to: ['waiter'], body: BODY });
        await operator.send({ to: ['waiter'], body: BODY, labels: ['wanted'] });
        await waiting;
      };
    },
  },
  leave: {
    sizes: [3000, 30_000],
    async prepare({ operator, clientAs }, size) {
      const leaver = await clientAs('leaver');
      await inBulk(size, () => operator.send({ to: ['leaver'], body: BODY }));
      await inBulk(size / 10, () => operator.createTask({ target: 'leaver', title: 'Held' }));
      await inBulk(size / 10, () => leaver.claimTask({}));
      return () => leaver.leave({});
    },
  },
};
