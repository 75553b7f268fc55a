import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { refusal, testBus } from './test-bus.ts';

const crew = () => testBus({ ada: {}, bo: { role: 'dev', label: 'api' }, cy: { role: 'dev' } });
const create = async (bus, target, fields) => (await bus.createTask({ target, title: 'Job', ...fields })).task.id;
const subjects = async (bus) => (await bus.inbox()).messages.map(({ from, subject }) => `${from}: ${subject}`);
const statusOf = async ({ user }, id) => (await user.task({ id })).task.status;

describe('creating', () => {
  test("resolves a target as mail does, and tells whoever can take it in the task's thread", async () => {
    const { ada, bo, as } = await crew();
    const { task } = await ada.createTask({
      target: 'api',
      title: 'Job',
      body: 'Details',
      priority: 'urgent',
      labels: ['ui'],
    });
    expect(task).toMatchObject({
      id: 't1',
      status: 'open',
      ready: true,
      holder: null,
      target: 'bo',
      thread: 'task/t1',
      body: 'Details',
    });
    expect((await bo.inbox()).messages).toMatchObject([
      { from: 'ada', thread: 'task/t1', priority: 'urgent', body: expect.stringContaining('Details') },
    ]);
    expect(await refusal(create(ada, 'boo'))).toMatchObject({
      code: 'unknown_target',
      details: { candidates: ['bo'] },
    });
    expect((await refusal(create(as('ci'), '@dev', { allowEmpty: true }))).code).toBe('unknown_target');
  });

  test('a pool serves those who join later, and an empty one must be asked for', async () => {
    const { ada, bo, as, user } = await crew();
    expect((await refusal(create(ada, '@qa'))).code).toBe('empty_group');
    expect((await refusal(create(ada, 'shpo:@qa', { allowEmpty: true }))).code).toBe('unknown_project');
    const id = await create(ada, '@qa', { allowEmpty: true });
    expect((await refusal(bo.claimTask({ id }))).code).toBe('task_refused');
    await user.join({ alias: 'di', project: 'shop' });
    const waiting = as('di').claimTask({ wait: 60 });
    await as('di').label({ role: 'qa' });
    expect((await waiting).task).toMatchObject({ id, holder: 'di' });
  });

  test('a retry under one key makes one task, and claims one', async () => {
    const { ada, bo } = await crew();
    const input = { target: 'bo', title: 'Job' };
    await Promise.all([
      ada.createTask(input, { key: 'k' }),
      ada.createTask(input, { key: 'k' }),
      ada.createTask(input),
    ]);
    const claims = await Promise.all([bo.claimTask({}, { key: 'c' }), bo.claimTask({ wait: 5 }, { key: 'c' })]);
    expect([claims.map(({ task }) => task.id), (await ada.tasks()).tasks.map(({ status }) => status)]).toEqual([
      ['t1', 't1'],
      ['claimed', 'open'],
    ]);
  });
});

describe('claiming', () => {
  test('one racer wins, and the others learn who', async () => {
    const { ada, bo, as } = await crew();
    const id = await create(ada, '@dev');
    const [won, lost] = await Promise.all([bo.claimTask({ id }), refusal(as('cy').claimTask({ id }))]);
    expect([won.task.holder, lost.exitCode, lost.details]).toEqual(['bo', 5, { id, status: 'claimed', holder: 'bo' }]);
  });

  test("without an id takes the caller's next by priority and then age, across its own and its pools", async () => {
    const { ada, bo } = await crew();
    for (const [target, priority] of [
      ['bo', 'low'],
      ['@all', 'normal'],
      ['cy', 'urgent'],
      ['bo', 'normal'],
      ['@dev', 'urgent'],
    ])
      await create(ada, target, { priority });
    const order = [];
    for (let count = 0; count < 4; count++) order.push((await bo.claimTask()).task.id);
    expect([order, (await refusal(bo.claimTask())).exitCode]).toEqual([['t5', 't2', 't4', 't1'], 3]);
  });

  test('a waiter that has hung up takes nothing', async () => {
    const world = await crew();
    const controller = new AbortController();
    const waiting = refusal(world.bo.claimTask({ wait: 60 }, { signal: controller.signal }));
    await world.event({ type: 'agent.presence' });
    controller.abort();
    const id = await create(world.ada, 'bo');
    expect([(await waiting).code, await statusOf(world, id)]).toEqual(['no_ready_task', 'open']);
  });
});

