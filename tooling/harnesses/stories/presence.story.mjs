import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROMPTS } from '../model/script.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { createStage } from '../rig/stage.mjs';

const WITHIN_SECONDS = { timeout: 10_000 };
/** Codex's app-server ends a conversation about a minute after its terminal has closed. */
const AFTER_CODEX_LAG = { timeout: 100_000 };

/** MCP servers, hooks and waiters: all of Crewline but the daemon. */
const helpersIn = (stage) =>
  stage.processes().filter(({ command }) => /crewline(\.cjs)? /.test(command) && !command.includes(' daemon run'));

test.for(['claude', 'codex', 'gemini'])('quitting %s departs, and leaves no helper behind', async (harness) => {
  const stage = await createStage();
  const terminal = await stage.startIdle(harness);
  await terminal.enter(PROGRAMS[harness].quitCommand);
  await stage.becomes(terminal.alias, { presence: 'departed' }, harness === 'codex' ? AFTER_CODEX_LAG : WITHIN_SECONDS);
  await expect.poll(() => helpersIn(stage)).toEqual([]);
  expect(await stage.agents()).toMatchObject([{ presence: 'departed' }]);
});

test.for(['claude', 'codex', 'gemini'])('a killed %s is away within seconds, and its helpers exit', async (harness) => {
  const stage = await createStage();
  const { alias } = await stage.startIdle(harness);
  expect(helpersIn(stage)).not.toEqual([]);
  stage.killHarness(harness);
  await stage.becomes(alias, { presence: 'away', activity: null }, WITHIN_SECONDS);
  await expect.poll(() => helpersIn(stage), WITHIN_SECONDS).toEqual([]);
});

test.for(['claude', 'codex', 'gemini'])(
  "an idle %s keeps one Node, which has answered its turn's hooks",
  async (harness) => {
    const stage = await createStage();
    const terminal = await stage.startIdle(harness);
    const nodes = () => helpersIn(stage).filter(({ command }) => command.includes('crewline.cjs'));
    await expect.poll(() => nodes().filter(({ command }) => command.includes('--sentinel'))).toEqual([]);
    // Any hook that started Node from here on would leave its mark.
    const [launcher, started] = ['bin/crewline', 'started'].map((name) => path.join(stage.home, '.crewline', name));
    const marked = fs
      .readFileSync(launcher, 'utf8')
      .replace(/^( +printf %s "\$input"|exec "\$node")/gm, `echo "$*" >>${started}; $1`);
    fs.writeFileSync(launcher, marked);
    fs.writeFileSync(started, '');
    await terminal.prompt(PROMPTS.listAgents);
    await stage.becomes(terminal.alias, { activity: 'idle' });
    await expect.poll(nodes).toMatchObject([{ command: expect.stringMatching(/ mcp$/) }]);
    expect(fs.readFileSync(started, 'utf8')).toBe('');
  },
);
