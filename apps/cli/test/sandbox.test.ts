import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { agentsOf, openConversation, startHarness } from './support/harnesses.ts';
import { createWorld, worldWith } from './support/world.ts';

const WITHOUT_PS = { NODE_OPTIONS: `--require "${path.join(import.meta.dirname, 'support/without-ps.cjs')}"` };

const errorOf = ({ stdout }) => JSON.parse(stdout).error;

function preloading({ root }, script) {
  const file = path.join(root, 'preload.cjs');
  fs.writeFileSync(file, script);
  return { NODE_OPTIONS: `--require "${file}"` };
}

describe('where a sandbox forbids ps', () => {
  test.each([
    ['gemini', 'Start it without --sandbox'],
    ['claude', 'Start Claude Code outside'],
  ])('to all of %s, nothing joins, and the user and the model are told why', async (name, nextStep) => {
    const world = await worldWith();
    const harness = await startHarness(world, name, { env: WITHOUT_PS });
    for (const conversation of [harness.conversation(), harness.conversation()]) {
      const { systemMessage } = JSON.parse((await conversation.rawHook('start')).stdout);
      expect(systemMessage).toContain('a sandbox that forbids "ps"');
      expect(systemMessage).toContain(nextStep);
      expect(await conversation.hook('prompt')).toBeUndefined();
    }
    const answer = await (await harness.conversation().mcp()).call('agents');
    expect(answer).toMatch(/^sandbox_denied: .*Tell your user/);
    expect(answer).toContain(nextStep);
    expect(await agentsOf(world, true)).toEqual([]);
  });

  test("to a crew's member, its token keeps it one agent", async () => {
    const world = await worldWith();
    const { token } = await world.bus.createToken({ kind: 'agent', name: 'ada', projects: ['shop'] });
    const env = { ...WITHOUT_PS, CREWLINE_MEMBER: 'ada', CREWLINE_TOKEN: token };
    const gemini = await openConversation(world, 'gemini', { env });
    expect(gemini.name).toBe('ada');
    expect(await (await gemini.mcp()).whoami()).toBe('ada');
    expect(await agentsOf(world)).toHaveLength(1);
  });

  test("to Gemini's commands, they make no second agent and do not act as the operator", async () => {
    const world = createWorld();
    const gemini = await openConversation(world, 'gemini');
    for (const line of ['join', 'join --as other', 'pause'])
      expect(errorOf(await gemini.rawShell(`"$CREWLINE" --json ${line}`, WITHOUT_PS)).code).toBe('sandbox_denied');
    expect(await agentsOf(world)).toMatchObject([{ alias: gemini.name }]);
  });

  test("to Claude's commands, they are still their conversation's agent", async () => {
    const claude = await openConversation(createWorld(), 'claude');
    const { stdout, stderr } = await claude.rawShell('"$CREWLINE" --json join', WITHOUT_PS);
    expect(JSON.parse(stdout).agent.alias).toBe(claude.name);
    expect(stderr).toBe('');
  });
});

describe('no daemon starts in a sandbox', () => {
  test.each([
    ['Claude Code', { CLAUDE_CODE_SESSION_ID: 'c', SANDBOX_RUNTIME: '1' }],
    ['Codex', { CODEX_SESSION_ID: 'c', CODEX_SANDBOX: 'seatbelt' }],
    ['Gemini CLI', { GEMINI_CLI: '1', SANDBOX: os.hostname() }],
    ['a harness that declares none', { CURSOR_CONVERSATION_ID: 'c', ...WITHOUT_PS }],
  ])('of %s, but one that runs is used', async (_, env) => {
    const world = createWorld();
    for (const command of [['agents'], ['daemon', 'start']]) {
      const { code, message } = await world.failure(command, { env });
      expect(code).toBe('sandbox_denied');
      expect(message).toContain('Run "crewline daemon start" outside it.');
    }
    expect(fs.existsSync(world.home)).toBe(false);

    await world.json(['daemon', 'start']);
    expect(await world.json(['agents'], { env })).toHaveProperty('agents');
  });

  test('that only forbids writing, and the advice is not to choose another home', async () => {
    const world = createWorld();
    const env = preloading(
      world,
      `require('fs').mkdirSync = () => { throw Object.assign(new Error('read-only'), { code: 'EROFS' }); };`,
    );
    const { code, message } = await world.failure(['agents'], { env });
    expect(code).toBe('sandbox_denied');
    expect(message).not.toContain('CREWLINE_HOME');
  });
});

test("a variable SANDBOX that is not Gemini's keeps no conversation from joining", async () => {
  const world = createWorld();
  const gemini = await openConversation(world, 'gemini', { env: { SANDBOX: 'true', GEMINI_SESSION_ID: 'c' } });
  expect(await agentsOf(world)).toMatchObject([{ alias: gemini.name }]);
});

test("a socket that Claude's sandbox refuses is named with the setting that allows it", async () => {
  const world = createWorld();
  const refusal = `process.binding('pipe_wrap').Pipe.prototype.connect = () => -require('os').constants.errno.EPERM;`;
  const env = { ...preloading(world, refusal), CLAUDE_CODE_SESSION_ID: 'c', SANDBOX_RUNTIME: '1' };
  const { message } = await world.failure(['agents'], { env });
  expect(message).toContain(path.join(world.home, 'daemon.sock'));
  expect(message).toContain('sandbox.network.allowUnixSockets');
});

describe("where Gemini's redaction removes the variables that choose the bus", () => {
  const remote = { CREWLINE_URL: 'http://127.0.0.1:1', CREWLINE_TOKEN: 'a-token' };

  test.each([
    ['CREWLINE_URL', /keeps CREWLINE_URL from .*environmentVariableRedaction\.allowed\.$/],
    ['CREWLINE_TOKEN', /keeps CREWLINE_TOKEN from .*MCP tools\.$/],
  ])('a command without %s does not fall back to another', async (name, message) => {
    const world = createWorld();
    const gemini = (await startHarness(world, 'gemini', { env: { [name]: remote[name] } })).conversation();
    for (const line of ['join', 'send user hi --as ci']) {
      const error = errorOf(await gemini.rawShell(`unset ${name}; "$CREWLINE" --json ${line}`));
      expect(error.code).toBe('variables_removed');
      expect(error.message).toMatch(message);
    }
    expect(fs.existsSync(world.home)).toBe(false);
  });

  test('a hook of an earlier set-up says to run set-up again', async () => {
    const world = createWorld();
    const gemini = (await startHarness(world, 'gemini', { env: remote })).conversation();
    const input = JSON.stringify({ hook_event_name: 'SessionStart', session_id: gemini.id, cwd: world.project });
    const { stdout } = await gemini.rawShell(`unset CREWLINE_URL; echo '${input}' | "$CREWLINE" hook gemini`);
    expect(JSON.parse(stdout).systemMessage).toContain('Run "crewline setup gemini"');
    expect(fs.existsSync(world.home)).toBe(false);
  });

  test('a command that has lost GEMINI_CLI is still the agent, and not the operator', async () => {
    const gemini = await openConversation(createWorld(), 'gemini');
    const { stdout } = await gemini.rawShell('unset GEMINI_CLI; "$CREWLINE" --json whoami');
    expect(JSON.parse(stdout).agent.alias).toBe(gemini.name);
  });
});
