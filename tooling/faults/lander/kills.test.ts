import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { IS_FULL } from '../support/scale.ts';
import { landingWorld, preloading } from '../support/world.ts';

const BRANCH = 'crewline/landed';
const PRELOAD = preloading(path.join(import.meta.dirname, 'stop-at-step.cjs'));

/** A lander marks no check that has already ended, and would then have fewer steps. */
const UNTIL_MARKED = 'while [ -z "$(ls "$CREWLINE_CHECK/landing/checking")" ] && kill -0 $PPID; do sleep 0.02; done';

/** Where a lander is to be killed in its check, that never ends by itself. */
const CHECK = UNTIL_MARKED + '; if [ -n "$HANGS" ]; then sleep 600 & wait; fi';
const IN_THE_CHECK = 'after the check 1';

const BEFORE_MOVING = 'before the report moving 1';
const BEFORE_THE_MOVE = 'before git update-ref 1';
const AFTER_THE_MOVE = 'after git update-ref 1';
const AFTER_LANDED = 'before clearing up 1';

/** The short round takes the steps around the move. The full one takes every step in each case. */
const CASES = [
  { name: 'is killed', short: [IN_THE_CHECK, BEFORE_THE_MOVE, AFTER_THE_MOVE, AFTER_LANDED] },
  { name: 'is killed while a second one waits', hasSecond: true, short: [BEFORE_THE_MOVE, AFTER_THE_MOVE] },
  { name: 'is killed, and whose task is cancelled,', cancels: true, short: [BEFORE_MOVING, AFTER_THE_MOVE] },
  { name: 'goes on after its task is cancelled', cancels: true, goesOn: true, short: [BEFORE_MOVING, BEFORE_THE_MOVE] },
];

async function landerWorld() {
  const world = await landingWorld('ada');
  await world.run(['project', 'set', 'check', CHECK]);
  const started = [];
  let files = 0;
  return {
    ...world,
    /** Each task starts from the main branch, so that none carries another's commit. */
    async submit() {
      await world.ada.sh('git reset -q --hard main');
      return world.ada.submit(`${++files}.txt`);
    },
    lander(env = {}) {
      const lander = world.start(['land', '--json'], { env: { NODE_OPTIONS: PRELOAD, ...env } });
      started.push(lander);
      return lander;
    },
    /** The process groups of all checks that still have a process. */
    async groupsLeft() {
      const printed = (await Promise.all(started.map(({ done }) => done))).map(({ stderr }) => stderr).join('');
      const groups = Array.from(printed.matchAll(/^group: (\d+)$/gm), ([, pid]) => pid);
      const table = await world.sh('ps -A -o pgid= -o stat=');
      return groups.filter((group) => new RegExp(`^ *${group} +[^Z ]`, 'm').test(table));
    },
    /** Whatever landers keep in the home, but for their lock. */
    leftovers: () =>
      fs
        .readdirSync(path.join(world.home, 'landing'), { recursive: true })
        .filter((file) => /^[^/]+\/(?!lock)[^/]+$/.test(file)),
  };
}

/** The steps of one landing on a branch that exists. */
async function stepsOf(world) {
  let stderr = '';
  for (let round = 0; round < (IS_FULL ? 2 : 1); round++) {
    await world.submit();
    ({ stderr } = await world.lander().done);
  }
  return Array.from(stderr.matchAll(/^step: (.*)$/gm), ([, step]) => step);
}

test.for(CASES.map(({ name, ...rest }) => [name, rest] as const))(
  'a lander that %s lands each task once, none that is cancelled, and leaves nothing',
  async ([, { hasSecond, cancels, goesOn, short }]) => {
    const world = await landerWorld();
    const all = await stepsOf(world);
    const steps = IS_FULL ? all : short;
    const outcomes = new Set<string>();

    for (const step of steps) {
      const { id, git } = await world.submit();
      const first = world.lander({ STOP_AT: step, HANGS: step === IN_THE_CHECK && !goesOn ? 'yes' : '' });
      await first.printed(/^stopped$/m, 'stderr');
      const second = hasSecond ? world.lander() : undefined;
      // It has looked at the lock, unless it has found nothing to do.
      await second?.printed(/reading the lock/, 'stderr').catch(() => undefined);

      const isCancelled = cancels && (await world.run(['task', 'update', id, 'cancelled'])).code === 0;
      if (goesOn) await resume(first);
      else first.child.kill('SIGKILL');
      await first.done;
      const next = await (second ?? world.lander()).done;
      expect(next.code, `${step}: ${next.stdout}`).toBe(0);

      const { task } = await world.bus.task({ id });
      const merges = await world.sh(`git log --format=%H --grep='^Crewline-Task: ${id}$' ${BRANCH}`);
      expect(task.status, step).toBe(isCancelled ? 'cancelled' : 'completed');
      expect(merges, step).toBe(isCancelled ? '' : task.landed.commit);
      expect((await world.sh(`git rev-list ${BRANCH}`)).includes(git.head), step).toBe(!isCancelled);
      expect(task.history.filter(({ status }) => status === 'completed').length, step).toBe(isCancelled ? 0 : 1);
      // A second lander that had nothing to do may have ended before the first one was killed.
      if (second && !next.stdout.includes(id)) await world.lander().done;
      expect(world.leftovers(), step).toEqual([]);
      outcomes.add(task.status);
    }

    console.log(`${steps.length} steps`);
    expect([...outcomes].sort()).toEqual(cancels ? ['cancelled', 'completed'] : ['completed']);
    await expect.poll(world.groupsLeft, { timeout: 10_000 }).toEqual([]);
    expect(await world.sh('git fsck --no-dangling && git status --porcelain')).toBe('');
  },
);

/** It says that it has stopped just before it does, so one signal could come too early. */
async function resume({ child, done }) {
  const signalling = setInterval(() => child.kill('SIGCONT'), 20);
  await done;
  clearInterval(signalling);
}
