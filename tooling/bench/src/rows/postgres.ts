import { freshSchema, startCluster } from '@crewline/scratch-postgres';
import { openBareInserts } from '@crewline/store/bare-insert';

import { withTestbed, type Row, type Testbed } from '../testbed.ts';
import { compareRates, joinSenders, sendsASecond } from './sends.ts';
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

async function measureRates(testbed: Testbed, url: string): Promise<Row[]> {
  const senders = await joinSenders(testbed);
  await sendsASecond(senders);
  const bare = await openBareInserts(url, senders.length);
  try {
    return await compareRates('Sends a second on PostgreSQL', senders, 'a bare INSERT', bare.inserters);
  } finally {
    await bare.close();
  }
}
