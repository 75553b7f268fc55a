import { expect, test } from 'vitest';
import { reportingAgent } from '../support/reporting.ts';
import { workerWorld } from '../support/workers.ts';
import { worldWith } from '../support/world.ts';
import { atBothSizes, mailOf, openStation } from './station.ts';

atBothSizes((size) => {
  test('prompts, questions and mail are settled in their cards, and then it says what the crew is doing', async () => {
    const world = await worldWith();
    const bo = await reportingAgent(world, 'bo');
    await bo.take('Build the cart');
    await bo.report({ moment: 'prompt' });
    const station = await openStation(world, size);
    await station.sees('1 agent online, 1 working.');
    await station.sees('Build the cart');
    await station.expectAccessible();

    const command = await bo.ask({ text: `ls \u202e\x1b[2K${'x'.repeat(300)}; rm -rf ~`, call: 'c1' });
    await station.sees(`ls \\u202e\\x1b[2K${'x'.repeat(300)}; rm -rf ~`);
    await station.expectAccessible();
    await station.press('Allow');
    expect(await bo.answerTo(command)).toEqual({ decision: 'allow' });
    await bo.report({ moment: 'tool', call: 'c1' });
    await station.sees('Your approval was sent to bo, and the tool has run.');

    const push = await bo.ask({ text: 'git push -f', call: 'c2' });
    await station.press('Say why not');
    await station.type('Your reason', 'allow');
    await station.press('Deny with this');
    await station.sees('To approve it, press Allow');
    await station.type('Your reason', 'Rebase first');
    await station.press('Deny with this');
    expect(await bo.answerTo(push)).toEqual({ decision: 'text', text: 'Rebase first' });

    const question = await bo.ask({ kind: 'question', text: 'Which database?', call: 'c3' });
    const cut = await bo.ask({ text: 'A long one', isCut: true, call: 'c4' });
    await station.type('Your answer', 'Staging');
    await station.press('Answer');
    expect(await bo.answerTo(question)).toEqual({ decision: 'text', text: 'Staging' });
    await station.card('A long one').press('Deny');
    expect(await bo.answerTo(cut)).toEqual({ decision: 'deny' });
    await bo.report({ moment: 'turn_end' });

    await world.bus.send({ to: ['user'], kind: 'question', body: 'Is **30 days** right?' }, { caller: bo.caller });
    await station.type('Your reply', 'It is.');
    expect((await world.bus.inbox({})).unread).toBe(1);
    await station.press('Reply');
    await station.sees('Nothing needs you');
    await world.bus.updateTask({ id: 't1', status: 'needs_input', note: 'Euros?' }, { caller: bo.caller });
    await station.type('Answer bo', 'Dollars.');
    await station.press('Answer');
    await expect.poll(() => mailOf(world, 'bo')).toEqual([expect.anything(), 'It is.', 'Dollars.']);
  });

  test('a double tap allows one prompt, and not the one that takes its place', async () => {
    const world = await worldWith();
    const bo = await reportingAgent(world, 'bo');
    const [first, second] = [await bo.ask({ text: 'ls', call: 'c1' }), await bo.ask({ text: 'rm -rf ~', call: 'c2' })];
    const { page, ...station } = await openStation(world, size);
    await page.clock.install();
    await page.locator('button[aria-disabled=false]', { hasText: 'Allow' }).nth(1).waitFor();
    await page.clock.pauseAt(Date.now() + 5000);
    const { x, y } = await page.getByRole('button', { name: 'Allow' }).first().boundingBox();
    const tap = () => (size.hasTouch ? page.touchscreen.tap(x + 9, y + 9) : page.mouse.click(x + 9, y + 9));
    await tap();
    await tap();
    expect(await bo.answerTo(first)).toEqual({ decision: 'allow' });
    await bo.report({ moment: 'tool', call: 'c1' });
    await expect.poll(async () => (await page.clock.runFor(5), page.getByRole('article').count())).toBe(1);
    await tap();
    await page.clock.resume();
    await station.press('Deny');
    expect(await bo.answerTo(second)).toEqual({ decision: 'deny' });
    expect(await page.locator('.toast.failed').count()).toBe(0);
  });

  test("a notification's link leads to its card, which hands a stalled task to a new agent, which is then stopped", async () => {
    const world = await workerWorld();
    const bo = await reportingAgent(world, 'bo');
    await world.json(['task', 'create', 'bo', 'Build the cart', '--body', 'turn: hang']);
    await world.bus.claimTask({ id: 't1' }, { caller: bo.caller });
    await bo.report({ moment: 'failure', failure: { reason: 'sign_in' } });
    const station = await openStation(world, size);
    const address = `needs/${encodeURIComponent((await world.bus.overview({})).needs[0].key)}`;
    await station.goTo(address);
    await station.page.locator('article:focus').waitFor();
    await station.press('Hand over');
    await station.choose('Hand over to', 'A new codex');
    await station.expectAccessible();
    await station.press('Hand it over');
    await station.sees('Handed t1 to');
    await world.hanging('t1');

    const { holder } = (await world.bus.task({ id: 't1' })).task;
    await station.follow('Agents');
    await station.card(holder).press('Stop');
    await station.press('Yes');
    await station.sees(`Stopped ${holder}.`);
    expect(() => process.kill(world.turns()[0].pid, 0)).toThrow('ESRCH');
    await station.goTo('needs/prompt%20gone');
    await station.sees('That one has been settled.');
  });

  test('comments on lines go back as one rework, and the next diff is approved', async () => {
    const world = await workerWorld('ada');
    const { ada } = world;
    await ada.json('task', 'claim', (await world.json(['task', 'create', 'ada', 'Count', '--review', 'user'])).task.id);
    await ada.sh(`printf 'one\\ntwo\\rhidden\\n<b>three</b>\\n' > n.txt; git add .; git commit -qm n`);
    await ada.complete('t1');
    const station = await openStation(world, size);
    await station.press('Read the diff');
    await station.sees('+two\\x0dhidden');
    for (const [line, comment] of [
      [1, 'Start at zero.'],
      [3, 'No markup.'],
    ]) {
      await station.press(`Comment on n.txt line ${line}`);
      await station.type(`Your comment on n.txt line ${line}`, comment);
    }
    await station.expectAccessible();
    await station.page.reload();
    await station.press('Read the diff');
    await station.press('Send back with 2 comments');
    await station.sees('Sent back t1');
    const { task } = await world.bus.task({ id: 't1' });
    expect(task.reworks).toBe(1);
    expect(task.history.at(-1).note).toContain(
      'n.txt:1\n> one\n\nStart at zero.\n\nn.txt:3\n> <b>three</b>\n\nNo markup.',
    );

    await ada.commit('n.txt', 'zero');
    const { git } = await ada.complete('t1');
    await station.goTo('tasks/t1/diff');
    await station.sees('+zero');
    await station.press('Approve this diff');
    await station.sees(`Approve t1 at ${git.head.slice(0, 12)}?`);
    await station.press('Yes');
    await world.event({ task: 't1', status: 'completed' });
  });
});

