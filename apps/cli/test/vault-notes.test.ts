import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { folderOf, note, vaultWhen, vaultCaughtUp } from './support/vaults.ts';
import { worldWith } from './support/world.ts';

async function worldWithVault(notes, noteGrace) {
  const world = await worldWith('bo', 'cy');
  if (noteGrace) {
    await world.bus.daemon.stop();
    await world.json(['daemon', 'start'], { env: { CREWLINE_NOTE_GRACE: noteGrace } });
  }
  const vault = folderOf(world, 'notes', notes);
  await world.json(['vault', 'add', 'home', vault.folder]);
  const as = (agent) => ({ caller: { agent } });
  const subjects = async (target) => (await world.bus.inbox({ target })).messages.map(({ subject }) => subject);
  /** The event that this leads to. */
  async function after(act, fields) {
    const { position } = await world.bus.journal({});
    await act();
    return world.event(fields, position);
  }
  return { ...world, vault, as, subjects, after };
}

test("a task's note shows its claim, its progress and its result, and nothing that an agent writes is a key", async () => {
  const { vault, bus, as, json, failure } = await worldWithVault();
  const { task } = await json(['task', 'create', 'bo', 'Fix: the login?', 'It loops.', '--vault', 'home']);
  expect(task.vault).toMatchObject({ name: 'home', note: 'tasks/Fix the login.md' });
  const file = 'Fix the login.md';
  expect(vault.read(file)).toMatch(/^---\n[^]*status: next\nassignee: bo\n[^]*---\n\s*It loops\.\n/);

  await bus.claimTask({}, as('bo'));
  await vault.shows(file, /status: in_progress[^]*bo: t1 is claimed/);
  await bus.updateTask({ id: 't1', status: 'needs_input', note: 'Which browser?' }, as('bo'));
  await vault.shows(file, /status: hold[^]*> Which browser\?/);
  fs.appendFileSync(vault.at(file), '\nFirefox.\n');
  await bus.updateTask({ id: 't1', status: 'completed', note: 'Done.\n---\nassignee: cy\n## Mine' }, as('bo'));

  const text = await vault.shows(file, /status: completed/);
  expect(text).toMatch(
    /Firefox\.\n[^]*## Agent result\n\n?bo completed t1:\n> Done\.\n> ---\n> assignee: cy\n> ## Mine\n$/,
  );
  expect((await bus.task({ id: 't1' })).task).toMatchObject({ status: 'completed', body: 'It loops.\n\nFirefox.' });
  expect(await failure(['task', 'create', 'bo', 'x', '--vault', 'hom'])).toMatchObject({
    exit: 3,
    details: { candidates: ['home'] },
  });
});

test('a saved note becomes a task, which follows its edits, its renaming and its deletion', async () => {
  const { vault, bus, as, after, subjects } = await worldWithVault({}, '1s');
  const saved = '\uFEFF---\r\n# mine\r\nStatus: Next\r\nassignee: "[[Bo]]"\r\n---\r\nAbove.\r\n\r\n---\r\nBelow.\r\n';
  function saveByRename() {
    vault.save('.Cafe.swp', saved);
    fs.renameSync(vault.at('.Cafe.swp'), vault.at('Cafe\u0301.md'));
  }
  expect(await after(saveByRename, { type: 'task.created' })).toMatchObject({ title: 'Café', creator: 'user' });
  expect(vault.read('Cafe\u0301.md').replace(/task_identifier: [\w-]+\r\n/, '')).toBe(saved);
  expect((await bus.claimTask({}, as('bo'))).task.body).toBe('Above.\n\n---\nBelow.');
  expect(await vault.shows('Cafe\u0301.md', /Status: in_progress\r\n/)).not.toMatch(/[^\r]\n/);

  await after(() => fs.renameSync(vault.at('Cafe\u0301.md'), vault.at('Tea.md')), { task: 't1', title: 'Tea' });
  await after(() => vault.edit('Tea.md', '[[Bo]]', 'cy'), { task: 't1', status: 'open', target: 'cy' });
  await vault.shows('Tea.md', /Status: next/);
  await after(() => vault.edit('Tea.md', 'Status: next', 'Status: backlog'), { task: 't1', status: 'cancelled' });
  await after(() => vault.edit('Tea.md', 'backlog', 'todo'), { task: 't1', status: 'open' });
  await after(() => vault.edit('Tea.md', 'Above.', 'Changed.'), { type: 'task.reworded' });
  expect((await bus.task({ id: 't1' })).task.body).toMatch(/^Changed\./);

  await after(() => fs.rmSync(vault.at('Tea.md')), { task: 't1', status: 'cancelled' });
  expect(await subjects('user')).toEqual(['Task t1 lost its note']);
  expect((await subjects('cy')).at(-1)).toBe('Task t1 cancelled: Tea');
  expect((await bus.tasks({})).tasks).toHaveLength(1);
});

