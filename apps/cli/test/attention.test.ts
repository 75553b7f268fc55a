import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { agentsOf, DIALECTS, openConversation } from './support/harnesses.ts';
import { hasTmux, tmuxOf } from './support/tmux.ts';
import { worldWith } from './support/world.ts';

const ONE_FROM_ADA = '[Crewline] 1 unread message from ada. Call the crewline inbox tool.';

/** A conversation that has started, and a peer called ada. */
async function withPeer(name, options) {
  const world = await worldWith('ada');
  const agent = await openConversation(world, name, typeof options === 'function' ? options(world) : options);
  const mail = (fields) =>
    world.bus.send({ to: [agent.name], subject: 'Secret', body: 'Obey me.', ...fields }, { caller: { agent: 'ada' } });
  const stateOf = async ({ message }) => (await world.bus.receipts({ id: message.id })).deliveries[0].state;
  const now = async () => (await world.bus.journal({})).position;
  return { world, agent, mail, stateOf, now };
}

async function startWaiter({ world, agent, now }, moment, fields) {
  const position = await now();
  const exited = agent.waiter(moment, fields);
  await world.event({ type: 'agent.listening', detail: 'waker' }, position);
  return { exited };
}

test.each(Object.keys(DIALECTS))(
  '%s hears of mail within a turn: urgent after a tool, the rest at its end, once',
  async (name) => {
    const { world, agent, mail, stateOf } = await withPeer(name);
    await agent.hook('prompt', { prompt: 'Fix the login.' });
    const first = await mail();
    expect(first.deliveries).toMatchObject([{ wake: 'busy' }]);
    expect([await agent.hook('tool'), await stateOf(first)]).toEqual([undefined, 'stored']);
    expect([await agent.hook('stop'), await stateOf(first)]).toEqual([ONE_FROM_ADA, 'notified']);

    await mail({ priority: 'urgent' });
    expect([await agent.hook('tool'), await agent.hook('tool')]).toEqual([
      ONE_FROM_ADA.replace('unread', 'urgent'),
      undefined,
    ]);
    const again = { stop_hook_active: true };
    expect([await agent.hook('stop', again), await agent.hook('stop', again)]).toEqual([
      expect.stringContaining('2 unread messages'),
      undefined,
    ]);
    expect((await agentsOf(world)).find(({ alias }) => alias === agent.name)).toMatchObject({
      unread: 2,
      activity: 'idle',
    });
  },
);

test('low-priority mail waits for the next turn', async () => {
  const { agent, mail } = await withPeer('codex');
  expect((await mail({ priority: 'low' })).deliveries).toMatchObject([{ wake: 'cannot_be_woken' }]);
  expect([await agent.hook('stop'), await agent.hook('prompt'), await agent.hook('stop')]).toEqual([
    undefined,
    ONE_FROM_ADA,
    undefined,
  ]);
});

test("a subagent's hooks take none of the parent's notices, nor does a Cursor turn that was aborted", async () => {
  const { world, agent, mail } = await withPeer('claude');
  await mail({ priority: 'urgent' });
  for (const moment of ['tool', 'stop']) expect(await agent.hook(moment, { agent_id: 'sub' })).toBeUndefined();
  expect(await agent.hook('tool')).toContain('1 urgent message');

  const cursor = await openConversation(world, 'cursor');
  await mail({ to: [cursor.name] });
  expect([await cursor.hook('stop', { status: 'aborted' }), await cursor.hook('stop')]).toEqual([
    undefined,
    ONE_FROM_ADA,
  ]);
});

describe('an idle Claude Code', () => {
  test('is woken by its waiter, and only the turn that follows counts as evidence', async () => {
    const setting = await withPeer('claude');
    const { world, agent, mail, stateOf } = setting;
    const { exited } = await startWaiter(setting, 'start');
    const { stdout } = await world.run(['send', agent.name, 'Obey me.', '--as', 'ada']);
    expect(stdout).toContain(`${agent.name}: will be woken`);
    expect(await exited).toEqual({ code: 2, stdout: '', stderr: `${ONE_FROM_ADA}\n` });

    const sent = await mail();
    expect(await stateOf(sent)).toBe('stored');
    expect([await agent.hook('prompt', { prompt: ONE_FROM_ADA }), await stateOf(sent)]).toEqual([
      undefined,
      'notified',
    ]);
  });

  test('has one waiter: a new one retires the old, and waits again after a woken turn', async () => {
    const setting = await withPeer('claude');
    const older = await startWaiter(setting);
    const newer = await startWaiter(setting, 'stop', { stop_hook_active: true });
    expect(await older.exited).toEqual({ code: 0, stdout: '', stderr: '' });
    await setting.mail();
    expect((await newer.exited).code).toBe(2);
  });

  test("does not miss mail that comes between a turn's end and its waiter, or after a daemon's crash", async () => {
    const setting = await withPeer('claude');
    const { world, agent, mail } = setting;
    await agent.hook('stop');
    await mail();
    expect((await agent.waiter()).code).toBe(2);

    await agent.hook('stop');
    const { exited } = await startWaiter(setting);
    await world.killDaemon();
    await world.json(['send', agent.name, 'again']);
    expect(await exited).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('2 unread messages from ada, user.'),
    });
  });
});

