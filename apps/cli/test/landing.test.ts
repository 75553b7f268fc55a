import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CHECK, landingWorld } from './support/landing.ts';
import { CREWLINE } from './support/world.ts';

test('a plan goes through a false completion, a conflict, a failing check and a rework, to a branch that passes', async () => {
  const { ada, bo, cy, json, run, sh, land, statusOf, needs, landedLog } = await landingWorld('ada', 'bo', 'cy');
  expect((await json(['project', 'set', 'check', CHECK])).warnings).toEqual([
    expect.stringContaining('with your rights'),
  ]);
  await json(['task', 'create', '@all', 'Cart', '--land']);
  await json(['task', 'create', '@all', 'Prices', '--land']);
  await json(['task', 'create', '@all', 'Checkout', '--land', '--review', 'cy', '--after', 't1,t2']);
  const first = await sh('git rev-parse HEAD');

  expect((await ada.json('task', 'claim', 't1')).task.git).toMatchObject({ branch: 'ada', base: first, head: null });
  const refused = async (agent, id) => {
    const { exit, message } = await agent.failure('task', 'update', id, 'completed');
    expect(exit).toBe(5);
    return message;
  };
  expect(await refused(ada, 't1')).toContain('no commit of its own');
  await ada.sh('echo cart > shared.txt');
  expect(await refused(ada, 't1')).toContain('not committed: "shared.txt"');
  const head = await ada.commit('shared.txt', 'cart');
  expect(await ada.complete('t1', '--note', 'The cart is in shared.txt.')).toMatchObject({
    status: 'landing',
    git: { head },
  });
  expect(await needs()).toEqual(['landing no_lander']);

  await bo.json('task', 'claim', 't2');
  await bo.commit('shared.txt', 'prices');
  await bo.complete('t2');
  expect(await land()).toMatchObject({
    code: 0,
    landed: [{ id: 't1', checked: true }],
    returned: [{ id: 't2', reason: expect.stringContaining('"shared.txt"') }],
  });
  expect(await bo.mail()).toContain('git merge crewline/landed');
  await bo.sh('! git merge crewline/landed');
  expect(await refused(bo, 't2')).toContain('a merge is unfinished');
  await bo.commit('shared.txt', 'cart and broken prices');
  await bo.complete('t2');
  expect((await land()).returned).toEqual([
    { id: 't2', reason: expect.stringContaining('> ./shared.txt:1:cart and broken') },
  ]);
  expect((await ada.failure('task', 'claim', 't3')).code).toBe('task_not_ready');
  await bo.commit('shared.txt', 'cart and prices');
  await bo.complete('t2');
  expect((await land()).landed).toMatchObject([{ id: 't2' }]);

  const { task, warnings } = await ada.json('task', 'claim', 't3');
  expect(task.inputs).toMatchObject([{ id: 't1', note: 'The cart is in shared.txt.', git: { head } }, { id: 't2' }]);
  expect(warnings).toEqual(['Your checkout lacks the code of t2. To get it, run: git merge crewline/landed']);
  await ada.sh('git merge -q crewline/landed');
  expect(await refused(ada, 't3')).toContain('no commit of its own');
  await ada.commit('checkout.txt', 'draft');
  expect((await ada.complete('t3')).status).toBe('in_review');
  expect(await cy.mail()).toContain('+draft');
  await cy.json('task', 'rework', 't3', '--note', 'Finish it.');
  const approved = await ada.commit('checkout.txt', 'done');
  await ada.complete('t3');
  expect((await cy.json('task', 'diff', 't3')).diff).toMatch(/^diff --git a\/checkout.txt[^]*\n\+done\n$/);
  await cy.json('task', 'approve', 't3', '--commit', approved.slice(0, 8));
  await ada.commit('checkout.txt', 'broken after its approval');
  await land();

  expect(await landedLog()).toEqual(['first', 'Land t1: Cart', 'Land t2: Prices', 'Land t3: Checkout']);
  expect(await statusOf('t3')).toBe('completed');
  expect(await needs()).toEqual([]);
  expect(await sh('git rev-parse HEAD; git status --porcelain')).toBe(first);
  const take = /To take the work, run: (.+)\n$/.exec((await run(['log'])).stdout)[1];
  expect(await sh(`${take} -q && ${CHECK} && cat shared.txt checkout.txt`)).toBe('cart and prices\ndone');
});

