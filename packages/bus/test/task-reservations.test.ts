import { expect, test } from 'vitest';
import { conversation } from './conversation.ts';
import { testBus } from './test-bus.ts';

const placeOf = (alias) => ({ place: { worktree: `/${alias}`, branch: alias } });

/** ada holds t1, of the pool, and has reserved `src` for it. She had reserved `docs` before. */
async function atWork() {
  const world = await testBus({ ada: placeOf('ada'), bo: placeOf('bo'), cy: {}, lu: { project: 'blog' } });
  const { ada, user } = world;
  await ada.reserve({ patterns: ['docs'] });
  await user.createTask({ target: 'shop:@all', title: 'One' });
  await ada.claimTask({ id: 't1' });
  await ada.reserve({ patterns: ['src'], reason: 'Login' });

  const held = async () =>
    (await user.reservations()).reservations
      .filter(({ pattern }) => pattern !== 'docs')
      .map(({ holder, pattern, tasks = [] }) => [holder, pattern, ...tasks].join(' '));
  return { ...world, cy: world.as('cy'), held };
}

const noticesOf = async (bus) => (await bus.inbox()).messages.filter(({ subject }) => /reservations/i.test(subject));

test.for(['completed', 'failed', 'declined'])(
  'a reservation ends when its holder makes its task %s',
  async (status) => {
    const { ada, bo } = await atWork();
    const waiting = bo.reserve({ patterns: ['src'], wait: 60 });
    await ada.updateTask({ id: 't1', status });
    await waiting;
    expect((await ada.reservations({ mine: true })).reservations).toMatchObject([{ pattern: 'docs' }]);
    expect(await noticesOf(ada)).toEqual([]);
  },
);

test('it ends with a cancelled task, with word to its holder, and reopening does not bring it back', async () => {
  const { ada, bo, user, held } = await atWork();
  await user.updateTask({ id: 't1', status: 'cancelled' });
  const notices = await noticesOf(ada);
  expect(notices).toMatchObject([{ subject: 'Your reservations ended with their task', priority: 'low' }]);
  expect(notices[0].body).toContain('- "src"');

  await user.updateTask({ id: 't1', status: 'open' });
  await bo.claimTask({ id: 't1' });
  expect(await held()).toEqual([]);
});

test('it stays while its task is blocked or in progress', async () => {
  const { ada, held } = await atWork();
  for (const status of ['blocked', 'needs_input', 'claimed']) {
    await ada.updateTask({ id: 't1', status, note: 'Why' });
    expect(await held()).toEqual(['ada src t1']);
  }
});

test.for([
  ['released', ({ ada }) => ada.releaseTask({ id: 't1' })],
  ['reopened', ({ user }) => user.updateTask({ id: 't1', status: 'open' })],
  ['reassigned to a pool', ({ user }) => user.reassignTask({ id: 't1', target: 'shop:@all' })],
  ['left behind', ({ ada }) => ada.leave()],
  [
    'taken back',
    async ({ ada, clock, event }) => {
      await ada.releaseTask({ id: 't1' });
      await ada.claimTask({ id: 't1', lease: '2s' });
      await clock.run(3000);
      await event({ type: 'task.updated', by: 'crewline' });
    },
  ],
])("the files of a task that is %s are free until the next claim, and then its claimer's", async ([, lose]) => {
  const world = await atWork();
  const { bo, held } = world;
  await lose(world);
  expect(await held()).toEqual([]);

  await world.restart();
  await bo.claimTask({ id: 't1' });
  expect((await bo.reservations({ mine: true })).reservations).toMatchObject([
    { pattern: 'src', reason: 'Login', worktree: '/bo', tasks: ['t1'] },
  ]);
  const notices = await noticesOf(bo);
  expect(notices).toMatchObject([{ subject: 'Reservations came with t1', priority: 'low' }]);
  expect(notices[0].body).not.toContain('src');

  await bo.updateTask({ id: 't1', status: 'completed' });
  expect(await held()).toEqual([]);
});

