import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CHECK } from './support/landing.ts';
import { workerWorld } from './support/workers.ts';

const BROKEN = 'turn: sh echo broken $$ > $CREWLINE_TASK.txt';
const PLAN = [
  ['Base'],
  ['Limit', 'after: 1', "turn: fail You've hit your limit", 'turn: write'],
  ['Left', 'after: 1', 'turn: sh echo left > shared.txt', 'turn: sh echo left and right > shared.txt'],
  ['Right', 'after: 1', 'turn: sh echo right > shared.txt', 'turn: sh echo left and right > shared.txt'],
  ['Killed worker', 'after: 2', 'turn: crash', 'turn: write'],
  ['Failing check', 'after: 3, 4', BROKEN, 'turn: write'],
  ['Killed run', 'after: 5, 6', 'turn: hang', 'turn: sh true'],
  ['No work', 'after: 7', 'turn: sh true', 'turn: write'],
  ['Nine', 'after: 7'],
  ['Ten', 'after: 8, 9'],
  ['Eleven', 'after: 10'],
  ['Never', 'after: 7', BROKEN],
];

/** The processes of this world, but for the daemon. */
function processesOf({ home }) {
  return fs.readdirSync('/proc').flatMap((pid) => {
    try {
      const command = fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
      const isOurs = fs.readFileSync(`/proc/${pid}/environ`, 'utf8').includes(`CREWLINE_HOME=${home}\0`);
      return isOurs && !command.includes('daemon run') ? [command] : [];
    } catch {
      return [];
    }
  });
}

test(
  'a night of twelve tasks, with every kind of trouble, lands eleven and leaves one for the person',
  { timeout: 240_000 },
  async () => {
    const world = await workerWorld();
    const { sh, start, plan, event, hanging, killDaemon, landedLog, turns, home } = world;
    await sh('echo mine > draft.md');
    const checkout =
      'git rev-parse HEAD; git branch --show-current; cksum .git/index; find . -name .git -prune -o -type f -exec cksum {} + | sort';
    const before = await sh(checkout);
    const args = ['run', plan(PLAN), '--harness', 'claude,codex', '--workers', '3', '--yes', '--json'];

    const first = start(args);
    await event({ task: 't5', status: 'claimed' });
    await killDaemon();
    await world.json(['daemon', 'start']);
    await hanging('t7');
    first.child.kill('SIGKILL');
    await first.done;

    const { code, stdout, stderr } = await start(args).done;
    expect({ code, stderr }).toEqual({ code: 1, stderr: '' });
    const log = JSON.parse(stdout);
    expect(log.needs).toMatchObject([{ kind: 'review', reason: 'reworks', task: { id: 't12' } }]);
    const landings = (await landedLog()).slice(1).map((subject) => /^Land t(\d+):/.exec(subject)[1]);
    expect(landings.map(Number).sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    expect(await sh(checkout)).toBe(before);
    await sh(`git worktree add -q --detach ../result crewline/landed && cd ../result && ${CHECK} && test -f t7.txt`);
    expect(await sh('git show crewline/landed:shared.txt')).toBe('left and right');

    expect(fs.readdirSync(path.join(home, 'workers')).map((name) => name.split('-')[0])).toEqual(['t12']);
    if (process.platform === 'linux') await expect.poll(() => processesOf(world), { timeout: 10_000 }).toEqual([]);
    expect(new Set(turns().map(({ harness }) => harness))).toEqual(new Set(['claude', 'codex']));
    for (const id of ['t6', 't7']) {
      const [one, two] = turns().filter((turn) => turn.id === id);
      expect(two).toMatchObject({ alias: one.alias, cwd: one.cwd });
      expect(two.args.join(' ')).toMatch(/resume \S+/);
    }
  },
);
