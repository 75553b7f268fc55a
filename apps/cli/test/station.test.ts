import fs from 'node:fs';
import path from 'node:path';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { hasTmux, openStation } from './support/tmux.ts';
import { createWorld, worldWith } from './support/world.ts';

const as = (agent) => ({ caller: { agent } });

test('without a terminal the station says what to use instead', async () => {
  expect(await createWorld().failure(['station'])).toMatchObject({
    exit: 2,
    message: expect.stringContaining('needs a terminal'),
  });
});

describe.skipIf(!hasTmux)('in tmux', () => {
  test('the operator is rung for a question, answers it, and only that marks it read', async () => {
    const world = await worldWith('ada', 'bo');
    await world.send('ada', { subject: 'For bo alone' });
    const station = await openStation(world, { args: 'station --notify bell' });
    await station.shows('Nothing needs you');
    await station.shows('○ bo');
    station.press('j', 'Enter', 'Enter');
    await station.shows(/ada → bo · stored/);
    station.press('Escape');
    await station.shows('Mail of bo');
    station.type('1');

    const body = 'It is **8080** or `9090`.';
    const { id } = await world.send('ada', { to: ['user'], kind: 'question', subject: 'Which port?', body });
    await station.shows(/asks +ada Which port\?/);
    expect(station.state('#{window_bell_flag}')).toBe('1');
    station.type('h');
    await station.shows('It is 8080 or 9090.');
    expect(await world.unread('user')).toBe(1);

    station.type('rTake 8080, 日本語 👍\r');
    await station.shows('Sent to ada');
    expect((await world.json(['read', '--as', 'ada'])).messages).toMatchObject([
      { from: 'user', body: 'Take 8080, 日本語 👍' },
    ]);
    expect((await world.bus.receipts({ id })).deliveries).toMatchObject([{ state: 'answered' }]);
    expect([await world.unread('user'), await world.unread('bo')]).toEqual([0, 1]);
  });

  test('a task is answered, reassigned past a wrong name, cancelled and created, and a reservation is broken', async () => {
    const world = await worldWith('ada', 'bodhi');
    const { bus } = world;
    const { id } = (await bus.createTask({ target: 'ada', title: 'Migrate' })).task;
    await bus.claimTask({ id }, as('ada'));
    await bus.updateTask({ id, status: 'needs_input', note: 'Which table?' }, as('ada'));
    await world.json(['reserve', 'src/**', '--as', 'ada']);
    const station = await openStation(world);
    await station.shows(/input +t1 Migrate[^]*Which table\?/);
    station.type('rusers\r');
    await station.shows('Sent to ada');

    station.type('anobody\r');
    await station.shows(/nobody[^]*\n.*nobody/);
    station.press('C-u', 'b', 'Tab', 'Enter');
    await station.shows('Reassigned t1 for bodhi');
    expect((await bus.task({ id })).task).toMatchObject({ status: 'open', target: 'bodhi', holder: null });

    station.type('3');
    await station.shows(/To do 1[^]*t1 Migrate/);
    station.type('xy');
    await station.shows('Cancelled t1');
    station.type('tada\rWrite docs\r');
    await station.shows('Created t2 for ada');
    expect((await bus.tasks({})).tasks).toMatchObject([{ status: 'cancelled' }, { title: 'Write docs' }]);

    station.type('4');
    await station.shows('src/**');
    station.type('xy');
    await station.shows('No file is reserved');
  });

  test('long text goes through the editor, and mail is searched and filtered', async () => {
    const world = await worldWith('ada', 'bo');
    await world.send('ada', { subject: 'Lunch' });
    const editor = path.join(world.root, 'my editor');
    fs.writeFileSync(editor, `#!/bin/sh\nprintf ' line\\nsecond zebra' >>"$1"`, { mode: 0o755 });
    const station = await openStation(world, { env: { EDITOR: `'${editor}'` } });
    station.type('cada\rfirst');
    station.press('C-e');
    await station.shows('first line↵second zebra');
    station.press('Enter');
    await station.shows('Sent to ada');
    expect((await world.json(['read', '--as', 'ada'])).messages[0].body).toBe('first line\nsecond zebra');

    station.type('2');
    await station.shows(/user → ada[^]*Lunch/);
    station.type('/lunch\r');
    await station.drops('user → ada');
    station.type('szebra\r');
    await station.shows(/Search: zebra 1/);
  });

  test('it says that the daemon is gone, leaves it stopped, and catches up', async () => {
    const world = await worldWith('ada');
    const station = await openStation(world);
    await world.killDaemon();
    await station.shows(/no daemon[^]*may be out of date/);
    expect(await world.bus.daemon.status()).toMatchObject({ running: false });
    await world.json(['send', 'user', 'Back again', '--as', 'ada']);
    await station.shows(/● live[^]*ada Back again/);
  });

  test('every view keeps its frame with wide and hostile text, without colour, at each size', async () => {
    const world = await worldWith('ada');
    const subject = `日本語 👍 \x1b[2J\x1b[31m${'長'.repeat(60)}`;
    await world.send('ada', { to: ['user'], subject, body: `${subject}\n\x1b]0;stolen\x07` });
    await world.bus.createTask({ target: 'ada', title: '長'.repeat(60) });
    const station = await openStation(world, { env: { NO_COLOR: '1' } });
    const views = {
      1: '日本語',
      2: 'Threads 2',
      3: 'To do 1',
      4: 'No file',
      5: 'No crew',
      6: 'ada joined',
      '?': 'Keys',
    };
    for (const columns of [80, 160]) {
      station.tmux('resize-window', '-x', `${columns}`, '-y', `${columns === 80 ? 24 : 50}`);
      await station.shows(new RegExp(`^.{${columns - 7}}● live`));
      for (const [key, text] of Object.entries(views)) {
        station.type(key);
        await station.shows(text);
        const boxed = station.screen().match(/^[│┃╭┏╰┗].*$/gm);
        expect(new Set(boxed.map((line) => stringWidth(line))), station.screen()).toEqual(new Set([columns]));
        expect(station.screen('-e')).not.toContain('\x1b[3');
      }
    }
    expect(station.state('#{pane_title}')).not.toBe('stolen');
  });

  test.each(['q', 'C-c', 'SIGTERM'])('%s gives the terminal back as it was', async (ending) => {
    const world = await worldWith();
    const station = await openStation(world);
    if (ending === 'SIGTERM') process.kill(Number(fs.readFileSync(path.join(world.project, 'pid'), 'utf8')));
    else station.press(ending);
    await station.shows(/^earlier\nended 0 restored/);
    expect(station.state('#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('0 1 1');
  });
});
