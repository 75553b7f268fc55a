import fs from 'node:fs';
import path from 'node:path';
import type { Client } from '@crewline/client';
import { median, takingTurns } from '../statistics.ts';
import { BODY, withTestbed, type Row, type Testbed } from '../testbed.ts';
import { costOfWaiters } from './idle.ts';
import { joinSenders, sendFrom } from './sends.ts';

const SMALL = { messages: 1000, tasks: 1000 };
const LARGE = { messages: 1_000_000, tasks: 100_000 };
const SAMPLES = 400;
const PAGE = 10;
const WAITERS = 1000;

/** The same reads on a new bus and on an old one, and what the old one costs to keep running. */
export async function measureScale(small: Testbed): Promise<Row[]> {
  return withTestbed(async (large) => {
    await fill(small, SMALL);
    await fillOrRestore(large);
    const [few, many] = [await readsOf(small), await readsOf(large)];
    const rows: Row[] = [];
    for (const work of Object.keys(few) as (keyof Reads)[]) {
      const times = await takingTurns(SAMPLES, { few: few[work], many: many[work] });
      const ratio = median(times.many) / median(times.few);
      rows.push({
        work: `${work}, at 1,000,000`,
        result: `${median(times.many).toFixed(2)} ms  (${ratio.toFixed(2)} × at 1,000)`,
      });
    }
    return [...rows, ...(await costOfWaiters(large, WAITERS))];
  });
}

/** Through the daemon, as any other mail. All of it stays unread, and every task open. */
async function fill(testbed: Testbed, { messages, tasks }: typeof SMALL): Promise<void> {
  const agents = await joinSenders(testbed);
  async function repeat(times: number, call: (agent: Client, index: number) => Promise<unknown>): Promise<void> {
    await Promise.all(
      agents.map(async (agent, index) => {
        for (let turn = index; turn < times; turn += agents.length) await call(agent, index);
      }),
    );
  }
  await testbed.operator.send({ to: ['agent-0'], body: `A xylophone. ${BODY}` });
  await repeat(messages - 1, sendFrom);
  await repeat(tasks, (agent) =>
    agent.createTask({ target: '@taker', title: 'Check the login flow', allowEmpty: true }),
  );
  await testbed.operator.search({ query: 'absent' });
  await testbed.operator.daemon.stop();
}

/** Filling takes minutes, so a folder in CREWLINE_BENCH_KEEP keeps the result for the next run. */
async function fillOrRestore(testbed: Testbed): Promise<void> {
  const kept = process.env.CREWLINE_BENCH_KEEP;
  const copy = (from: string, to: string): void => {
    for (const name of fs.readdirSync(from).filter((file) => /\.db(-wal)?$/.test(file)))
      fs.cpSync(path.join(from, name), path.join(to, name));
  };
  if (kept !== undefined && fs.existsSync(kept)) copy(kept, testbed.home);
  else {
    await fill(testbed, LARGE);
    if (kept !== undefined) copy(testbed.home, kept);
  }
}

type Reads = Record<
  'Inbox' | 'Read' | 'Thread' | 'Next ready task' | 'Search for a rare word',
  (turn: number) => Promise<void>
>;

async function readsOf(testbed: Testbed): Promise<Reads> {
  const { operator } = testbed;
  const agents = await joinSenders(testbed);
  const taker = await testbed.clientAs('taker');
  await taker.label({ role: 'taker' });
  const at = (turn: number): Client => agents[turn % agents.length] as Client;
  const expectSome = ({ messages }: { messages: unknown[] }): void => {
    if (messages.length === 0) throw new Error('A read found nothing');
  };
  return {
    Inbox: async (turn) => expectSome(await at(turn).inbox({ limit: PAGE })),
    Thread: async (turn) =>
      expectSome(await at(turn % 8).thread({ id: `p2p/agent-${turn % 8}__agent-${(turn % 8) + 1}`, limit: PAGE })),
    async Read(turn) {
      const { messages } = await at(turn).messages({ limit: 1 });
      expectSome({ messages });
      await at(turn).markRead({ ids: messages.map(({ id }) => id) });
    },
    async 'Next ready task'() {
      await taker.claimTask({});
    },
    'Search for a rare word': async () => expectSome(await operator.search({ query: 'xylophone' })),
  };
}
