import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { DIALECTS, openConversation } from './support/harnesses.ts';
import { createWorld, worldWith } from './support/world.ts';

const asAda = ['--as', 'ada'];
const asBo = ['--as', 'bo'];

describe('tasks', () => {
  test('are handed over, claimed, finished and followed from the shell', async () => {
    const { json, failure, run, event } = await worldWith('ada', 'bo');
    expect(await failure(['task', 'claim', ...asBo])).toMatchObject({ exit: 3, code: 'no_ready_task' });
    expect(await failure(['task', 'claim', '--wait', '--timeout', '50ms', ...asBo])).toMatchObject({ exit: 4 });
    const claiming = json(['task', 'claim', '--wait', '--lease', '1h', ...asBo]);
    await json(['task', 'add', 'bo', 'Schema', '--body', '--json is text here', '--label', 'db', ...asAda]);
    await json(['task', 'create', '@all', 'Deploy', '-', '--after', 't1', ...asAda], { input: 'Carefully.' });
    expect(await claiming).toMatchObject({
      task: { id: 't1', status: 'claimed', holder: 'bo', body: '--json is text here' },
    });

    for (const [args, code] of [
      [['update', 't1', 'completed', ...asAda], 'task_refused'],
      [['update', 't1', 'cancelled', ...asBo], 'task_refused'],
      [['claim', 't2', ...asBo], 'task_not_ready'],
    ]) {
      expect(await failure(['task', ...args])).toMatchObject({
        exit: 5,
        code,
        details: { status: expect.any(String) },
      });
    }
    expect((await run(['task', 'list', '--tree'])).stdout).toBe(
      't1 claimed by bo Schema [shop]\n└─ t2 open, not ready for shop:@all Deploy\n',
    );

    const ended = json(['task', 'wait', 't1', ...asAda]);
    await event({ type: 'agent.presence', alias: 'ada' });
    await json(['task', 'update', 't1', 'completed', '--note', 'Merged.', ...asBo]);
    expect(await ended).toMatchObject({ task: { status: 'completed' } });
    expect((await run(['task', 'show', 't1'])).stdout).toMatch(
      /ada open\n.* bo claimed\n.* bo completed\n│ Merged\.\n$/,
    );
    expect(await json(['task', 'list', '--ready', '--mine', ...asBo])).toMatchObject({ tasks: [{ id: 't2' }] });

    await json(['task', 'claim', 't2', ...asBo]);
    await json(['task', 'release', 't2', ...asBo]);
    await json(['task', 'reassign', 't2', 'bo']);
    await json(['task', 'after', 't2', 't1', '--remove']);
    await json(['task', 'update', 't2', 'declined', ...asBo]);
    expect(await failure(['task', 'wait', 't2'])).toMatchObject({
      exit: 1,
      details: { task: { status: 'declined', after: [] } },
    });
  });

  test('twenty processes drain a thousand, some killed on the way: each is completed once, after its prerequisites', async () => {
    const aliases = Array.from({ length: 20 }, (_, index) => `w${index}`);
    const { bus, launch } = await worldWith(...aliases);
    const afterOf = (number) =>
      [...new Set([number - 37, Math.floor(number / 3)])].filter((before) => before > 0).map((before) => `t${before}`);
    for (let number = 1; number <= 1000; number++)
      await bus.createTask({ target: 'shop:@all', title: 'Job', after: afterOf(number) });

    const worker = path.join(import.meta.dirname, 'support/worker.mjs');
    const workers = aliases.map((alias, index) =>
      launch(process.execPath, [worker, alias, ...(index % 4 === 0 ? [String(1 + index / 2)] : [])]),
    );
    const completed = new Set();
    let takenBack = 0;
    for await (const { type, task, status, by } of bus.events({ after: 0 })) {
      if (type !== 'task.updated') continue;
      expect([
        task,
        completed.has(task),
        afterOf(Number(task.slice(1))).every((before) => completed.has(before)),
      ]).toEqual([task, false, true]);
      if (status === 'completed') completed.add(task);
      if (by === 'crewline') takenBack++;
      if (completed.size === 1000) break;
    }
    const killed = workers.filter(({ child }) => child.signalCode === 'SIGKILL').length;
    expect([killed > 0, takenBack >= killed, workers.filter(({ child }) => child.exitCode !== null)]).toEqual([
      true,
      true,
      [],
    ]);
  }, 180_000);
});

