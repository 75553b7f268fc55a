import fs from 'node:fs';
import path from 'node:path';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { openConversation } from './support/harnesses.ts';
import { hasTmux, openStation, tmuxOf } from './support/tmux.ts';
import { createWorld, CREWLINE, worldWith } from './support/world.ts';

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
    station.press('j', 'Enter');
    await station.shows(/Mail of bo 1/);
    station.press('Enter');
    await station.shows(/┃ ada → bo · stored/);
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
    await world.json(['reserve', 'src/**', '--as', 'ada']);
    await bus.claimTask({ id }, as('ada'));
    await bus.updateTask({ id, status: 'needs_input', note: 'Which table?' }, as('ada'));
    const station = await openStation(world);
    await station.shows(/input +t1 Migrate[^]*Which table\?/);
    station.type('rusers\r');
    await station.shows('Sent to ada');

    station.type('anobody\r');
    await station.shows(/nobody[^]*\n.*nobody/);
    station.press('C-u', 'b', 'Tab', 'Enter');
    await station.shows('Reassigned t1 for bodhi');
    expect((await bus.task({ id })).task).toMatchObject({ status: 'open', target: 'bodhi', holder: null });

    await station.drops('r reply');

    station.type('3');
    await station.shows(/To do 1[^]*t1 Migrate/);
    station.type('xy');
    await station.shows('Cancelled t1');
    station.type('tada\rWrite docs\r');
    await station.shows('Created t2 for ada');
    expect((await bus.tasks({})).tasks).toMatchObject([{ status: 'cancelled' }, { title: 'Write docs' }]);
    expect(station.screen()).not.toContain('[shop]');
    await bus.join({ alias: 'cy' }, { caller: { project: { key: '/blog', name: 'blog' } } });
    await bus.createTask({ target: 'cy', title: 'Post' });
    await station.shows(/ada \[shop\][^]*cy \[blog\]/);

    station.type('4');
    await station.shows('src/**');
    station.type('xy');
    await station.shows('No file is reserved');
  });

  test('long text goes through the editor, and mail is searched and filtered', async () => {
    const world = await worldWith('ada', 'bo');
    await world.send('ada', { subject: 'Lunch' });
    const editor = path.join(world.root, 'my editor');
    fs.writeFileSync(editor, `#!/bin/sh\nprintf ' line\\nsecond zebra' >>"$1"; exit 3`, { mode: 0o755 });
    const station = await openStation(world, { env: { EDITOR: `'${editor}'` } });
    station.type('cada\rfirst');
    station.press('C-e');
    await station.shows(/first line↵second zebra▏\n.* ended with the code 3/);
    station.press('Escape');
    await station.shows('The draft is kept');
    station.paste('q');
    await station.shows('That paste went nowhere');
    station.type('cada\r');
    station.paste('\n\t\x1b[31mred\n');
    station.press('Enter');
    await station.shows('Sent to ada');
    expect((await world.json(['read', '--as', 'ada'])).messages[0].body).toBe(
      'first line\nsecond zebra\n\t\x1b[31mred\n',
    );

    station.type('2');
    await station.shows(/user → ada[^]*Lunch/);
    station.type('/lunch\r');
    await station.drops('user → ada');
    station.type('szebra\r');
    await station.shows(/Search: zebra 1/);
  });

  test("from an agent's mail it nudges that agent and attaches to its pane, and new mail raises a notice", async () => {
    const world = await worldWith('zed');
    const theirs = tmuxOf(world, 'theirs');
    const variables = (env) => Object.entries(env).map(([name, value]) => `${name}=${value}`);
    const launch = (script, env) =>
      theirs('new-session', '-d', 'env', ...variables(env), 'sh', '-c', `(${script}); cat`);
    const agent = await openConversation(world, 'gemini', { launch, env: { CREWLINE_AGENT: 'bo' } });
    await world.send('zed', { to: [agent.name] });
    const bin = path.join(world.root, 'bin');
    fs.writeFileSync(`${bin}/notify-send`, '#!/bin/sh\nprintf "%s|" "$@" >notice; exit 1', { mode: 0o755 });
    fs.copyFileSync(`${bin}/notify-send`, `${bin}/osascript`);
    const env = { PATH: `${bin}:${world.env.PATH}` };
    const station = await openStation(world, { args: 'station --notify desktop', env });
    await station.shows('p pane');
    station.press('Enter');
    await station.shows(/Mail of[^]*zed hi/);
    station.type('n');
    await station.shows(`Nudged ${agent.name}`);
    expect((await agent.harness.nextTyped()).typed).toContain('zed');

    station.type('p');
    await expect.poll(() => theirs('list-clients'), { timeout: 30_000 }).not.toBe('');
    theirs('detach-client', '-s', '0');
    await station.shows('Mail of');

    await world.send('zed', { to: ['user'], subject: '-u now' });
    await station.shows('raised no notice');
    expect(fs.readFileSync(path.join(world.project, 'notice'), 'utf8')).toContain('Crewline: mail from zed|-u now|');
  });

  test('it says that the daemon is frozen or gone, leaves it stopped, and catches up', async () => {
    const world = await worldWith('ada');
    const station = await openStation(world);
    const daemon = await world.killDaemon('SIGSTOP');
    station.type('2cada\rThawed\r');
    await station.shows(/no answer[^]*may be out of date[^]*Waiting…/).finally(() => process.kill(daemon, 'SIGCONT'));
    await station.shows(/● live[^]*Sent to ada/);
    station.type('1');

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
        // A frame reaches tmux in pieces, so a capture can fall within one.
        const misfits = () =>
          station
            .screen()
            .match(/^[│┃╭┏╰┗].*$/gm)
            .filter((line) => stringWidth(line) !== columns);
        await expect.poll(misfits, { timeout: 30_000 }).toEqual([]);
        expect(station.screen('-e')).not.toContain('\x1b[3');
      }
    }
    station.tmux('resize-window', '-x', '30', '-y', '6');
    await station.shows(/^Make this window larger\.\s*$/);
    expect(station.state('#{pane_title}')).not.toBe('stolen');
  });

  test('Ctrl-Z and SIGTSTP give the terminal back until the job is continued', async () => {
    const station = await openStation(await worldWith(), { hasJobControl: true });
    station.press('C-z');
    await station.shows(/ended \d+ restored/);
    station.press('Enter');
    await station.shows('Needs you');
    station.type('4');
    await station.shows('No file is reserved');
    process.kill(station.pid(), 'SIGTSTP');
    await station.shows('earlier');
    expect(station.state('#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('0 1 1');
  });

  test('a closed terminal ends it without a crash', async () => {
    const world = await worldWith();
    const tmux = tmuxOf(world);
    const script = `trap : HUP; '${CREWLINE}' 2>errors; echo $? >code`;
    tmux('new-session', '-d', '-c', world.project, 'sh', '-c', script);
    await expect.poll(() => tmux('capture-pane', '-p'), { timeout: 30_000 }).toContain('Needs you');
    tmux('kill-server');
    const written = (name) => fs.readFileSync(path.join(world.project, name), 'utf8');
    await expect.poll(() => written('code'), { timeout: 30_000 }).toMatch(/\d/);
    expect(written('code'), written('errors')).toBe('129\n');
  });

  test.each(['q', 'C-c', 'SIGTERM'])('%s gives the terminal back as it was', async (ending) => {
    const world = await worldWith();
    const station = await openStation(world);
    if (ending === 'SIGTERM') process.kill(station.pid());
    else station.press(ending);
    await station.shows(/^earlier\nended 0 restored/);
    expect(station.state('#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('0 1 1');
  });
});
