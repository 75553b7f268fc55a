import { expect, test } from 'vitest';
import { able } from '../abilities.mjs';
import { PROMPTS } from '../model/script.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { createStage } from '../rig/stage.mjs';

/** Who the conversation's MCP server and its shell each say that it is. */
async function askWhoItIs({ model }, terminal) {
  const lastResult = () => model.heard(terminal.harness, 'tool').at(-1);
  await terminal.prompt(PROMPTS.listAgents);
  const mcp = /You are ([\w-]+)\./.exec(lastResult())?.[1];

  await terminal.prompt(PROMPTS.whoami);
  return { mcp, shell: /"alias": ?"([\w-]+)"/.exec(lastResult())?.[1] };
}

test.for(able('isOneAgent'))(
  'two terminals of %s are two agents, each the same to its hooks, MCP server and shell',
  async (harness) => {
    const stage = await createStage({ setUp: [harness] });
    const [first, second] = [await stage.startUnattended(harness), await stage.startUnattended(harness)];
    for (const terminal of [first, second]) {
      expect(await askWhoItIs(stage, terminal)).toEqual({ mcp: terminal.alias, shell: terminal.alias });
      await stage.becomes(terminal.alias, {
        activity: 'idle',
        ...(able('givesLastWords').includes(harness) && { lastWords: 'Done.' }),
      });
    }
    expect(await stage.agents()).toHaveLength(2);
    if (!able('wakes').includes(harness)) return;

    await stage.send(second.alias, 'For the second.');
    await second.reads('For the second.');
    expect(await first.screen()).not.toMatch(/\[Crewline\]|For the second\./);
  },
);

test.for(able('keepsAliasOnClear'))('%s is the same agent after it is cleared', async (harness) => {
  const stage = await createStage({ setUp: [harness] });
  const terminal = await stage.startUnattended(harness);
  const { alias } = terminal;
  await terminal.enter(PROGRAMS[harness].clearCommand);
  await expect.poll(terminal.screen).not.toContain(PROMPTS.greet);
  if (able('wakes').includes(harness)) {
    await stage.send(alias, 'Still there?');
    await terminal.reads('Still there?');
    await stage.becomes(alias, { activity: 'idle' });
  }
  expect(await askWhoItIs(stage, terminal)).toEqual({ mcp: alias, shell: alias });
  expect(await stage.agents()).toMatchObject([{ alias, presence: 'online' }]);
});

test.for(able('departs', 'keepsAliasOnResume'))(
  'quitting %s departs and leaves no helper behind, and it is the same agent once resumed',
  async (harness) => {
    const { quitCommand, departureMs = 10_000, resumeArgs, unattendedArgs = '' } = PROGRAMS[harness];
    const stage = await createStage({ setUp: [harness] });
    const { alias, enter } = await stage.startIdle(harness);
    await enter(quitCommand);
    await stage.becomes(alias, { presence: 'departed' }, { timeout: departureMs });
    // OpenCode's server keeps the MCP servers of a folder for its next terminal.
    const isShared = ({ command }) => harness === 'opencode' && command.endsWith(' mcp');
    await expect.poll(() => stage.helpers().filter((each) => !isShared(each))).toEqual([]);

    const resumed = await stage.start(harness, { args: `${resumeArgs} ${unattendedArgs}` });
    // Gemini CLI drops an Enter that comes while it is still loading the conversation.
    const answers = () => stage.model.stepsOf(harness).length;
    const before = answers();
    await resumed.enter('Back again.');
    await expect
      .poll(async () => answers() > before || void (await resumed.press('Enter')), { interval: 2000 })
      .toBe(true);
    await stage.becomes(alias, { activity: 'idle' });
    expect(await askWhoItIs(stage, resumed)).toEqual({ mcp: alias, shell: alias });
    expect((await stage.agents()).filter(({ presence }) => presence !== 'departed')).toMatchObject([{ alias }]);
  },
);

test.for(able('keepsSubagentsApart'))(
  "%s's subagent cannot use up its parent's mail, and is no agent",
  async (harness) => {
    const stage = await createStage({ setUp: [harness] });
    const terminal = await stage.startUnattended(harness);
    const { message } = await stage.crewline('send', terminal.alias, 'For the parent.', '--priority', 'low');
    for (const way of ['tool', 'command']) {
      const before = stage.model.stepsOf(harness).length;
      const isHidden = harness === 'opencode' && way === 'tool';
      await terminal.enter(`${PROMPTS.delegate} use the ${way}.`);
      const results = () =>
        stage.model
          .stepsOf(harness)
          .slice(before)
          .flatMap(({ news }) => news.filter(({ from }) => from === 'tool'));
      await expect
        .poll(() => results().map(({ text }) => text))
        .toContainEqual(
          expect.stringContaining(isHidden ? 'not available for this request' : 'Leave it to that conversation'),
        );
      await stage.becomes(terminal.alias, { activity: 'idle' });
    }
    expect((await stage.delivery(message)).readAt).toBeNull();
    expect(await stage.agents()).toHaveLength(1);
  },
);
