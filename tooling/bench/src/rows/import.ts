import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { serializeMessage } from '@crewline/format';
import { millisecondsOf } from '../statistics.ts';
import { BODY, CREWLINE, withTestbed, type Row, type Testbed } from '../testbed.ts';

/** A run that kept its messages, or a list of them, would not fit in this. */
const HEAP_MIB = 48;

/** A whole `crewline amq import` into a new bus, at two sizes. */
export async function measureImport(): Promise<Row[]> {
  const small = await withTestbed((testbed) => importOf(10_000, testbed));
  const large = await withTestbed((testbed) => importOf(100_000, testbed));
  return [
    {
      work: 'Importing 100,000 messages',
      result: `${(large.ms / 1000).toFixed(1)} s  (${(large.ms / small.ms).toFixed(1)} × 10,000)`,
    },
    { work: 'Its peak memory', result: `${large.mib} MiB  (${small.mib} MiB for 10,000), in a ${HEAP_MIB} MiB heap` },
  ];
}

/** With two copies of each message. Roots of different numbers share no id. */
export function writeRoot(root: string, count: number, number = 0): string {
  const folders = ['ada/outbox/sent', 'bo/inbox/cur'].map((folder) => path.join(root, 'agents', folder));
  for (const folder of folders) fs.mkdirSync(folder, { recursive: true });
  for (let index = 0; index < count; index++) {
    const created = new Date(Date.UTC(2026, 0, 1) + index * 1000).toISOString();
    const id = `${created.replaceAll(':', '-')}_pid${number + 1}_${index.toString(16).padStart(8, '0')}`;
    const header = { schema: 1, id, from: 'ada', to: ['bo'], thread: 'p2p/ada__bo', created };
    for (const folder of folders)
      fs.writeFileSync(path.join(folder, `${id}.md`), serializeMessage({ header, body: BODY }));
  }
  return root;
}

async function importOf(count: number, { env, home, operator }: Testbed): Promise<{ ms: number; mib: number }> {
  const root = writeRoot(path.join(home, 'root'), count);
  const probe = path.join(home, 'peak.cjs');
  fs.writeFileSync(probe, "process.on('exit', () => console.error(process.resourceUsage().maxRSS));");
  await operator.daemon.start();

  let peakKib = NaN;
  const ms = await millisecondsOf(() => {
    const args = [`--max-old-space-size=${HEAP_MIB}`, '--require', probe, CREWLINE, 'amq', 'import', root, '--json'];
    const { stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
    if (!stdout.includes(`"imported":${count},`)) throw new Error(`The import failed: ${stdout}${stderr}`);
    peakKib = Number(stderr);
  });
  return { ms, mib: Math.round(peakKib / 1024) };
}
