import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openConversation } from './support/harnesses.ts';
import { createWorld } from './support/world.ts';

const GIT = 'git -c user.name=test -c user.email=test@example.test';
const SHELL_TOOLS = { claude: 'Bash', codex: 'Bash', gemini: 'run_shell_command', cursor: 'Shell' };
const EDITS = {
  claude: (file) => ({ tool_name: 'Edit', tool_input: { file_path: file } }),
  codex: (file) => ({ tool_name: 'apply_patch', tool_input: { command: `*** Update File: ${file}\n` } }),
  gemini: (file) => ({ tool_name: 'replace', tool_input: { file_path: file } }),
  cursor: (file) => ({ tool_name: 'Write', tool_input: { file_path: file } }),
};

async function repository() {
  const world = createWorld();
  await world.shell(`git init -q -b main && mkdir src && seq 20 > src/cart.js && git add . && ${GIT} commit -qm first`);

  async function open(name, cwd = world.project, options = {}) {
    const conversation = await openConversation(world, name, { cwd, ...options });
    const call = (command) => ({ tool_name: SHELL_TOOLS[name], tool_input: { command } });
    async function ask(command) {
      const { stdout } = await conversation.rawHook('edit', call(command));
      const reply = JSON.parse(stdout || '{}');
      const isDenied = [reply.hookSpecificOutput?.permissionDecision, reply.decision, reply.permission].includes(
        'deny',
      );
      return isDenied
        ? (reply.hookSpecificOutput?.permissionDecisionReason ?? reply.reason ?? reply.agent_message)
        : undefined;
    }
    return {
      ...conversation,
      ask,
      async run(command) {
        expect(await ask(command)).toBeUndefined();
        expect(await conversation.rawShell(command)).toMatchObject({ code: 0 });
        return conversation.hook('tool', call(command));
      },
      async edit(file, text) {
        await conversation.rawHook('edit', EDITS[name](file));
        fs.writeFileSync(path.join(cwd, file), text);
        return conversation.hook('tool', EDITS[name](file));
      },
    };
  }
  const changes = async () => (await world.json(['changes'])).changes.map(({ path: file, agent }) => [file, agent]);
  return { ...world, open, changes, read: (name) => fs.readFileSync(path.join(world.project, name), 'utf8') };
}

test.each(Object.keys(SHELL_TOOLS))(
  "%s is denied a command on another's changes, and has its own recorded",
  async (name) => {
    const { open, changes, project } = await repository();
    const [one, other] = [await open(name), await open('claude')];
    await one.edit('src/cart.js', 'edited');
    await other.run('echo new > notes.txt');
    fs.writeFileSync(path.join(project, 'person.txt'), 'mine');

    expect(await one.ask('git clean -fd')).toContain(`"notes.txt" (${other.name})`);
    expect(await other.ask('git reset --hard')).toContain(`"src/cart.js" (${one.name})`);
    expect(await one.ask('git status')).toBeUndefined();
    expect((await changes()).sort()).toEqual([
      ['notes.txt', other.name],
      ['person.txt', null],
      ['src/cart.js', one.name],
    ]);
  },
);

test('the guard holds while the daemon is frozen, and ends with the process that it guards', async () => {
  const { open, killDaemon, event } = await repository();
  const [ada, bo] = [await open('claude'), await open('codex')];
  await ada.edit('src/cart.js', 'edited');
  const pid = await killDaemon('SIGSTOP');
  try {
    expect(await bo.ask('git stash')).toContain('src/cart.js');
  } finally {
    process.kill(pid, 'SIGCONT');
  }
  ada.harness.kill();
  await event({ type: 'agent.presence', alias: ada.name });
  expect(await bo.ask('git stash')).toBeUndefined();
});

test.each(['ends', 'is killed'])('an idle agent stays guarded when its second terminal %s', async (how) => {
  const { open, project } = await repository();
  const [ada, bo] = [await open('claude'), await open('codex')];
  await ada.edit('src/cart.js', 'edited');
  const second = await open('claude', project, { id: ada.id, source: 'resume' });
  if (how === 'ends') await second.hook('end');
  else second.harness.kill();
  // A sentinel mends the local record, of which the bus has no event.
  await expect.poll(() => bo.ask('git stash'), { timeout: 20_000 }).toContain(ada.name);
});

test('an idle agent that the person has taken off the bus is guarded no longer', async () => {
  const { open, json, event } = await repository();
  const [ada, bo] = [await open('claude'), await open('codex')];
  await ada.edit('src/cart.js', 'edited');
  await event({ type: 'agent.listening', alias: ada.name });
  await json(['leave', '--as', ada.name]);
  await expect.poll(() => bo.ask('git switch -c next'), { timeout: 20_000 }).toBeUndefined();
});

