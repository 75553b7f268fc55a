import { expect, test } from 'vitest';
import { landingWorld } from '../support/landing.ts';
import { reportingAgent } from '../support/reporting.ts';
import { worldWith } from '../support/world.ts';
import { atBothSizes, mailOf, openStation } from './station.ts';

const MARKUP = `<img src=//evil.test/a onerror=alert(1)><script>alert(2)</script>`;
const MARKDOWN = `${MARKUP}\n\n# Heading\n\n![pic](https://evil.test/b.png) [run](javascript:alert(3)) [safe](https://evil.test/c) &copy;`;

async function reportChange(world, { caller }, file) {
  const changes = [{ path: file, agent: caller.agent, at: new Date().toISOString() }];
  const worktrees = [{ path: '/w', branch: null, agents: [], changes, more: 0 }];
  await world.bus.reportChanges({ machine: 'm', at: Date.now(), worktrees, conflicts: [], notices: [] }, { caller });
}

atBothSizes((size) => {
  test('an agent is shown live, is written to and paused, and has its line in the log', async () => {
    const world = await worldWith();
    const station = await openStation(world, size);
    await station.follow('Agents');
    await station.sees('No agents yet');
    const bo = await reportingAgent(world, 'bo');
    await bo.take('Build the cart');
    await bo.report({ moment: 'prompt', place: { worktree: '/w', branch: 'cart' } });
    await bo.report({ moment: 'turn_end', lastWords: 'Half of it is done.' });
    await reportChange(world, bo, 'src/cart.ts');
    await bo.report({ moment: 'prompt' });
    await bo.report({ moment: 'failure', failure: { reason: 'usage_limit', until: Date.now() + 600_000 } });
    for (const text of ['Build the cart', 'Half of it is done.', 'src/cart.ts', /^\s*cart$/, 'stalled', /in 9m\d\ds/])
      await station.card('bo').sees(text);
    await station.expectAccessible();

    await station.press('Write');
    await station.type('To bo', 'Take your time.');
    await station.press('Send');
    await station.sees('Sent to bo');
    expect(await mailOf(world, 'bo')).toContain('Take your time.');
    await station.press('Pause');
    await world.event({ type: 'agent.paused', alias: 'bo' });
    await station.press('Resume');
    await world.event({ type: 'agent.resumed', alias: 'bo' });

    await world.bus.updateTask({ id: 't1', status: 'completed' }, { caller: bo.caller });
    await station.follow('Last night');
    await station.sees('1 completed');
    await station.page.getByRole('img', { name: /^bo: .*working.*stalled/ }).waitFor();
    await station.expectAccessible();
  });

  test('tasks are created, edited and pasted as a plan, and shown as a board and a graph', async () => {
    const world = await worldWith('ada');
    const station = await openStation(world, size);
    await station.follow('Tasks');
    await station.follow('New');
    await station.type('Title', 'Add the cart');
    await station.type('For', 'adda');
    await station.press('Create');
    await station.sees('Did you mean ada?');
    await station.expectAccessible();
    await station.type('For', 'ada');
    await station.press('Create');
    await station.follow('Edit');
    await station.type('Body', 'In **cents**.');
    await station.press('Save');
    await station.type('Your comment', 'Soon, please.');
    await station.press('Comment');
    await station.sees('Commented on t1');
    expect((await world.bus.task({ id: 't1' })).task).toMatchObject({
      title: 'Add the cart',
      body: 'In **cents**.',
      target: 'ada',
    });
    await station.expectAccessible();
    await station.follow('Thread');
    await station.card('Add the cart').sees('ada: stored');

    await station.goTo('tasks/plan');
    await station.type('Plan, in Markdown', '- [ ] Pay\n  after: Nothing');
    await station.press('Preview');
    await station.sees(/line 2/i);
    await station.type('Plan, in Markdown', '- [ ] Pay\n- [ ] Ship\n  after: Pay');
    await station.press('Preview');
    await station.sees('after t2');
    expect((await world.bus.tasks({})).tasks).toHaveLength(1);
    await station.press('Create 2 tasks');
    await expect.poll(() => station.page.locator('.graph path').count()).toBe(1);
    await station.expectAccessible();

    await station.follow('Board');
    await world.bus.claimTask({ id: 't2' }, { caller: { agent: 'ada' } });
    await station.page.getByRole('region', { name: 'Doing' }).getByText('Pay').waitFor();
    await world.bus.updateTask({ id: 't2', status: 'completed' }, { caller: { agent: 'ada' } });
    await station.page.getByRole('region', { name: 'Ended' }).getByText('Pay').waitFor();
    await expect.poll(() => station.page.getByRole('link', { name: /Pay/ }).count()).toBe(1);
    await station.expectAccessible();
  });

  test("a task's history has the output of its check", async () => {
    const world = await landingWorld('ada');
    await world.json(['project', 'set', 'check', '! grep -n broken *.txt']);
    await world.ada.submit('a.txt', 'broken');
    await world.land();
    const station = await openStation(world, size);
    await station.goTo('tasks/t1');
    await station.sees('a.txt:1:broken');
  });

  test('mail is read only once it is opened, and is searched and written with completed targets', async () => {
    const world = await worldWith('ada', 'bo');
    await world.send('ada', { to: ['user'], kind: 'status', subject: 'Schema', body: 'It has **two** tables.' });
    await world.send('bo', { to: ['user'], kind: 'status', body: 'The deploy is green.' });
    const station = await openStation(world, size);
    await station.follow('Mail');
    await station.type('Search all mail', 'tables');
    await station.page.keyboard.press('Enter');
    await station.losesSightOf('deploy');
    await station.sees('Schema');
    await station.expectAccessible();
    await world.send('ada', { to: ['bo'], body: 'I dropped both tables.' });
    await station.sees('I dropped both');
    expect(await world.unread()).toBe(2);
    await station.follow('Schema');
    await station.page.locator('strong', { hasText: 'two' }).waitFor();
    await station.sees('user: read');
    expect(await world.unread()).toBe(1);
    await station.type('Reply to ada', 'Good.');
    await station.press('Reply');
    await station.sees('ada: stored');
    await world.json(['read', '--as', 'ada']);
    await station.sees('ada: read');
    await station.expectAccessible();

    await station.goTo('mail/new');
    await station.type('To', 'ada, b');
    await expect
      .poll(() => station.page.locator('datalist option').evaluateAll((all) => all.map(({ value }) => value)))
      .toEqual(['ada, bo']);
    await station.type('To', 'ada, bo');
    await station.type('Message', 'Lunch.');
    await station.press('Send');
    await station.sees('ada, bo: stored');
  });

  test('markup in every field stays text, and nothing is loaded from outside', async () => {
    const world = await worldWith();
    const bo = await reportingAgent(world, 'bo');
    const as = { caller: bo.caller };
    await world.bus.label({ label: '<img src=x onerror=alert(1)>' }, as);
    await world.bus.addProject({ name: '<img src=x>', key: 'other' });
    const { tasks } = await world.bus.importPlan(
      { name: MARKUP, context: MARKDOWN, items: [{ line: 1, title: MARKUP, body: MARKDOWN }], target: 'bo' },
      as,
    );
    await world.bus.claimTask({ id: tasks[0].id }, as);
    await world.bus.updateTask({ id: tasks[0].id, status: 'blocked', note: MARKDOWN }, as);
    await world.bus.reserve({ patterns: ['<img src=x>'] }, as);
    await reportChange(world, bo, MARKUP);
    await bo.report({ moment: 'turn_end', lastWords: MARKUP, place: { worktree: MARKUP, branch: MARKUP } });
    await bo.ask({ text: MARKUP });
    const { message } = await world.bus.send({ to: ['user'], kind: 'question', subject: MARKUP, body: MARKDOWN }, as);

    const station = await openStation(world, size);
    const views = ['needs', 'agents', 'agents/bo', 'tasks', 'tasks/graph', 'tasks/t1', 'log', 'mail', 'mail/all'];
    for (const view of [
      ...views,
      `mail/search/${encodeURIComponent('<i>')}`,
      `tasks/${encodeURIComponent(MARKUP)}`,
      `mail/thread/${message.id}`,
    ]) {
      await station.goTo('devices');
      await station.sees('this one');
      await station.goTo(view);
      await station.sees(view.includes('search') ? '<i>' : MARKUP);
      expect(await station.page.locator('main :is(img, script, i, h3, [href^=javascript])').count(), view).toBe(0);
      await station.expectAccessible();
    }
    await station.sees('[Image: pic, https://evil.test/b.png] run (javascript:alert(3)) safe (evil.test) ©');
  });
});

