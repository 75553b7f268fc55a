import { expect, test } from 'vitest';
import { PROMPTS } from '../model/script.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { kill } from '../rig/processes.mjs';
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
  // For Codex this takes in the app-server, which is what runs the conversation.
  const program = new RegExp(`(^|/)${harness}( |$)`);
  const own = stage.processes().filter(({ command }) => program.test(command));
  // Stopped first, so that none sees another die and ends in good order.
  for (const signal of ['SIGSTOP', 'SIGKILL']) for (const { pid } of own.toReversed()) kill(pid, signal);
  await stage.becomes(alias, { presence: 'away', activity: null }, WITHIN_SECONDS);
  await expect.poll(() => helpersIn(stage), WITHIN_SECONDS).toEqual([]);
});

test('Esc in the middle of a Codex turn makes it idle', async () => {
  const stage = await createStage();
  const codex = await stage.startIdle('codex');
  await codex.enter(PROMPTS.holdTurn);
  await expect.poll(stage.model.isHolding).toBe(true);
  await stage.becomes(codex.alias, { activity: 'working' });
  await codex.press('Escape');
  await stage.becomes(codex.alias, { activity: 'idle' }, WITHIN_SECONDS);
});
