import { expect, test } from 'vitest';
import { able } from '../abilities.mjs';
import { nextMove, PROMPTS } from '../model/script.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { editSettings } from '../rig/settings.mjs';
import { kill } from '../rig/processes.mjs';
import { createStage } from '../rig/stage.mjs';

// A wake fires the same hook as a prompt. Taken for one, it would refill the budget and no loop would ever stop.
test.for(able('wakes'))("%s's wakes use up its budget, and only a person's prompt refills it", async (harness) => {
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
});

test.for(able('continuesTurn'))('mail continues a turn of %s at its end', async (harness) => {
  const stage = await createStage({ setUp: [harness] });
  const terminal = await stage.startIdle(harness);
  await terminal.enter(PROMPTS.holdTurn);
  await expect.poll(stage.model.isHolding).toBe(true);
  expect((await stage.send(terminal.alias, 'Before you stop.')).deliveries).toMatchObject([{ wake: 'busy' }]);
  stage.model.release();
  await terminal.reads('Before you stop.');
  await stage.becomes(terminal.alias, { activity: 'idle', unread: 0 });
  const journal = await stage.journal(({ type }) => type === 'delivery.read');
  expect(journal.map(({ type }) => type).filter((type) => /continued|wake/.test(type))).toEqual(['agent.continued']);
});

test.for(able('hearsUrgentMail'))('%s is told of urgent mail after a tool call', async (harness) => {
  const stage = await createStage({ setUp: [harness] });
  const terminal = await stage.startUnattended(harness);
  const before = stage.model.stepsOf(harness).length;
  stage.model.play(async (request) => {
    if (stage.model.stepsOf(harness).length > before) return nextMove(request);
    await stage.crewline('send', terminal.alias, 'Stop.', '--priority', 'urgent', '--as', 'ci');
    return { shell: 'echo ran' };
  });
  await terminal.prompt(PROMPTS.greet);
  const { news } = stage.model.stepsOf(harness)[before + 1];
  expect(news.map(({ text }) => text).join()).toMatch(/\[Crewline\] 1 urgent message/);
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

test.for(able('takesNudge'))("a nudge leaves %s's draft alone, and reaches an empty prompt", async (harness) => {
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
  await expect.poll(terminal.screen).toMatch(harness === 'pi' ? /^half\s/m : /[>❯›]\shalf\s/);

  await terminal.press('End');
  await terminal.press('C-u');
  await expect.poll(terminal.screen).not.toContain('half');
  await stage.crewline('nudge', terminal.alias);
  await terminal.reads('No hurry.');
});

test('an OpenCode conversation whose terminal was killed is not woken, though its server lives', async () => {
  const stage = await createStage({ setUp: ['opencode'] });
  const [closed, open] = [await stage.startIdle('opencode'), await stage.startIdle('opencode')];
  kill(stage.processes().find(({ command }) => command === 'opencode').pid);
  await stage.becomes(closed.alias, { presence: 'departed' });
  expect((await stage.send(closed.alias, 'Too late.')).deliveries).toMatchObject([{ wake: 'cannot_be_woken' }]);
  await stage.send(open.alias, 'In time.');
  await open.reads('In time.');
  expect(stage.model.heard('opencode', 'tool').join()).not.toContain('Too late.');
});

test('Copilot CLI that is not experimental shows a badge, takes a nudge, and is one agent across a clear', async () => {
  const stage = await createStage({ setUp: [] });
  editSettings(stage, '.copilot/settings.json', (settings) => delete settings.experimental);
  await stage.crewline('setup', 'copilot', '--yes');
  const copilot = await stage.startIdle('copilot');
  expect((await stage.send(copilot.alias, 'Wake up.')).deliveries).toMatchObject([{ wake: 'cannot_be_woken' }]);
  await expect.poll(() => copilot.expand('#{E:window-status-current-format}')).toContain('[1 unread]');
  await stage.crewline('nudge', copilot.alias);
  await copilot.reads('Wake up.');

  await stage.becomes(copilot.alias, { activity: 'idle' });
  await copilot.enter('/clear');
  await expect.poll(copilot.screen).not.toContain(PROMPTS.greet);
  await copilot.prompt(PROMPTS.listAgents);
  expect(await stage.agents()).toMatchObject([{ alias: copilot.alias, presence: 'online' }]);
  expect(await copilot.screen()).not.toContain('has ended');
});