test("work that a script destroys is in the turn's snapshot, and its agent is told how to get it back", async () => {
  const { open, json, failure, read, root, run } = await repository();
  const [ada, bo] = [await open('claude'), await open('codex')];
  await ada.edit('src/cart.js', 'edited\r\n');
  await ada.hook('stop');
  await bo.hook('stop');
  const { snapshots } = await json(['snapshot', 'list']);
  expect(snapshots).toMatchObject([{ reason: 'end of a turn', agent: ada.name, fileCount: 1 }]);
  const [{ id }] = snapshots;

  fs.writeFileSync(path.join(root, 'tidy.sh'), 'git checkout -q .');
  await bo.run('sh ../tidy.sh');
  await bo.hook('stop');
  expect((await ada.rawShell('"$CREWLINE" read')).stdout).toContain(`crewline snapshot restore ${id}`);
  expect((await run(['snapshot', 'show', id])).stdout).toMatch(/src\/cart.js +8 bytes +different/);
  expect(await failure(['snapshot', 'restore', id, 'other.js'])).toMatchObject({ exit: 3, code: 'unknown_snapshot' });
  expect(await ada.shell(`snapshot restore ${id} src/cart.js`)).toMatchObject({ restored: ['src/cart.js'] });
  expect(read('src/cart.js')).toBe('edited\r\n');

  await ada.edit('src/cart.js', 'later');
  expect(await bo.shell(`snapshot restore ${id}`)).toMatchObject({ error: { code: 'changed_by_other' } });
});

test('an agent whose changed file another deletes is told once, and may restore it', async () => {
  const { open, read } = await repository();
  const [ada, bo] = [await open('claude'), await open('codex')];
  await ada.edit('src/cart.js', 'edited');
  await ada.hook('stop');
  await bo.run('rm -r src');
  await bo.hook('stop');
  await bo.hook('stop');
  const { stdout: mail } = await ada.rawShell('"$CREWLINE" read');
  expect(mail.match(/ran something that removed/g)).toHaveLength(1);
  expect(mail).toContain('lacks whatever you changed after');
  await ada.shell(`snapshot restore ${/snapshot restore (\w+)/.exec(mail)[1]} src/cart.js`);
  expect(read('src/cart.js')).toBe('edited');
});

test('a restore follows a path through a link, and makes the folder of --into only if it goes ahead', async () => {
  const { open, json, failure, shell, read, root } = await repository();
  const ada = await open('claude');
  await ada.edit('src/cart.js', 'edited');
  await ada.hook('stop');
  const [{ id }] = (await json(['snapshot', 'list'])).snapshots;
  await shell('ln -s "$PWD" ../link && rm -r src');
  await json(['snapshot', 'restore', id, path.join(root, 'link/src/cart.js')]);
  expect(read('src/cart.js')).toBe('edited');

  await failure(['snapshot', 'restore', id, 'other.js', '--into', '../rescued']);
  expect(fs.existsSync(path.join(root, 'rescued'))).toBe(false);
  expect(await failure(['snapshot', 'restore', id, '--into', 'src/cart.js/x'])).toMatchObject({
    code: 'snapshot_failed',
  });
  await json(['snapshot', 'restore', id, '--into', '../rescued']);
  expect(read('../rescued/src/cart.js')).toBe('edited');
});

test('a snapshot that fails at the end of a turn is said to have, on screen and by mail', async () => {
  const { open, home, run } = await repository();
  const ada = await open('claude');
  await ada.edit('src/cart.js', 'edited');
  fs.writeFileSync(path.join(home, 'snapshots'), '');
  expect(JSON.parse((await ada.rawHook('stop')).stdout).systemMessage).toContain("This turn's work has no snapshot");
  expect((await run(['read'])).stdout).toMatch(/snapshot.*failed/i);
});

test('both agents hear of a conflict between their worktrees, and changes lists it', async () => {
  const { open, shell, root, json } = await repository();
  await shell('git worktree add -q ../other');
  const [ada, bo] = [await open('gemini'), await open('codex', path.join(root, 'other'))];
  await ada.edit('src/cart.js', 'ada');
  expect(await bo.edit('src/cart.js', 'bo')).toContain('1 urgent message from crewline');
  expect(await ada.hook('tool')).toContain('1 urgent message from crewline');
  expect((await json(['changes'])).conflicts).toMatchObject([{ kind: 'conflict', paths: ['src/cart.js'] }]);
  expect(await (await ada.mcp()).call('changes')).toContain('"src/cart.js"');
});

test("the other editor is told of a commit, and a stash entry is known as its pusher's", async () => {
  const { open } = await repository();
  const [ada, bo] = [await open('claude'), await open('codex')];
  await ada.edit('src/cart.js', 'ada');
  await bo.edit('src/cart.js', 'both');
  await bo.run(`${GIT} commit -qam both`);
  expect((await ada.rawShell('"$CREWLINE" read')).stdout).toMatch(new RegExp(`${bo.name}.*committed`));

  await bo.edit('src/cart.js', 'bo');
  await bo.run(`${GIT} stash -q`);
  expect(await ada.ask('git stash pop')).toContain(`a stash entry of ${bo.name}`);
  expect(await bo.ask('git stash pop')).toBeUndefined();
});

test("the person's commit and switch of branch reach the bus while the agent is idle", async () => {
  const { open, shell, event, bus } = await repository();
  const ada = await open('claude');
  await ada.edit('src/cart.js', 'edited');
  await ada.hook('stop');
  expect((await bus.changes({})).changes).toHaveLength(1);
  await shell(`${GIT} commit -qam done && git switch -qc next`);
  await event({ type: 'agent.branch', alias: ada.name });
  expect((await bus.changes({})).changes).toEqual([]);
  expect((await bus.agents({})).agents.find(({ alias }) => alias === ada.name)).toMatchObject({ branch: 'next' });
});