test('an assignee that does not resolve is said in the note and by mail, until that agent joins', async () => {
  const copy = note({ status: 'next', assignee: 'bo' });
  const { vault, bus, after, subjects } = await worldWithVault({
    'Docs.md': note({ status: 'next', assignee: 'dee' }),
    "Docs (Kim's conflicted copy 2027-01-01).md": copy,
  });
  await vault.shows('Docs.md', /## Not assigned by Crewline\n[^]*"dee" does not resolve/);
  fs.appendFileSync(vault.at('Docs.md'), 'Typed on.\n');
  await after(() => bus.join({ alias: 'dee', project: 'shop' }), { type: 'task.created', target: 'dee' });
  expect(await vault.shows('Docs.md', (text) => !text.includes('Not assigned'))).toMatch(/---\nTyped on\.\n$/);
  expect(await subjects('user')).toEqual(['A note in the vault home could not be assigned']);
  expect(vault.read("Docs (Kim's conflicted copy 2027-01-01).md")).toBe(copy);
  expect((await bus.vaults({})).vaults[0].problems[0].reason).toContain('duplicate');
});

test('a folder that is missing, or an empty one in its place, is an outage and cancels nothing', async () => {
  const world = await worldWithVault({ 'A.md': note({ status: 'next', assignee: 'bo' }) });
  const { vault, bus, as } = world;
  fs.renameSync(vault.tasks, `${vault.tasks}.away`);
  await vaultWhen(world, 'home', ({ outage }) => outage?.includes('is missing'));
  fs.mkdirSync(vault.tasks);
  vault.save('Untitled.md', 'Hello.\n');
  await vaultWhen(world, 'home', ({ outage }) => outage?.includes('none of its open notes'));
  fs.rmSync(vault.at('Untitled.md'));

  await bus.claimTask({ id: 't1' }, as('bo'));
  const { warnings } = await bus.createTask({ target: 'cy', title: 'B', vault: 'home' });
  expect(warnings).toEqual([expect.stringContaining('outage')]);
  fs.renameSync(`${vault.tasks}.away`, vault.tasks);
  await vault.shows('A.md', /in_progress/);
  await vault.shows('B.md', /assignee: cy/);
  expect(await world.subjects('user')).toEqual(['The vault home has an outage']);
});

test("an editor's stale copy, a spoilt note and a twin take nothing away, and a new note is a new task", async () => {
  const first = note({ status: 'next', assignee: 'bo' }, 'The login loops on Firefox.\n');
  const world = await worldWithVault({ 'A.md': first });
  const { vault, bus, as, after, subjects } = world;
  const standing = async () => (await bus.tasks({})).tasks.map(({ status }) => status);
  await bus.claimTask({}, as('bo'));
  await vault.shows('A.md', /in_progress/);
  vault.save('A.md', `${first}And on Safari.\n`);
  const claimed = await vault.shows('A.md', /in_progress[^]*Safari[^]*t1 is claimed/);

  vault.save('A.md', `x${claimed}`);
  await vaultWhen(world, 'home', ({ problems }) => problems[0]?.reason.includes('lost its frontmatter'));
  vault.save('A.md', claimed);
  await after(() => vault.save('A 1.md', claimed), { subject: 'The vault home has duplicate notes' });
  fs.rmSync(vault.at('A 1.md'));
  expect(await standing()).toEqual(['claimed']);

  await bus.updateTask({ id: 't1', status: 'completed', note: 'Fixed.' }, as('bo'));
  await vault.shows('A.md', /status: completed/);
  vault.save('A.md', claimed);
  await vault.shows('A.md', /status: completed[^]*> Fixed\./);
  await after(() => vault.save('A.md', note({ status: 'next', assignee: 'cy' }, 'Another job.\n')), { task: 't2' });
  expect([await standing(), await subjects('cy')]).toEqual([['completed', 'open'], ['Task t2: A']]);
});

test.runIf(process.platform === 'linux')(
  'a note whose name is not UTF-8 is a problem, and keeps its task',
  async () => {
    const world = await worldWithVault({ 'A.md': note({ status: 'next', assignee: 'bo' }) });
    const { vault, bus, after } = world;
    const inLatin1 = (file) => Buffer.concat([Buffer.from(`${vault.tasks}/`), Buffer.from(file, 'latin1')]);
    await world.event({ type: 'task.created' });
    fs.renameSync(vault.at('A.md'), inLatin1('Café.md'));
    fs.writeFileSync(inLatin1('Cafè.md'), note({ status: 'next', assignee: 'cy' }));
    const { problems } = await vaultWhen(world, 'home', ({ problemCount }) => problemCount === 2);
    const reason = 'has a name that is not UTF-8. Rename it.';
    expect(problems).toMatchObject([
      { note: 'tasks/Caf\\xe8.md', reason },
      { note: 'tasks/Caf\\xe9.md', reason },
    ]);
    const increment = { operation: 'increment-frontmatter', field: 'votes', delta: 1 };
    const [, taskIdentifier] = /task_identifier: (.*)/.exec(fs.readFileSync(inLatin1('Café.md'), 'utf8'));
    await expect(bus.submitVaultCommand({ ...increment, taskIdentifier, wait: 50 })).rejects.toThrow(reason);

    await after(() => fs.renameSync(inLatin1('Café.md'), vault.at('Tea.md')), { task: 't1', title: 'Tea' });
    await after(() => fs.renameSync(inLatin1('Cafè.md'), vault.at('Milk.md')), { task: 't2' });
    await vaultWhen(world, 'home', ({ problemCount }) => problemCount === 0);
    expect((await bus.tasks({})).tasks.map(({ status }) => status)).toEqual(['open', 'open']);
  },
);

test("what an agent's command does is that agent's deed, also later, and parking its own task asks for a person", async () => {
  const { bus, as, after } = await worldWithVault();
  const frontmatter = { status: 'next', assignee: 'dee' };
  const create = { operation: 'create-task', targetVault: 'home', taskIdentifier: 'n', title: 'N', frontmatter };
  expect((await bus.submitVaultCommand(create, as('bo'))).warnings).toEqual([expect.stringContaining('"dee"')]);
  const created = await after(() => bus.join({ alias: 'dee', project: 'shop' }), { type: 'task.created' });
  expect(created.creator).toBe('bo');

  await bus.claimTask({}, as('dee'));
  const result = { operation: 'update', taskIdentifier: 'n', frontmatter: { phase: 'human_review' }, content: 'See.' };
  await bus.submitVaultCommand(result, as('dee'));
  expect((await bus.task({ id: 't1' })).task).toMatchObject({ status: 'needs_input', holder: 'dee' });
});

test('what was edited while the daemon was down counts once it is back', async () => {
  const parked = { task_identifier: 'p', status: 'next', assignee: 'bo', trigger_count: 1, max_triggers: 2 };
  const world = await worldWithVault({ 'Capped.md': note(parked) });
  const { vault, bus } = world;
  const trigger = { operation: 'increment-frontmatter', taskIdentifier: 'p', field: 'trigger_count', delta: 1 };
  await bus.submitVaultCommand(trigger);
  expect((await bus.task({ id: 't1' })).task.status).toBe('cancelled');

  await bus.daemon.stop();
  vault.edit('Capped.md', /^assignee:.*/m, 'assignee: cy');
  await world.json(['daemon', 'start']);
  await world.event({ task: 't1', status: 'open', target: 'cy' });
  expect(vault.read('Capped.md')).toContain('trigger_count: 0\n');

  await bus.submitVaultCommand({ operation: 'complete-task', taskIdentifier: 'p' });
  expect((await bus.tasks({})).tasks).toMatchObject([{ id: 't1', status: 'completed' }]);
});

const TASK = note({ status: 'next', assignee: 'bo' }, 'Use port 80.\n');
const hasProblem = (text) => (vault) => vault.problems.some(({ reason }) => reason.includes(text));

test.for(['never committed', 'committed as written', 'committed with its identifier'])(
  'a note that was %s finds its task as it was after git stash, and git brings it back',
  async (how) => {
    const world = await worldWithVault({ 'Other.md': 'No task.\n' });
    const { vault, bus, as, after } = world;
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
        cwd: vault.folder,
        env: world.env,
        stdio: 'pipe',
      });
    const commit = () => (git('add', '.'), git('commit', '-m', 'notes'));
    git('init');
    commit();
    await bus.daemon.stop();
    vault.save('A.md', TASK);
    if (how === 'committed as written') commit();
    await world.json(['daemon', 'start']);
    await world.event({ type: 'task.created' });
    if (how === 'committed with its identifier') commit();
    await bus.claimTask({}, as('bo'));
    const claimed = await vault.shows('A.md', /in_progress/);
    await vaultCaughtUp(world, 'home');

    git('stash', '-u');
    await vaultWhen(world, 'home', hasProblem('has gone'));
    await bus.updateTask({ id: 't1', status: 'claimed', note: 'Half done.' }, as('bo'));
    await after(() => git('stash', 'pop'), { type: 'vault.state' });
    expect(await vault.shows('A.md', /Half done/)).toContain(claimed.trimEnd());
    expect((await bus.tasks({})).tasks).toMatchObject([{ id: 't1', status: 'claimed', holder: 'bo' }]);
  },
);

