import { expect, test } from 'vitest';
import { refusal, testBus } from './test-bus.ts';

const commit = (digit) => String(digit).repeat(40);
const work = (digit, more = {}) => ({
  worktree: '/ada',
  branch: 'ada',
  head: commit(digit),
  at: '2027-01-01T00:00:00Z',
  commits: 1,
  uncommitted: [],
  ...more,
});

/** ada holds t1, and t2 comes after it. bo and cy have the role reviewer. */
async function claimed(requirements, dependencies = {}) {
  const world = await testBus(
    { ada: { role: 'reviewer' }, bo: { role: 'reviewer' }, cy: { role: 'reviewer' }, di: {} },
    dependencies,
  );
  const { user, ada } = world;
  await user.createTask({ target: 'shop:@all', title: 'One', ...requirements });
  await user.createTask({ target: 'shop:@all', title: 'Two', after: ['t1'] });
  await ada.claimTask({ id: 't1' });
  const task = async (id = 't1') => (await user.task({ id })).task;
  return {
    ...world,
    cy: world.as('cy'),
    di: world.as('di'),
    task,
    complete: async (more = {}, by = ada) => (await by.updateTask({ id: 't1', status: 'completed', ...more })).task,
    report: (outcome, submission = 1) => user.reportLanding({ id: 't1', submission, outcome }),
    needs: async () => (await user.overview({})).needs.map(({ kind, reason }) => `${kind} ${reason}`),
    subjects: async (bus) =>
      (await bus.inbox()).messages.map(({ subject }) => subject).filter((subject) => /^Re/.test(subject)),
  };
}

test('a review asks every reviewer but the author, and the first answer withdraws the request', async () => {
  const { ada, bo, cy, di, complete, task, subjects } = await claimed({ review: 'shop:@reviewer' });
  expect(await complete({ note: 'Done.' })).toMatchObject({ status: 'in_review', holder: 'ada', leaseExpires: null });
  expect([await subjects(ada), await subjects(bo), await subjects(cy)]).toEqual([
    [],
    ['Review t1: One'],
    ['Review t1: One'],
  ]);
  expect((await task('t2')).ready).toBe(false);

  for (const other of [ada, di]) expect((await refusal(other.approveTask({ id: 't1' }))).code).toBe('task_refused');
  expect((await refusal(complete())).message).toContain('You have completed it already');
  expect((await bo.approveTask({ id: 't1' })).task).toMatchObject({ status: 'completed', holder: 'ada' });
  expect(await subjects(cy)).toEqual([]);
  expect(await task('t2')).toMatchObject({ ready: true, inputs: [{ id: 't1', by: 'ada', note: 'Done.' }] });
});

test('an agent cannot be named to review its own task', async () => {
  const { user } = await testBus();
  expect((await refusal(user.createTask({ target: 'ada', title: 'One', review: 'ada' }))).code).toBe('invalid_input');
});

test('an approval is for one commit', async () => {
  const { bo, complete, report, task } = await claimed({ review: 'bo', land: true });
  await complete({ git: work(1) });
  await bo.approveTask({ id: 't1', commit: '1111111' });
  await report({ kind: 'returned', note: 'It conflicts.' });
  expect(await task()).toMatchObject({ status: 'claimed', holder: 'ada', git: { head: null, earlier: commit(1) } });

  expect((await complete({ git: work(2) })).status).toBe('in_review');
  expect((await refusal(bo.approveTask({ id: 't1', commit: '1111111' }))).message).toContain(commit(2));
  await bo.approveTask({ id: 't1' });
  const stale = report({ kind: 'landed', branch: 'b', commit: commit(9), checked: true });
  expect((await refusal(stale)).code).toBe('task_refused');
});

test('rework goes to the author three times, and then to the person', async () => {
  const { ada, bo, user, complete, task, needs, subjects } = await claimed({ review: 'bo' });
  for (let round = 1; round <= 3; round++) {
    await complete();
    expect((await bo.reworkTask({ id: 't1', note: 'Again.' })).task).toMatchObject({
      status: 'claimed',
      holder: 'ada',
      reworks: round,
    });
  }
  expect(await subjects(ada)).toEqual(Array(3).fill('Rework t1: One'));
  await complete();
  await bo.reworkTask({ id: 't1', note: 'Again.' });
  expect(await task()).toMatchObject({ status: 'open', target: 'user' });
  expect(await needs()).toEqual(['review reworks']);
  expect((await user.reassignTask({ id: 't1', target: 'cy' })).task.reworks).toBeUndefined();
  expect(await needs()).toEqual([]);
});

