import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { able } from '../abilities.mjs';
import { PROMPTS, SLOW_MAIL } from '../model/script.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { kill } from '../rig/processes.mjs';
import { createStage } from '../rig/stage.mjs';

const WITHIN_SECONDS = { timeout: 10_000 };

async function startWebhook() {
  const posts = [];
  const server = http.createServer(async (request, response) => {
    posts.push({ body: await text(request), at: Date.now() });
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}/crew`, posts };
}

const taskOf = async (stage, { id }) => (await stage.crewline('task', 'show', id)).task;

test.for(able('recoversFromLimit'))(
  "%s is stalled by a usage limit, and finishes its task with nobody's help",
  async (harness) => {
    const stage = await createStage({ setUp: [harness] });
    const webhook = await startWebhook();
    stage.configure({ recovery: { cushionSeconds: 1, firstRetrySeconds: 14 }, notifications: [{ url: webhook.url }] });
    const { alias, enter } = await stage.startIdle(harness, { variables: PROGRAMS[harness].subscription });

    const knowsEnd = able('knowsLimitEnd').includes(harness);
    const outage = stage.model.refuse(harness, 429, knowsEnd ? 12 : 600);
    // Qwen Code would by itself run a failed wake once more.
    const isTyped = harness === 'qwen';
    const { task } = await stage.crewline(
      'task',
      'create',
      alias,
      'Count the stock',
      '--priority',
      isTyped ? 'low' : 'normal',
    );
    if (isTyped) await enter(PROMPTS.claim);
    const stall = { reason: 'usage_limit', until: knowsEnd ? new Date(outage.until).toISOString() : null };
    await stage.stalls(alias, harness, stall);
    const { refused } = outage;
    if (!knowsEnd) outage.until = 0;
    await stage.send(alias, 'This must not spend a request.');

    await expect.poll(() => taskOf(stage, task)).toMatchObject({ status: 'completed', holder: alias });
    expect(outage.refused).toBe(refused);
    expect(webhook.posts.map(({ body }) => body)).toEqual([expect.stringContaining('usage limit')]);
    const gaveUpAt = PROGRAMS[harness].retryMs ? outage.lastRefusedAt : outage.firstRefusedAt;
    expect(webhook.posts[0].at - gaveUpAt).toBeLessThan(5000);
    await stage.becomes(alias, { activity: 'idle' });
    expect((await stage.crewline('log')).agents).toMatchObject([
      { alias, secondsAtLimit: expect.toSatisfy((n) => n > 5) },
    ]);
  },
);

test.for(able('reportsSignIn'))(
  'a %s that is signed out needs the person, and goes on when they resume it',
  async (harness) => {
    const stage = await createStage({ setUp: [harness] });
    const { alias } = await stage.startIdle(harness, { variables: { CLAUDE_CODE_MAX_RETRIES: '0' } });
    stage.model.refuse(harness, 401, 600);
    const { task } = await stage.crewline('task', 'create', alias, 'Count the stock');
    await stage.becomes(alias, { stall: { reason: 'sign_in', retryAt: null } });
    expect((await stage.crewline('log')).needs).toMatchObject([{ kind: 'stalled', agent: alias, tasks: [task.id] }]);

    stage.model.refuse(harness, 401, -1);
    await stage.crewline('resume', alias);
    await expect.poll(() => taskOf(stage, task)).toMatchObject({ status: 'completed' });
    expect((await stage.crewline('log')).needs).toEqual([]);
  },
);

test.for(able('reportsDeath'))(
  'a %s that is killed with a task is reported, and the next conversation takes over',
  async (harness) => {
    const stage = await createStage({ setUp: [harness] });
    const first = await stage.startIdle(harness);
    const { task } = await stage.crewline('task', 'create', first.alias, 'Count the stock', '--priority', 'low');
    await first.prompt(PROMPTS.claim);
    expect(await taskOf(stage, task)).toMatchObject({ status: 'claimed' });

    stage.killHarness(harness);
    const needs = async () => (await stage.crewline('log')).needs;
    await expect.poll(needs, WITHIN_SECONDS).toMatchObject([{ kind: 'died', agent: first.alias, tasks: [task.id] }]);

    const second = await stage.startIdle(harness);
    expect(await taskOf(stage, task)).toMatchObject({ status: 'claimed', holder: second.alias });
    expect(await needs()).toEqual([]);
  },
);

test.for([
  // Codex's server outlives the terminal's program, and ends the conversation about a minute later.
  ['codex', 'SIGKILL', /\/codex$/, { timeout: 100_000 }],
  ['claude', 'SIGHUP', /^claude$/, WITHIN_SECONDS],
])('a %s whose terminal gets %s with a task in hand is reported too', async ([harness, signal, program, within]) => {
  const stage = await createStage({ setUp: [harness] });
  const webhook = await startWebhook();
  stage.configure({ notifications: [{ url: webhook.url }] });
  const first = await stage.startIdle(harness);
  const { task } = await stage.crewline('task', 'create', first.alias, 'Count the stock', '--priority', 'low');
  await first.prompt(PROMPTS.claim);
  await stage.becomes(first.alias, { activity: 'idle' });

  for (const { pid, command } of stage.processes()) if (program.test(command)) kill(pid, signal);
  const bodies = () => webhook.posts.map(({ body }) => body);
  await expect.poll(bodies, within).toEqual([expect.stringContaining(`${first.alias} has left, and ${task.id} waits`)]);

  const second = await stage.startIdle(harness);
  expect(await taskOf(stage, task)).toMatchObject({ status: 'claimed', holder: second.alias });
  expect((await stage.crewline('log')).needs).toEqual([]);
});

test.for(able('wakes'))(
  '%s is reminded once of a task that it forgot, and then the person is told',
  async (harness) => {
    const stage = await createStage({ setUp: [harness] });
    const terminal = await stage.startIdle(harness);
    stage.configure({ recovery: { noProgressSeconds: 5 } });
    await stage.crewline('task', 'create', terminal.alias, 'Count the stock', '--priority', 'low');
    await terminal.prompt(PROMPTS.claim);
    await stage.becomes(terminal.alias, { stall: { reason: 'no_progress' } }, { timeout: 60_000 });
    expect(stage.model.heard(harness, 'harness').filter((told) => told.includes('You have been silent'))).toHaveLength(
      1,
    );
  },
);

test.for(able('reportsEsc'))('Esc makes %s idle, also in a turn that mail began', async (harness) => {
  const stage = await createStage({ setUp: [harness] });
  const terminal = await stage.startIdle(harness);
  const { alias } = terminal;
  await stage.send(alias, SLOW_MAIL);
  await expect.poll(stage.model.isHolding).toBe(true);
  await stage.becomes(alias, { activity: 'working' });
  await terminal.interrupt();
  await stage.becomes(alias, { activity: 'idle' }, WITHIN_SECONDS);

  const isWoken = able('wakesAfterEsc').includes(harness);
  const { deliveries } = await stage.send(alias, 'Still there?');
  expect(deliveries).toMatchObject([{ wake: isWoken ? 'will_be_woken' : 'cannot_be_woken' }]);
  if (isWoken) await terminal.reads('Still there?');
});
