import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { expect, test } from 'vitest';
import { PROMPTS } from '../model/script.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { editSettings } from '../rig/settings.mjs';
import { createStage } from '../rig/stage.mjs';

const SETTINGS = '.gemini/settings.json';

test('Gemini offers wait_for_previous on our tools, and a call that has it is answered', async () => {
  const stage = await createStage({ setUp: ['gemini'] });
  const gemini = await stage.startIdle('gemini');
  await gemini.prompt(PROMPTS.listAgents);

  const { request } = stage.model.stepsOf('gemini').at(-1);
  const declared = request.tools.flatMap((tool) => tool.functionDeclarations);
  const { parametersJsonSchema } = declared.find(({ name }) => name === 'mcp_crewline_agents');
  const [call] = request.contents.flatMap(({ parts }) => parts.flatMap((part) => part.functionCall ?? []));
  expect(parametersJsonSchema.properties).toHaveProperty('wait_for_previous');
  expect(call.args).toEqual({ wait_for_previous: true });
  expect(stage.model.heard('gemini', 'tool').at(-1)).toContain(`You are ${gemini.alias}.`);
});

/** A bus in another home, which serves a loopback port, with a token for its agent ada. */
async function startTeamBus({ home, project, env, run }) {
  const teamHome = path.join(home, 'team');
  const daemon = spawn('crewline', ['daemon', 'run', '--listen', '127.0.0.1:0', '--json'], {
    cwd: project,
    env: { ...env, CREWLINE_HOME: teamHome },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [status] = await once(readline.createInterface(daemon.stdout), 'line');
  const crewline = async (...args) =>
    JSON.parse(await run('env', [`CREWLINE_HOME=${teamHome}`, 'crewline', '--json', ...args]));
  const { token } = await crewline('token', 'create', '--agent', 'ada', '--project', 'shop');
  const agents = async () => (await crewline('agents', '--all')).agents.filter(({ alias }) => alias !== 'user');
  return { url: JSON.parse(status).url, token, agents };
}

test.for([
  { redaction: 'its setting', variables: {}, refusal: /keeps CREWLINE_TOKEN from its shell/ },
  {
    redaction: 'GitHub Actions',
    variables: { GITHUB_SHA: 'abc' },
    refusal: /keeps CREWLINE_URL and CREWLINE_TOKEN from its shell/,
  },
])(
  "under the redaction of $redaction, Gemini's hooks and server reach the team's bus, and its shell is refused",
  async ({ variables, refusal }) => {
    const stage = await createStage({ setUp: ['gemini'] });
    const team = await startTeamBus(stage);
    editSettings(stage, SETTINGS, ({ security }) => {
      security.environmentVariableRedaction = { enabled: !variables.GITHUB_SHA };
    });
    const gemini = await stage.start('gemini', {
      variables: { ...variables, CREWLINE_URL: team.url, CREWLINE_TOKEN: team.token },
    });
    const lastResult = () => stage.model.heard('gemini', 'tool').at(-1);

    await gemini.prompt(PROMPTS.listAgents);
    expect(lastResult()).toContain('You are ada.');
    // Only a hook can say that an agent is idle.
    await expect.poll(team.agents).toMatchObject([{ alias: 'ada', harness: 'gemini', activity: 'idle' }]);

    await gemini.prompt(PROMPTS.whoami, async () => {
      await gemini.shows(PROGRAMS.gemini.permissionScreen);
      await gemini.enter('');
    });
    expect(lastResult()).toMatch(refusal);
    expect(fs.existsSync(path.join(stage.home, '.crewline/bus.db')), 'The local bus').toBe(false);
    expect(fs.readFileSync(path.join(stage.home, SETTINGS), 'utf8')).not.toContain(team.token);
  },
);

test("Gemini's hooks and server keep a variable that only its .env file sets", async () => {
  const stage = await createStage({ setUp: ['gemini'] });
  const team = await startTeamBus(stage);
  fs.writeFileSync(path.join(stage.home, '.gemini/.env'), `CREWLINE_URL=${team.url}\n`);
  const gemini = await stage.start('gemini', { variables: { CREWLINE_TOKEN: team.token } });

  await gemini.prompt(PROMPTS.listAgents);
  expect(stage.model.heard('gemini', 'tool').at(-1)).toContain('You are ada.');
  await expect.poll(team.agents).toMatchObject([{ alias: 'ada', harness: 'gemini', activity: 'idle' }]);
  expect(fs.existsSync(path.join(stage.home, '.crewline/bus.db')), 'The local bus').toBe(false);
});
