import { expect, test } from 'vitest';
import { PROMPTS } from '../model/script.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { createStage } from '../rig/stage.mjs';

// A wake fires the same hook as a prompt. Taken for one, it would refill the budget and no loop would ever stop.
test.for(['claude', 'codex'])(
  "%s's wakes use up its budget, and only a person's prompt refills it",
  async (harness) => {
    const stage = await createStage();
    stage.configure({ wakeBudget: { withoutPerson: 2 } });
    const terminal = await stage.startIdle(harness);
    const { alias } = terminal;

    async function wakeWith(body) {
      expect((await stage.send(alias, body)).deliveries).toMatchObject([{ wake: 'will_be_woken' }]);
      await terminal.reads(body);
      await stage.becomes(alias, { activity: 'idle', unread: 0 });
    }
    await wakeWith('First.');
    await wakeWith('Second.');
    expect((await stage.send(alias, 'Third.')).deliveries).toMatchObject([{ wake: 'cannot_be_woken' }]);
    await expect
      .poll(() => stage.crewline('inbox'))
      .toMatchObject({ messages: [{ subject: expect.stringContaining(alias) }] });
    expect(await stage.agent(alias)).toMatchObject({ unread: 1 });

    await terminal.prompt(PROMPTS.greet);
    await terminal.reads('Third.');
    await stage.becomes(alias, { activity: 'idle', unread: 0 });
    await wakeWith('Fourth.');
  },
);

test('Claude is still woken after /clear', async () => {
  const stage = await createStage();
  const claude = await stage.startIdle('claude');
  await claude.enter('/clear');
  await expect.poll(claude.screen).not.toContain(PROMPTS.greet);
  await stage.send(claude.alias, 'Still there?');
  await claude.reads('Still there?');
});

test('an idle Gemini shows a badge, and a nudge reaches it unless it is asking for permission', async () => {
  const stage = await createStage();
  const gemini = await stage.startIdle('gemini');
  const statusLine = () => gemini.expand('#{E:window-status-current-format}');

  expect((await stage.send(gemini.alias, 'Wake up.')).deliveries).toMatchObject([{ wake: 'cannot_be_woken' }]);
  await expect.poll(statusLine).toContain('[1 unread]');
  await stage.crewline('nudge', gemini.alias);
  await gemini.reads('Wake up.');
  await expect.poll(statusLine).not.toContain('unread');

  await stage.becomes(gemini.alias, { activity: 'idle' });
  await gemini.enter(PROMPTS.whoami);
  await gemini.shows(PROGRAMS.gemini.permissionScreen);
  await stage.becomes(gemini.alias, { activity: 'needs_permission' });
  await stage.send(gemini.alias, 'And again.');
  await expect(stage.crewline('nudge', gemini.alias)).rejects.toMatchObject({
    stdout: expect.stringContaining('cannot_nudge'),
  });
});

test.for(['claude', 'codex', 'gemini'])(
  "a nudge leaves %s's draft alone, and reaches an empty prompt",
  async (harness) => {
    const stage = await createStage({ setUp: [harness] });
    const terminal = await stage.startIdle(harness, { args: harness === 'codex' ? '--no-daemon' : '' });
    await stage.crewline('send', terminal.alias, 'No hurry.', '--priority', 'low');
    const refused = () =>
      expect(stage.crewline('nudge', terminal.alias)).rejects.toMatchObject({
        stdout: expect.stringContaining('draft'),
      });

    await terminal.write('half');
    await terminal.shows('half');
    await refused();
    await terminal.press('Home');
    await refused();
    await expect.poll(terminal.screen).toMatch(/[>❯›]\shalf\s/);

    await terminal.press('End');
    await terminal.press('C-u');
    await expect.poll(terminal.screen).not.toContain('half');
    await stage.crewline('nudge', terminal.alias);
    await terminal.reads('No hurry.');
  },
);

test.for(['tool', 'command'])("Claude's subagent cannot use up its parent's mail by %s", async (way) => {
  const stage = await createStage({ setUp: ['claude'] });
  const claude = await stage.startIdle('claude');
  const { message } = await stage.crewline('send', claude.alias, 'For the parent.', '--priority', 'low');
  await claude.enter(`${PROMPTS.delegate} use the ${way}.`);
  await expect.poll(() => stage.model.heard('claude', 'tool').join('\n')).toContain('Leave it to that conversation');
  expect((await stage.delivery(message)).readAt).toBeNull();
});
