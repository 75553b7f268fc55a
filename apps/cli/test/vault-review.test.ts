import fs from 'node:fs';
import { expect, test } from 'vitest';
import { folderOf, interceptedBus, vaultCaughtUp } from './support/vaults.ts';
import { worldWith } from './support/world.ts';

const FILE = 'Cart.md';
const HEAD = '1'.repeat(40);
const MERGE = '2'.repeat(40);
const WORK = { worktree: '/bo', branch: 'bo', head: HEAD, at: '2027-01-01T00:00:00Z', commits: 1, uncommitted: [] };
const as = (agent) => ({ caller: { agent } });

/** bo holds t1, whose note is in a vault with a controller in the foreground. */
async function claimedInVault(requirements) {
  const world = await worldWith('bo', 'cy');
  const { bus } = world;
  const vault = folderOf(world, 'notes');
  const line = await interceptedBus(world);
  const env = { ...line.env, CREWLINE_NOTE_GRACE: '1s' };
  await world.start(['vault', 'run', 'home', vault.folder], { env }).printed(/running/);
  const { task } = await bus.createTask({ target: 'bo', title: 'Cart', vault: 'home', ...requirements });
  await bus.claimTask({ id: 't1' }, as('bo'));
  await vault.shows(FILE, /status: in_progress/);

  const caughtUp = () => vaultCaughtUp(world, 'home');
  const setBacks = (text) => text.split('were set back').length - 1;
  return {
    ...world,
    vault,
    line,
    caughtUp,
    task: async () => (await bus.task({ id: 't1' })).task,
    complete: (note) => bus.updateTask({ id: 't1', status: 'completed', note, git: WORK }, as('bo')),
    report: (outcome, submission = 1) => bus.reportLanding({ id: 't1', submission, outcome }),
    command: (command) => [
      ['vault', 'submit', '-', '--as', 'bo'],
      { input: JSON.stringify({ taskIdentifier: task.vault.identifier, ...command }) },
    ],
    subjects: async () => (await bus.inbox({})).messages.map(({ subject }) => subject),
    /** The note, once an edit of it has been set back. */
    async setBack(from, to) {
      await caughtUp();
      const before = setBacks(vault.read(FILE));
      vault.edit(FILE, from, to);
      return vault.shows(FILE, (text) => setBacks(text) > before);
    },
  };
}

const MOVING = { kind: 'moving', commit: MERGE, machine: 'here' };
const LANDED = { kind: 'landed', branch: 'crewline/landed', commit: MERGE, checked: true };

