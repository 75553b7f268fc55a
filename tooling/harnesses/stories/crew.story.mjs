import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { able } from '../abilities.mjs';
import { ROLE } from '../model/crew-script.mjs';
import { createStage } from '../rig/stage.mjs';

const nameOf = (harness) => `on-${harness}`;

/** One member on each harness, each of which may call the next. The first is the entry. */
function writeCrew({ project }, harnesses) {
  const folder = path.join(project, 'crew');
  function write(file, content) {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }
  const names = harnesses.map(nameOf);
  write('roster.yaml', {
    roster_version: 1,
    members: names.map((name, index) => ({ name, capsule: name, version: '1.0.0', entry: index === 0 })),
    reachability: names.slice(1).map((name, index) => ({ from: names[index], to: [name] })),
  });
  for (const harness of harnesses) {
    const name = nameOf(harness);
    write(`capsules/${name}/murmur.yaml`, {
      name,
      version: '1.0.0',
      exports: { peer_tasks: { accept: true } },
      network: { authentication: { scheme: 'bearer' } },
      crewline: { harness, prompt: 'prompt.md' },
    });
    // As it stands, each harness would take this for a command of its own.
    write(`capsules/${name}/prompt.md`, `/help ${ROLE}\n`);
  }
  return folder;
}

/** Each member took one task, from the member before it, and nobody else has joined. */
async function expectEachActedAsItself(stage, { members }) {
  const aliases = members.map(({ alias }) => alias);
  const { tasks } = await stage.crewline('task', 'list', '--status', 'completed');
  expect(tasks.map(({ creator, holder }) => [creator, holder]).sort()).toEqual(
    aliases.map((alias, index) => [aliases[index - 1] ?? 'user', alias]).sort(),
  );
  expect((await stage.agents()).map(({ alias }) => alias).sort()).toEqual(aliases.toSorted());
}

test.for([
  // Gemini takes a server only from its settings.
  { setUp: ['gemini'], members: ['claude', 'codex', 'gemini', 'copilot'] },
  { setUp: able('joinsCrew'), members: able('joinsCrew') },
])('headless members pass a task round $members, with $setUp set up', async ({ setUp, members }) => {
  const stage = await createStage({ setUp });
  const folder = writeCrew(stage, members);

  const { result, crew, deaths } = await stage.crewline('up', folder, '--yes', '--task', 'Who is there?');
  expect(result.trim()).toBe(`Present: ${members.map(nameOf).join(', ')}`);
  expect(deaths).toEqual([]);
  await expectEachActedAsItself(stage, crew);
  await stage.expectNothingLeft();
});

test.for([{ setUp: [] }, { setUp: ['claude'] }])(
  'in windows Codex waits for a task and Claude is woken for one, with $setUp set up',
  async ({ setUp }) => {
    const stage = await createStage({ setUp });
    const { crew } = await stage.crewline('up', writeCrew(stage, ['codex', 'claude']), '--yes', '--tmux');
    const [codex, claude] = crew.members.map(({ alias }) => alias);
    const windowOf = (harness) => `=crew-${crew.id}:=${nameOf(harness)}`;
    for (const harness of ['codex', 'claude']) {
      const screen = () => stage.run('tmux', ['capture-pane', '-p', '-t', windowOf(harness)]);
      stage.terminals.push({ harness, pane: { screen } });
    }

    const lastMove = (harness) => stage.model.stepsOf(harness).at(-1)?.move;
    await expect.poll(() => lastMove('codex')).toEqual({ tool: 'inbox', input: { wait: 45 } });
    await expect.poll(() => lastMove('claude')).toEqual({ say: 'Done.' });
    await stage.becomes(claude, { activity: 'idle' });
    expect(stage.processes().filter(({ command }) => command.includes('app-server'))).toEqual([]);
    expect(stage.processes().filter(({ command }) => command.endsWith(' mcp'))).toHaveLength(2);

    const { task } = await stage.crewline('task', 'create', codex, 'Who is there?');
    await expect
      .poll(async () => (await stage.crewline('task', 'show', task.id)).task.history.at(-1).note)
      .toContain('Present: on-codex, on-claude');
    await expectEachActedAsItself(stage, crew);
    await stage.crewline('down');
    await stage.expectNothingLeft();
  },
);

test.for(able('joinsCrew'))('a headless %s at a usage limit lives on, and its task waits', async (harness) => {
  const stage = await createStage({ setUp: [harness] });
  stage.configure({ recovery: { cushionSeconds: 1, firstRetrySeconds: 2 } });
  const knowsEnd = able('knowsLimitEnd').includes(harness);
  const outage = stage.model.refuse(harness, 429, knowsEnd ? 6 : 600);
  const { crew } = await stage.crewline('up', writeCrew(stage, [harness]), '--yes');
  const [{ alias }] = crew.members;
  const { task } = await stage.crewline('task', 'create', alias, 'Who is there?');
  await stage.stalls(alias, harness, { reason: 'usage_limit' });
  if (!knowsEnd) outage.until = 0;

  // A headless harness prints the end of its limit to the minute.
  const status = async () => (await stage.crewline('task', 'show', task.id)).task.status;
  await expect.poll(status, { timeout: 90_000 }).toBe('completed');
  expect(outage.refused).toBeGreaterThan(0);
  await stage.crewline('down');
});
