import { setTimeout as delay } from 'node:timers/promises';
import { forgetPeak, residentMegabytes } from '../processes.ts';
import { AFTERMATH_MS, stallDuring } from '../stall.ts';
import { median, millisecondsOf } from '../statistics.ts';
import { diskMegabytes, onBothEngines, withTestbed, type Row, type Testbed } from '../testbed.ts';
import { HEAVY_CALLS, type HeavyCall } from './heavy-calls.ts';

const ROUNDS = Number(process.env.CREWLINE_BENCH_ROUNDS ?? 1);

interface Cost {
  stall: number;
  ms: number;
  memory: number;
  disk: number;
}

/** Each heavy call at two sizes, of which one is ten times the other. `CREWLINE_BENCH_CALLS` names some of them. */
export function measureCosts(): AsyncIterable<Row> {
  const wanted = process.env.CREWLINE_BENCH_CALLS?.split(',');
  return onBothEngines(async function* (engine, database) {
    for (const [name, call] of Object.entries(HEAVY_CALLS)) {
      if (wanted && !wanted.includes(name)) continue;
      const costs: Cost[] = [];
      for (const size of call.sizes) {
        const rounds: Cost[] = [];
        while (rounds.length < ROUNDS)
          rounds.push(await withTestbed((testbed) => costOf(testbed, call, size), database(), call.env));
        const middle = (figure: keyof Cost): number => median(rounds.map((cost) => cost[figure]));
        costs.push({ stall: middle('stall'), ms: middle('ms'), memory: middle('memory'), disk: middle('disk') });
      }
      const [small, large] = costs as [Cost, Cost];
      const grown = (figure: keyof Cost, unit: string): string =>
        `${large[figure].toFixed(0)} ${unit} (${(large[figure] / small[figure]).toFixed(1)} ×)`;
      yield {
        work: `${engine}: ${name}, ${call.sizes.join(' and ')}`,
        result: `stalls ${small.stall.toFixed(0)} and ${large.stall.toFixed(0)} ms; ${grown('ms', 'ms')}, ${grown('memory', 'MB of memory')}, ${grown('disk', 'MB of disk')}`,
      };
    }
  });
}

async function costOf(testbed: Testbed, { prepare }: HeavyCall, size: number): Promise<Cost> {
  const work = await prepare(testbed, size);
  await delay(AFTERMATH_MS);
  const pid = (await testbed.operator.daemon.status()).pid ?? NaN;
  forgetPeak(pid);
  let ms = NaN;
  const stall = await stallDuring(testbed, async () => (ms = await millisecondsOf(work)));
  return { stall, ms, memory: residentMegabytes(pid, 'VmHWM'), disk: await diskMegabytes(testbed) };
}
