import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { agentsOf, openConversation, startHarness } from './support/harnesses.ts';
import { worldWith } from './support/world.ts';

const RM = { tool_name: 'Bash', tool_input: { command: 'rm -r build' } };

function write(world, file, ...records) {
  const whole = path.join(world.root, file);
  fs.mkdirSync(path.dirname(whole), { recursive: true });
  fs.writeFileSync(whole, records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  return whole;
}

test("Claude's failed turn is a stall until the time in its transcript, and its waiter then wakes it", async () => {
  const world = await worldWith();
  write(world, 'home/config.json', { recovery: { cushionSeconds: 1 } });
  const claude = await openConversation(world, 'claude');
  const resetsAt = Math.ceil(Date.now() / 1000) + 3600;
  const failure = { error: 'rate_limit', transcript_path: write(world, 'chat.jsonl', { quotaLimits: { resetsAt } }) };
  await claude.hook('failedTurn', { ...failure, last_assistant_message: 'You have hit your limit' });
  const woken = claude.waiter('failedTurn', failure);
  expect(await agentsOf(world)).toMatchObject([
    {
      stall: { reason: 'usage_limit', until: new Date(resetsAt * 1000).toISOString() },
      lastWords: 'You have hit your limit',
    },
  ]);

  await world.json(['resume', claude.name]);
  expect(await woken).toMatchObject({ code: 2, stderr: expect.stringContaining('Go on where you left off.') });
});

test.for([
  ['claude', { env: { CLAUDE_CODE_ENTRYPOINT: 'claude-vscode' } }, 'failedTurn', { error: 'rate_limit' }],
  ['cursor', {}, 'stop', { status: 'error' }],
])('a failed turn of a %s that nothing can wake needs the person at once', async ([harness, options, ...failure]) => {
  const world = await worldWith();
  const conversation = await openConversation(world, harness, options);
  await conversation.hook(...failure);
  expect((await world.json(['log'])).needs).toMatchObject([
    { kind: 'stalled', agent: conversation.name, stall: { retryAt: null } },
  ]);
});

test("the sentinel sees Esc at Claude's prompt, which runs no hook", async () => {
  const world = await worldWith();
  const claude = await openConversation(world, 'claude');
  const show = (status) =>
    write(world, `.claude/sessions/${claude.harness.pid}.json`, { status, statusUpdatedAt: Date.now() });
  show('waiting');
  await claude.hook('permission', RM);
  expect((await world.bus.prompts({})).prompts).toMatchObject([{ kind: 'command', text: 'rm -r build' }]);

  show('idle');
  expect(await world.event({ type: 'prompt.closed' })).toMatchObject({ outcome: 'abandoned' });
  expect(await agentsOf(world)).toMatchObject([{ activity: 'idle' }]);
});

test("a subagent's dialog is not held up by the answer hook, and is seen even if it opens late", async () => {
  const world = await worldWith();
  write(world, 'home/config.json', { answers: 'on' });
  const claude = await openConversation(world, 'claude');
  const show = (status) =>
    write(world, `.claude/sessions/${claude.harness.pid}.json`, { status, statusUpdatedAt: Date.now() });
  const ofSubagent = { ...RM, agent_id: 'errand' };
  show('busy');
  await claude.hook('permission', ofSubagent);
  expect(await claude.rawHook('permission', ofSubagent, 'claude --answer')).toMatchObject({ code: 0, stdout: '' });
  expect(await world.event({ type: 'prompt.asked' })).toMatchObject({ kind: 'command' });

  // A slow hook of the user's own keeps the dialog back for longer than the sentinel waits for it.
  const { position } = await world.event({ type: 'prompt.closed' });
  expect(await agentsOf(world)).toMatchObject([{ activity: 'idle' }]);
  show('waiting');
  await world.event({ type: 'prompt.asked' }, position);
  expect(await agentsOf(world)).toMatchObject([{ activity: 'needs_permission' }]);
});

test("the sentinel sees Codex's failed turn, which runs no hook", async () => {
  const world = await worldWith();
  const codex = (await startHarness(world, 'codex')).conversation();
  const record = (payload) => write(world, 'rollout.jsonl', { timestamp: new Date(), payload });
  await codex.hook('prompt', { prompt: 'Go.', transcript_path: record({ type: 'task_started' }) });
  record({ type: 'task_complete', error: { codex_error_info: 'unauthorized' } });
  expect((await world.event({ activity: 'stalled' })).stall).toMatchObject({ reason: 'sign_in', retryAt: null });
});

test("Claude's answer hook is silent until set-up allows answers, and then unless one comes", async () => {
  const world = await worldWith();
  const claude = await openConversation(world, 'claude');
  const silence = { code: 0, stdout: '', stderr: '' };
  const answerHook = () => claude.rawHook('permission', RM, 'claude --answer');
  async function ask() {
    const { position } = await world.bus.journal({});
    const ended = answerHook();
    return { ended, id: (await world.event({ type: 'prompt.asked' }, position)).prompt };
  }
  expect(await answerHook()).toEqual(silence);
  expect((await world.json(['setup', 'claude', '--answers', '--yes'])).settings).toMatchObject({ answers: 'on' });

  const inTerminal = await ask();
  await claude.hook('tool', RM);
  expect(await inTerminal.ended).toEqual(silence);

  const elsewhere = await ask();
  await world.bus.answerPrompt({ id: elsewhere.id, decision: 'allow' });
  expect(JSON.parse((await elsewhere.ended).stdout)).toEqual({
    hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'allow' } },
  });
});

test('a daemon that has crashed is started again, although no hook runs', async () => {
  const world = await worldWith();
  write(world, 'home/config.json', { recovery: { firstRetrySeconds: 1 } });
  await world.shell('git init -q && touch new');
  await openConversation(world, 'claude');
  const { pid } = await world.bus.daemon.status();
  // The sentinel has connected by the time that it reports the worktree.
  await world.event({ type: 'changes.reported' });
  await world.killDaemon();
  await expect.poll(async () => (await world.bus.daemon.status()).pid, { timeout: 30_000 }).not.toBeOneOf([pid, null]);
});