test('a review outlasts its author, and rework then goes to the pool', async () => {
  const { ada, bo, di, user, complete, task } = await claimed({ review: 'bo' });
  await user.reassignTask({ id: 't1', target: 'ada' });
  await ada.claimTask({ id: 't1' });
  await complete();
  await ada.leave();
  expect((await task()).status).toBe('in_review');
  await bo.reworkTask({ id: 't1', note: 'Again.' });
  expect((await di.claimTask({})).task.id).toBe('t1');
});

test('a review needs the person if it is theirs, if its reviewer has left, or if it gets no answer', async () => {
  const own = await claimed({ review: 'user' });
  await own.complete();
  expect(await own.needs()).toEqual(['review asked']);

  const { bo, clock, complete, needs, user } = await claimed({ review: 'bo' });
  await complete();
  expect(await needs()).toEqual([]);
  const events = user.events({ after: 0 });
  await clock.advance(31 * 60_000);
  for await (const { type } of events) if (type === 'task.delayed') break;
  expect(await needs()).toContain('review overdue');
  await bo.leave();
  expect(await needs()).toContain('review no_reviewer');
});

test.for([
  [{}, 'no commit came with this'],
  [{ git: work(1, { commits: 0 }) }, 'no commit of its own'],
  [{ git: work(1, { uncommitted: ['a'] }), noChange: true }, 'not committed'],
  [{ git: work(1, { unfinished: 'rebase' }) }, 'a rebase is unfinished'],
  [{ git: work(1), noChange: true }, 'it has commits'],
])('a task that lands is refused the completion %j, by its holder or the person', async ([input, why]) => {
  const { user, complete, task } = await claimed({ land: true });
  expect((await refusal(complete(input))).message).toContain(why);
  expect((await refusal(complete(input, user))).message).toContain(why);
  expect((await task()).status).toBe('claimed');
});

test('only the person skips a review or a landing, and only by naming each', async () => {
  const { user, complete } = await claimed({ review: 'bo', land: true });
  expect((await refusal(complete({ git: work(1), skipReview: true }))).code).toBe('operator_only');
  expect(await complete({ git: work(1) }, user)).toMatchObject({ status: 'in_review', holder: 'ada' });
  expect((await refusal(complete({ skipLanding: true }, user))).message).toContain('--skip-review');
  expect((await complete({ skipReview: true }, user)).status).toBe('landing');
  expect((await refusal(complete({}, user))).message).toContain('--skip-landing');
  expect(await complete({ skipLanding: true }, user)).toMatchObject({ status: 'completed', holder: 'ada' });
});

test('the person completes a task that nobody holds, and an agent that made it cannot', async () => {
  const { user, ada } = await testBus();
  await ada.createTask({ target: 'bo', title: 'One' });
  expect((await refusal(ada.updateTask({ id: 't1', status: 'completed' }))).code).toBe('task_refused');
  expect((await user.updateTask({ id: 't1', status: 'completed' })).task).toMatchObject({
    status: 'completed',
    holder: 'user',
  });
});

test('once a lander is about to move the branch, the task cannot be taken away, nor landed from elsewhere', async () => {
  const { user, ada, complete, report, task } = await claimed({ land: true });
  await complete({ git: work(1) });
  const moving = { kind: 'moving', commit: commit(9), machine: 'one' };
  expect((await refusal(ada.reportLanding({ id: 't1', submission: 1, outcome: moving }))).code).toBe('operator_only');
  await report(moving);
  for (const attempt of [
    user.updateTask({ id: 't1', status: 'cancelled' }),
    user.reworkTask({ id: 't1', note: 'No.' }),
    report({ ...moving, machine: 'two' }),
  ])
    expect((await refusal(attempt)).code).toBe('task_refused');
  await report({ kind: 'landed', branch: 'b', commit: commit(9), checked: false });
  expect((await task()).history.at(-1).note).toContain('unchecked');
  expect((await task('t2')).ready).toBe(true);
});