test('a long letter is read only once its end was in view', async () => {
  const world = await worldWith('ada');
  const first = await world.send('ada', { to: ['user'], body: 'Short.' });
  await world.send('ada', { to: ['user'], thread: first.thread, body: `${'A line.\n\n'.repeat(200)}The end.` });
  const station = await openStation(world);
  await station.goTo(`mail/thread/${first.id}`);
  await station.card('Short.').sees('user: read');
  expect(await world.unread()).toBe(1);
  await station.page.getByLabel('Reply to ada').scrollIntoViewIfNeeded();
  await station.card('The end.').sees('user: read');
});

test('an old draft replaces no newer edit unasked, and two tabs have one draft', async () => {
  const world = await worldWith('ada');
  await world.bus.createTask({ target: 'ada', title: 'Old', body: 'Old body' });
  const station = await openStation(world);
  await station.goTo('tasks/t1/edit');
  const other = await station.page.context().newPage();
  await other.goto(station.page.url());
  await other.getByLabel('Body').fill('Mine');
  await expect.poll(() => station.page.getByLabel('Body').inputValue()).toBe('Mine');
  await other.close();
  await world.bus.editTask({ id: 't1', title: 'New', body: 'Theirs' });
  await station.page.reload();
  await station.sees(/Its body has been changed.*Theirs/);
  await station.press('Replace it with mine');
  await station.sees('Edited t1');
  expect((await world.bus.task({ id: 't1' })).task).toMatchObject({ title: 'New', body: 'Mine' });
});

test('what is typed while a draft is being sent is kept', async () => {
  const world = await worldWith('ada');
  const station = await openStation(world);
  await station.goTo('agents/ada');
  await station.press('Write');
  await station.type('To ada', 'One.');
  await station.page.route('**/v1/messages', async (route) => {
    await station.type('To ada', 'Two.');
    await route.continue();
  });
  await station.press('Send');
  await station.sees('Sent to ada');
  expect(await station.page.getByLabel('To ada').inputValue()).toBe('Two.');
});

test('on an empty bus a task waits for a project, and is not left where no agent would find it', async () => {
  const world = await worldWith();
  const station = await openStation(world);
  await station.goTo('tasks/new');
  await station.type('Title', 'First');
  await station.press('Create');
  await station.sees('There is no project yet');
  await Promise.all([station.page.waitForResponse('**/v1/projects*'), world.json(['join'])]);
  await station.press('Create');
  await station.sees(/Created t1 for \S+:@all/);
});
