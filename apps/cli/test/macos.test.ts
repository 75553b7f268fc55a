import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { agentsOf, openConversation, startHarness } from './support/harnesses.ts';
import { hasTmux, tmuxOf } from './support/tmux.ts';
import { createWorld, worldWith } from './support/world.ts';

const WITH_PS = { NODE_OPTIONS: `--require "${path.join(import.meta.dirname, 'support/without-procfs.cjs')}"` };

/** Starts a conversation in a real terminal, which its harness puts in raw mode or leaves as it is. */
async function inTerminal(world, name, args, { isRaw }) {
  const launch = (script, env) => {
    const variables = Object.entries(env).map(([variable, value]) => `${variable}=${value}`);
    tmuxOf(world)('new-session', '-d', '-c', world.project, 'env', ...variables, 'sh', '-c', script);
  };
  const env = { ...WITH_PS, STAND_IN_RAW: isRaw ? '1' : '' };
  return (await startHarness(world, name, { args, env, launch })).conversation();
}

describe.runIf(hasTmux)('where ps joins the arguments with spaces', () => {
  test.each([
    ['codex', ['review the auth module']],
    ['gemini', ['-m', 'pro', '--yolo', 'mkdir -p fails']],
    ['gemini', ['-i', 'explain --prompt to me']],
    ['cursor', ['why does mkdir -p fail']],
  ])('an interactive %s %j joins', async (name, args) => {
    const world = createWorld();
    const conversation = await inTerminal(world, name, args, { isRaw: true });
    await conversation.hook('start');
    expect((await (await conversation.mcp()).client.listTools()).tools).not.toEqual([]);
    expect(await agentsOf(world)).toMatchObject([{ harness: name, presence: 'online' }]);
  });

  test.each([
    ['codex', ['review', 'the auth module'], false],
    ['codex', ['-C', '/my project', 'exec', 'hello'], false],
    ['gemini', ['-m', 'pro', '-p', 'hello'], true],
    ['cursor', ['hello', '-p'], false],
  ])('a headless %s %j is left alone', async (name, args, isRaw) => {
    const world = createWorld();
    const conversation = await inTerminal(world, name, args, { isRaw });
    await conversation.hook('start');
    await conversation.hook('end');
    expect((await world.bus.daemon.status()).running).toBe(false);
  });

  test('a conversation departs although its harness has given the terminal back', async () => {
    const world = await worldWith();
    const codex = await inTerminal(world, 'codex', ['review the auth module'], { isRaw: true });
    await codex.hook('start');
    expect((await codex.rawShell('stty icanon </dev/tty')).code).toBe(0);
    await codex.hook('end');
    expect(await agentsOf(world, true)).toMatchObject([{ presence: 'departed' }]);
  });
});

test('under a Node in "Application Support", a conversation is one agent from wherever it calls', async () => {
  const world = createWorld();
  const node = path.join(world.root, 'Application Support', 'node');
  fs.mkdirSync(path.dirname(node));
  fs.symlinkSync(process.execPath, node);
  const gemini = await openConversation(world, 'gemini', { node, env: WITH_PS });

  const script = `require('child_process').spawnSync(process.env.CREWLINE, ['--json', 'join'], { stdio: 'inherit' })`;
  const fromScript = JSON.parse((await gemini.rawShell(`node -e "${script}"`)).stdout);
  expect(fromScript.agent.alias).toBe(gemini.name);
  expect(await (await gemini.mcp()).whoami()).toBe(gemini.name);
  expect(await agentsOf(world)).toHaveLength(1);
});
