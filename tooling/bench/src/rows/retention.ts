import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BODY, diskMegabytes, onBothEngines, withTestbed, type Row, type Testbed } from '../testbed.ts';

const SHIFTED_CLOCK = path.resolve(import.meta.dirname, '../../faults/clock/shifted-clock.cjs');
const DAY_MS = 86_400_000;
const DAYS = 40;
const SHOWN = [1, 5, 10, 20, 30, 40];
const RETENTION = '3d';

/** The same work on each of many days, which a real daemon is made to believe by a shifted clock. */
export function measureRetention(): AsyncIterable<Row> {
  return onBothEngines(async function* (engine, database) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-clock-'));
    const shift = path.join(folder, 'shift');
    const env = { NODE_OPTIONS: `--require ${SHIFTED_CLOCK}`, CLOCK_SHIFT_FILE: shift, CREWLINE_RETENTION: RETENTION };
    const sizes: string[] = [];
    await withTestbed(
      async (testbed) => {
        for (let day = 1; day <= DAYS; day++) {
          fs.writeFileSync(shift, String(day * DAY_MS));
          await workADay(testbed, day);
          const megabytes = await diskMegabytes(testbed);
          if (SHOWN.includes(day)) sizes.push(megabytes.toFixed(1));
        }
      },
      database(),
      env,
    ).finally(() => fs.rmSync(folder, { recursive: true }));
    yield { work: `${engine}: MB after day ${SHOWN.join(', ')}`, result: sizes.join(', ') };
  });
}

/** A conversation comes, reads none of the group's mail, and leaves. */
async function workADay({ operator, clientAs }: Testbed, day: number): Promise<void> {
  const [lead, worker, visitor] = [await clientAs('lead'), await clientAs('worker'), await clientAs(`visitor${day}`)];
  for (let round = 0; round < 20; round++) {
    await Promise.all(Array.from({ length: 25 }, () => lead.send({ to: ['@all'], body: BODY })));
    await lead.createTask({ target: '@all', title: 'Job', body: BODY });
    await worker.updateTask({ id: (await worker.claimTask({})).task.id, status: 'completed', note: BODY });
  }
  await visitor.leave({});
  for (const reader of [lead, worker, operator])
    await reader.markRead({ ids: (await reader.inbox({ limit: 1000 })).messages.map(({ id }) => id) });
}
