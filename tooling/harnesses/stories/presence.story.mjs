import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { able } from '../abilities.mjs';
import { PROMPTS } from '../model/script.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { createStage } from '../rig/stage.mjs';

const WITHIN_SECONDS = { timeout: 10_000 };

test.for(able('reportsDeath'))('a killed %s is away within seconds, and its helpers exit', async (harness) => {
  const stage = await createStage();
  const { alias } = await stage.startIdle(harness);
  expect(stage.helpers()).not.toEqual([]);
  stage.killHarness(harness);
  await stage.becomes(alias, { presence: 'away', activity: null }, WITHIN_SECONDS);
  await expect.poll(stage.helpers, WITHIN_SECONDS).toEqual([]);
});

test.for(able('showsOutage'))('%s shows its user that Crewline is not working, and goes on', async (harness) => {
  const stage = await createStage({ setUp: [harness] });
  const terminal = await stage.startIdle(harness);
  fs.writeFileSync(path.join(stage.home, '.crewline/config.json'), '{');
  await terminal.prompt(PROMPTS.greet);
  await terminal.shows(/Crewline is not\s+working/);
});

test.for(Object.keys(PROGRAMS))("an idle %s keeps one Node, which has answered its turn's hooks", async (harness) => {
  const stage = await createStage();
  const terminal = await stage.startIdle(harness);
  const nodes = () => stage.helpers().filter(({ command }) => command.includes('crewline.cjs'));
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
});
