import { TASK_STATUSES } from '@crewline/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testBus } from './test-bus.ts';

const AGENTS = ['ada', 'bo', 'cy'];
const HELD = ['claimed', 'needs_input', 'blocked'];
const LEASE_MS = 2000;

/** The rules as the manual states them, written without a look at the bus's table. */
function mayUpdate(task, who, to) {
  const isOwner = who === 'user' || who === task.creator;
  if (to === 'cancelled') return isOwner && (task.status === 'open' || HELD.includes(task.status));
  if (to === 'open') return isOwner && task.status !== 'open';
  if (task.status === 'open') return to === 'declined' && who === task.target;
  return HELD.includes(task.status) && who === task.holder;
}

function mayClaim(task, who, { tasks, departed }) {
  const isTaker = task.target === '@all' ? who !== 'user' : who === task.target;
  return (
    task.status === 'open' &&
    isTaker &&
    !departed.has(who) &&
    task.after.every((index) => tasks[index].status === 'completed')
  );
}

const agent = fc.constantFrom(...AGENTS);
const anyone = fc.constantFrom(...AGENTS, 'user');
const step = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      act: fc.constant('create'),
      who: anyone,
      target: fc.constantFrom(...AGENTS, '@all', '@all'),
      after: fc.array(fc.nat(), { maxLength: 2 }),
    }),
  },
  { weight: 4, arbitrary: fc.record({ act: fc.constantFrom('claim', 'next', 'next'), who: agent, pick: fc.nat() }) },
  {
    weight: 3,
    arbitrary: fc.record({
      act: fc.constant('update'),
      who: anyone,
      pick: fc.nat(),
      to: fc.constantFrom(...TASK_STATUSES),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      act: fc.constant('finish'),
      pick: fc.nat(),
      to: fc.constantFrom('completed', 'completed', 'blocked', 'claimed', 'failed'),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({ act: fc.constantFrom('leave', 'join', 'join', 'lapse', 'sleep', 'restart'), who: agent }),
  },
);

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'random work keeps one holder a task, strands none and makes no illegal move (seed %i)',
  async (seed) => {
    const world = await testBus({ ada: {}, bo: {}, cy: {} });
    const { as, user, clock } = world;
    const model = { tasks: [], departed: new Set() };
    const { tasks, departed } = model;
    const reopen = (task) => Object.assign(task, { status: 'open', holder: null });
    const succeeds = (call) =>
      call.then(
        () => true,
        (error) => (expect([3, 5], error.message).toContain(error.exitCode), false),
      );

    async function update(task, who, to) {
      const isAllowed = mayUpdate(task, who, to);
      expect(await succeeds(as(who).updateTask({ id: task.id, status: to }))).toBe(isAllowed);
      if (isAllowed) Object.assign(task, { status: to, holder: to === 'open' || to === 'cancelled' ? null : who });
    }

    async function claim(task, who, id) {
      const isAllowed = task !== undefined && mayClaim(task, who, model);
      expect(await succeeds(as(who).claimTask({ id, lease: `${LEASE_MS}ms` }))).toBe(isAllowed);
      if (isAllowed) Object.assign(task, { status: 'claimed', holder: who });
    }

    const held = () => tasks.filter(({ status }) => HELD.includes(status));
    const acts = {
      async create({ who, target, after }) {
        const before = tasks.length === 0 ? [] : after.map((pick) => pick % tasks.length);
        const input = {
          target,
          title: 'Job',
          project: 'shop',
          allowEmpty: true,
          after: before.map((index) => tasks[index].id),
        };
        tasks.push({
          id: (await as(who).createTask(input)).task.id,
          status: 'open',
          holder: null,
          creator: who,
          target,
          after: before,
        });
      },
      claim: ({ who, pick }) =>
        tasks.length > 0 && claim(tasks[pick % tasks.length], who, tasks[pick % tasks.length].id),
      next: ({ who }) =>
        claim(
          tasks.find((task) => mayClaim(task, who, model)),
          who,
        ),
      update: ({ who, pick, to }) => tasks.length > 0 && update(tasks[pick % tasks.length], who, to),
      finish: ({ pick, to }) =>
        held().length > 0 && update(held()[pick % held().length], held()[pick % held().length].holder, to),
      async leave({ who }) {
        await as(who).leave();
        departed.add(who);
        held()
          .filter(({ holder }) => holder === who)
          .forEach(reopen);
      },
      join: ({ who }) => (departed.delete(who), as(who).join()),
      lapse: async () => (await clock.run(LEASE_MS + 1000), held().forEach(reopen)),
      sleep: async () => (
        await clock.advance(86_400_000),
        await user.markRead({ ids: [] }),
        user.markRead({ ids: [] })
      ),
      restart: () => world.restart(3_600_000),
    };

    for (const next of fc.sample(step, { seed, numRuns: 200 })) {
      await acts[next.act](next);
      const stored = (await user.tasks({ limit: 1000 })).tasks.map(({ id, status, holder, ready }) => ({
        id,
        status,
        holder,
        ready,
      }));
      const isReady = (task) =>
        task.status === 'open' && task.after.every((index) => tasks[index].status === 'completed');
      expect(stored, JSON.stringify(next)).toEqual(
        tasks.map((task) => ({ id: task.id, status: task.status, holder: task.holder, ready: isReady(task) })),
      );
    }

    // Nothing is stranded: with everyone back and every dead end reopened, all of it can be completed.
    await acts.lapse();
    for (const who of AGENTS) await acts.join({ who });
    for (const task of tasks.filter(({ status }) => status !== 'open' && status !== 'completed'))
      await update(task, 'user', 'open');
    for (const task of tasks.filter(({ status }) => status === 'open')) {
      const who = task.target === '@all' ? 'ada' : task.target;
      await claim(task, who, task.id);
      await update(task, who, 'completed');
    }
    expect((await user.tasks({ status: ['completed'], limit: 1000 })).tasks).toHaveLength(tasks.length);
  },
);
