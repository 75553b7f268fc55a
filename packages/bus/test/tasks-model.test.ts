import { TASK_STATUSES } from '@crewline/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testBus } from './test-bus.ts';

const AGENTS = ['ada', 'bo', 'cy'];
const HELD = ['claimed', 'needs_input', 'blocked'];
const SUBMITTED = ['in_review', 'landing'];
const LEASE_MS = 2000;
const COMMIT = '1'.repeat(40);

const checkout = { worktree: '/shop', branch: 'work', head: COMMIT, at: '2027-01-01T00:00:00Z' };
const WORK = {
  none: {},
  committed: { git: { ...checkout, commits: 1, uncommitted: [] } },
  uncommitted: { git: { ...checkout, commits: 1, uncommitted: ['a.ts'] } },
  'no commit': { git: { ...checkout, commits: 0, uncommitted: [] } },
  'no change': { noChange: true },
};
const OUTCOMES = {
  moving: { kind: 'moving', commit: COMMIT, machine: 'here' },
  landed: { kind: 'landed', branch: 'crewline/landed', commit: COMMIT, checked: true },
  returned: { kind: 'returned', note: 'It conflicts.' },
  rights: { kind: 'needs_approval', paths: ['.gitmodules'] },
  waiting: { kind: 'waiting', obstacle: 'check_fails', detail: '' },
  failed: { kind: 'waiting', obstacle: 'failed', detail: '' },
};

const isOwner = (task, who) => who === 'user' || who === task.creator;
const isUnfinished = ({ status }) => ['open', ...HELD, ...SUBMITTED].includes(status);

/** The rules as the manual states them, written without a look at the bus's table. */
function mayUpdate(task, who, to) {
  const { status, isMoving } = task;
  if (to === 'cancelled') return isOwner(task, who) && isUnfinished(task) && !isMoving;
  if (to === 'open') return isOwner(task, who) && status !== 'open' && !isMoving;
  if (SUBMITTED.includes(to)) return false;
  if (status === 'open') return to === 'declined' && who === task.target;
  return HELD.includes(status) && who === task.holder;
}

/** The status that a completion leads to, or undefined if it is refused. */
function afterCompletion(task, who, { work, skipReview, skipLanding }) {
  const { status, review, land } = task;
  const mayAsk = who === 'user' ? isUnfinished(task) : HELD.includes(status) && who === task.holder;
  if (!mayAsk || (who !== 'user' && (skipReview || skipLanding))) return undefined;
  if (status === 'landing') return skipLanding ? 'completed' : undefined;
  if (status === 'in_review') return skipReview ? afterReview(task, skipLanding) : undefined;
  const lands = land && !skipLanding;
  if (lands && work !== 'committed' && work !== 'no change') return undefined;
  return review && !skipReview ? 'in_review' : lands ? 'landing' : 'completed';
}

function afterReview({ land, skipsLanding }, skipLanding = false) {
  return land && !skipsLanding && !skipLanding ? 'landing' : 'completed';
}

function mayReview({ status, holder, review, changesRights }, who) {
  if (status !== 'in_review' || who === holder) return false;
  return who === 'user' || (!changesRights && (review === who || review === '@all'));
}

function mayRework(task, who) {
  return mayReview(task, who) || (SUBMITTED.includes(task.status) && isOwner(task, who) && !task.isMoving);
}

