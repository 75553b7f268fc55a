import { describe, expect, test } from 'vitest';
import { conversation, settle } from './conversation.ts';
import { refusal, testBus } from './test-bus.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const PLACE = { worktree: '/work/shop', branch: 'main' };

/** A watched conversation, cy, in the middle of a turn, with a task that ada gave it. */
async function atWork(creator = 'ada') {
  const world = await testBus({ ada: {} });
  const cy = await conversation(world, 'cy', { isWatched: true, place: PLACE });
  const { task } = await world[creator].createTask({ target: 'cy', title: 'Count', priority: 'low' });
  await cy.report('prompt');
  await cy.bus.claimTask({ id: task.id });
  const agent = async () => (await world.user.agents({ all: true })).agents.find(({ alias }) => alias === 'cy');
  const needs = async () => (await world.user.overview()).needs;
  const fail = (reason, until) => cy.report('failure', { canTell: false, failure: { reason, until } });
  /** In steps, since the bus takes a jump for a sleep of the machine. */
  async function pass(ms) {
    for (let left = ms; left > 0; left -= 30 * SECOND) {
      await world.clock.advance(Math.min(left, 30 * SECOND));
      await settle(world);
    }
  }
  return { world, cy, task, agent, needs, fail, pass };
}

const unreadSubjects = async (bus) => (await bus.inbox({ from: 'crewline' })).messages.map(({ subject }) => subject);

describe('a usage limit', () => {
  test('holds wakes, and ends in one wake after its cushion', async () => {
    const { world, cy, task, agent, needs, fail, pass } = await atWork();
    const until = world.clock.now() + 2 * MINUTE;
    await fail('usage_limit', until);
    const stall = { reason: 'usage_limit', until: new Date(until).toISOString() };
    expect(await agent()).toMatchObject({ activity: 'stalled', stall });
    expect(await world.event({ activity: 'stalled' })).toMatchObject({ alias: 'cy', stall });
    expect(await world.user.overview()).toMatchObject({ needs: [], recovering: [{ agent: 'cy', tasks: [task.id] }] });

    const { message, deliveries } = await world.user.send({ to: ['cy'], body: 'hi' });
    const [{ unread }] = (await world.user.trace({ id: message.id })).recipients;
    expect([deliveries[0].wakeReason, unread.cause]).toEqual([expect.stringContaining('usage limit'), 'stalled']);
    await pass(2 * MINUTE + 10 * SECOND);
    expect(cy.wakes).toEqual([]);
    await pass(5 * SECOND);
    await cy.woken(1);
    expect(cy.wakes).toMatchObject([{ reason: 'recovery', tasks: [task.id], count: 1 }]);

    await cy.report('prompt');
    await pass(5 * MINUTE);
    expect([cy.wakes.length, (await agent()).activity, await needs()]).toEqual([1, 'working', []]);
    expect((await world.user.log()).agents).toContainEqual(expect.objectContaining({ secondsAtLimit: 135 }));
  });

  test('wakes nobody who has resumed by itself', async () => {
    const { world, cy, fail, pass } = await atWork();
    await fail('usage_limit', world.clock.now() + MINUTE);
    await pass(MINUTE);
    await cy.report('tool');
    await cy.report('turn_end', { canTell: false });
    await pass(3 * MINUTE);
    expect(cy.wakes).toEqual([]);
  });

  test('outlasts a restart, and a budget that is used up does not hold its wake back', async () => {
    const { world, fail, pass } = await atWork();
    await fail('usage_limit', world.clock.now() + MINUTE);
    Object.assign(world.budget, { perTenMinutes: 0, withoutPerson: 0 });
    await world.restart();
    const attending = world.as('cy').attend({ role: 'sentinel', wakes: true });
    await attending.next();
    await pass(80 * SECOND);
    expect((await attending.next()).value.wake).toMatchObject({ reason: 'recovery' });
    await attending.return();
  });

  test('promises no wake while the agent is paused, and keeps its time when all are resumed', async () => {
    const { world, agent, needs, fail } = await atWork();
    await fail('usage_limit', world.clock.now() + MINUTE);
    const { stall } = await agent();
    await world.user.pause({ paused: true });
    expect(await needs()).toMatchObject([{ kind: 'stalled', stall: { ...stall, retryAt: null } }]);
    await world.user.pause({ paused: false });
    expect([(await agent()).stall, await needs()]).toEqual([stall, []]);
  });

  test('of a subagent does not stall its parent', async () => {
    const { cy, agent } = await atWork();
    await cy.report('failure', { subagent: 'one', failure: { reason: 'usage_limit' } });
    expect((await agent()).activity).toBe('working');
  });
});

