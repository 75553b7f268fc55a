import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { write } from './support/doctor.ts';
import { agentsOf, openConversation, startHarness } from './support/harnesses.ts';
import { logIn, makeRepository, teamBus } from './support/team.ts';
import { createWorld, worldWith } from './support/world.ts';

const NO_OBJECTION = { code: 0, stdout: '{"permission":"allow"}\n', stderr: '' };
const UNKNOWN_CALLER = /^not_joined: No hook said which .*"crewline setup cursor"/;

/** Cursor's editor: one process, whose one MCP server starts in the user's home folder and serves every chat. */
async function openEditor(world, options) {
  const harness = await startHarness(world, 'cursor', options);
  const server = await harness.conversation().mcp({ cwd: world.root });

  /** The editor sends no `sessionStart`, so a chat begins with its prompt. */
  async function openChat(cwd) {
    const chat = harness.conversation(undefined, cwd);
    await chat.hook('prompt');

    /** Runs the hook before a call, which then waits, as it does for the user's approval. */
    async function announce(tool, input = {}) {
      const fields = { tool_name: `MCP:${tool}`, tool_input: input, tool_use_id: randomUUID() };
      expect(await chat.rawHook('edit', fields)).toEqual(NO_OBJECTION);
      return { run: () => server.call(tool, input), end: (moment = 'tool') => chat.hook(moment, fields) };
    }
    async function call(tool, input) {
      const { run, end } = await announce(tool, input);
      const text = await run();
      await end();
      return text;
    }
    return { ...chat, announce, call, name: await chat.alias() };
  }
  return { harness, server, openChat };
}

async function twoChatsWithMail() {
  const world = await worldWith('ada');
  const editor = await openEditor(world);
  const [one, two] = [await editor.openChat(), await editor.openChat()];
  for (const { name } of [one, two])
    await world.bus.send({ to: [name], body: `For ${name}.` }, { caller: { agent: 'ada' } });
  const unread = async () => (await agentsOf(world)).reduce((sum, agent) => sum + agent.unread, 0);
  return { world, ...editor, one, two, unread };
}

