import { expect, test } from 'vitest';
import { landingWorld } from './support/landing.ts';

test.each(['failed', 'declined'])(
  'a commit that was sent back does not land with another once its task is %s',
  async (status) => {
    const { ada, bus, land, landedLog } = await landingWorld('ada');
    await ada.submit('rejected.txt', 'fine', '--review', 'user');
    await bus.reworkTask({ id: 't1', note: 'Not like this.' });
    await ada.json('task', 'update', 't1', status);
    await ada.submit('other.txt');
    expect(await land()).toMatchObject({
      landed: [],
      returned: [{ id: 't2', reason: expect.stringContaining(status) }],
    });
    expect(await landedLog()).toEqual(['first']);
  },
);

test('a move that a lander in another clone left unfinished is said, and needs the person', async () => {
  const { ada, bus, land, needs } = await landingWorld('ada');
  const { git } = await ada.submit('a.txt');
  await bus.reportLanding({ id: 't1', submission: 1, outcome: { kind: 'moving', commit: git.head, machine: 'other' } });
  expect(await land()).toMatchObject({
    code: 1,
    waiting: [{ id: 't1', reason: expect.stringContaining('another clone') }],
  });
  expect(await needs()).toEqual(['landing failed']);
  await expect(bus.updateTask({ id: 't1', status: 'cancelled' })).rejects.toMatchObject({ code: 'task_refused' });
});

test('the diff of a task that lands has the commits from before its claim, but not those of another that waits', async () => {
  const { ada, json } = await landingWorld('ada');
  const filesOf = async (id) => (await json(['task', 'diff', id])).diff.match(/(?<=^\+\+\+ b\/).*/gm);
  await ada.commit('before.txt', 'unseen');
  await ada.submit('one.txt', 'fine', '--review', 'user');
  await ada.submit('two.txt', 'fine', '--review', 'user');
  expect(await filesOf('t1')).toEqual(['before.txt', 'one.txt']);
  expect(await filesOf('t2')).toEqual(['two.txt']);
});
