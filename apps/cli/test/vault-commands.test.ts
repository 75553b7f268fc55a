import fs from 'node:fs';
import { expect, test } from 'vitest';
import { folderOf, interceptedBus, note, vaultWhen, vaultCaughtUp } from './support/vaults.ts';
import { worldWith } from './support/world.ts';

const vote = (taskIdentifier, more) => ({
  operation: 'increment-frontmatter',
  taskIdentifier,
  field: 'votes',
  delta: 1,
  ...more,
});
const submitting = (command) => [['vault', 'submit', '-'], { input: JSON.stringify(command) }];

test('two vaults take their own commands once each, through kills and edits', async () => {
  const world = await worldWith();
  const home = folderOf(world, 'notes', {
    'Stamped.md': note({ task_identifier: 'h1', status: 'backlog', target_vault: 'home', votes: '0 # so far' }),
  });
  const work = folderOf(world, 'work', { 'Legacy.md': note({ task_identifier: 'w1', status: 'backlog' }, 'Text.\n') });
  await world.json(['vault', 'add', 'home', home.folder]);
  const line = await interceptedBus(world);
  async function runWork() {
    const running = world.start(['vault', 'run', 'work', work.folder], { env: line.env });
    await running.printed(/running/);
    return running;
  }
  let controller = await runWork();

  const stamped = await world.run(...submitting(vote('h1', { targetVault: 'home' })));
  expect(stamped).toMatchObject({ code: 0, stdout: 'c1 home wrote tasks/Stamped.md\n' });
  expect(home.read('Stamped.md')).toContain('votes: 1 # so far\n');

  // A legacy command is tried by both, and heals the note that it finds.
  const { command } = await world.json(...submitting(vote('w1')));
  expect(command.outcomes.map(({ vault, result }) => `${vault} ${result}`).sort()).toEqual([
    'home not_found',
    'work written',
  ]);
  const legacy = (votes, body) => note({ task_identifier: 'w1', status: 'backlog', votes, target_vault: 'work' }, body);
  expect(work.read('Legacy.md')).toBe(legacy(1, 'Text.\n'));

  // A person saves between the controller's read and its write.
  line.before('"intent":{', () => fs.appendFileSync(work.at('Legacy.md'), 'Mine.\n'));
  await world.bus.submitVaultCommand(vote('w1'));
  expect(work.read('Legacy.md')).toBe(legacy(2, 'Text.\nMine.\n'));

  // It is killed between a write and its receipt, and the note is edited before the next one starts.
  const kill = async () => (controller.child.kill('SIGKILL'), await controller.done);
  line.before('"identifier":"w1"', () => line.before('"result":"written"', async () => (await kill(), 'drop')));
  const cutOff = await world.failure(...submitting(vote('w1')));
  expect(cutOff).toMatchObject({ exit: 4, code: 'command_queued', message: expect.stringContaining('work (down)') });
  expect(work.read('Legacy.md')).toContain('votes: 3');
  fs.appendFileSync(work.at('Legacy.md'), 'More.\n');
  controller = await runWork();
  await world.json(['vault', 'outcome', cutOff.details.command.id, '--timeout', '20s']);
  expect(work.read('Legacy.md')).toBe(legacy(3, 'Text.\nMine.\nMore.\n'));
  expect((await world.bus.inbox({})).messages[0].subject).toBe('The vault command c4 is done');

  // It is killed between its intent and the write, and later commands queue up behind that one.
  line.before('"intent":{', kill);
  await world.bus.submitVaultCommand(vote('w1'));
  const set = { operation: 'update-frontmatter', taskIdentifier: 'w1', targetVault: 'work', updates: { votes: 10 } };
  for (const queued of [set, vote('w1', { delta: -3 })]) await world.bus.submitVaultCommand(queued);
  expect(await vaultWhen(world, 'work', ({ state }) => state === 'down')).toMatchObject({ backlog: 3 });
  expect(work.read('Legacy.md')).toContain('votes: 3');
  await runWork();
  await vaultCaughtUp(world, 'work');
  expect(work.read('Legacy.md')).toBe(legacy(7, 'Text.\nMine.\nMore.\n'));
  expect(fs.readdirSync(work.tasks)).toEqual(['Legacy.md']);

  // A person types on while commands arrive.
  const lines = Array.from({ length: 30 }, (_, index) => `line ${index}\n`);
  const votes = lines.map(() => world.bus.submitVaultCommand(vote('h1', { targetVault: 'home' })));
  for (const [index, text] of lines.entries()) {
    await votes[index];
    fs.appendFileSync(home.at('Stamped.md'), text);
  }
  const text = await home.shows('Stamped.md', (now) => lines.every((typed) => now.includes(typed)));
  expect(text).toContain('votes: 31 # so far\n');
});

