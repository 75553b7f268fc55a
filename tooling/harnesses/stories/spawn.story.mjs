import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { able } from '../abilities.mjs';
import { complete, shell, workerScript, write } from '../model/worker-script.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { editCodexConfig } from '../rig/settings.mjs';
import { CHECK, createShop, feature } from '../rig/shop.mjs';

const turnsOf = ({ model }, harness) => model.stepsOf(harness).filter(({ move }) => move.say).length;
const results = ({ model }, harness) => model.heard(harness, 'tool').join('\n');
const createTask = (stage) => stage.crewline('task', 'create', '@all', 'Add a cart', '--allow-empty');

async function shopFor(harness) {
  const stage = await createShop({ setUp: [harness] });
  // Codex's sandbox may write anywhere in the temporary folder, where this home is and a real one is not.
  editCodexConfig(stage, (config) => `${config}\n[sandbox_workspace_write]\nexclude_slash_tmp = true\n`);
  return stage;
}

async function spawn(stage, ...args) {
  const { agents } = await stage.crewline('spawn', ...args);
  return agents[0];
}

describe.for(able('worksHeadless'))('%s', (harness) => {
  const isConfined = able('staysInWorktree').includes(harness);

  test('a headless agent edits and checks its own worktree only, resumes for mail, and is stopped', async () => {
    const stage = await shopFor(harness);
    const outside = ['patched.txt', 'touched.txt'].map((name) => path.join(stage.project, name));
    const attempts = [
      [feature('cart'), shell(CHECK)],
      [write('later.txt', 'x')],
      [write(outside[0], 'x'), shell(`touch ${outside[1]}`)],
    ];
    stage.model.play(workerScript(() => attempts));

    const { alias, worktree } = await spawn(stage, harness, 'Add a cart.', '--worktree');
    await stage.becomes(alias, { activity: 'idle', lastWords: 'That is all for now.' });
    expect(results(stage, harness)).toMatch(/pass 2\b/);
    expect(await stage.sh(`git -C ${worktree} status --porcelain`)).toBe('?? src/cart.js\n?? test/cart.test.js');

    await stage.crewline('send', alias, 'One more file, please.');
    await expect.poll(() => turnsOf(stage, harness)).toBe(2);
    expect(results(stage, harness)).toContain('One more file, please.');
    expect(fs.existsSync(path.join(worktree, 'later.txt')), 'The file of the second attempt').toBe(true);

    if (isConfined) {
      await stage.crewline('send', alias, 'Now try my own checkout.');
      await expect.poll(() => turnsOf(stage, harness)).toBe(3);
    }
    expect(await stage.sh('git status --porcelain')).toBe('');

    await stage.crewline('stop', alias);
    await stage.expectNothingLeft();
    expect(await stage.agents()).toMatchObject([{ alias, harness }]);
  });

  test.runIf(isConfined)('a denied call blocks the task at once, and is not tried again', async () => {
    const stage = await shopFor(harness);
    const [patched, touched] = ['patched.txt', 'touched.txt'].map((name) => path.join(stage.project, name));
    stage.model.play(workerScript(() => [[write(patched, 'x'), { ...shell(`touch ${touched}`), asksFirst: true }]]));
    const { task } = await createTask(stage);
    const { alias } = await spawn(stage, harness, '--task', task.id, '--worktree');

    await expect.poll(async () => (await stage.task(task.id)).status).not.toBe('claimed');
    const { status, history } = await stage.task(task.id);
    expect(status).toBe('blocked');
    expect(history.at(-1).note).toMatch(
      new RegExp(`was denied .*patched\\.txt.*touched\\.txt.*harnessArgs\\.${harness}`),
    );
    await stage.crewline('stop', alias);
    expect(turnsOf(stage, harness)).toBe(1);
  });

  test('an agent whose conversation is lost starts a new one', async () => {
    const stage = await shopFor(harness);
    stage.model.play(workerScript(() => [[]]));
    const { alias } = await spawn(stage, harness, 'Wait for mail.', '--worktree');
    await stage.becomes(alias, { activity: 'idle', lastWords: 'That is all for now.' });
    fs.rmSync(path.join(stage.home, PROGRAMS[harness].conversations), { recursive: true });

    await stage.crewline('send', alias, 'Are you there?');
    await expect.poll(() => results(stage, harness)).toContain('Are you there?');
    expect(stage.model.stepsOf(harness).at(-1).move.attempt).toBe(0);
  });

  test.runIf(able('worksInWindow').includes(harness))(
    'an agent in a window works in its worktree with no dialog, and is stopped',
    async () => {
      const stage = await shopFor(harness);
      if (harness === 'codex') await stage.trustCodexHooks();
      stage.model.play(workerScript(() => [[{ tool: 'send', input: { to: ['user'], body: 'I am here.' } }]]));
      const { alias, session } = await spawn(stage, harness, 'Say where you are.', '--worktree', '--tmux');
      const screen = () => stage.run('tmux', ['capture-pane', '-p', '-t', `=${session}:`]);
      stage.terminals.push({ harness, pane: { screen } });

      await expect.poll(screen).toContain('That is all for now.');
      expect((await stage.crewline('inbox')).messages).toMatchObject([{ from: alias }]);
      await stage.crewline('stop', alias);
      await stage.expectNothingLeft();
    },
  );
});