describe('chats that share one MCP server', () => {
  test('each reads its own mail and reserves in its own name and project, and the server is no agent', async () => {
    const { world, one, two } = await twoChatsWithMail();
    const mail = await one.call('inbox', { id: '' });
    expect(mail).toContain(`For ${one.name}.`);
    expect(mail).not.toContain(`For ${two.name}.`);

    await one.call('reserve', { patterns: ['src'] });
    expect((await world.json(['reservations'])).reservations).toMatchObject([{ pattern: 'src', holder: one.name }]);
    expect(await two.call('reserve', { patterns: ['src/a.ts'] })).toMatch(/^reserved: /);
    expect(await two.call('inbox')).toContain(`For ${two.name}.`);
    expect((await agentsOf(world, true)).map(({ alias }) => alias).sort()).toEqual(['ada', one.name, two.name].sort());
  });

  test('calls that overlap are told apart by their input, in any order of calls or keys', async () => {
    const { world, server, one, two } = await twoChatsWithMail();
    await one.announce('send', { to: ['user'], body: 'One.' });
    await two.announce('send', { to: ['user'], body: 'Two.' });
    expect(await server.call('send', { body: 'Two.', to: ['user'] })).not.toContain('not_joined');
    expect(await server.call('send', { body: 'One.', to: ['user'] })).not.toContain('not_joined');
    expect((await world.json(['inbox'])).messages.map(({ from }) => from)).toEqual([two.name, one.name]);
  });

  test('the same call from two at once is refused for both, and gets through with the argument that it is given', async () => {
    const { one, two, unread } = await twoChatsWithMail();
    const [first, second] = [await one.announce('inbox'), await two.announce('inbox')];
    const refusal = await first.run();
    expect(refusal).toMatch(/^not_joined: Another chat is making the same call/);
    expect(await second.run()).toMatch(/^not_joined: Another chat is making the same call/);
    expect(await unread()).toBe(2);

    const extra = JSON.parse(`{${/argument (.*)\.$/.exec(refusal)[1]}}`);
    expect(await one.call('inbox', extra)).toContain(`For ${one.name}.`);
  });

  test("a call that has arrived no longer stands in another chat's way, nor does a chat's own twin", async () => {
    const { one, two } = await twoChatsWithMail();
    const [first, twin] = [await one.announce('agents'), await one.announce('agents')];
    expect(await twin.run()).toContain(`You are ${one.name}.`);
    await twin.end();
    expect(await first.run()).toContain(`You are ${one.name}.`);
    expect(await two.call('agents')).toContain(`You are ${two.name}.`);
  });

  test('a call that never reaches the server is forgotten when it, its turn, its chat or its process ends', async () => {
    const { world, one, two } = await twoChatsWithMail();
    const endings = [
      (call) => call.end(),
      (call) => call.end('failure'),
      () => one.hook('stop', { status: 'aborted' }),
      () => one.hook('end'),
    ];
    for (const end of endings) {
      await end(await one.announce('agents'));
      expect(await two.call('agents')).toContain(`You are ${two.name}.`);
    }

    const other = await openEditor(world);
    await (await other.openChat()).announce('agents');
    other.harness.kill();
    await other.server.exited;
    expect(await two.call('agents')).toContain(`You are ${two.name}.`);
    await (await openConversation(world, 'cursor')).hook('end');
    await two.hook('end');
    expect(fs.readdirSync(path.join(world.home, 'hooks/cursor-chats'))).toEqual([]);
  });

  test('a call that no hook saw is refused, unless its process has only one chat', async () => {
    const { server, one, two, unread } = await twoChatsWithMail();
    expect(await server.call('inbox')).toMatch(UNKNOWN_CALLER);
    expect(await unread()).toBe(2);
    await two.hook('end');
    expect(await server.whoami()).toBe(one.name);
  });

  test('where no hook runs at all, the server works only under a name that it was given', async () => {
    const world = createWorld();
    expect(await (await openEditor(world)).server.call('inbox')).toMatch(UNKNOWN_CALLER);
    expect(await (await openEditor(world, { env: { CREWLINE_AGENT: 'ada' } })).server.whoami()).toBe('ada');
  });

  test("each is on its own project's bus, and one in a project that is off is refused", async () => {
    const maya = await logIn(await teamBus());
    const { openChat } = await openEditor(maya);
    const blog = makeRepository(maya, path.join(maya.root, 'blog'), 'git.example/maya/blog');
    await maya.json(['off', blog]);
    const shop = await openChat();
    expect(await shop.call('agents')).toContain(`You are ${shop.name}.`);
    expect(maya.hasLocalBus()).toBe(false);
    const outside = await openChat(blog);
    expect(await outside.call('inbox')).toMatch(/^not_joined: Crewline is switched off in this chat's project/);
  });
});

test('the server goes by the workspace folder, and by its own where Cursor left the placeholder', async () => {
  const world = createWorld();
  write(world.home, 'config.json', { projectDefault: 'off' });
  await world.json(['on']);
  const chat = (await startHarness(world, 'cursor')).conversation();
  async function hasTools(cwd, CREWLINE_WORKSPACE) {
    const { client } = await chat.mcp({ cwd, env: { CREWLINE_WORKSPACE } });
    return (await client.listTools()).tools.length > 0;
  }
  expect(await hasTools(world.root, world.project)).toBe(true);
  expect(await hasTools(world.root, '~/shop')).toBe(true);
  expect(await hasTools(world.root, '${workspaceFolder}')).toBe(false);
  expect(await hasTools(world.project, '${workspaceFolder}')).toBe(true);
});

describe('preToolUse', () => {
  const edit = { tool_name: 'Write', tool_input: { file_path: 'docs/a.md' } };

  test('a warning lets the edit through, and goes to the model as context', async () => {
    const world = await worldWith('ada');
    const chat = await openConversation(world, 'cursor');
    await world.bus.reserve({ patterns: ['docs'], worktree: '/elsewhere' }, { caller: { agent: 'ada' } });
    expect(JSON.parse((await chat.rawHook('edit', edit)).stdout)).toEqual({
      permission: 'allow',
      additional_context: expect.stringContaining('reserved by ada in another worktree'),
    });
  });

  test("is answered whatever else happens, also through Claude's hook, but Claude itself is never allowed anything", async () => {
    const world = createWorld();
    const chat = (await startHarness(world, 'cursor')).conversation();
    expect(await chat.rawHook('edit', { tool_name: 'TodoWrite' })).toEqual(NO_OBJECTION);
    expect(await chat.rawHook('edit', edit, 'claude')).toEqual(NO_OBJECTION);
    write(world.home, 'config.json', { projectDefault: 'off' });
    expect(await chat.rawHook('edit', edit)).toEqual(NO_OBJECTION);
    const claude = (await startHarness(world, 'claude')).conversation();
    expect((await claude.rawHook('edit', edit)).stdout).toBe('');

    write(world.home, 'config.json', '{');
    expect(await chat.rawHook('edit', edit)).toEqual({
      ...NO_OBJECTION,
      stderr: expect.stringContaining('config.json'),
    });
  });
});

test('urgent mail is not spent on the hook after a failed tool', async () => {
  const world = await worldWith('ada');
  const chat = await openConversation(world, 'cursor');
  await chat.hook('prompt');
  await world.bus.send({ to: [chat.name], body: 'Stop.', priority: 'urgent' }, { caller: { agent: 'ada' } });
  expect(await chat.hook('failure')).toBeUndefined();
  expect(await chat.hook('tool')).toContain('1 urgent message');
});
