import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openConversation } from './support/harnesses.ts';
import { workerWorld } from './support/workers.ts';

const LONG_LIMIT = `fail You've hit your limit, resets ${new Date(Date.now() + 5 * 3_600_000).getUTCHours() % 12 || 12}${new Date(Date.now() + 5 * 3_600_000).getUTCHours() < 12 ? 'am' : 'pm'}`;

test('a spawned agent works in a worktree that can build, resumes for mail, and is stopped', async () => {
  const { json, sh, event, turns, configure, failure, bus } = await workerWorld();
  await sh(`set -e; git clone -q . ../lib; git -c protocol.file.allow=always submodule -q add ../lib lib
    echo '*.env' > .gitignore; echo a.env > .worktreeinclude; git add .; git commit -qm more; touch a.env b.env`);
  await json(['project', 'set', 'setup', 'echo $CREWLINE_PORT > port.env']);
  configure({ harnessArgs: { claude: ['--model', 'small'] } });
  const { agents, allowance } = await json(['spawn', 'claude', 'Look around', '--worktree', '--role', 'scout']);
  const [{ alias, worktree }] = agents;
  expect(allowance).toContain('may edit files where it works and run ! grep');
  const { position } = await event({ type: 'message.sent', from: alias });
  expect(await sh('cat lib/shared.txt port.env; echo *.env', worktree)).toBe(
    `first\n${turns()[0].port}\na.env port.env`,
  );

  await json(['send', '@scout', 'More?']);
  await event({ type: 'message.sent', from: alias }, position);
  const [first, second] = turns().map(({ args }) => args.join(' '));
  expect(first).toMatch(/^--model small /);
  expect(second).toContain(`--resume ${/--session-id (\S+)/.exec(first)[1]}`);
  expect(`${first} ${second}`).not.toMatch(/dangerous|bypass/);

  expect((await failure(['stop', 'user'])).code).toBe('not_spawned');
  expect((await json(['stop', alias])).agents).toEqual([{ alias, worktree }]);
  expect((await bus.agents({})).agents.map((agent) => agent.alias)).toEqual(['user']);
});

test('a secret is not copied into a worktree whose commit does not ignore it', async () => {
  const { sh, failure } = await workerWorld();
  await sh('echo .env > .gitignore; echo .env > .worktreeinclude; touch .env');
  expect((await failure(['spawn', 'codex', 'Hello', '--worktree'])).message).toContain('names .env, which this commit');
});

test('a failed set-up is reported with its output, and leaves no agent', async () => {
  const { json, failure, bus, turns } = await workerWorld();
  await json(['project', 'set', 'setup', 'echo no network; exit 3']);
  expect((await failure(['spawn', 'codex', 'Hello', '--worktree'])).message).toMatch(/exited with 3[^]*> no network/);
  expect((await bus.agents({})).agents).toHaveLength(1);
  expect(turns()).toEqual([]);
});

test('a worker that is denied what it needs is reported at once, with the fix, and not tried again', async () => {
  const { run, plan, turns, bus } = await workerWorld();
  const { code, stdout } = await run([
    'run',
    plan([['One', 'turn: denied']]),
    '--harness',
    'claude',
    '--yes',
    '--json',
  ]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).needs).toMatchObject([{ kind: 'task', task: { id: 't1' } }]);
  expect((await bus.task({ id: 't1' })).task.history.at(-1).note).toMatch(
    /denied "Bash\(npm install\)".*harnessArgs\.claude/,
  );
  expect(turns()).toHaveLength(1);
});

test('a handoff stops the holder, and gives its worktree, work and reservations to another harness', async () => {
  const { json, hanging, event, turns, sh, bus } = await workerWorld();
  await json(['task', 'create', '@all', 'One', '--allow-empty', '--land', '--body', 'turn: hang\nturn: hang']);
  const [{ alias, worktree }] = (await json(['spawn', 'claude', '--task', 't1', '--worktree'])).agents;
  await hanging('t1');
  await json(['reserve', 't1.txt', '--as', alias], { cwd: worktree });

  const { task } = await json(['handoff', 't1', '--spawn', 'codex']);
  expect(() => process.kill(turns()[0].pid, 0)).toThrow('ESRCH');
  expect(task.holder).not.toBe(alias);
  expect((await bus.reservations({})).reservations).toMatchObject([{ pattern: 't1.txt', holder: task.holder }]);
  await event({ task: 't1', status: 'claimed', holder: task.holder, by: task.holder });
  await expect.poll(turns, { timeout: 30_000 }).toHaveLength(2);
  expect(turns()[1]).toMatchObject({
    harness: 'codex',
    cwd: worktree,
    prompt: expect.stringContaining('Uncommitted files: "t1.txt"'),
  });
  await json(['stop', task.holder]);
  expect(await sh('git status --porcelain', worktree)).toBe('?? t1.txt');
});

