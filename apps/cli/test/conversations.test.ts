import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { POSTGRES } from '@crewline/scratch-postgres';
import { describe, expect, test } from 'vitest';
import { agentsOf, DIALECTS, openConversation, startHarness } from './support/harnesses.ts';
import { createWorld, worldWith } from './support/world.ts';

const HARNESSES = Object.keys(DIALECTS);
const aliasesOf = async (world) => (await agentsOf(world)).map(({ alias }) => alias);

describe.each(HARNESSES)('%s', (name) => {
  // Copilot CLI ends a conversation only with its process, as more-harnesses.test.ts shows.
  test.skipIf(name === 'copilot')(
    "a conversation's hooks, MCP server and shell are one agent, from its start to its end",
    async () => {
      const world = createWorld();
      const one = await openConversation(world, name);
      expect([one.briefing, one.name]).toEqual([undefined, expect.stringMatching(/^[a-z]+-[a-z]+$/)]);
      expect(await (await one.mcp()).whoami()).toBe(one.name);
      expect((await one.shell('join')).agent.alias).toBe(one.name);
      for (const second of ['join other', 'join --as other'])
        expect((await one.shell(second)).error.code).toBe('already_joined');
      expect(await agentsOf(world)).toMatchObject([
        { alias: one.name, harness: name, project: 'shop', presence: 'online', activity: 'idle' },
      ]);

      const two = await openConversation(world, name);
      expect(two.briefing).toMatch(
        new RegExp(`^\\[Crewline\\] You are ${two.name} .*\nAlso in this project: ${one.name} \\(${name}\\)\\.`),
      );
      await two.shell(`send ${one.name} hello`);
      await one.hook('end');
      await one.hook('end');
      await one.hook('tool');
      expect(await aliasesOf(world)).toEqual([two.name]);
      expect(await two.hook('stop')).toBeUndefined();
      expect((await two.shell('inbox')).messages).toMatchObject([
        { from: 'crewline', priority: 'low', subject: expect.stringContaining(one.name) },
      ]);

      const resumed = await openConversation(world, name, { id: one.id, source: 'resume' });
      expect([resumed.name, resumed.briefing]).toEqual([
        one.name,
        expect.stringContaining(`You have 1 unread message from ${two.name}.`),
      ]);
    },
  );

  test('a headless run is left alone, unless CREWLINE_AGENT asks otherwise', async () => {
    const world = createWorld();
    const unasked = (await startHarness(world, name, { isHeadless: true })).conversation();
    const { code, stdout, stderr } = await unasked.rawHook('start');
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    // A plugin keeps the tools away by itself.
    if (DIALECTS[name].headless.fields) expect(JSON.parse(stdout)).toEqual({ staysOut: true });
    else expect([stdout, (await (await unasked.mcp()).client.listTools()).tools]).toEqual(['', []]);
    expect((await world.bus.daemon.status()).running).toBe(false);

    const asked = await openConversation(world, name, { isHeadless: true, env: { CREWLINE_AGENT: 'nightly' } });
    expect([asked.name, await asked.waiter()]).toEqual(['nightly', { code: 0, stdout: '', stderr: '' }]);
  });
});

describe.each(['claude', 'gemini', 'qwen'])('%s keeps its process', (name) => {
  test('so /clear keeps the alias, and the agent is told again who it is, as after a compaction', async () => {
    const world = await worldWith('ada');
    const before = await openConversation(world, name);
    const server = await before.mcp();
    await before.hook('end', { reason: 'clear' });
    const after = before.harness.conversation();
    for (const source of ['clear', 'compact', 'fork'])
      expect(await after.hook('start', { source })).toContain(`You are ${before.name} `);
    await before.hook('end', { reason: 'exit' });
    expect([await after.alias(), await server.whoami(), await aliasesOf(world)]).toEqual([
      before.name,
      before.name,
      ['ada', before.name].sort(),
    ]);
  });

  test('so an agent is reminded of its role and label after a compaction, even when it is alone', async () => {
    const conversation = await openConversation(createWorld(), name);
    await (await conversation.mcp()).call('label', { label: 'auth api', role: 'reviewer' });
    const reminder = await conversation.hook('start', { source: 'compact' });
    expect(reminder).toContain('Your role is reviewer.');
    expect(reminder).toContain('Your label is "auth api".');
  });

  test('so an MCP server that starts before the first hook makes no second agent, even in a resumed conversation', async () => {
    const world = createWorld();
    const first = (await startHarness(world, name)).conversation();
    const alias = await (await first.mcp()).whoami();
    await first.hook('start');
    expect(await aliasesOf(world)).toEqual([alias]);
    await first.hook('end');

    const harness = await startHarness(world, name);
    const server = await harness.conversation().mcp();
    await harness.conversation(first.id).hook('start', { source: 'resume' });
    expect([await aliasesOf(world), await server.whoami()]).toEqual([[alias], alias]);
  });
});

