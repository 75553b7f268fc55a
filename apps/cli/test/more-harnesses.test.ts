import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { agentsOf, openConversation, startHarness } from './support/harnesses.ts';
import { createWorld, worldWith } from './support/world.ts';

const fromAda = (world, to, more) =>
  world.bus.send({ to: [to], body: 'Hello.', ...more }, { caller: { agent: 'ada' } });

describe('Copilot CLI', () => {
  test('is one agent across a clear, which ends its conversation and starts another server, and leaves with its process', async () => {
    const world = await worldWith('ada');
    const before = await openConversation(world, 'copilot', { source: 'new' });
    expect(await before.hook('prompt', { prompt: 'Hello.' })).toContain(`You are ${before.name} `);
    await before.mcp();
    const after = before.harness.conversation();
    expect(await (await after.mcp()).whoami()).toBe(before.name);
    await before.hook('end', { reason: 'user_exit' });
    await after.hook('start', { source: 'new' });
    expect([await after.alias(), (await agentsOf(world)).length]).toEqual([before.name, 2]);

    await after.hook('end', { reason: 'user_exit' });
    before.harness.kill();
    await world.event({ alias: before.name, presence: 'departed' });
  });

  test("approves Crewline's tools and a worker's check, and nothing else", async () => {
    const env = { CREWLINE_ALLOWED_COMMANDS: 'npm test' };
    const conversation = (await startHarness(createWorld(), 'copilot', { env })).conversation();
    async function isApproved(toolName, command) {
      const { stdout } = await conversation.rawHook('none', {
        hookName: 'permissionRequest',
        toolName,
        toolInput: { command },
      });
      return stdout !== '' && JSON.parse(stdout).behavior === 'allow';
    }
    expect([await isApproved('crewline/inbox'), await isApproved('bash', 'npm test')]).toEqual([true, true]);
    expect([await isApproved('other/crewline/inbox'), await isApproved('bash', 'npm test; make')]).toEqual([
      false,
      false,
    ]);
  });

  test("approves nothing that the person's own rule may deny", async () => {
    const harness = await startHarness(createWorld(), 'copilot', { args: ['--deny-tool', 'write', 'crewline(send)'] });
    const request = { hookName: 'permissionRequest', toolName: 'crewline/send' };
    expect((await harness.conversation().rawHook('none', request)).stdout).toBe('');
  });

  test("takes no subagent's turn for its parent's, and keeps a subagent from the mail", async () => {
    const world = createWorld();
    const parent = await openConversation(world, 'copilot');
    await parent.hook('prompt', { prompt: 'Hello.' });
    const subagent = { session_id: 'sub', agent_id: 'sub', parent_agent_id: parent.id };
    await parent.hook('stop', subagent);
    const { stdout } = await parent.rawHook('edit', { ...subagent, tool_name: 'crewline-inbox' });
    expect(JSON.parse(stdout)).toMatchObject({ permissionDecision: 'deny' });
    expect(await agentsOf(world)).toMatchObject([{ alias: parent.name, activity: 'working' }]);
  });
});

describe('Qwen Code', () => {
  test('is woken through its socket, with a count and none of the text', async () => {
    const world = await worldWith('ada');
    const file = path.join(world.root, 'qwen.sock');
    const server = net.createServer().listen(file);
    onTestFinished(() => void server.close());
    const env = { QWEN_CODE_MESSAGING_SOCKET: file, QWEN_CODE_MESSAGING_TOKEN: 'made-up' };
    const { name } = await openConversation(world, 'qwen', { env });
    const connected = once(server, 'connection');
    await fromAda(world, name);
    const [socket] = await connected;
    expect(
      (await text(socket))
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { type: 'auth', token: 'made-up' },
      { type: 'user', message: { content: '[Crewline] 1 unread message from ada. Call the crewline inbox tool.' } },
    ]);
  });

  test("is told of an outage at the turn's end, since it shows no other hook's text", async () => {
    const world = createWorld();
    const qwen = await openConversation(world, 'qwen');
    fs.writeFileSync(path.join(world.home, 'config.json'), '{');
    await qwen.rawHook('prompt', { prompt: 'Hello.' });
    const [first, second] = [await qwen.rawHook('stop'), await qwen.rawHook('stop')];
    expect([JSON.parse(first.stdout).systemMessage, second.stdout]).toEqual([
      expect.stringContaining('not working'),
      '',
    ]);
  });

  test('stays stalled when it says that it is idle after a failed turn', async () => {
    const world = createWorld();
    const qwen = await openConversation(world, 'qwen');
    await qwen.hook('prompt', { prompt: 'Hello.', submitted_prompt: 'Hello.' });
    await qwen.hook('failedTurn', { error: 'rate_limit' });
    await qwen.hook('interrupt');
    expect(await agentsOf(world)).toMatchObject([{ activity: 'stalled', stall: { reason: 'usage_limit' } }]);
  });
});