test('a command that cannot take effect says so, and harms no note', async () => {
  const world = await worldWith('ada');
  const notes = {
    'Plan.md': note({ task_identifier: 'p', status: 'completed', votes: 'many' }),
    'Twin.md': note({ task_identifier: 't', status: 'hold' }),
    'Twin.sync-conflict-20270101-120000-ABC.md': note({ task_identifier: 't', status: 'hold' }),
    'Broken.md': '---\ntask_identifier: b\nstatus: [next\n---\n',
    'Shopping.md': note({ status: 'draft' }, 'Milk.\n'),
  };
  const home = folderOf(world, 'notes', notes);
  const { vault } = await world.json(['vault', 'add', 'home', home.folder]);
  expect(vault.problems.map(({ note: file }) => file)).toEqual(
    ['Broken.md', 'Twin.md', 'Twin.sync-conflict-20270101-120000-ABC.md'].map((file) => `tasks/${file}`),
  );

  const create = { operation: 'create-task', taskIdentifier: 'p', title: 'Plan', frontmatter: { status: 'hold' } };
  const refused = async (command) => {
    const { exitCode, code, message } = await world.bus.submitVaultCommand(command).catch((error) => error);
    return `${exitCode} ${code} ${message}`;
  };
  expect(await refused(vote('p', { targetVault: 'Home' }))).toMatch(/^3 unknown_vault .* The vaults are home\.$/);
  expect(await refused(create)).toMatch(/^3 unknown_vault Without a targetVault/);
  expect(await refused(vote('nobody'))).toMatch(/^3 unknown_note .* The vaults are home\.$/);
  expect(await refused(vote('p'))).toMatch(/^5 note_refused .*"Plan.md".*number/);
  expect(await refused(vote('t'))).toMatch(/^5 note_refused .*"Twin.md".*"Twin.sync-conflict/);
  expect(await refused(vote('b'))).toMatch(/^5 note_refused .*"Broken.md"/);
  expect(await refused({ ...create, targetVault: 'home' })).toMatch(/^5 note_refused .*already exists/);
  expect(await refused(vote('p', { title: 'x' }))).toMatch(/^2 invalid_input Unknown field "title"/);
  expect(await world.failure(['vault', 'submit', '-'], { input: '[1]' })).toMatchObject({ exit: 2 });

  // Over HTTP, from an agent, whose task it then is.
  const posted = async (body) => {
    const headers = { 'crewline-agent': 'ada', 'idempotency-key': body.taskIdentifier };
    const answer = await world.http('POST', '/v1/vault-commands', { headers, body: { ...body, targetVault: 'home' } });
    return (await answer.json()).command.outcomes[0].note;
  };
  const forUser = { ...create, taskIdentifier: 'new-0001', frontmatter: { status: 'next', assignee: 'user' } };
  expect([await posted(forUser), await posted(forUser)]).toEqual(Array(2).fill('tasks/Plan - new-0001.md'));
  expect(await posted({ ...create, taskIdentifier: 'out', title: '../../out' })).toBe('tasks/out.md');
  expect((await world.bus.tasks({})).tasks).toMatchObject([{ creator: 'ada', target: 'user' }]);
  for (const [file, text] of Object.entries(notes)) expect(home.read(file)).toBe(text);
});

test('one controller serves a name, one vault owns a folder, and removing one leaves its notes', async () => {
  const world = await worldWith('ada');
  const [home, work] = [folderOf(world, 'notes'), folderOf(world, 'work', { 'A.md': 'Text.\n' })];
  await world.json(['vault', 'add', 'home', home.folder]);
  const running = world.start(['vault', 'run', 'work', work.folder]);
  await running.printed(/running/);
  fs.symlinkSync(home.folder, `${world.root}/link`);

  const failures = await Promise.all(
    [
      ['run', 'work', work.folder],
      ['run', 'home', home.folder],
      ['add', 'other', `${world.root}/link`],
      ['add', 'Other', world.project],
      ['add', 'other', `${world.root}/missing`],
      ['add', 'other', world.project, '--task-dir', '../notes'],
      ['add', 'other', world.project, '--as', 'ada'],
    ].map((args) => world.failure(['vault', ...args])),
  );
  expect(failures.map(({ code }) => code)).toEqual([
    ...Array(3).fill('vault_taken'),
    'invalid_vault_name',
    'invalid_folder',
    'invalid_folder',
    'operator_only',
  ]);

  await world.json(['vault', 'remove', 'work']);
  expect(await running.done).toMatchObject({ code: 3, stderr: expect.stringContaining('was removed') });
  expect([work.read('A.md'), fs.readdirSync(world.project)]).toEqual(['Text.\n', []]);
  expect((await world.run(['vault', 'list'])).stdout).toMatch(/^VAULT.*\nhome\s+running\s+0\s+0\s+0\s+shop\s+\S+\n$/);
});
