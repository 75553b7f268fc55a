import { freshSchema, startCluster } from '@crewline/scratch-postgres';
import { openBareInserts } from '@crewline/store/bare-insert';
import { median } from '../statistics.ts';
import { withTestbed, type Row, type Testbed } from '../testbed.ts';
import { callsASecond, describeRates, joinSenders, ROUNDS, sendsASecond } from './sends.ts';
import { measureWake } from './wake.ts';

/** On a scratch server with its default settings, so every commit waits for the disk. */
export async function measurePostgres(): Promise<Row[]> {
  const cluster = await startCluster();
  try {
    const [busy, quiet] = [freshSchema(cluster.url), freshSchema(cluster.url)];
    const rates = await withTestbed((testbed) => measureRates(testbed, busy), busy);
    const wakes = await withTestbed((one) => withTestbed((other) => measureWake(one, other), quiet), quiet);
    return [...rates, ...wakes];
  } finally {
    await cluster.remove();
  }
}

/** The two take turns, so that the machine's mood falls on both. */
async function measureRates(testbed: Testbed, url: string): Promise<Row[]> {
  const senders = await joinSenders(testbed);
  await sendsASecond(senders);
  const bare = await openBareInserts(url, senders.length);
  try {
    await callsASecond(bare.inserters);
    const rows: Row[] = [];
    for (const count of [1, senders.length]) {
      const [sends, inserts] = [[] as number[], [] as number[]];
      for (let round = 0; round < ROUNDS; round++) {
        sends.push(await sendsASecond(senders.slice(0, count)));
        inserts.push(await callsASecond(bare.inserters.slice(0, count)));
      }
      const clients = count === 1 ? '1 client' : `${count} clients`;
      const share = (median(sends) / median(inserts)).toFixed(2);
      rows.push(
        { work: `PostgreSQL: sends a second, ${clients}`, result: `${describeRates(sends)}, ${share} × bare` },
        { work: `PostgreSQL: bare INSERTs a second, ${clients}`, result: describeRates(inserts) },
      );
    }
    return rows;
  } finally {
    await bare.close();
  }
}