test('after server errors the bus backs off, gives up after ten tries, and then tells the person', async () => {
  const { world, cy, agent, needs, fail } = await atWork();
  const pauses = [];
  for (await fail('error'); (await agent()).stall.retryAt !== null; await fail('error')) {
    expect(await needs()).toEqual([]);
    const pause = Date.parse((await agent()).stall.retryAt) - world.clock.now();
    pauses.push(pause / MINUTE);
    await world.clock.advance(pause - SECOND);
    await settle(world);
    await world.clock.advance(SECOND);
    await cy.woken(pauses.length);
    await cy.report('prompt');
  }
  expect(pauses).toEqual([1, 2, 4, 8, 16, 32, 60, 60, 60, 60]);
  expect(await needs()).toMatchObject([{ kind: 'stalled', stall: { reason: 'error' } }]);
});

test('an agent that is signed out goes straight to the person, and that mail goes when it is mended', async () => {
  const { world, cy, needs, fail, pass } = await atWork();
  await fail('sign_in');
  await world.ada.send({ to: ['cy'], body: 'hi' });
  await pass(5 * MINUTE);
  expect([cy.wakes, await unreadSubjects(world.user)]).toEqual([[], ['cy is stalled']]);
  expect(await needs()).toMatchObject([{ kind: 'stalled', stall: { reason: 'sign_in' } }]);

  await world.user.pause({ target: 'cy', paused: false });
  await cy.woken(1);
  await cy.report('prompt');
  expect([await needs(), await unreadSubjects(world.user)]).toEqual([[], []]);
});

test('a stall that nothing can wake the agent from goes to the person', async () => {
  const { world, cy, needs, fail, pass } = await atWork();
  const watching = cy.bus.attend({ role: 'sentinel', wakes: false });
  await watching.next();
  await fail('usage_limit', world.clock.now() + MINUTE);
  await pass(3 * MINUTE);
  expect(await needs()).toMatchObject([{ kind: 'stalled', stall: { reason: 'usage_limit', retryAt: null } }]);
  await watching.return();
});

describe('silence', () => {
  test('in a long command is working, since the turn began', async () => {
    const { world, agent, pass } = await atWork();
    const activitySince = new Date(world.clock.now()).toISOString();
    await pass(10 * MINUTE);
    expect(await agent()).toMatchObject({ activity: 'working', activitySince });
  });

  test('with a forgotten task earns one reminder, and then a word to the person', async () => {
    const { cy, task, agent, needs, pass } = await atWork();
    await cy.endTurn();
    await pass(16 * MINUTE);
    expect([cy.wakes, await needs()]).toMatchObject([[{ reason: 'reminder', tasks: [task.id] }], []]);

    await cy.report('prompt');
    await cy.endTurn();
    await pass(16 * MINUTE);
    expect([cy.wakes.length, await needs()]).toMatchObject([1, [{ stall: { reason: 'no_progress' } }]]);
    await cy.bus.updateTask({ id: task.id, status: 'completed' });
    expect([(await agent()).activity, await needs()]).toEqual(['idle', []]);
  });

  test('is no stall while the agent waits for work that it gave', async () => {
    const { cy, needs, pass } = await atWork();
    await cy.bus.createTask({ target: 'ada', title: 'Part' });
    await cy.endTurn();
    await pass(35 * MINUTE);
    expect([cy.wakes, await needs()]).toEqual([[], []]);
  });
});

test("a sentinel's word ends only the turn that it saw", async () => {
  const { world, cy, agent } = await atWork();
  const began = world.clock.now();
  await cy.endTurn();
  await world.clock.advance(SECOND);
  await cy.report('prompt');
  await cy.bus.observe({ turnEnded: { began } });
  expect((await agent()).activity).toBe('working');
  await cy.bus.observe({ turnEnded: { began: began + SECOND } });
  expect((await agent()).activity).toBe('idle');
});

test('last words are shown to the person alone', async () => {
  const { world, cy, agent } = await atWork();
  await cy.report('turn_end', { lastWords: 'The key is 42.' });
  expect((await agent()).lastWords).toBe('The key is 42.');
  const seen = [await world.ada.agents(), await world.ada.send({ to: ['cy'], body: 'hi' }), await world.user.journal()];
  expect(JSON.stringify(seen)).not.toContain('The key');
});

