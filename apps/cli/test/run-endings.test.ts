import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { workerWorld } from './support/workers.ts';

const CLAUDE = ['--harness', 'claude', '--yes'];

test('a task that was completed without landing, or cancelled mid-run, is not counted as landed', async () => {
  const { json, start, run, plan, hanging, turns } = await workerWorld();
  const file = plan([['One'], ['Two', 'turn: hang']]);
  await json(['task', 'import', file, '--land']);
  await json(['task', 'update', 't1', 'completed', '--skip-landing']);
  const first = start(['run', file, ...CLAUDE]);
  await hanging('t2');
  await json(['task', 'cancel', 't2']);
  const { code, stdout } = await first.done;
  expect(stdout).toMatch(/^0 of 2 .*\nNot landed: t1 \(completed without landing\), t2 \(cancelled\)\./);
  expect(code).toBe(1);
  expect(() => process.kill(turns()[0].pid, 0)).toThrow('ESRCH');
  expect((await run(['run', file, ...CLAUDE])).stderr).toMatch(/t1 was completed without[^]*task update t2 open/);
});

test('a run takes the plan as it showed it, though the file changes and the terminal closes during the first check', async () => {
  const { json, start, plan, bus, root, landedLog } = await workerWorld();
  const file = plan([['One']]);
  await json(['project', 'set', 'check', `until test -f ${root}/go; do sleep 0.05; done`]);
  const running = start(['run', file, ...CLAUDE]);
  await running.printed(/lands on/, 'stderr');
  plan([['One'], ['Unseen']]);
  running.child.stdout.destroy();
  running.child.stderr.destroy();
  running.child.kill('SIGHUP');
  fs.writeFileSync(path.join(root, 'go'), '');
  expect((await running.done).signal).toBeNull();
  expect((await bus.tasks({})).tasks.map(({ title }) => title)).not.toContain('Unseen');
  expect(await landedLog()).toEqual(['first', 'Land t1: One']);
});

test("a run waits for another agent's task that its own come after, and lands it", async () => {
  const { ada, json, start, plan, event, landedLog } = await workerWorld('ada');
  const file = plan([['One', 'to: ada'], ['Two', 'after: 1'], ['Three']]);
  await json(['task', 'import', file, '--land']);
  await ada.json('task', 'claim', 't1');
  const running = start(['run', file, ...CLAUDE]);
  const { position } = await event({ task: 't3', status: 'completed' });
  await event({ type: 'agent.left' }, position);
  await ada.commit('a.txt', 'fine');
  await ada.complete('t1');
  expect((await running.done).code).toBe(0);
  expect(await landedLog()).toEqual(['first', 'Land t3: Three', 'Land t1: One', 'Land t2: Two']);
});

test('a task that its worker always gives back fails', async () => {
  const { run, plan, turns } = await workerWorld();
  const { code, stdout } = await run([
    'run',
    plan([['One', 'turn: only crewline task release t1']]),
    ...CLAUDE,
    '--json',
  ]);
  expect(JSON.parse(stdout).needs).toMatchObject([{ kind: 'task', task: { id: 't1', status: 'failed' } }]);
  expect({ code, turns: turns().length }).toEqual({ code: 1, turns: 3 });
});

test('a limit just after a completion hands nothing over', async () => {
  const { json, event, bus, turns } = await workerWorld();
  await json(['project', 'set', 'fallback', 'codex']);
  const hour = new Date(Date.now() + 5 * 3_600_000).getUTCHours();
  const limit = `You've hit your limit, resets ${hour % 12 || 12}${hour < 12 ? 'am' : 'pm'}`;
  const body = `turn: only echo fine > a.txt; crewline task update t1 completed; echo "${limit}"; exit 1`;
  await json(['task', 'create', '@all', 'One', '--allow-empty', '--land', '--body', body]);
  const [{ alias }] = (await json(['spawn', 'claude', '--task', 't1', '--worktree'], { env: { TZ: 'UTC' } })).agents;
  for await (const entry of bus.events({ after: 0 })) if (entry.alias === alias && entry.stall) break;
  await json(['land']);
  await event({ type: 'agent.left', alias });
  expect((await bus.inbox({})).messages.map(({ subject }) => subject)).not.toContain(`${alias} has stopped`);
  expect(turns()).toHaveLength(1);
});

