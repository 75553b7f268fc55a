import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { median, millisecondsOf } from '../statistics.ts';
import { CREWLINE, withTestbed, type Row, type Testbed } from '../testbed.ts';

const SIZES = [20, 200];
const CHAIN = 20;

/** Does the least that a worker can, so that what is timed is Crewline. Its first file's time says when it started. */
const WORKER = `#!/bin/sh
: >"$HOME/started-$CREWLINE_TASK"
echo done >"$CREWLINE_TASK.txt"
crewline task update "$CREWLINE_TASK" completed
`;

export async function* measureRun(): AsyncGenerator<Row> {
  const delays = await withTestbed(delaysInChain);
  yield {
    work: 'From a ready task to its worker',
    result: `${median(delays).toFixed(0)} ms  (at worst ${Math.max(...delays).toFixed(0)})`,
  };
  let first: number | undefined;
  for (const size of SIZES) {
    const ms = await withTestbed((testbed) => runPlan(testbed, size, (item) => (item > 3 ? item - 3 : undefined)));
    const ratio = first === undefined ? '' : `  (${(ms / first).toFixed(1)} ×)`;
    first ??= ms;
    yield { work: `A run of ${size} tasks`, result: `${(ms / 1000).toFixed(1)} s${ratio}` };
  }
}

/** In a chain a place is always free, so each task waits for nothing but its worktree and its worker. */
async function delaysInChain(testbed: Testbed): Promise<number[]> {
  await runPlan(testbed, CHAIN, (item) => (item > 1 ? item - 1 : undefined));
  const delays = [];
  for await (const entry of testbed.operator.events({ after: 0 })) {
    if (entry.type !== 'task.ready') continue;
    delays.push(fs.statSync(path.join(testbed.home, `started-${entry.task}`)).mtimeMs - Date.parse(entry.at));
    if (delays.length === CHAIN - 1) break;
  }
  return delays;
}

/** Gives how long the whole command took. It fails unless every task lands. */
async function runPlan(
  { home, env: own }: Testbed,
  size: number,
  prerequisiteOf: (item: number) => number | undefined,
): Promise<number> {
  const [cwd, programs] = [path.join(home, 'repository'), path.join(home, 'programs')];
  for (const folder of [cwd, programs]) fs.mkdirSync(folder);
  fs.writeFileSync(path.join(programs, 'claude'), WORKER, { mode: 0o700 });
  fs.writeFileSync(path.join(home, '.gitconfig'), '[user]\nname = bench\nemail = bench@example.test\n');
  const items = Array.from({ length: size }, (_, index) => {
    const after = prerequisiteOf(index + 1);
    return `- [ ] Task ${index + 1}\n${after === undefined ? '' : `  after: ${after}\n`}`;
  });
  fs.writeFileSync(path.join(cwd, 'PLAN.md'), items.join(''));

  const options = { cwd, env: { ...own, PATH: [programs, process.env.PATH].join(path.delimiter) } };
  execFileSync('sh', ['-c', 'git init -qb main && git add . && git commit -qm first'], options);
  const crewline = (...args: string[]): unknown => promisify(execFile)(process.execPath, [CREWLINE, ...args], options);
  await crewline('project', 'set', 'check', 'true');
  return millisecondsOf(() => crewline('run', 'PLAN.md', '--harness', 'claude', '--yes', '--json'));
}
