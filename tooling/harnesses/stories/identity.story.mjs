import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROMPTS } from '../model/script.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { createStage } from '../rig/stage.mjs';

/** Who the conversation's MCP server and its shell each say that it is. */
async function askWhoItIs({ model }, terminal) {
  const lastResult = () => model.heard(terminal.harness, 'tool').at(-1);
  await terminal.prompt(PROMPTS.listAgents);
  const mcp = /You are ([\w-]+)\./.exec(lastResult())?.[1];

  await terminal.prompt(PROMPTS.whoami, async () => {
    // Codex runs the command in its sandbox, without asking.
    if (terminal.harness === 'codex') return;
    await terminal.shows(PROGRAMS[terminal.harness].permissionScreen);
    await terminal.enter('');
  });
  return { mcp, shell: /"alias": ?"([\w-]+)"/.exec(lastResult())?.[1] };
}

test.for(['claude', 'gemini'])(
  "%s's hooks, MCP server and shell are one agent, before and after /clear",
  async (harness) => {
    const stage = await createStage();
    const terminal = await stage.startIdle(harness);
    const { alias } = terminal;
    expect(await askWhoItIs(stage, terminal)).toEqual({ mcp: alias, shell: alias });

    await stage.becomes(alias, { activity: 'idle' });
    await terminal.enter('/clear');
    await expect.poll(terminal.screen).not.toContain(PROMPTS.whoami);
    expect(await askWhoItIs(stage, terminal)).toEqual({ mcp: alias, shell: alias });
    expect(await stage.agents()).toMatchObject([{ alias, presence: 'online' }]);
  },
);

test("two Codex conversations under one app-server are two agents, and only the mail's recipient wakes", async () => {
  const stage = await createStage();
  // Codex's default sandbox keeps shell commands from the daemon's socket.
  fs.appendFileSync(
    path.join(stage.home, '.codex/config.toml'),
    '\n[sandbox_workspace_write]\nnetwork_access = true\n',
  );
  const first = await stage.startIdle('codex');
  const second = await stage.startIdle('codex');
  for (const terminal of [first, second]) {
    expect(await askWhoItIs(stage, terminal)).toEqual({ mcp: terminal.alias, shell: terminal.alias });
    await stage.becomes(terminal.alias, { activity: 'idle' });
  }

  await stage.send(second.alias, 'For the second.');
  await second.reads('For the second.');
  expect(await first.screen()).not.toContain('[Crewline]');
  expect(await stage.agents()).toHaveLength(2);
});