describe('statuses', () => {
  test('a question and the result are mail to the creator, and the history keeps them', async () => {
    const { ada, bo } = await crew();
    const id = await create(ada, 'bo');
    const ended = ada.task({ id, wait: 60 });
    await bo.claimTask({ id });
    await bo.updateTask({ id, status: 'needs_input', note: 'Which port?' });
    await bo.updateTask({ id, status: 'completed', note: 'Done.' });
    expect((await ada.inbox()).messages).toMatchObject([
      { from: 'bo', kind: 'question', body: 'Which port?', thread: 'task/t1' },
      { from: 'bo', subject: 'Task t1 completed: Job', body: 'Done.' },
    ]);
    expect((await ended).task.history.map(({ by, status }) => `${by} ${status}`)).toEqual([
      'ada open',
      'bo claimed',
      'bo needs_input',
      'bo completed',
    ]);
  });

  test('whoever had a task is told when it is taken away, and the next is offered it', async () => {
    const { ada, bo, as, user } = await crew();
    const id = await create(ada, 'bo');
    await bo.claimTask({ id });
    await user.reassignTask({ id, target: 'cy' });
    expect(await subjects(as('cy'))).toEqual(['ada: Task t1: Job']);
    await as('cy').claimTask({ id });
    await as('cy').releaseTask({ id });
    await ada.updateTask({ id, status: 'cancelled' });
    expect([await subjects(ada), await subjects(bo), await subjects(as('cy'))]).toEqual([
      ['user: Task t1 reassigned to cy: Job', 'cy: Task t1 open again: Job'],
      ['user: Task t1 reassigned to cy: Job'],
      ['ada: Task t1 cancelled: Job'],
    ]);
  });

  test('lists filter, and keep to a project', async () => {
    const { ada, bo, as, user } = await crew();
    await user.join({ alias: 'lu', project: 'blog' });
    await create(ada, '@dev');
    await create(ada, 'cy', { labels: ['ui'] });
    await create(bo, 'bo', { after: ['t1'] });
    const ids = async (bus, query) => (await bus.tasks(query)).tasks.map(({ id }) => id).join();
    expect(
      await Promise.all(
        [{ mine: true }, { ready: true }, { created: true }, { label: 'ui' }, { status: ['claimed'] }].map((query) =>
          ids(bo, query),
        ),
      ),
    ).toEqual(['t1,t3', 't1,t2', 't3', 't2', '']);
    expect([await ids(as('lu'), {}), (await refusal(as('lu').task({ id: 't1' }))).code]).toEqual(['', 'not_visible']);
  });
});

describe('dependencies', () => {
  test('a task is ready, and its target told, only once all before it are completed', async () => {
    const { ada, bo, as } = await crew();
    const after = [await create(ada, 'bo'), await create(ada, 'bo')];
    const id = await create(ada, 'cy', { after });
    for (const first of after) {
      expect([await subjects(as('cy')), (await refusal(as('cy').claimTask({ id }))).details.waitsOn[0]]).toEqual([
        [],
        first,
      ]);
      await bo.claimTask({ id: first });
      await bo.updateTask({ id: first, status: 'completed' });
    }
    expect(await subjects(as('cy'))).toEqual(['ada: Task t3: Job']);
    await ada.updateTask({ id: 't1', status: 'open' });
    expect((await ada.task({ id })).task).toMatchObject({ ready: false, waitsOn: ['t1'] });
    expect((await ada.orderTask({ id, remove: ['t1'] })).task.ready).toBe(true);
  });

  test('a creator hears that its own task is ready, and a holder that a prerequisite was reopened', async () => {
    const { ada, bo, user } = await crew();
    await create(user, 'bo');
    const id = await create(ada, 'ada', { after: ['t1'] });
    await bo.claimTask();
    await bo.updateTask({ id: 't1', status: 'completed' });
    expect(await subjects(ada)).toEqual(['crewline: Task t2 is ready']);
    await ada.claimTask();
    await user.updateTask({ id: 't1', status: 'open' });
    expect(await subjects(ada)).toEqual(['crewline: Task t1 was reopened under t2']);
    await user.updateTask({ id: 't1', status: 'cancelled' });
    expect((await ada.releaseTask({ id })).warnings).toEqual([expect.stringContaining('cancelled')]);
    expect((await ada.reassignTask({ id, target: 'bo' })).warnings).toEqual([expect.stringContaining('cancelled')]);
  });

  test('a cycle is refused with its path', async () => {
    const { ada } = await crew();
    await create(ada, 'bo');
    await create(ada, 'bo', { after: ['t1'] });
    await create(ada, 'bo', { after: ['t2'] });
    expect(await refusal(ada.orderTask({ id: 't1', add: ['t3'] }))).toMatchObject({
      code: 'task_cycle',
      details: { path: ['t1', 't3', 't2', 't1'] },
    });
    expect((await refusal(ada.orderTask({ id: 't1', add: ['t1'] }))).details.path).toEqual(['t1', 't1']);
  });

  test('the creators of all that waits on a failed task are told, and so is one who comes later', async () => {
    const { ada, bo, as, user } = await crew();
    await create(user, 'bo');
    await create(ada, 'bo', { after: ['t1'] });
    await create(as('cy'), 'bo', { after: ['t2'] });
    await bo.claimTask();
    await bo.updateTask({ id: 't1', status: 'failed' });
    for (const creator of [ada, as('cy')])
      expect(await subjects(creator)).toEqual(['crewline: Your tasks wait on t1, which is failed']);
    expect((await ada.createTask({ target: 'bo', title: 'Job', after: ['t1'] })).warnings).toEqual([
      expect.stringContaining('failed'),
    ]);
  });
});