function sendBack(task, who, { departed }) {
  task.reworks = who === 'user' ? 1 : (task.reworks ?? 0) + 1;
  if (task.reworks > 3) Object.assign(task, { status: 'open', holder: null, target: 'user' });
  else if (departed.has(task.holder)) Object.assign(task, { status: 'open', holder: null, target: '@all' });
  else Object.assign(task, { status: 'claimed', hasLongLease: true });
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
const seldom = fc.constantFrom(false, false, false, true);
const work = fc.constantFrom('committed', 'committed', 'committed', ...Object.keys(WORK));
const step = fc.oneof(
  {
    weight: 1,
    arbitrary: fc.record({
      act: fc.constant('persist'),
      pick: fc.nat(),
      outcome: fc.constantFrom('returned', 'moving', 'moving'),
      to: fc.constantFrom('open', 'cancelled'),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      act: fc.constant('create'),
      who: anyone,
      target: fc.constantFrom(...AGENTS, '@all', '@all'),
      after: fc.oneof(fc.constant([]), fc.constant([]), fc.array(fc.nat(), { maxLength: 2 })),
      review: fc.constantFrom(undefined, undefined, '@all', '@all', 'bo', 'user'),
      land: fc.constantFrom(true, true, false),
    }),
  },
  { weight: 6, arbitrary: fc.record({ act: fc.constantFrom('claim', 'next', 'next'), who: agent, pick: fc.nat() }) },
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
    weight: 6,
    arbitrary: fc.record({
      act: fc.constant('finish'),
      pick: fc.nat(),
      to: fc.constantFrom('completed', 'completed', 'completed', 'completed', 'blocked', 'claimed', 'failed'),
      work,
    }),
  },
  {
    weight: 1,
    arbitrary: fc.record({
      act: fc.constant('skip'),
      who: fc.constantFrom('user', 'user', 'ada'),
      pick: fc.nat(),
      work,
      skipReview: fc.boolean(),
      skipLanding: fc.boolean(),
    }),
  },
  {
    weight: 5,
    arbitrary: fc.record({
      act: fc.constantFrom('approve', 'approve', 'rework', 'rework', 'withdraw'),
      who: anyone,
      pick: fc.nat(),
      isStale: seldom,
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      act: fc.constant('report'),
      pick: fc.nat(),
      outcome: fc.constantFrom('moving', 'moving', ...Object.keys(OUTCOMES)),
      isStale: seldom,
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

    async function complete(task, who, { work = 'none', ...skips }) {
      const status = afterCompletion(task, who, { work, ...skips });
      const input = { id: task.id, status: 'completed', ...WORK[work], ...skips };
      expect(await succeeds(as(who).updateTask(input))).toBe(status !== undefined);
      if (status === undefined) return;
      if (SUBMITTED.includes(status) && !SUBMITTED.includes(task.status))
        Object.assign(task, { submission: task.submission + 1, skipsLanding: skips.skipLanding, changesRights: false });
      Object.assign(task, { status, holder: task.holder ?? who, isMoving: false });
    }

    async function approve(task, who, isStale = false) {
      const isAllowed = mayReview(task, who) && !isStale;
      const commit = isStale ? '2'.repeat(40) : undefined;
      expect(await succeeds(as(who).approveTask({ id: task.id, commit }))).toBe(isAllowed);
      if (isAllowed) task.status = afterReview(task);
    }

    async function report(task, outcome, isStale = false) {
      const isAllowed = task.status === 'landing' && !isStale;
      const input = { id: task.id, submission: task.submission - Number(isStale), outcome: OUTCOMES[outcome] };
      expect(await succeeds(user.reportLanding(input))).toBe(isAllowed);
      if (!isAllowed) return;
      task.isMoving = outcome === 'moving' || (outcome === 'failed' && task.isMoving);
      if (outcome === 'landed') task.status = 'completed';
      if (outcome === 'returned') sendBack(task, 'the lander', model);
      if (outcome === 'rights') Object.assign(task, { status: 'in_review', changesRights: true });
    }

    async function update(task, who, to, work = undefined) {
      if (to === 'completed') return complete(task, who, { work });
      const isAllowed = mayUpdate(task, who, to);
      expect(await succeeds(as(who).updateTask({ id: task.id, status: to }))).toBe(isAllowed);
      if (isAllowed) Object.assign(task, { status: to, holder: to === 'open' || to === 'cancelled' ? null : who });
      if (isAllowed && to === 'open' && who === 'user') task.reworks = 0;
    }

    async function claim(task, who, id) {
      const isAllowed = task !== undefined && mayClaim(task, who, model);
      expect(await succeeds(as(who).claimTask({ id, lease: `${LEASE_MS}ms` }))).toBe(isAllowed);
      if (isAllowed) Object.assign(task, { status: 'claimed', holder: who, hasLongLease: false });
    }

    const held = () => tasks.filter(({ status }) => HELD.includes(status));
    /** Acts on a task with one of these statuses, or on any other while there is none. */
    function onOneOf(statuses, pick, act) {
      const fitting = tasks.filter(({ status }) => statuses.includes(status));
      const among = fitting.length > 0 ? fitting : tasks;
      return among.length > 0 && act(among[pick % among.length]);
    }
    const acts = {
      async create({ who, target, after, review: wanted, land }) {
        const review = wanted === target && target !== '@all' ? undefined : wanted;
        const before = tasks.length === 0 ? [] : after.map((pick) => pick % tasks.length);
        const input = {
          target,
          title: 'Job',
          project: 'shop',
          allowEmpty: true,
          review,
          land,
          after: before.map((index) => tasks[index].id),
        };
        tasks.push({
          id: (await as(who).createTask(input)).task.id,
          status: 'open',
          holder: null,
          creator: who,
          target,
          after: before,
          review,
          land,
          submission: 0,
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
      finish: ({ pick, to, work }) =>
        held().length > 0 && update(held()[pick % held().length], held()[pick % held().length].holder, to, work),
      skip: ({ who, pick, work, skipReview, skipLanding }) =>
        onOneOf([...HELD, ...SUBMITTED], pick, (task) => complete(task, who, { work, skipReview, skipLanding })),
      approve: ({ who, pick, isStale }) => onOneOf(['in_review'], pick, (task) => approve(task, who, isStale)),
      rework: ({ who, pick }) =>
        onOneOf(SUBMITTED, pick, async (task) => {
          const isAllowed = mayRework(task, who);
          expect(await succeeds(as(who).reworkTask({ id: task.id, note: 'Again.' }))).toBe(isAllowed);
          if (isAllowed) sendBack(task, who, model);
        }),
      withdraw: ({ who, pick, isStale }) =>
        onOneOf(SUBMITTED, pick, (task) => update(task, who, isStale ? 'open' : 'cancelled')),
      report: ({ pick, outcome, isStale }) => onOneOf(['landing'], pick, (task) => report(task, outcome, isStale)),
      // Chance alone seldom takes one task so far, or sends it back so often.
      persist: ({ pick, outcome, to }) =>
        onOneOf(HELD, pick, async (task) => {
          do {
            await update(task, task.holder ?? 'ada', 'completed', 'committed');
            await approve(task, 'user');
            if (task.status !== 'landing') return;
            await report(task, outcome);
          } while (task.status === 'claimed');
          if (task.isMoving) await update(task, 'user', to);
        }),
      async leave({ who }) {
        await as(who).leave();
        departed.add(who);
        held()
          .filter(({ holder }) => holder === who)
          .forEach(reopen);
      },
      join: ({ who }) => (departed.delete(who), as(who).join()),
      async lapse() {
        await clock.run(LEASE_MS + 1000);
        // Rework comes with the default lease, which outlasts the test.
        held()
          .filter(({ hasLongLease }) => !hasLongLease)
          .forEach(reopen);
      },
      sleep: async () => (
        await clock.advance(86_400_000),
        await user.markRead({ ids: [] }),
        user.markRead({ ids: [] })
      ),
      restart: () => world.restart(3_600_000),
    };

    const seen = new Set();
    for (const next of fc.sample(step, { seed, numRuns: 250 })) {
      await acts[next.act](next);
      for (const { status } of tasks) seen.add(status);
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

    expect([...seen]).toEqual(expect.arrayContaining(SUBMITTED));

    // Nothing is stranded: with everyone back and every dead end reopened, all of it can be completed.
    await acts.lapse();
    for (const who of AGENTS) await acts.join({ who });
    for (const task of tasks.filter(({ status }) => status === 'landing')) await report(task, 'landed');
    for (const task of tasks.filter(({ status }) => status !== 'open' && status !== 'completed'))
      await update(task, 'user', 'open');
    for (const task of tasks.filter(({ status }) => status === 'open')) {
      const who = task.target === '@all' ? 'ada' : task.target;
      await claim(task, who, task.id);
      await update(task, who, 'completed', 'committed');
      if (task.status === 'in_review' && who === 'user') await complete(task, who, { skipReview: true });
      if (task.status === 'in_review') await approve(task, 'user');
      if (task.status === 'landing') await report(task, 'landed');
    }
    expect((await user.tasks({ status: ['completed'], limit: 1000 })).tasks).toHaveLength(tasks.length);
  },
);