test('the diff of a task that is not completed says when it was read, and is read again', async () => {
  const world = await workerWorld('ada');
  const { ada } = world;
  await ada.json('task', 'claim', (await world.json(['task', 'create', 'ada', 'Count'])).task.id);
  await ada.commit('n.txt', 'one');
  const station = await openStation(world);
  await station.goTo('tasks/t1/diff');
  await station.sees(/tracked files of its worktree at .*\d\d:\d\d/);
  await ada.commit('n.txt', 'two');
  await station.press('Read it again');
  await station.sees('+two');
});

test('a prompt is allowed, and a line commented on, by keyboard alone', async () => {
  const world = await workerWorld('ada');
  const bo = await reportingAgent(world, 'bo');
  const id = await bo.ask({ text: 'ls', call: 'c1' });
  await world.ada.submit('n.txt', `"$(printf 'one\\ntwo')"`, '--review', 'user');
  const { page, sees } = await openStation(world);
  async function tabTo(name, keys = ['Enter']) {
    const target = page.getByRole('button', { name, disabled: false }).first();
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((element) => element.matches(':focus'))); tabs++) {
      expect(tabs, name).toBeLessThan(40);
      await page.keyboard.press('Tab');
    }
    for (const key of keys) await page.keyboard.press(key);
  }
  await tabTo('Allow');
  expect(await bo.answerTo(id)).toEqual({ decision: 'allow' });
  await tabTo('Read the diff');
  await tabTo('Comment on n.txt line 1', ['ArrowDown', 'Enter']);
  await page.keyboard.type('Why two?');
  await tabTo('Send back with 1 comment');
  await sees('Sent back t1');
  expect((await world.bus.task({ id: 't1' })).task.history.at(-1).note).toContain('n.txt:2\n> two\n\nWhy two?');
});

test("a task's question stays on its card after a comment, and answering it reads no other mail", async () => {
  const world = await worldWith('ada', 'bo');
  const { task } = await world.bus.createTask({ target: 'bo', title: 'Price it' });
  const as = { caller: { agent: 'bo' } };
  await world.bus.claimTask({ id: 't1' }, as);
  await world.bus.updateTask({ id: 't1', status: 'needs_input', note: 'Euros?' }, as);
  await world.bus.commentOnTask({ id: 't1', text: 'I will look.' });
  const other = await world.send('bo', { to: ['user'], kind: 'status', thread: task.thread, body: 'The tests fail.' });
  const station = await openStation(world);
  await station.card('I will look.').sees('Euros?');
  await station.type('Answer bo', 'Dollars.');
  await station.press('Answer');
  await station.sees('Sent to bo');
  expect((await world.bus.inbox({})).messages).toMatchObject([{ id: other.id }]);
});
