import { describe, expect, test } from 'vitest';
import { CHECK, landingWorld } from './support/landing.ts';
import { hasTmux, openStation } from './support/tmux.ts';
import { worldWith } from './support/world.ts';

describe.skipIf(!hasTmux)('in tmux', () => {
  test('a task is sent back and then approved, and only for the commit whose diff is shown', async () => {
    const world = await landingWorld('ada');
    const { ada, bus, statusOf } = world;
    await ada.submit('cart.txt', 'first-try', '--review', 'user');
    const station = await openStation(world);
    await station.shows(/review +t1 Write cart\.txt[^]*waiting for your review[^]*A approve.*R rework.*d diff/);
    station.type('3');
    await station.shows(/Review 1.*Landing/);
    station.type('RHandle an empty cart.\r');
    await station.shows(/Doing 1[^]*rework[^]*Sent back t1, which is claimed by ada now/);
    expect(await ada.mail()).toContain('Handle an empty cart.');

    await ada.commit('cart.txt', 'second-try');
    await ada.complete('t1');
    station.type('1');
    await station.shows(/review +t1[^]*d diff/);
    station.type('d');
    await station.shows('│ +second-try');
    await bus.reworkTask({ id: 't1', note: 'Once more.' });
    const third = await ada.commit('cart.txt', 'third-try');
    await ada.complete('t1');
    station.type('Ay');
    await station.shows(/\+second-try[^]*The commit in review is/);
    expect(await statusOf('t1')).toBe('in_review');

    station.type('q');
    await station.shows(/review +t1/);
    station.type('A');
    await station.shows(new RegExp(`\\+third-try[^]*Approve t1 at ${third.slice(0, 12)}\\?`));
    station.type('y');
    await station.shows(/land +t1 no lander is running[^]*crewline land[^]*Approved t1, which is landing now/);
    station.type('3');
    await station.shows('Landing 1');
  });

  test('tasks that cannot land are one row with the reason, which opens to each of them', async () => {
    const world = await landingWorld('ada', 'bo');
    await world.run(['project', 'set', 'check', CHECK]);
    await world.ada.submit('a.txt');
    await world.bo.submit('b.txt');
    await world.sh('echo broken > shared.txt && git commit -qam break');
    await world.land();
    const station = await openStation(world);
    await station.shows(/land +t1\+1 the check fails[^]*shared\.txt:1:broken/);
    station.press('Enter');
    await station.shows(/Waiting to land 2[^]*t1 landing[^]*t2 landing/);
    station.type('jRMend shared.txt too.\r');
    await station.shows(/Waiting to land 1[^]*Sent back t2/);
    expect(await world.statusOf('t2')).toBe('claimed');
  });

  test('a task outside git is approved by its result, unless that has changed', async () => {
    const world = await worldWith('ada');
    const { bus } = world;
    const ada = { caller: { agent: 'ada' } };
    const complete = (note) => bus.updateTask({ id: 't1', status: 'completed', note }, ada);
    await bus.createTask({ target: 'ada', title: 'Survey', review: 'user' });
    await bus.claimTask({}, ada);
    await complete('Three vendors.');
    const station = await openStation(world);
    await station.shows('A approve');
    station.type('A');
    await station.shows(/Three vendors\.[^]*has no diff[^]*Approve t1\?/);
    await bus.reworkTask({ id: 't1', note: 'More.' });
    await complete('Four vendors.');
    station.type('y');
    await station.shows('has changed since it was shown');

    station.type('q');
    await station.shows('Four vendors.');
    station.type('Ay');
    await station.shows('Approved t1, which is completed now');
  });
});
