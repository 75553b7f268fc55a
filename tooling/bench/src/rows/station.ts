import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { cpuMilliseconds } from '../processes.ts';
import { median, millisecondsOf, percentile } from '../statistics.ts';
import { BODY, CREWLINE, type Row, type Testbed } from '../testbed.ts';

const AGENTS = 1000;
const SAMPLES = 40;
const BETWEEN_SAMPLES_MS = 250;
const IDLE_MS = 10_000;
const FLOOD = { sends: 50, everyMs: 50 };

/** The real station on a pseudo-terminal of 160×50, from util-linux's script. */
export async function measureStation({ env, operator, clientAs }: Testbed): Promise<Row[]> {
  const sender = await clientAs('sender');
  const command = `stty cols 160 rows 50; exec "$NODE" "$CREWLINE" station`;
  const station = spawn('script', ['-qefc', command, '/dev/null'], {
    env: { ...env, PATH: process.env.PATH, NODE: process.execPath, CREWLINE, TERM: 'xterm-256color' },
  });
  let screen = '';
  station.stdout.setEncoding('utf8').on('data', (text: string) => (screen = screen.slice(-50_000) + text));
  async function shown(text: string): Promise<void> {
    while (!screen.includes(text)) await once(station.stdout, 'data');
  }
  async function sample(change: (mark: string) => Promise<unknown>): Promise<string> {
    const samples = [];
    for (let count = 0; count < SAMPLES; count++) {
      await delay(BETWEEN_SAMPLES_MS);
      const mark = `m${Math.round(performance.now())}`;
      samples.push(await millisecondsOf(() => Promise.all([change(mark), shown(mark)])));
    }
    return `${median(samples).toFixed(0)} ms  (p95 ${percentile(samples, 95).toFixed(0)})`;
  }
  async function mail(subject: string): Promise<void> {
    const { message } = await sender.send({ to: ['user'], subject, body: BODY });
    await shown(subject);
    void operator.markRead({ ids: [message.id] });
  }

  try {
    await shown('sender');
    const rows = [{ work: 'From a send to the station, p50', result: await sample(mail) }];
    await delay(IDLE_MS);
    const pid = Number(execFileSync('pgrep', ['-P', String(station.pid)], { encoding: 'utf8' }));
    const before = cpuMilliseconds(pid);
    await delay(IDLE_MS);
    rows.push({ work: "An idle station's CPU in 10 s", result: `${cpuMilliseconds(pid) - before} ms` });

    await Promise.all(Array.from({ length: AGENTS }, (_, n) => operator.join({ alias: `a${n}`, project: 'bench' })));
    const flooding = new AbortController();
    const [start, { position }] = [performance.now(), await operator.journal({})];
    const flood = (async () => {
      for (let n = 0; !flooding.signal.aborted;) {
        const sends = Array.from({ length: FLOOD.sends }, () => sender.send({ to: [`a${n++ % AGENTS}`], body: BODY }));
        await Promise.all([...sends, delay(start + (n / FLOOD.sends) * FLOOD.everyMs - performance.now())]);
      }
    })();
    const change = await sample(mail);
    station.stdin.write('s');
    const key = await sample(async (mark) => Promise.resolve(station.stdin.write(`\x15${mark}`)));
    flooding.abort();
    await flood;
    const rate = ((await operator.journal({})).position - position) / ((performance.now() - start) / 1000);
    return [
      ...rows,
      { work: `The same, 1,000 agents, ${rate.toFixed(0)} events a second`, result: change },
      { work: 'From a key to the screen, likewise', result: key },
    ];
  } finally {
    station.kill();
  }
}