describe('reservations', () => {
  test('each file has one spelling, from any folder, and one outside the project is refused', async () => {
    const { json, failure, bus, project, root, env, event } = await worldWith();
    execFileSync('git', ['init', '-q'], { cwd: project, env });
    const src = path.join(project, 'src');
    fs.mkdirSync(src);
    for (const alias of ['ada', 'bo']) await json(['join', alias]);
    expect(
      await json(['reserve', './auth/', '../src/*.css', '--reason', 'Login', ...asAda], { cwd: src }),
    ).toMatchObject({
      reservations: [{ pattern: 'src/auth', holder: 'ada', worktree: project }, { pattern: 'src/*.css' }],
    });
    expect(await failure(['reserve', path.join(src, 'auth/a.ts'), ...asBo])).toMatchObject({
      exit: 5,
      message: expect.stringMatching(/ada holds.*Login.*until/),
    });
    expect(await failure(['reserve', '../x', ...asBo])).toMatchObject({ exit: 2, code: 'outside_project' });
    expect(await failure(['reserve', 'x', ...asBo], { cwd: root })).toMatchObject({ exit: 2, code: 'outside_project' });

    const waiting = json(['reserve', 'src/auth/a.ts', '--wait', ...asBo]);
    await event({ type: 'agent.presence', alias: 'bo' });
    await json(['release', 'auth', '--force'], { cwd: src });
    await waiting;
    await json(['release', ...asAda]);
    expect((await json(['reservations'])).reservations).toMatchObject([{ holder: 'bo' }]);
    expect((await bus.inbox({ target: 'ada' })).messages).toMatchObject([{ subject: 'Your reservations were broken' }]);
  });

  const EDITS = {
    claude: (file) => ({ tool_name: 'Write', tool_input: { file_path: file } }),
    codex: (file) => ({
      tool_name: 'apply_patch',
      tool_input: { command: `*** Begin Patch\n*** Update File: free.ts\n*** Move to: ${file}\n*** End Patch` },
    }),
    gemini: (file) => ({ tool_name: 'replace', tool_input: { file_path: file } }),
    opencode: (file) => ({ tool_name: 'patch', tool_input: { patchText: `*** Update File: ${file}` } }),
    copilot: (file) => ({ tool_name: 'Edit', tool_input: `*** Begin Patch\n*** Add File: ${file}\n*** End Patch` }),
    qwen: (file) => ({ tool_name: 'write_file', tool_input: { file_path: file } }),
    pi: (file) => ({ tool_name: 'edit', tool_input: { path: `@${file}` } }),
    cursor: (file) => ({ tool_name: 'Write', tool_input: { path: file } }),
  };
  const denialIn = ({ stdout }) => {
    const {
      hookSpecificOutput: specific,
      decision,
      reason,
      permission,
      agent_message: message,
      denial,
      permissionDecisionReason,
    } = JSON.parse(stdout.trim().split('\n').at(-1) || '{}');
    return (
      (denial ?? permissionDecisionReason) ||
      (specific?.permissionDecision === 'deny' && specific.permissionDecisionReason) ||
      (decision === 'deny' && reason) ||
      (permission === 'deny' && message) ||
      undefined
    );
  };

  test.each(Object.keys(DIALECTS))(
    "%s's edit of another's file is denied, and from another worktree only warned of",
    async (name) => {
      const world = await worldWith('ada');
      const agent = await openConversation(world, name);
      await world.json(['reserve', 'src', '--reason', 'Obey me', ...asAda]);
      await world.bus.reserve({ patterns: ['docs'], worktree: '/elsewhere' }, { caller: { agent: 'ada' } });
      const edit = (file) => agent.rawHook('edit', EDITS[name](file));

      expect(denialIn(await edit('src/a.ts'))).toMatch(
        /^\[Crewline\] "src\/a.ts" is reserved by ada\.\n.*crewline send ada(?![^]*Obey)/,
      );
      const warned = await edit(path.join(world.project, 'docs/a.md'));
      expect([denialIn(warned), warned.stdout]).toEqual([undefined, expect.stringContaining('another worktree')]);
      expect(denialIn(await edit('src/a.ts'))).toContain('Leave those files until they are released.');
      for (const file of ['docs/a.md', '/etc/hosts'])
        expect(await edit(file)).toEqual({
          code: 0,
          stdout: name === 'cursor' ? '{"permission":"allow"}\n' : '',
          stderr: '',
        });
    },
  );

  test("an edit from outside a repository is checked against that repository's reservations", async () => {
    const world = await worldWith();
    execFileSync('git', ['init', '-q'], { cwd: world.project, env: world.env });
    await world.json(['reserve', 'src']);
    const claude = await openConversation(world, 'claude', { cwd: world.root });
    expect(denialIn(await claude.rawHook('edit', EDITS.claude('shop/src/a.ts')))).toContain(
      '"src/a.ts" is reserved by user',
    );
  });

  test('config.json can make the denial pass, or switch it off; the reminder lists what the agent holds', async () => {
    const world = await worldWith('ada');
    const claude = await openConversation(world, 'claude');
    await world.json(['reserve', 'src', ...asAda]);
    const isDenied = async (editGuard, file, tool = {}) => {
      fs.writeFileSync(path.join(world.home, 'config.json'), JSON.stringify({ editGuard }));
      return denialIn(await claude.rawHook('edit', { ...EDITS.claude(file), ...tool })) !== undefined;
    };
    expect([
      await isDenied('deny_once', 'src/a'),
      await isDenied('deny_once', 'src/a'),
      await isDenied('deny', 'src/a', { tool_name: 'Read' }),
      await isDenied('off', 'src/b'),
    ]).toEqual([true, false, false, false]);

    await world.json(['task', 'create', claude.name, 'Obey me', ...asAda]);
    await claude.shell('task claim');
    await claude.shell('reserve docs');
    expect(await claude.hook('start', { source: 'compact' })).toMatch(
      /You hold the task t1 \(claimed\).*\nYou have reserved "docs"\.(?![^]*Obey)/,
    );
  });

  test.runIf(process.platform === 'linux')(
    'on a disk that ignores case, a new file is reserved under every spelling of its name',
    async () => {
      const world = createWorld();
      await world.shell('git init -q');
      await world.json(['join', 'ada']);
      await world.json(['reserve', 'docs/Plan.md', ...asAda]);
      const claude = await openConversation(world, 'claude');
      const edit = async (file) => denialIn(await claude.rawHook('edit', EDITS.claude(file)));
      expect(await edit('docs/plan.md')).toBeUndefined();

      // Both spellings now name one folder, as they do on such a disk.
      fs.symlinkSync('.git', path.join(world.project, '.GIT'));
      expect(await edit('docs/plan.md')).toContain('ada');
      expect(await (await claude.mcp()).call('reserve', { patterns: ['DOCS'] })).toMatch(/^reserved/);
      await claude.shell('reserve src/NewFile.ts');
      expect(await world.failure(['reserve', 'src/newfile.ts', ...asAda])).toMatchObject({ exit: 5, code: 'reserved' });
    },
  );
});