describe('two conversations are never one', () => {
  test("not under Codex's shared server, with its one MCP server and its first terminal's environment", async () => {
    const world = createWorld();
    const harness = await startHarness(world, 'codex', { env: { CREWLINE_AGENT: 'ada' } });
    const [one, two, three] = [harness.conversation(), harness.conversation(), harness.conversation()];
    await one.hook('start');
    await two.hook('start');
    const server = await one.mcp();
    const second = await two.alias();
    expect([await one.alias(), await server.whoami(one.id), await server.whoami(two.id)]).toEqual([
      'ada',
      'ada',
      second,
    ]);

    await one.hook('end');
    await three.hook('start', { source: 'clear' });
    expect(new Set(['ada', second, await three.alias()]).size).toBe(3);
  });

  test.each([
    ['claude', 'claude'],
    ['claude', 'codex'],
    ['codex', 'gemini'],
    ['gemini', 'gemini'],
    ['gemini', 'claude'],
  ])('not when %s starts %s, which inherits CREWLINE_AGENT', async (outerName, innerName) => {
    const world = createWorld();
    const outer = await openConversation(world, outerName, { env: { CREWLINE_AGENT: 'ada' } });
    const inner = (await startHarness(world, innerName, { launch: outer.rawShell })).conversation();
    expect((await inner.shell('send user hi')).error.code).toBe('not_joined');
    await inner.hook('start');
    const alias = await inner.alias();
    expect([await outer.alias(), await (await inner.mcp()).whoami(), await aliasesOf(world)]).toEqual([
      'ada',
      alias,
      ['ada', alias].sort(),
    ]);
  });
});

test("Cursor running Claude's hooks joins once, and starts no waiter", async () => {
  const world = createWorld();
  const cursor = await openConversation(world, 'cursor', { env: { CLAUDE_CODE_ENTRYPOINT: 'cli' } });
  const asClaude = { hook_event_name: 'SessionStart', session_id: cursor.id };
  for (const command of ['claude', 'claude --wait'])
    expect(await cursor.rawHook('start', asClaude, command)).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(await aliasesOf(world)).toEqual([cursor.name]);
});

test('the Codex on the auth branch can be found, and labelled by itself or the operator', async () => {
  const world = createWorld();
  const worktree = path.join(world.root, 'auth');
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.test', ...args], {
      cwd: world.project,
      env: world.env,
      stdio: 'pipe',
    });
  git('init');
  git('commit', '--allow-empty', '-m', 'first');
  git('worktree', 'add', '-b', 'feat/auth', worktree);
  const codex = await openConversation(world, 'codex', { cwd: worktree });
  const server = await codex.mcp();

  await server.call('label', { label: 'login', role: 'dev' });
  expect(await server.call('agents')).toMatch(
    /: codex, online, idle, role dev, project "shop", label "login", branch "feat\/auth", worktree ".*auth", active 2/,
  );
  await world.json(['label', 'auth', '--agent', 'login']);
  expect((await world.run(['agents'])).stdout).toMatch(
    /shop +codex +online +idle +(now|\d+s ago) +0 +dev +auth +feat\/auth +\/.*\/auth\n/,
  );
  expect((await codex.shell('label x --agent user')).error.code).toBe('operator_only');
});

test('a killed harness is away, and its MCP server and waiter exit', async () => {
  const world = createWorld();
  const claude = await openConversation(world, 'claude');
  const server = await claude.mcp();
  void claude.waiter();
  await world.event({ type: 'agent.listening', detail: 'waker' });
  claude.harness.kill();
  // Each of them keeps it online, so this shows that the waiter and the sentinel have ended too.
  await Promise.all([server.exited, world.event({ type: 'agent.presence', presence: 'away' })]);
  expect(await agentsOf(world)).toMatchObject([{ presence: 'away', activity: null }]);
});

test('in a project that is off nothing joins, hooks print nothing and MCP lists no tools', async () => {
  const world = await worldWith('ada');
  const elsewhere = path.join(world.root, 'blog');
  fs.mkdirSync(elsewhere);
  await world.json(['off']);
  const harness = await startHarness(world, 'claude', { env: { CREWLINE_AGENT: 'bo' } });
  const off = harness.conversation();
  const { client } = await off.mcp();
  expect([
    await off.hook('start'),
    (await off.waiter()).code,
    (await client.listTools()).tools,
    client.getInstructions(),
  ]).toEqual([undefined, 0, [], undefined]);
  expect([await aliasesOf(world), fs.readdirSync(path.join(world.home, 'hooks'))]).toEqual([
    ['ada'],
    ['claude.fired', 'servers'],
  ]);

  await harness.conversation(undefined, elsewhere).hook('start');
  expect((await aliasesOf(world)).sort()).toEqual(['ada', 'bo']);
});

