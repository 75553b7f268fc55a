import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { able } from '../abilities.mjs';
import { PLAN, PROMPTS } from '../model/script.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { editCodexConfig, withPatchTool } from '../rig/settings.mjs';
import { createStage } from '../rig/stage.mjs';

/** Shorter than the command that is asked for, so its end cannot be what closes the prompt. */
const AT_ONCE = { timeout: 4000 };

async function prompting(harness, { args, codexConfig, takesAnswers = true } = {}) {
  const stage = await createStage({ setUp: [harness] });
  if (codexConfig) editCodexConfig(stage, codexConfig);
  if (takesAnswers) await stage.crewline('setup', harness, '--answers', '--yes');
  const terminal = await stage.startIdle(harness, { args });
  const prompts = async () => (await stage.crewline('prompts')).prompts;
  async function ask(words, expected) {
    await stage.becomes(terminal.alias, { activity: 'idle' });
    await terminal.enter(words);
    await expect.poll(prompts).toMatchObject([{ agent: terminal.alias, canBeAnswered: takesAnswers, ...expected }]);
    return (await prompts())[0].id;
  }
  async function askToMake(file, expected) {
    const text = expect.stringContaining(`touch ${file}`);
    const id = await ask(`${PROMPTS.touch} ${file}`, { kind: 'command', text, ...expected });
    await terminal.shows(PROGRAMS[harness].permissionScreen);
    return id;
  }
  /** Claude drops a key that comes just after its dialog opens, and nothing shows when it has begun to listen. */
  async function pressInDialog(key) {
    const pressAndLook = async () => {
      const screen = await terminal.screen();
      if (PROGRAMS[harness].permissionScreen.test(screen)) await terminal.press(key);
      return screen;
    };
    await expect.poll(pressAndLook, { interval: 1000 }).not.toMatch(PROGRAMS[harness].permissionScreen);
  }
  const exists = (file) => fs.existsSync(path.join(stage.project, file));
  const heard = () => stage.model.heard(harness, 'tool').join('\n');
  return { stage, terminal, prompts, ask, askToMake, pressInDialog, exists, heard };
}

test.for(able('takesAnswers'))("%s's prompt is allowed and denied from another terminal", async (harness) => {
  const { stage, terminal, prompts, askToMake, exists } = await prompting(harness);
  const allowed = await askToMake('yes.txt');
  await stage.crewline('answer', allowed, 'allow');
  await expect.poll(() => exists('yes.txt')).toBe(true);
  await expect.poll(prompts, AT_ONCE).toEqual([]);

  const denied = await askToMake('no.txt');
  await expect(stage.crewline('answer', allowed, 'allow')).rejects.toThrow();
  await stage.crewline('answer', denied, 'deny');
  await stage.becomes(terminal.alias, { activity: 'idle' });
  expect([exists('no.txt'), await prompts()]).toEqual([false, []]);
});

test.for(able('takesAnswers'))(
  "%s's own dialog stays usable, and its prompt goes with Yes and with Esc",
  async (harness) => {
    const { stage, terminal, prompts, askToMake, pressInDialog, exists } = await prompting(harness);
    const id = await askToMake('yes.txt');
    await pressInDialog('Enter');
    await expect.poll(prompts, AT_ONCE).toEqual([]);
    await stage.becomes(terminal.alias, { activity: 'working' });
    await expect(stage.crewline('answer', id, 'deny')).rejects.toThrow();

    await askToMake('no.txt');
    await pressInDialog('Escape');
    await stage.becomes(terminal.alias, { activity: 'idle' }, AT_ONCE);
    expect([exists('yes.txt'), exists('no.txt'), await prompts()]).toEqual([true, false, []]);
    expect(stage.processes().filter(({ command }) => command.includes('--answer'))).toEqual([]);
  },
);

test.for([
  ...able('showsPrompts').map((harness) => [harness, 'answering is off', { takesAnswers: false }]),
  ['codex', 'it has no app server', { args: '--no-daemon' }],
])("%s's prompt is only shown where %s", async ([harness, , options]) => {
  const { stage, prompts, askToMake, pressInDialog, exists } = await prompting(harness, options);
  const id = await askToMake('later.txt', { canBeAnswered: false });
  await expect(stage.crewline('answer', id, 'allow')).rejects.toMatchObject({
    stdout: expect.stringContaining('cannot_answer'),
  });
  expect(exists('later.txt')).toBe(false);

  await pressInDialog('Enter');
  await expect.poll(async () => [exists('later.txt'), await prompts()]).toEqual([true, []]);
});

test("the dialog of Claude's background subagent opens though answering is on, and its prompt is shown", async () => {
  const { terminal, prompts, ask, pressInDialog, exists } = await prompting('claude');
  const text = expect.stringContaining('touch late.txt');
  const id = await ask(`${PROMPTS.background} late.txt`, { kind: 'command', text, canBeAnswered: false });
  await terminal.shows(PROGRAMS.claude.permissionScreen);
  expect(await prompts()).toMatchObject([{ id }]);

  await pressInDialog('Enter');
  await expect.poll(prompts, AT_ONCE).toEqual([]);
  await expect.poll(() => exists('late.txt')).toBe(true);
});

test.for(able('answersQuestions'))(
  "%s's question is shown with its options, and answered by number",
  async (harness) => {
    const codexConfig = (config) => `${config}\n[features]\ndefault_mode_request_user_input = true\n`;
    const { stage, prompts, ask, heard } = await prompting(harness, { codexConfig });
    const id = await ask(PROMPTS.question, { kind: 'question', text: 'Which colour?\n1. Red: Warm\n2. Blue: Cool' });
    await stage.crewline('answer', id, '2');
    await expect.poll(heard).toContain('Blue');
    await expect.poll(prompts).toEqual([]);
  },
);

test("Claude's plan is shown and approved", async () => {
  const { stage, ask, heard } = await prompting('claude', { args: '--permission-mode plan' });
  const id = await ask(PROMPTS.plan, { kind: 'plan', text: PLAN });
  await stage.crewline('answer', id, 'allow');
  await expect.poll(heard).toMatch(/approved/);
});

test("Codex's edit is shown with its patch, and allowed", async () => {
  const { stage, ask, exists } = await prompting('codex', { args: '--sandbox read-only', codexConfig: withPatchTool });
  const id = await ask(PROMPTS.patchOutside, {
    kind: 'edit',
    text: expect.stringContaining('Add File: ../outside.txt'),
  });
  await stage.crewline('answer', id, 'allow');
  await expect.poll(() => exists('../outside.txt')).toBe(true);
});

test("the person's rule against a tool of ours outranks our approval in Copilot CLI", async () => {
  const { terminal, heard } = await prompting('copilot', {
    args: "'--deny-tool=crewline(agents)'",
    takesAnswers: false,
  });
  await terminal.prompt(PROMPTS.listAgents);
  expect(heard()).toMatch(/denied/i);
});