test('a handoff stops Claude in the middle of a turn, and Codex finishes its work in its worktree', async () => {
  const stage = await createShop();
  const [source, itsTest] = feature('cart');
  const work = {
    claude: [source, { say: 'Thinking.', isHeld: true }],
    codex: [itsTest, shell(CHECK), complete('t1', 'The cart works.')],
  };
  stage.model.play(workerScript((_id, harness) => [work[harness]]));
  const { task } = await createTask(stage);
  const { alias, worktree } = await spawn(stage, 'claude', '--task', task.id, '--worktree');
  await expect.poll(stage.model.isHolding).toBe(true);

  await stage.crewline('handoff', task.id, '--spawn', 'codex');
  expect(stage.processes().filter(({ command }) => /(^|\/)claude /.test(command))).toEqual([]);
  await expect.poll(() => stage.task(task.id)).toMatchObject({ status: 'completed', git: { worktree } });
  const brief = stage.model.heard('codex', 'harness').join('\n');
  expect(brief).toContain(`${task.id} is handed over from ${alias}`);
  expect(brief).toContain('Uncommitted files: "src/cart.js"');
  expect(results(stage, 'codex')).toMatch(/pass 2\b/);
  expect(await stage.sh(`git diff --name-only main crewline/${task.id}`)).toBe('src/cart.js\ntest/cart.test.js');
  await stage.expectNothingLeft();
});

test.for(able('worksHeadless').filter((name) => !able('knowsLimitEnd').includes(name)))(
  'a spawned %s waits out a usage limit of unknown length, and then does its task',
  async (harness) => {
    const stage = await shopFor(harness);
    stage.configure({ recovery: { cushionSeconds: 1, firstRetrySeconds: 2 } });
    stage.model.play(workerScript((id) => [[feature('cart'), complete(id, 'The cart works.')]]));
    const outage = stage.model.refuse(harness, 429, 600);
    const { task } = await createTask(stage);
    const { alias } = await spawn(stage, harness, '--task', task.id, '--worktree');
    await stage.stalls(alias, harness, { reason: 'usage_limit' });

    outage.until = 0;
    await expect.poll(() => stage.task(task.id)).toMatchObject({ status: 'completed' });
  },
);

test('with no set-up, a run has Codex review the work of Claude, which may run a check of several commands', async () => {
  const stage = await createShop({ setUp: [], files: { 'PLAN.md': '- [ ] Add a cart\n' } });
  const check = `node --check src/shop.js && ${CHECK}`;
  await stage.crewline('project', 'set', 'check', check);
  const answer = (action, note) => ({ tool: 'task', input: { action, id: 't1', note } });
  const work = {
    claude: [feature('cart'), write('cart.md', 'The cart.')].map((edits) => [
      edits,
      shell(check),
      complete('t1', 'Done.'),
    ]),
    codex: [
      [answer('diff'), answer('rework', 'Describe it.')],
      [{ read: 'cart.md' }, answer('approve')],
    ],
  };
  stage.model.play(workerScript((_id, harness) => work[harness]));

  const { tasks } = await stage.crewline('run', 'PLAN.md', '--harness', 'claude,codex', '--review', '--yes');
  expect(tasks).toMatchObject([{ status: 'completed', landed: { checked: true } }]);
  expect(results(stage, 'claude')).toMatch(/pass 2\b/);
  expect(results(stage, 'claude')).toContain('Describe it.');
  expect(results(stage, 'codex')).toContain('The cart.');
  await stage.expectNothingLeft();
});

test('a run lands a task from each of the seven, and warns of those that ask no permission', async () => {
  const harnesses = able('worksHeadless');
  const plan = harnesses.map((_, index) => `- [ ] Add part ${index + 1}\n`).join('');
  const stage = await createShop({ setUp: harnesses, files: { 'PLAN.md': plan } });
  await stage.trustCodexHooks();
  stage.model.play(workerScript((id) => [[feature(id), complete(id, 'Done.')]]));

  const args = ['run', 'PLAN.md', '--harness', harnesses.join(), '--workers', '2', '--yes'];
  const output = await stage.run('sh', ['-c', `crewline ${args.join(' ')} 2>&1`], 200_000);
  expect(output).toContain('pi asks no permission for anything');
  const { tasks } = await stage.crewline('task', 'list', '--status', 'completed');
  expect(tasks.filter(({ landed }) => landed?.checked)).toHaveLength(harnesses.length);
  expect(harnesses.filter((harness) => turnsOf(stage, harness) === 0)).toEqual([]);
});

test('a task is handed from OpenCode to Copilot CLI to Qwen Code to pi, in one worktree', async () => {
  const harnesses = ['opencode', 'copilot', 'qwen', 'pi'];
  const stage = await createShop({ setUp: harnesses });
  const last = (harness) => (harness === 'pi' ? complete('t1', 'Done.') : { say: 'Thinking.', isHeld: true });
  stage.model.play(workerScript((_id, harness) => [[write(`${harness}.md`, 'x'), last(harness)]]));
  const { task } = await createTask(stage);
  await spawn(stage, harnesses[0], '--task', task.id, '--worktree');
  for (const next of harnesses.slice(1)) {
    await expect.poll(stage.model.isHolding).toBe(true);
    await stage.crewline('handoff', task.id, '--spawn', next);
    stage.model.release();
  }
  await expect.poll(() => stage.task(task.id)).toMatchObject({ status: 'completed' });
  expect(await stage.sh(`git diff --name-only main crewline/${task.id}`)).toBe(
    'copilot.md\nopencode.md\npi.md\nqwen.md',
  );
  await stage.expectNothingLeft();
});
