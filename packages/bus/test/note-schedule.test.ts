import { expect, onTestFinished, test } from 'vitest';
import { refusal, testBus } from './test-bus.ts';

/** A bus with a vault, whose notes the test reports as a controller would. */
async function busWithVault() {
  const bus = await testBus();
  const controller = { name: 'home', controller: 'test-controller' };
  const place = { host: 'here', folder: '/notes', taskDir: 'tasks', taskFolder: '/notes/tasks' };
  const serving = bus.user.serveVault({ ...controller, place });
  await serving.next();
  onTestFinished(() => serving.return());

  const saved = { status: 'next', assignee: 'bo', steps: 0, body: '', digest: 'same' };
  return {
    ...bus,
    save: async (name, keys) =>
      (await bus.user.reportNote({ ...controller, identifier: name, note: { ...saved, file: `${name}.md`, ...keys } }))
        .link,
    task: async (id) => (await bus.user.task({ id })).task,
    notices: async () => (await bus.user.inbox()).messages.map(({ body }) => body),
  };
}

test("a note's task has its priority and comes after the notes and tasks that it names", async () => {
  const { save, task, ada } = await busWithVault();
  await save('Schema');
  await ada.createTask({ target: 'bo', title: 'Server' });
  await save('API', { after: ['schema', 'T2'], priority: 'High' });
  expect(await task('t3')).toMatchObject({ priority: 'urgent', after: ['t1', 't2'], ready: false });
});

test('the task follows edits of both, and keeps a prerequisite that came from elsewhere', async () => {
  const { save, task, user } = await busWithVault();
  for (const name of ['A', 'B']) await save(name);
  await save('C', { after: ['A'], priority: 'low' });
  await user.orderTask({ id: 't3', add: ['t2'] });
  await save('C');
  expect(await task('t3')).toMatchObject({ priority: 'normal', after: ['t2'] });
  expect((await refusal(user.editTask({ id: 't3', title: 'D' }))).message).toContain('Edit the note');
});

test('a note gets no task before the one that it comes after, and the operator is told once if that lasts', async () => {
  const { save, task, notices, clock } = await busWithVault();
  const keys = { after: ['A'] };
  expect(await save('B', keys)).toMatchObject({ hasTask: false, refusal: expect.stringContaining('comes after "A"') });
  expect(await notices()).toEqual([]);
  for (let tries = 0; tries < 3; tries++) {
    await clock.advance(11_000);
    await save('B', keys);
  }
  expect(await notices()).toEqual([expect.stringContaining('comes after "A"')]);

  await save('A');
  expect(await save('B', keys)).toMatchObject({ hasTask: true, refusal: null });
  expect((await task('t2')).after).toEqual(['t1']);
});

test('a priority that is unknown, or an edit that would make a cycle, is reported once and stops no work', async () => {
  const { save, task, notices } = await busWithVault();
  await save('A', { priority: '2' });
  await save('B', { after: ['A'] });
  for (let saves = 0; saves < 2; saves++) await save('A', { priority: '2', after: ['B'] });
  expect(await task('t1')).toMatchObject({ priority: 'normal', ready: true });
  expect(await notices()).toEqual([
    expect.stringContaining('"2" is not a priority'),
    expect.stringContaining('a cycle'),
  ]);
});
