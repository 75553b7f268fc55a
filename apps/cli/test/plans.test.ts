import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from './support/vaults.ts';
import { createWorld, worldWith } from './support/world.ts';

const PLAN = 'Prices are in cents.\n\n- [ ] Schema\n- [ ] API\n  after: schema\n';
const idsOf = ({ tasks }) => tasks.map(({ id }) => id);

test('a plan is tried, imported and corrected from the shell', async () => {
  const { project, run, json, failure } = await worldWith('bo');
  const file = path.join(project, 'plan.md');
  fs.writeFileSync(file, `${PLAN}  after: tests\n`);
  expect(await failure(['task', 'import', file])).toMatchObject({ exit: 2, details: { line: 6 } });

  fs.writeFileSync(file, PLAN);
  expect((await run(['task', 'import', 'plan.md', '--dry-run'])).stdout).toBe(
    't1 open for shop:@all Schema [shop]\n└─ t2 open, not ready for shop:@all API\n\nWould create 2 tasks: t1, t2. Nothing was stored.\n',
  );
  expect((await json(['task', 'import', 'plan.md', '--to', 'bo'])).tasks).toMatchObject([
    { id: 't1', title: 'Schema', after: [], target: 'bo', new: true },
    { id: 't2', title: 'API', after: ['t1'] },
  ]);

  await json(['task', 'edit', 't1', '--body', '-', '--priority', 'urgent'], { input: 'Use UUIDs.' });
  await json(['task', 'comment', 't1', 'No hurry.']);
  expect((await run(['task', 'show', 't1'])).stdout).toMatch(
    /urgent[^]*│ Use UUIDs[^]*│ Prices are in cents[^]*user comment\n│ No hurry/,
  );
  expect((await run(['task', 'import', file, '--to', 'bo'])).stdout).toMatch(
    /Nothing is new[^]*t1, line 3: body, priority/,
  );
  expect((await json(['task', 'cancel', 't2', '--note', 'Later.'])).task.status).toBe('cancelled');
});

test('a moved checkout or a renamed file is the same plan, and a second file is another', async () => {
  const { root, project, env, json } = createWorld();
  execFileSync('git', ['init', '-q'], { cwd: project, env });
  fs.mkdirSync(path.join(project, 'docs'));
  fs.writeFileSync(path.join(project, 'docs/plan.md'), PLAN);
  await json(['task', 'import', 'docs/plan.md']);

  fs.renameSync(project, path.join(root, 'moved'));
  const cwd = path.join(root, 'moved/docs');
  const imported = async (name) => idsOf(await json(['task', 'import', name], { cwd }));
  expect(await imported('plan.md')).toEqual(['t1', 't2']);
  fs.renameSync(path.join(cwd, 'plan.md'), path.join(cwd, 'first.md'));
  expect(await imported('first.md')).toEqual(['t1', 't2']);
  fs.writeFileSync(path.join(cwd, 'second.md'), PLAN);
  expect(await imported('second.md')).toEqual(['t3', 't4']);
});

test("an agent reads a plan's context, and edits, comments and cancels, over MCP", async () => {
  const { json, mcp } = await worldWith('bo');
  await json(['task', 'import', '-', '--as', 'bo'], { input: PLAN });
  const { call } = await mcp({ CREWLINE_AGENT: 'bo' });
  const task = async (input) => (await call('task', { id: 't1', ...input })).text;
  expect(await task({ action: 'edit', title: 'Tables', priority: 'low' })).toMatch(/^Task t1: open, ready, low/);
  await task({ action: 'comment', note: 'Soon.' });
  expect(await task({ action: 'show' })).toMatch(/> Tables[^]*: comment\n> Soon\.[^]*> Prices are in cents\./);
  expect(await task({ action: 'cancel' })).toMatch(/^Task t1: cancelled/);
});

test("a vault note's after and priority reach its task, and so do edits of them", async () => {
  const world = await worldWith('bo');
  const note = (keys) => `---\nstatus: next\nassignee: bo\n${keys}---\n`;
  const vault = folderOf(world, 'notes', {
    'API.md': note('After: "[[Tax, fees]]"\npriority: High\n'),
    'Tax, fees.md': note(''),
  });
  await world.json(['vault', 'add', 'home', vault.folder]);
  const { task: id, position } = await world.event({ type: 'task.created', title: 'API' });
  expect((await world.bus.task({ id })).task).toMatchObject({ priority: 'urgent', after: ['t1'] });

  vault.edit('API.md', '"[[Tax, fees]]"', '[]');
  expect(await world.event({ type: 'task.ready' }, position)).toMatchObject({ task: id });
});