describe('a lease', () => {
  async function claimed() {
    const world = await crew();
    const id = await create(world.ada, '@dev');
    await world.bo.claimTask({ id, lease: '10s' });
    const after = async (seconds) => (await world.clock.run(seconds * 1000), statusOf(world, id));
    return { ...world, id, after };
  }

  test("runs out for a holder that is away: both sides are told, and the holder's late update is refused", async () => {
    const { ada, bo, as, id, after } = await claimed();
    expect([await after(9), await after(1.5)]).toEqual(['claimed', 'open']);
    for (const side of [ada, bo]) expect(await subjects(side)).toContain('crewline: Task t1 is open again');
    await as('cy').claimTask();
    expect(await refusal(bo.updateTask({ id, status: 'completed' }))).toMatchObject({
      exitCode: 5,
      details: { holder: 'cy' },
    });
  });

  test('is not looked at again until it can end, while nothing is written', async () => {
    const { store, clock, after } = await claimed();
    await clock.run(1000);
    const looks = vi.spyOn(store, 'listHeldTasks');
    await clock.run(8000);
    // A shared store also hints at commits by a slow poll.
    expect(looks.mock.calls.length).toBeLessThan(store.isShared ? 8 : 2);
    expect(await after(2)).toBe('open');
  });

  test("runs from the holder's last call, even a read", async () => {
    const { bo, after } = await claimed();
    await after(8);
    await bo.whoami();
    expect([await after(9), await after(2)]).toEqual(['claimed', 'open']);
  });

  test('never runs out while its holder is online, and then runs from its going away', async () => {
    const { bo, after } = await claimed();
    const controller = new AbortController();
    onTestFinished(() => controller.abort());
    const attached = bo.attach({ holder: 'h' }, { signal: controller.signal });
    await attached.next();
    expect(await after(60)).toBe('claimed');
    await attached.return();
    expect([await after(9), await after(2)]).toEqual(['claimed', 'open']);
  });

  test('ends at once when its holder departs, who can then claim nothing', async () => {
    const { bo, after } = await claimed();
    await bo.leave();
    expect([await after(0), (await refusal(bo.claimTask())).code]).toEqual(['open', 'not_joined']);
  });

  test('is not had again by an update, or by a retry of the claim that has ended', async () => {
    const { ada, bo, clock } = await crew();
    const claim = () => bo.claimTask({ lease: '1s' }, { key: 'k' });
    const id = await create(ada, 'bo');
    await claim();
    await clock.run(2000);
    for (const late of [bo.updateTask({ id, status: 'claimed' }), claim()].map(refusal))
      expect((await late).code).toBe('task_refused');
    await bo.leave();
    expect(await subjects(ada)).toContain('crewline: bo left with your tasks open');
  });

  test('starts afresh when the clock is set back, and does not outlast the jump', async () => {
    const { clock, after } = await claimed();
    await after(4);
    clock.setBack(3_600_000);
    expect([await after(9), await after(3)]).toEqual(['claimed', 'open']);
  });

  test('does not count a sleep, or a daemon that was down', async () => {
    const { clock, restart, user, after } = await claimed();
    await after(4);
    await clock.advance(3_600_000);
    expect(await after(2)).toBe('claimed');
    await user.send({ to: ['ada'], body: 'The last event before the outage.' });
    await restart(3_600_000);
    // A sleep is dated from the tick before it, so the holder may gain the four seconds of rest that led up to it.
    expect([await after(3), await after(2.5 + 4)]).toEqual(['claimed', 'open']);
  });
});