test('it moves at once with a task that is reassigned to one agent, and ends if that agent declines', async () => {
  const { bo, cy, user, held } = await atWork();
  await user.reassignTask({ id: 't1', target: 'bo' });
  expect(await held()).toEqual(['bo src t1']);
  await user.reassignTask({ id: 't1', target: 'cy' });
  expect(await held()).toEqual(['cy src t1']);
  expect((await noticesOf(bo)).at(-1).body).toContain('- 1 that came with a task');

  await cy.updateTask({ id: 't1', status: 'declined' });
  expect(await held()).toEqual([]);
});

test('a release and a claim in one batch move it, and the same holder keeps it', async () => {
  const { ada, bo, held } = await atWork();
  await Promise.all([ada.releaseTask({ id: 't1' }), ada.claimTask({ id: 't1' })]);
  expect(await held()).toEqual(['ada src t1']);
  await Promise.all([ada.releaseTask({ id: 't1' }), bo.claimTask({ id: 't1' })]);
  expect(await held()).toEqual(['bo src t1']);
});

test('one that its holder released does not move', async () => {
  const { ada, user, held } = await atWork();
  await ada.release({ patterns: ['src'] });
  await user.reassignTask({ id: 't1', target: 'bo' });
  expect(await held()).toEqual([]);
});

test('it does not follow its task into another project', async () => {
  const { as, user, held } = await atWork();
  await user.reassignTask({ id: 't1', target: 'lu' });
  await as('lu').claimTask({ id: 't1' });
  expect(await held()).toEqual([]);
});

test("a move never takes a third holder's files, and the claimer is told who is in its way", async () => {
  const { ada, bo, cy, held } = await atWork();
  await ada.reserve({ patterns: ['lib'] });
  await ada.releaseTask({ id: 't1' });
  await cy.reserve({ patterns: ['src/*.ts'] });
  await bo.claimTask({ id: 't1' });
  expect(await held()).toEqual(['bo lib t1', 'cy src/*.ts']);
  const notices = await noticesOf(bo);
  expect(notices).toMatchObject([{ subject: 'Not all the reservations of t1 came with it', priority: 'urgent' }]);
  expect(notices[0].body).toContain('reserved by cy');
});

test('one that was made or renewed while holding two tasks lasts until both have ended', async () => {
  const { ada, user, held } = await atWork();
  await ada.reserve({ patterns: ['lib'] });
  await user.createTask({ target: 'ada', title: 'Two' });
  await ada.claimTask({ id: 't2' });
  await ada.reserve({ patterns: ['docs', 'lib', 'test'] });
  expect(await held()).toEqual(['ada lib t1 t2', 'ada src t1', 'ada test t1 t2']);

  await ada.updateTask({ id: 't1', status: 'completed' });
  expect(await held()).toEqual(['ada lib t2', 'ada test t2']);
  await ada.updateTask({ id: 't2', status: 'completed' });
  expect((await ada.reservations()).reservations).toMatchObject([{ pattern: 'docs' }]);
});

test("an heir gets a dead agent's reservations with each task that it takes over, and no briefing quotes them", async () => {
  const world = await testBus({});
  const { user, clock, event } = world;
  const place = placeOf('shared');
  const dead = await conversation(world, 'ada', place);
  for (const [id, pattern] of Object.entries({ t1: 'src', t2: 'lib' })) {
    await user.createTask({ target: 'ada', title: id });
    await dead.bus.claimTask({ id });
    await dead.bus.reserve({ patterns: [pattern] });
  }
  await dead.hangUp();
  await clock.run(35_000);
  await event({ type: 'agent.died' });

  const heir = await conversation(world, 'bo', place);
  await heir.bus.claimTask({ id: 't2' });
  expect((await user.reservations()).reservations).toMatchObject([{ holder: 'bo', pattern: 'lib', tasks: ['t2'] }]);
  await heir.bus.claimTask({ id: 't1' });
  expect((await user.reservations()).reservations).toMatchObject([
    { holder: 'bo', pattern: 'lib', tasks: ['t2', 't1'] },
    { holder: 'bo', pattern: 'src', tasks: ['t1'] },
  ]);
  expect((await heir.report('start', { source: 'compacted' })).briefing.patterns).toEqual([]);
});