test.for([
  [false, 'ran'],
  [true, 'closed'],
])("OpenCode's dialog that was refused (%s) has the outcome %s", async ([isRefused, outcome]) => {
  const world = createWorld();
  const opencode = await openConversation(world, 'opencode');
  const call = { tool_name: 'shell', tool_input: { command: 'make' } };
  await opencode.hook('permission', call);
  await opencode.hook('closed', { ...call, was_refused: isRefused });
  expect(await world.event({ type: 'prompt.closed' })).toMatchObject({ outcome });
});

test('set-up says that OpenCode 1 is not supported', async () => {
  const world = createWorld();
  const bin = path.join(world.root, 'bin');
  fs.mkdirSync(bin);
  fs.writeFileSync(path.join(bin, 'opencode'), '#!/bin/sh\necho 1.19.5\n', { mode: 0o755 });
  const { stdout } = await world.run(['setup', 'opencode', '--yes'], { env: { PATH: `${bin}:${world.env.PATH}` } });
  expect(stdout).toContain('is OpenCode 1, which Crewline does not support');
});

describe('a plugin', () => {
  test.for([
    ['is missing', undefined],
    ['fails', '#!/bin/sh\necho broken >&2; exit 1'],
    ['fails without a word', '#!/bin/sh\nexit 1'],
    ['has a syntax error', '#!/bin/sh\nif'],
    ['prints no JSON', '#!/bin/sh\necho broken | tee /dev/stderr'],
  ])('whose launcher %s blocks no tool, and tells its user', async ([, script]) => {
    const world = createWorld();
    await world.json(['setup', 'pi', '--yes']);
    const launcher = path.join(world.home, 'bin/crewline');
    if (script === undefined) fs.rmSync(launcher);
    else fs.writeFileSync(launcher, script);
    const { default: extend } = await import(path.join(world.root, '.pi/agent/extensions/crewline.js'));

    const handlers = {};
    const told = [];
    extend({ on: (name, handler) => (handlers[name] = handler), registerMcpServer: () => undefined });
    const ui = { notify: (message) => told.push(message) };
    await handlers.session_start(
      { reason: 'startup' },
      { cwd: world.project, mode: 'tui', ui, sessionManager: { getSessionId: () => 'one' } },
    );
    expect(await handlers.tool_call({ toolName: 'bash', input: { command: 'make' } })).toBeUndefined();
    expect(told).toEqual([expect.stringContaining("Crewline's hook failed")]);
  });

  test.for(['opencode', 'copilot', 'pi'])('of %s is known to doctor, and is removed without a trace', async (name) => {
    const world = createWorld();
    const files = () =>
      fs
        .readdirSync(world.root, { recursive: true })
        .filter((file) => file.startsWith('.'))
        .sort();
    const before = files();
    await world.json(['setup', name, '--yes']);
    const plugin = path.join(
      world.root,
      files().find((file) => /\.m?js$/.test(file)),
    );
    const source = fs.readFileSync(plugin);
    fs.rmSync(plugin);
    expect((await world.run(['doctor'])).stdout).toContain(`crewline setup ${name}`);

    fs.writeFileSync(plugin, source);
    await world.json(['setup', name, '--yes', '--remove']);
    expect(files()).toEqual(before);
  });
});