test('a conversation whose project is switched off leaves', async () => {
  const world = createWorld();
  const codex = await openConversation(world, 'codex');
  await world.json(['off']);
  expect(await world.event({ type: 'agent.left' })).toMatchObject({ alias: codex.name });
});

describe('a hook never harms the agent', () => {
  const strict = { env: { CREWLINE_HOOK_TIMEOUT: '' } };

  test('on bad input, or input that never ends', async () => {
    const { run, home } = createWorld();
    const inputs = [
      '',
      '{',
      '[]',
      'null',
      '{"hook_event_name":"Stop"}',
      '{"hook_event_name":7}',
      Buffer.from([0xff, 0xfe]),
      undefined,
    ];
    const runs = [
      ...inputs.map((input) => [['gemini'], input]),
      [[], '{}'],
      [['vim', '--json'], '{}'],
      [['claude', '--wait'], '{'],
    ];
    for (const [args, input] of runs) {
      const { code, stdout } = await run(['hook', ...args], { input, env: { CLAUDE_CODE_ENTRYPOINT: 'cli' } });
      expect([code, stdout]).toEqual([0, '']);
    }
    expect((await run(['hook', 'gemini'], { input: '{' })).stderr).toContain('not a JSON object');
    expect(fs.existsSync(home)).toBe(false);
  });

  test('with a frozen daemon: it tells the user once for each outage, and joins at the next hook that gets through', async () => {
    const world = await worldWith('ada');
    const hurried = (await startHarness(world, 'gemini', strict)).conversation();
    const patient = (await startHarness(world, 'gemini')).conversation();
    for (let outage = 0; outage < 2; outage++) {
      const pid = await world.killDaemon('SIGSTOP');
      const runs = [await hurried.rawHook('prompt'), await hurried.rawHook('stop')];
      process.kill(pid, 'SIGCONT');
      expect(runs).toEqual([
        {
          code: 0,
          stderr: '',
          stdout: expect.stringMatching(/^{"systemMessage":"Crewline is not working.*did not answer/),
        },
        { code: 0, stderr: '', stdout: '' },
      ]);
      expect(await patient.hook('prompt')).toEqual(outage === 0 ? expect.stringContaining('You are') : undefined);
    }
  });

  test('an edit that needs no bus does not make it tell of the same outage again', async () => {
    const world = createWorld();
    fs.mkdirSync(`${world.home}/daemon.lock`, { recursive: true });
    const conversation = (await startHarness(world, 'claude')).conversation();
    expect((await conversation.rawHook('start')).stdout).toContain('Crewline is not working');
    const outside = { tool_name: 'Write', tool_input: { file_path: `${world.root}/notes.md` } };
    expect((await conversation.rawHook('edit', outside)).stdout).toBe('');
    expect((await conversation.rawHook('tool')).stdout).toBe('');
  });

  test('a report that could not be made in time is made afterwards', async () => {
    const world = createWorld();
    const codex = await openConversation(world, 'codex');
    await world.bus.daemon.stop();
    // This one takes the hook's report to its grave.
    const { child, printed } = world.start(['daemon', 'run', '--json']);
    await printed(/running/);
    child.kill('SIGSTOP');
    const hurried = await world.run(['hook', 'codex'], {
      input: JSON.stringify({ hook_event_name: 'Stop', session_id: 'late', cwd: world.project }),
    });
    child.kill('SIGKILL');
    expect(hurried.stdout).toContain('did not answer');
    await expect
      .poll(async () => (await agentsOf(world).catch(() => [])).filter(({ alias }) => alias !== codex.name), {
        timeout: 30_000,
      })
      .toHaveLength(1);
  });

  test.skipIf(POSTGRES)('with a daemon that cannot start, or a broken config.json, it gives the reason', async () => {
    const world = createWorld();
    const claude = (await startHarness(world, 'claude')).conversation();
    fs.mkdirSync(world.home);
    for (const [file, reason] of [
      ['bus.db', 'damaged'],
      ['config.json', 'config.json'],
    ]) {
      fs.writeFileSync(path.join(world.home, file), 'rubbish '.repeat(99));
      expect(await claude.rawHook('start')).toMatchObject({ code: 0, stdout: expect.stringContaining(reason) });
      fs.rmSync(path.join(world.home, file));
      await claude.hook('prompt');
    }
    expect(await aliasesOf(world)).toHaveLength(1);
  });
});