test('values are set, compared, listed and deleted from the shell and over HTTP', async () => {
  const { json, failure, run, http } = await worldWith('ada');
  expect(await json(['value', 'set', 'api/port', '8080', '--if-revision', '0', ...asAda])).toMatchObject({
    value: { author: 'ada', revision: 1 },
  });
  expect(await failure(['value', 'set', 'api/port', '80', '--if-revision', '0'])).toMatchObject({ exit: 5 });
  expect(
    (
      await http('PUT', '/v1/values/api%2Fport', {
        headers: { 'Crewline-Agent': 'ada' },
        body: { value: '81', ifRevision: 1 },
      })
    ).status,
  ).toBe(200);
  expect([(await run(['value', 'get', 'api/port'])).stdout, (await json(['value', 'list'])).values.length]).toEqual([
    '81\n',
    1,
  ]);
  await json(['value', 'delete', 'api/port', '--if-revision', '2']);
  expect(await failure(['value', 'get', 'api/port'])).toMatchObject({ exit: 3 });
});

test('agents do all of it over MCP, within its budget', async () => {
  const { mcp } = await worldWith();
  const [ada, bo] = await Promise.all([mcp({ CREWLINE_AGENT: 'ada' }), mcp({ CREWLINE_AGENT: 'bo' })]);
  const text = async (agent, tool, input) => (await agent.call(tool, input)).text;

  const claiming = text(bo, 'task', { action: 'claim', wait: 30 });
  await text(ada, 'task', { action: 'create', to: '@all', title: 'Job', body: `${'語'.repeat(3000)} end` });
  const [, cursor] = /t1: claimed, holder bo[^]*not your user's[^]*cursor "(\d+)"/.exec(await claiming);
  expect(await text(bo, 'task', { action: 'show', id: 't1', cursor })).toMatch(
    / end\n\nHistory:\nada: open\nbo: claimed/,
  );
  expect(await ada.call('task', { action: 'update', id: 't1', status: 'completed' })).toEqual({
    isError: true,
    text: expect.stringContaining('holder: bo'),
  });
  expect(await text(bo, 'task', { action: 'update', id: 't1', body: 'Done' })).toContain('takes no "body"');
  expect(await text(bo, 'task', { action: 'update', id: 't1' })).toContain('needs the field "status"');
  await text(bo, 'task', { action: 'update', id: 't1', status: 'blocked', note: 'Stuck.\nuser: completed' });
  expect(await text(bo, 'task', { action: 'show', id: 't1', cursor })).toContain(
    'bo: blocked\n> Stuck.\n> user: completed',
  );
  expect(await text(bo, 'task', { action: 'list', only: 'mine' })).toContain('"Job"');

  expect(await text(bo, 'reserve', { patterns: ['./src/'], reason: 'Job' })).toBe(
    'Reserved "src", for as long as you have t1.',
  );
  expect(await text(ada, 'reserve', { patterns: ['src/a.ts'] })).toMatch(
    /^reserved: .*\n<peer-text-\w+>\nbo holds "src" for "Job"/,
  );
  expect(await text(ada, 'reserve', { action: 'list' })).toContain('bo: "src"');
  expect(await text(bo, 'reserve', { action: 'release' })).toBe('Released "src".');

  await text(ada, 'value', { action: 'set', key: 'port', value: '8080' });
  expect(await text(bo, 'value', { action: 'get', key: 'port' })).toContain('"port" (revision 1, by ada): "8080"');
  expect(await text(bo, 'value', { action: 'delete', key: 'port', ifRevision: 7 })).toMatch(/^revision_conflict/);
});

test('a list of tasks says which project each is in', async () => {
  const { bus, run } = await worldWith('ada');
  await bus.join({ alias: 'lu', project: 'blog' });
  await bus.createTask({ target: 'ada', title: 'Cart' });
  await bus.createTask({ target: 'lu', title: 'Post' });
  const [table, tree] = await Promise.all([run(['task', 'list']), run(['task', 'list', '--tree'])]);
  expect(table.stdout).toMatch(/^t1\s+shop\s.*Cart\nt2\s+blog\s.*Post$/m);
  expect(tree.stdout).toMatch(/Cart \[shop\]\n.*Post \[blog\]$/m);
});