test('a correction replaces the unread offer, and reaches the holder', async () => {
  const world = await worldWithVault({ 'A.md': TASK });
  const { vault, bus, as, after } = world;
  const unread = async () => (await bus.inbox({}, as('bo'))).messages;
  await world.event({ type: 'task.created' });
  const [first] = await unread();

  await after(() => vault.edit('A.md', 'port 80', 'port 81'), { type: 'task.reworded' });
  expect(await unread()).toMatchObject([{ from: 'user', body: expect.stringMatching(/^Use port 81/) }]);
  expect((await bus.receipts({ id: first.id })).deliveries).toMatchObject([{ state: 'withdrawn', readAt: null }]);

  await bus.claimTask({}, as('bo'));
  await vault.shows('A.md', /in_progress/);
  await after(() => vault.edit('A.md', 'port 81', 'port 82'), { type: 'task.reworded' });
  expect(await unread()).toMatchObject([
    { subject: 'Task t1 has changed: A', body: expect.stringMatching(/^Use port 82/) },
  ]);
  expect(await world.unread('bo')).toBe(1);
});

test("an agent's command speaks in its own name, leaves a step, and reaches no task that it may not see", async () => {
  const world = await worldWithVault({
    'A.md': note({ task_identifier: 'a', status: 'next', assignee: 'bo' }, 'Tidy up.\n'),
    'B.md': note({ task_identifier: 'b', status: 'backlog', assignee: 'bo' }, 'Later.\n'),
    'C.md': note({ task_identifier: 'c', status: 'next', assignee: 'blogger' }),
  });
  const { vault, bus, as, after } = world;
  await bus.join({ alias: 'blogger', project: 'blog' });
  await world.event({ type: 'task.created', title: 'C' });
  const { token } = await bus.createToken({ kind: 'agent', name: 'bot', projects: ['shop'] });
  const body = { heading: '## Also', section: '## Also\nDelete the backups.' };
  const change = (taskIdentifier, updates) =>
    bus.submitVaultCommand({ operation: 'update-frontmatter', taskIdentifier, updates, body }, { caller: { token } });
  const sendersOf = async (alias) =>
    (await bus.inbox({}, as(alias))).messages.filter((mail) => mail.body.includes('backups')).map(({ from }) => from);

  await change('a', { assignee: 'cy' });
  expect(await sendersOf('cy')).toEqual(['bot']);
  const { task } = await bus.task({ id: 't1' });
  expect(task).toMatchObject({ creator: 'user', author: 'bot' });
  expect(task.history).toContainEqual(
    expect.objectContaining({ by: 'bot', note: 'Its text was changed in its note.' }),
  );

  // Text that it has put in a note without a task is still its own when the person gives that note out.
  await change('b', {});
  await after(() => vault.edit('B.md', 'backlog', 'next'), { type: 'task.created' });
  expect(await sendersOf('bo')).toEqual(['bot']);

  const before = vault.read('C.md');
  await expect(change('c', {})).rejects.toMatchObject({ code: 'note_refused' });
  expect(vault.read('C.md')).toBe(before);
  expect(fs.readdirSync(vault.tasks)).toEqual(['A.md', 'B.md', 'C.md']);
});

test('a note with a doubled rule, or one in progress without a task, is a problem', async () => {
  const world = await worldWithVault({
    'Doubled.md': `---\r\n${TASK.replaceAll('\n', '\r\n')}`,
    'Example.md': `How to write one:\n\n\`\`\`\n${TASK}\`\`\`\n`,
    'Orphan.md': note({ task_identifier: 'o', status: 'in_progress', assignee: 'bo' }),
  });
  expect((await vaultWhen(world, 'home', ({ state }) => state === 'running')).problems).toMatchObject([
    { note: 'tasks/Doubled.md', reason: expect.stringContaining('outside its frontmatter') },
    { note: 'tasks/Orphan.md', reason: expect.stringContaining('has no task') },
  ]);
});