describe('a death with work in hand', () => {
  async function died() {
    const scene = await atWork();
    await scene.cy.bus.label({ label: 'stock' });
    await scene.cy.hangUp();
    await scene.world.clock.run(3 * SECOND);
    await scene.world.event({ type: 'agent.died' });
    return scene;
  }
  const start = (world, alias, worktree) =>
    world
      .as({
        harness: 'codex',
        conversation: alias,
        process: alias,
        agent: alias,
        project: { key: 'shop', name: 'shop' },
      })
      .report({ moment: 'start', source: 'opened', canTell: true, place: { ...PLACE, worktree } });

  test("is told to the person and the task's creator, until the agent is back", async () => {
    const { world, task, needs } = await died();
    const told = () => Promise.all([world.user, world.ada].map(unreadSubjects));
    expect(await told()).toEqual([['cy has died with work in hand'], ['cy has died with work in hand']]);
    expect(await needs()).toMatchObject([{ kind: 'died', agent: 'cy', tasks: [task.id] }]);
    await conversation(world, 'cy');
    expect([await told(), await needs()]).toEqual([[[], []], []]);
  });

  test('is not told to the agent itself as the work of another, when it is resumed', async () => {
    const { cy, task } = await died();
    const { briefing } = await cy.report('start', { source: 'opened' });
    expect(briefing).toMatchObject({ tasks: [{ id: task.id }], leftBehind: [] });
  });

  test('is a need too if its conversation ended in good order, and a new one there takes over', async () => {
    const { world, cy, task, needs } = await atWork('user');
    await cy.bus.label({ label: 'stock' });
    await cy.report('end');
    expect(await needs()).toMatchObject([{ kind: 'task', agent: 'cy', task: { id: task.id, status: 'open' } }]);

    const { briefing } = await start(world, 'heir', PLACE.worktree);
    expect(briefing.leftBehind).toEqual([{ alias: 'cy', label: 'stock', tasks: [task.id] }]);
    expect((await world.as('heir').claimTask({ id: task.id })).task.holder).toBe('heir');
    expect([(await world.as('heir').whoami()).agent.label, await needs()]).toEqual(['stock', []]);
  });

  test('is over when an agent that had left with it comes back', async () => {
    const { world, cy, agent, needs } = await atWork('user');
    await cy.report('end');
    await world.as('cy').join({ alias: 'cy' });
    expect([(await agent()).died, await needs()]).toEqual([undefined, []]);
  });

  test('leaves its task and label to a conversation in that worktree, and to no other', async () => {
    const { world, task, needs } = await died();
    expect((await start(world, 'far', '/work/other')).briefing.leftBehind).toEqual([]);
    await refusal(world.as('far').claimTask({ id: task.id }));

    const { briefing } = await start(world, 'heir', PLACE.worktree);
    expect(briefing.leftBehind).toEqual([{ alias: 'cy', label: 'stock', tasks: [task.id] }]);
    expect((await world.as('heir').claimTask({ id: task.id })).task.holder).toBe('heir');
    expect([(await world.as('heir').whoami()).agent.label, await needs()]).toEqual(['stock', []]);
  });
});

test.for([
  ['user', 'will_be_woken'],
  ['ada', 'cannot_be_woken'],
])("finishing a task of %s's leaves an agent that is out of wakes %s", async ([creator, wake]) => {
  const { world, cy, task } = await atWork(creator);
  world.budget.withoutPerson = 1;
  await world.ada.send({ to: ['cy'], body: 'one' });
  expect(await cy.endTurn()).toBe(true);
  await cy.bus.updateTask({ id: task.id, status: 'completed' });
  await cy.endTurn();
  expect((await world.ada.send({ to: ['cy'], body: 'two' })).deliveries[0].wake).toBe(wake);
});

test('what needs the person comes most urgent first, and results are no need', async () => {
  const { world, cy, needs, fail } = await atWork();
  for (let index = 0; index < 14; index++) {
    const { task } = await world.user.createTask({ target: 'ada', title: 'Done' });
    await world.ada.claimTask({ id: task.id });
    await world.ada.updateTask({ id: task.id, status: 'completed' });
  }
  const { message } = await world.ada.send({ to: ['user'], kind: 'question', body: 'Which?' });
  await fail('sign_in');
  const di = await conversation(world, 'di');
  await di.report('permission');
  expect((await needs()).map(({ kind }) => kind)).toEqual(['prompt', 'stalled', 'mail']);

  await world.user.reply({ id: message.id, body: 'That.' });
  await Promise.all([di.report('tool'), cy.report('prompt')]);
  expect(await needs()).toEqual([]);
});