test('a landed worktree that holds later work is kept, and named', async () => {
  const { json, plan, event, sh } = await workerWorld();
  const file = plan([['One']]);
  await json(['task', 'import', file, '--land']);
  const [{ alias, worktree }] = (await json(['spawn', 'claude', '--task', 't1', '--worktree'])).agents;
  await event({ task: 't1', status: 'landing' });
  await sh('echo later > later.txt', worktree);
  await json(['land']);
  await event({ type: 'agent.left', alias });
  await sh('git add . && git commit -qm later', worktree);
  expect((await json(['run', file, ...CLAUDE])).warnings).toContainEqual(expect.stringContaining(`kept: ${worktree}`));
  expect(await sh('git show crewline/t1:later.txt')).toBe('later');
});

test("a refused spawn leaves no worktree, and the holder's record as it was", async () => {
  const { json, failure, plan, hanging, sh, turns, event } = await workerWorld();
  await json([
    'task',
    'import',
    plan([
      ['One', 'turn: hang', 'turn: write'],
      ['Two', 'after: 1'],
    ]),
    '--land',
  ]);
  expect((await failure(['spawn', 'claude', '--task', 't2', '--worktree'])).code).toBe('task_not_ready');
  expect(await sh('git branch --list crewline/t2')).toBe('');

  const [{ alias }] = (await json(['spawn', 'claude', '--task', 't1', '--worktree'])).agents;
  await hanging('t1');
  expect((await failure(['spawn', 'codex', '--task', 't1', '--worktree'])).code).toBe('task_refused');
  await json(['stop', alias]);
  await json(['spawn', 'claude', 'Mind the gap', '--task', 't1', '--worktree']);
  await event({ task: 't1', status: 'landing' });
  await json(['stop', alias]);
  expect(turns()[1]).toMatchObject({ alias, prompt: expect.stringContaining('Mind the gap') });
  expect(turns()[1].args).toContain('--resume');
});

test('a second run starts no harness that it was not given, and removes no worktree that git has forgotten', async () => {
  const { json, start, run, plan, hanging, turns, sh, configure, root } = await workerWorld();
  const file = plan([['One', 'turn: hang']]);
  const first = start(['run', file, ...CLAUDE]);
  await hanging('t1');
  first.child.kill('SIGKILL');
  await first.done;
  const codex = ['run', file, '--harness', 'codex', '--yes'];
  expect(await run(codex)).toMatchObject({ code: 1, stderr: expect.stringContaining('Add claude to --harness') });

  await json(['task', 'update', 't1', 'open']);
  await sh('rm -r .git/worktrees');
  configure({ notifications: [{ command: `cat >> ${root}/told` }] });
  expect((await run(codex)).stderr).toContain('Git no longer knows the worktree');
  expect(fs.readFileSync(path.join(root, 'told'), 'utf8')).toContain('An error (cannot_start) has stopped it');
  expect(turns()).toHaveLength(1);
  expect(await sh('cat t1.txt', turns()[0].cwd)).toBe('fine');
});

test('the deadline stops a run with its work kept and its worker ended', async () => {
  const { run, plan, statusOf, sh } = await workerWorld();
  const { code, stdout } = await run(['run', plan([['One', 'turn: hang']]), ...CLAUDE, '--for', '2s']);
  expect({ code, status: await statusOf('t1') }).toEqual({ code: 1, status: 'open' });
  expect(stdout).toContain('stopped with all work kept');
  expect(await sh('git worktree list')).toContain('[crewline/t1]');
});

test("a run lands on the person's own branch, and starts its workers from there", async () => {
  const { json, run, plan, sh, landedLog } = await workerWorld();
  await sh('git switch -qc release && echo mine > r.txt && git add . && git commit -qm release && git switch -q main');
  await json(['project', 'set', 'landOn', 'release']);
  const { code, stdout } = await run(['run', plan([['One', 'turn: sh cat r.txt > copy.txt']]), ...CLAUDE]);
  expect(code, stdout).toBe(0);
  expect(await landedLog('release')).toEqual(['first', 'release', 'Land t1: One']);
  expect(await sh('git show release:copy.txt; git branch --list "crewline/*"')).toBe('mine');
});

test('spawn --count gives each agent its own worktree, and one stop ends them all', async () => {
  const { json, event, bus } = await workerWorld();
  const { agents } = await json(['spawn', 'codex', 'Hello', '--count', '2', '--worktree', '--role', 'scout']);
  expect(new Set(agents.map(({ worktree }) => worktree)).size).toBe(2);
  for (const { alias } of agents) await event({ type: 'message.sent', from: alias });
  expect((await json(['stop', '@scout'])).agents).toHaveLength(2);
  expect((await bus.agents({})).agents.map(({ alias }) => alias)).toEqual(['user']);
});