test("a note shows its task's review, rework and landing, and ends with its author's result", async () => {
  const { bus, vault, complete, report, task } = await claimedInVault({ review: 'cy', land: true });
  await complete('First try.');
  await vault.shows(FILE, /status: in_progress[^]*bo: t1 is in_review\n {2}> First try\./);
  await bus.reworkTask({ id: 't1', note: 'Handle an empty cart.' }, as('cy'));
  await vault.shows(FILE, /cy: t1 is claimed\n {2}> Sent back to bo for rework\.[^]*> Handle an empty cart\./);
  await complete('It handles that.');
  await bus.approveTask({ id: 't1' }, as('cy'));
  await vault.shows(FILE, /status: in_progress[^]*cy: t1 is landing\n {2}> Approved at 1{40}/);
  await report(LANDED, 2);

  const text = await vault.shows(FILE, /status: completed/);
  expect(text).toMatch(/t1 is completed\n {2}> Landed on crewline\/landed as 2{40}, and the check passed\./);
  expect(text).toMatch(/## Agent result\n\n?bo completed t1:\n> It handles that\.\n$/);
  expect((await task()).body).toBe('');
});

test('a note that is set to completed starts the review, and cannot end it', async () => {
  const { bus, vault, task, setBack, subjects } = await claimedInVault({ review: 'cy' });
  vault.edit(FILE, 'in_progress', 'completed');
  await vault.shows(FILE, /status: in_progress[^]*user: t1 is in_review/);
  expect(await task()).toMatchObject({ status: 'in_review', holder: 'bo' });

  expect(await setBack('in_progress', 'done')).toMatch(/status: in_progress[^]*completed --skip-review/);
  expect((await task()).status).toBe('in_review');
  expect(await subjects()).toEqual(['Task t1 did not follow its note']);

  await bus.approveTask({ id: 't1' }, as('cy'));
  await vault.shows(FILE, /status: completed/);
});

test('a command that completes says that the review has begun, and a later one is refused unwritten', async () => {
  const { vault, json, failure, command, task, caughtUp } = await claimedInVault({ review: 'cy' });
  const { warnings } = await json(...command({ operation: 'complete-task' }));
  expect(warnings).toEqual([expect.stringContaining('t1 is in review')]);
  await caughtUp();
  const text = vault.read(FILE);
  expect(text).toMatch(/status: in_progress[^]*bo: t1 is in_review/);

  for (const again of [{ status: 'completed' }, { phase: 'human_review' }]) {
    const refusal = await failure(...command({ operation: 'update', frontmatter: again, content: 'More.' }));
    expect(refusal).toMatchObject({ exit: 5, message: expect.stringContaining('completed') });
  }
  expect(vault.read(FILE)).toBe(text);
  expect((await task()).status).toBe('in_review');
});

test('neither a note nor a command completes a task that lands', async () => {
  const { vault, failure, command, task, setBack, complete } = await claimedInVault({ land: true });
  const text = vault.read(FILE);
  expect(await failure(...command({ operation: 'complete-task' }))).toMatchObject({
    exit: 5,
    message: expect.stringContaining('no commit came with this'),
  });
  expect(vault.read(FILE)).toBe(text);
  expect(await setBack('in_progress', 'completed')).toMatch(/status: in_progress[^]*no commit came with this/);
  expect((await task()).status).toBe('claimed');

  await complete();
  expect(await setBack('in_progress', 'completed')).toMatch(/status: in_progress[^]*--skip-landing\n$/);
  expect((await task()).status).toBe('landing');
});

test('while a lander moves the branch, edits are set back and a deletion is told, and the vault goes on', async () => {
  const world = await claimedInVault({ land: true });
  const { bus, vault, line, json, command, complete, report, task, setBack, subjects, caughtUp } = world;
  await complete();
  await caughtUp();
  // The move begins after the command was let through, and before its receipt.
  line.before('"intent":{', () => line.before('"result":"written"', () => report(MOVING)));
  const { warnings } = await json(...command({ operation: 'update-frontmatter', updates: { status: 'aborted' } }));
  expect(warnings).toEqual([expect.stringContaining('may be on the branch already')]);

  const edits = [
    ['in_progress', 'backlog'],
    ['in_progress', 'next'],
    ['assignee: bo', 'assignee: cy'],
    ['assignee: bo', 'assignee:'],
  ];
  for (const [from, to] of edits) expect(await setBack(from, to)).toMatch(/status: in_progress\nassignee: bo\n/);

  await caughtUp();
  const { position } = await bus.journal({});
  fs.rmSync(vault.at(FILE));
  await world.event({ type: 'message.sent' }, position);
  expect(await subjects()).toContain('Task t1 lost its note, and goes on');
  expect(await task()).toMatchObject({ status: 'landing', holder: 'bo' });

  await report(LANDED);
  await bus.createTask({ target: 'bo', title: 'Next', vault: 'home' });
  expect(fs.readdirSync(vault.tasks)).toEqual(['Next.md']);
});

test('a note cancels or reassigns a task that waits, as it does any other', async () => {
  const { bus, vault, complete, event, caughtUp, task } = await claimedInVault({ land: true });
  await complete();
  await caughtUp();
  vault.edit(FILE, 'assignee: bo', 'assignee: cy');
  await event({ status: 'open', target: 'cy' });
  await bus.claimTask({ id: 't1' }, as('cy'));
  await bus.updateTask({ id: 't1', status: 'completed', git: WORK }, as('cy'));
  await caughtUp();
  vault.edit(FILE, 'in_progress', 'aborted');
  await event({ status: 'cancelled' });
  expect((await task()).holder).toBeNull();
});