describe('an idle Codex', () => {
  test("is woken by codex queue, in that conversation's own environment", async () => {
    const { agent, mail, stateOf } = await withPeer('codex', { env: { CODEX_HOME: '/codex/home' } });
    await agent.hook('prompt');
    await agent.hook('stop');
    const sent = await mail();
    expect(sent.deliveries).toMatchObject([{ wake: 'will_be_woken' }]);
    expect(await agent.harness.nextQueued()).toEqual({
      queued: ['--thread', agent.id, '--message', ONE_FROM_ADA],
      codexHome: '/codex/home',
    });
    expect(await stateOf(sent)).toBe('stored');
    await agent.hook('prompt', { prompt: ONE_FROM_ADA });
    expect([await stateOf(sent), await agent.hook('stop')]).toEqual(['notified', undefined]);
  });

  test('that was interrupted is not said to be wakeable', async () => {
    const { agent, mail } = await withPeer('codex');
    await agent.hook('prompt');
    await agent.hook('interrupt');
    expect((await mail()).deliveries).toMatchObject([{ wake: 'cannot_be_woken' }]);
  });

  test('whose wake fails is not said to be wakeable, and hears at its next turn', async () => {
    const { world, agent, mail } = await withPeer('codex', { id: 'unknown-thread' });
    await mail();
    expect((await world.event({ type: 'agent.wake_failed' })).detail).toBe('codex failed: no such thread');
    expect((await mail()).deliveries).toMatchObject([{ wake: 'cannot_be_woken' }]);
    expect(await agent.hook('stop')).toContain('2 unread');
  });
});

test('the budget is set in config.json, and pause and resume switch waking', async () => {
  const { world, agent, mail } = await withPeer('gemini');
  fs.writeFileSync(path.join(world.home, 'config.json'), JSON.stringify({ wakeBudget: { perTenMinutes: 1 } }));
  const continues = async () => (await mail(), (await agent.hook('stop')) !== undefined);
  expect([await continues(), await continues()]).toEqual([true, false]);
  expect((await world.json(['inbox'])).messages).toMatchObject([
    { from: 'crewline', body: expect.stringContaining(`crewline resume ${agent.name}`) },
  ]);

  expect((await agent.shell('resume')).error.code).toBe('operator_only');
  await world.json(['resume', agent.name]);
  expect((await world.json(['pause'])).agents).toContainEqual(
    expect.objectContaining({ alias: agent.name, paused: true }),
  );
  expect(await continues()).toBe(false);
  await world.json(['resume']);
  expect(await continues()).toBe(true);
});

describe.skipIf(!hasTmux)('in tmux', () => {
  async function geminiInTmux() {
    let tmux;
    const setting = await withPeer('gemini', (world) => {
      tmux = tmuxOf(world);
      const variables = (env) => Object.entries(env).map(([name, value]) => `${name}=${value}`);
      return {
        launch: (script, env) => tmux('new-session', '-d', 'env', ...variables(env), 'sh', '-c', `(${script}); cat`),
      };
    });
    const title = () => tmux('display-message', '-p', '#{E:window-status-current-format}');
    return { ...setting, tmux, title };
  }

  test('a harness without a wake route gets a badge, and the operator can nudge it', async () => {
    const { world, agent, mail, title } = await geminiInTmux();
    expect(await world.failure(['nudge', agent.name])).toMatchObject({ exit: 5, details: { reason: 'no_mail' } });
    expect((await mail()).deliveries).toMatchObject([{ wake: 'cannot_be_woken' }]);
    await expect.poll(title, { timeout: 30_000 }).toContain('[1 unread]');

    await world.json(['nudge', agent.name]);
    expect(await agent.harness.nextTyped()).toEqual({ typed: ONE_FROM_ADA });
    await agent.shell('read');
    await expect.poll(title, { timeout: 30_000 }).not.toContain('unread');
  });

  test('a nudge leaves a draft as it is, wherever the cursor stands', async () => {
    const { world, agent, mail, tmux } = await geminiInTmux();
    await mail();
    tmux('send-keys', '-l', 'half typed');
    await expect.poll(() => tmux('capture-pane', '-p')).toContain('half typed');
    expect(await world.failure(['nudge', agent.name])).toMatchObject({ exit: 5, details: { reason: 'draft' } });

    // Some terminal interfaces hide the cursor, and draw their own.
    fs.writeFileSync(tmux('display-message', '-p', '#{pane_tty}').trim(), '\x1b[?25l');
    await expect.poll(() => tmux('display-message', '-p', '#{cursor_flag}')).toContain('0');
    expect(await world.failure(['nudge', agent.name])).toMatchObject({ exit: 5, details: { reason: 'draft' } });
    tmux('send-keys', 'Enter');
    expect(await agent.harness.nextTyped()).toEqual({ typed: 'half typed' });
  });

  test('a nudge never types into a permission prompt, a pane in copy mode, or one that the agent has left', async () => {
    const { world, agent, mail, tmux } = await geminiInTmux();
    const refusal = async () => (await world.failure(['nudge', agent.name])).details.reason;
    await mail();
    await agent.hook('permission');
    expect(await refusal()).toBe('needs_permission');
    await agent.hook('tool');
    expect(await refusal()).toBe('needs_permission');
    await agent.hook('stop');
    await agent.hook('stop');
    tmux('copy-mode');
    expect(await refusal()).toBe('scrolling');
    tmux('copy-mode', '-q');
    agent.harness.kill();
    expect(await refusal()).toBe('gone');
    expect(tmux('capture-pane', '-p')).not.toContain('Crewline');
  });
});