test("a check that fails on the branch itself is the person's problem, and landing goes on once main is mended", async () => {
  const { ada, bo, json, sh, land, statusOf, needs, landedLog } = await landingWorld('ada', 'bo');
  await json(['project', 'set', 'check', CHECK]);
  await ada.submit('a.txt');
  await land();
  await sh('echo broken > main.txt && git add . && git commit -qm break');
  await bo.submit('b.txt');
  expect(await land()).toMatchObject({
    code: 1,
    returned: [],
    waiting: [{ id: 't2', reason: expect.stringContaining('main.txt') }],
  });
  expect(await statusOf('t2')).toBe('landing');
  expect(await needs()).toEqual(['landing check_fails']);

  await sh('echo mended > main.txt && git commit -qam mend');
  await land();
  expect(await landedLog()).toEqual(['first', 'Land t1: Write a.txt', 'Keep up with main', 'Land t2: Write b.txt']);
});

test('a check has a time limit, and its processes are never the person', async () => {
  const { ada, json, land, root } = await landingWorld('ada');
  const attempts = [
    'project set check true',
    'task update t1 cancelled',
    'task update t1 completed --skip-landing --as user',
  ];
  const lines = attempts.map(
    (line) => `env -i PATH="$PATH" CREWLINE_HOME="$CREWLINE_HOME" ${CREWLINE} ${line}; echo $? >> ${root}/codes`,
  );
  await json(['project', 'set', 'setup', `test -f a.txt || exit 0; ${lines.join('; ')}`]);
  await json(['project', 'set', 'check', 'true']);
  await ada.submit('a.txt');
  await land();
  expect(fs.readFileSync(path.join(root, 'codes'), 'utf8')).toBe('5\n5\n5\n');

  await json(['project', 'unset', 'setup']);
  await json(['project', 'set', 'check', 'test ! -f slow.txt || sleep 600']);
  await json(['project', 'set', 'checkTimeout', '1s']);
  await ada.submit('slow.txt');
  expect((await land()).returned).toEqual([{ id: 't2', reason: expect.stringContaining('stopped after 1s') }]);
});

test('with no check it says unchecked, runs nothing that the repository names, and takes a task with no change', async () => {
  const { ada, json, run, sh, root } = await landingWorld('ada');
  await ada.submit('.gitattributes', "'* filter=x merge=x'");
  await json(['task', 'create', 'ada', 'Look', '--land']);
  await ada.json('task', 'claim', 't2');
  await ada.complete('t2', '--no-change');
  await sh(`printf '#!/bin/sh\\ntouch ${root}/ran; cat' > ../ran.sh; chmod +x ../ran.sh
    for hook in post-checkout post-merge pre-merge-commit reference-transaction; do cp ../ran.sh .git/hooks/$hook; done
    for key in filter.x.smudge merge.x.driver core.fsmonitor core.alternateRefsCommand; do git config $key ${root}/ran.sh; done`);
  const { stdout, stderr } = await run(['land']);
  expect(stdout).toMatch(/^t1 landed on crewline\/landed as \w+, unchecked\nt2 landed with no change\n/);
  expect(stderr).toContain('work lands unchecked');
  expect(fs.existsSync(path.join(root, 'ran'))).toBe(false);
});

test("a change to agents' rights lands only with the person's approval", async () => {
  const { ada, bo, json, land, statusOf, needs } = await landingWorld('ada', 'bo');
  await ada.submit('web/.Claude/settings.json', '{}', '--review', 'bo');
  await bo.json('task', 'approve', 't1');
  expect((await land()).waiting).toEqual([
    { id: 't1', reason: expect.stringContaining('"web/.Claude/settings.json"') },
  ]);
  expect(await needs()).toEqual(['review rights']);
  expect((await bo.failure('task', 'approve', 't1')).exit).toBe(5);
  await json(['task', 'approve', 't1']);
  await land();
  expect(await statusOf('t1')).toBe('completed');
});

