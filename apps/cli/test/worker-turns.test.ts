import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { workerWorld } from './support/workers.ts';

test('a denial in a turn that completed the task does not block it, though it is sent back before the turn ends', async () => {
  const { run, plan, turns, root } = await workerWorld();
  const denial = { type: 'result', permission_denials: [{ tool_name: 'Bash', tool_input: { command: 'ls /' } }] };
  const script = path.join(root, 'denied.sh');
  fs.writeFileSync(
    script,
    `echo broken > t1.txt
crewline task update t1 completed --note Done.
crewline wait
echo '${JSON.stringify(denial)}'
`,
  );
  const { code } = await run([
    'run',
    plan([['One', `turn: only sh ${script}`, 'turn: write']]),
    '--harness',
    'claude',
    '--yes',
  ]);
  expect(turns()).toHaveLength(2);
  expect(code).toBe(0);
});

test('a run says who started each task, why it was sent back and that it landed, and nothing of each turn', async () => {
  const { run, plan } = await workerWorld();
  const file = plan([['One', 'turn: sh echo broken > t1.txt', 'turn: write']]);
  const { stderr } = await run(['run', file, '--harness', 'claude', '--yes']);
  expect([...stderr.matchAll(/^\d\d:\d\d:\d\d (.*)/gm)].map(([, line]) => line)).toEqual([
    expect.stringMatching(/^t1 One: started by \S+ \(claude\)$/),
    't1 One: done, and waits to land',
    expect.stringMatching(/^t1 One: sent back\. The check .* failed/),
    't1 One: done, and waits to land',
    't1 One: landed',
  ]);
});

test('a run warns that Codex has never been told to trust the hooks', async () => {
  const { json, plan } = await workerWorld();
  await json(['setup', 'codex', '--yes']);
  const { warnings } = await json(['run', plan([['One']]), '--harness', 'codex', '--yes']);
  expect(warnings).toContainEqual(expect.stringMatching(/trusts none of Crewline's hooks.*Trust all and continue/));
});

test.for([
  {
    cause: 'a crash after a command that printed a sign-in error',
    record: { type: 'item.completed', item: { aggregated_output: 'Expected status 401' } },
    stalls: [],
  },
  {
    cause: 'a limit in a long record',
    record: { type: 'result', result: "You've hit your limit", permission_denials: ['x'.repeat(10_000)] },
    stalls: ['usage limit'],
  },
])('$cause is taken for what it is', async ({ record, stalls }) => {
  const { run, plan } = await workerWorld();
  const file = plan([['One', `turn: fail ${JSON.stringify(record)}`, 'turn: write']]);
  const { code, stderr } = await run(['run', file, '--harness', 'claude', '--yes']);
  expect([...stderr.matchAll(/is stalled \((.+?)\)/g)].map(([, reason]) => reason)).toEqual(stalls);
  expect(code).toBe(0);
});

test('a run removes the worktree of a task that landed while no runner was there', async () => {
  const { json, plan, event, home } = await workerWorld();
  const file = plan([['One']]);
  await json(['task', 'import', file, '--land']);
  const [{ alias, worktree }] = (await json(['spawn', 'claude', '--task', 't1', '--worktree'])).agents;
  await event({ task: 't1', status: 'landing' });
  await json(['stop', alias]);
  await json(['land']);
  expect(fs.existsSync(worktree)).toBe(true);

  await json(['run', file, '--harness', 'claude', '--yes']);
  expect(fs.readdirSync(path.join(home, 'workers'))).toEqual(['supervisors.log']);
});