test('a handoff to an agent on the bus tells the holder first, and briefs the other', async () => {
  const { ada, bo, json } = await workerWorld('ada', 'bo');
  await json(['task', 'create', 'ada', 'One']);
  await ada.json('task', 'claim');
  await ada.commit('a.txt', 'half');
  expect((await json(['handoff', 't1', '--to', 'bo'])).task).toMatchObject({ status: 'open', target: 'bo' });
  expect(await ada.mail()).toContain('Stop working on t1 now');
  expect(await bo.mail()).toMatch(new RegExp(`${ada.cwd}[^]*commits so far: "a.txt"`));
});

test("a terminal's task goes to the fallback at a long limit", async () => {
  const world = await workerWorld();
  await world.json(['project', 'set', 'fallback', 'codex']);
  await world.json(['task', 'create', '@all', 'One', '--allow-empty']);
  fs.rmSync(path.join(world.root, 'bin/claude'));
  const claude = await openConversation(world, 'claude');
  await claude.shell('task claim');
  const transcript = path.join(world.root, 'chat.jsonl');
  fs.writeFileSync(
    transcript,
    `${JSON.stringify({ quotaLimits: { resetsAt: Math.ceil(Date.now() / 1000) + 3600 } })}\n`,
  );
  await claude.hook('failedTurn', { error: 'rate_limit', transcript_path: transcript });
  const { holder } = await world.event({ task: 't1', status: 'completed' });
  expect(world.turns()).toMatchObject([{ harness: 'codex', alias: holder }]);
  await world.event({ type: 'agent.left', alias: holder });
});

test('a run routes round a long limit, has another harness review, notifies, and exits 0', async () => {
  const { run, plan, turns, configure, landedLog, root } = await workerWorld();
  configure({ notifications: [{ command: `cat >> ${root}/told` }] });
  const file = plan([
    ['One', 'review: rework', 'review: approve', 'turn: write', 'turn: sh echo better > t1.txt'],
    ['Two', 'after: 1', `turn: ${LONG_LIMIT}`, 'turn: write'],
  ]);
  const { code, stdout } = await run(['run', file, '--harness', 'claude,codex', '--review', '--yes'], {
    env: { TZ: 'UTC' },
  });
  expect(stdout).toMatch(/^2 of 2 tasks have landed\.\n[^]*Needs you: nothing[^]*git merge crewline\/landed\n$/);
  expect(code).toBe(0);
  expect(turns().map(({ id, harness, isReview }) => `${id} ${harness}${isReview ? ' reviews' : ''}`)).toEqual([
    ...['t1 claude', 't1 codex reviews', 't1 claude', 't1 codex reviews'],
    ...['t2 codex', 't2 claude', 't2 claude reviews'],
  ]);
  expect(await landedLog()).toEqual(['first', 'Land t1: One', 'Land t2: Two']);
  expect(fs.readFileSync(path.join(root, 'told'), 'utf8')).toContain('2 of 2 tasks have landed.');
});

test('a run starts nothing where the night would be wasted, or without a yes', async () => {
  const { failure, plan, sh, bus } = await workerWorld();
  const args = ['run', plan([['One']]), '--harness'];
  expect((await failure([...args, 'gemini', '--yes'])).message).toContain('gemini is not on the PATH');
  const unasked = await failure([...args, 'claude']);
  expect(unasked.code).toBe('confirmation_needed');
  expect(JSON.stringify(unasked)).toMatch(/crewline setup claude.*crewline notify/);
  await sh('echo broken > a.txt && git add . && git commit -qm break');
  expect((await failure([...args, 'claude', '--yes'])).message).toContain('./a.txt:1:broken');
  expect((await bus.tasks({})).tasks).toEqual([]);
});

test('a run outlives its terminal, stops at Ctrl-C with all work kept, and goes on with only the tasks that it showed', async () => {
  const { json, start, failure, hanging, statusOf, sh, run } = await workerWorld();
  const body = 'turn: hang\nturn: sh crewline task create @all Extra --allow-empty';
  await json(['task', 'create', '@all', 'One', '--allow-empty', '--body', body]);
  const args = ['run', '--harness', 'codex', '--yes'];
  const first = start(args);
  await hanging('t1');
  first.child.kill('SIGHUP');
  expect((await failure(args)).code).toBe('already_running');
  first.child.kill('SIGINT');
  expect(await first.done).toMatchObject({ code: 1, stdout: expect.stringContaining('stopped with all work kept') });
  expect(await statusOf('t1')).toBe('open');

  expect((await run(args)).code).toBe(0);
  expect(await sh('git show crewline/landed:t1.txt')).toBe('fine');
  expect(await statusOf('t2')).toBe('open');
});