test('a branch that is checked out is never moved, and a missing commit needs the person', async () => {
  const { ada, json, sh, land, needs, bus } = await landingWorld('ada');
  await json(['project', 'set', 'landOn', 'main']);
  await ada.submit('a.txt');
  const before = await sh('git rev-parse main');
  expect((await land()).code).toBe(1);
  expect(await sh('git rev-parse main')).toBe(before);
  expect(await needs()).toEqual(['landing checked_out']);

  await sh('git switch -q --detach');
  await json(['task', 'create', 'ada', 'Elsewhere', '--land']);
  await ada.json('task', 'claim', 't2');
  const git = {
    worktree: '/far',
    branch: 'b',
    head: 'f'.repeat(40),
    at: new Date().toISOString(),
    commits: 1,
    uncommitted: [],
  };
  await bus.updateTask({ id: 't2', status: 'completed', git }, { caller: { agent: 'ada' } });
  expect((await land()).landed).toMatchObject([{ id: 't1', branch: 'main' }]);
  expect(await needs()).toEqual(['landing missing_commit']);
});

test("a task does not carry another's unapproved or cancelled commit onto the branch", async () => {
  const { ada, json, land, landedLog } = await landingWorld('ada', 'bo');
  await ada.submit('a.txt', 'fine', '--review', 'bo');
  await ada.submit('b.txt');
  expect((await land()).waiting).toEqual([{ id: 't2', reason: expect.stringContaining('of t1') }]);
  await json(['task', 'update', 't1', 'cancelled']);
  expect((await land()).returned).toEqual([{ id: 't2', reason: expect.stringContaining('t1, which was cancelled') }]);
  expect(await landedLog()).toEqual(['first']);
});

test('two followers land each task once, and not one that is cancelled during its check', async () => {
  const { ada, bo, json, sh, start, root, event, landedLog, needs, bus } = await landingWorld('ada', 'bo');
  await sh('mkfifo ../started ../go');
  await json(['project', 'set', 'check', `test ! -f held.txt || { echo > ${root}/started; cat ${root}/go; }`]);
  const landers = [start(['land', '--follow', '--json']), start(['land', '--follow', '--json'])];
  await ada.submit('held.txt');
  await sh('cat ../started');
  expect(await needs()).toEqual([]);
  await json(['task', 'update', 't1', 'cancelled']);
  await bo.submit('b.txt');
  await bo.submit('c.txt');
  await sh('echo > ../go');
  await event({ task: 't3', status: 'completed' });

  for (const { child } of landers) child.kill('SIGINT');
  const ends = await Promise.all(landers.map(({ done }) => done));
  expect(ends.map(({ code }) => code)).toEqual([0, 0]);
  expect(await landedLog()).toEqual(['first', 'Land t2: Write b.txt', 'Land t3: Write c.txt']);
  expect((await bus.task({ id: 't1' })).task.status).toBe('cancelled');
});

test('an agent claims, completes, reads a diff and approves through the MCP tool', async () => {
  const { ada, json, mcp, sh, statusOf } = await landingWorld('ada');
  const { call } = await mcp({ CREWLINE_AGENT: 'bo' });
  await call('task', { action: 'create', to: 'ada', title: 'One', review: 'bo' });
  await ada.json('task', 'claim', 't1');
  const head = await ada.commit('a.txt', 'one');
  await ada.sh('touch forgotten');
  expect((await ada.json('task', 'update', 't1', 'completed', '--note', 'See a.txt.')).warnings).toEqual([
    'These files are not committed: "forgotten".',
  ]);
  expect((await call('task', { action: 'diff', id: 't1' })).text).toContain('+one');
  await call('task', { action: 'approve', id: 't1', commit: head });

  await json(['task', 'create', 'bo', 'Two', '--land', '--after', 't1']);
  const { text } = await call('task', { action: 'claim' });
  expect(text).toContain(`Your checkout lacks the code of t1. To get it, run: git merge ${head}`);
  expect(text).toContain('> See a.txt.');
  expect(await call('task', { action: 'update', id: 't2', status: 'completed' })).toMatchObject({ isError: true });
  await sh('echo two > b.txt && git add . && git commit -qm two');
  await call('task', { action: 'update', id: 't2', status: 'completed' });
  expect(await statusOf('t2')).toBe('landing');
});
