import fs from 'node:fs';
import path from 'node:path';
import { freshSchema, POSTGRES } from '@crewline/scratch-postgres';
import { expect, test } from 'vitest';
import { folderOf, note, vaultWhen, vaultCaughtUp } from './support/vaults.ts';
import { createWorld, worldWith } from './support/world.ts';

const stopAt = (step, signal = 'SIGKILL') => ({
  env: {
    NODE_OPTIONS: `--require ${JSON.stringify(path.join(import.meta.dirname, 'support/stop-at-step.cjs'))}`,
    STOP_AT: String(step),
    STOP_WITH: signal,
  },
});

const marked = (body) => ({ body: `<<${body}>>` });

/** The marked bodies in a database that has no log. */
const bodiesIn = (file) => [...new Set(fs.readFileSync(file, 'latin1').match(/(?<=<<)\w+(?=>>)/g))].sort();

const BOTH = ['after', 'before'];

async function backedUpWorld() {
  const world = await worldWith('ada', 'bo');
  await world.send('ada', marked('before'));
  const { file } = await world.json(['backup', 'copy.db']);
  await world.send('ada', marked('after'));
  return { ...world, file, database: path.join(world.home, 'bus.db') };
}

test('a backup made under load holds all that was acknowledged before it, and is private', async () => {
  const { send, json, project } = await worldWith('ada', 'bo');
  await send('ada', marked('0'));
  let isDone = false;
  const backup = json(['backup', 'copy.db']).finally(() => (isDone = true));
  for (let count = 1; !isDone; count++) await send('ada', marked(String(count)));
  const { file } = await backup;

  expect(fs.readdirSync(project)).toEqual(['copy.db']);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  const numbers = bodiesIn(file)
    .map(Number)
    .sort((a, b) => a - b);
  expect(numbers.length).toBeGreaterThan(1);
  expect(numbers).toEqual([...numbers.keys()]);
});

test('a backup replaces a file only when forced, and never one of the bus', async () => {
  const { failure, json, file, database, project, unread } = await backedUpWorld();
  const refusals = await Promise.all([
    failure(['backup', file]),
    failure(['backup', database, '--force']),
    failure(['backup', 'no/folder.db']),
    failure(['backup', 'new.db', '--as', 'ada']),
    failure(['backup', 'new.db'], { env: { CREWLINE_URL: 'https://bus.invalid' } }),
  ]);
  expect(refusals.map(({ code }) => code)).toEqual([
    'file_exists',
    'invalid_input',
    'file_unwritable',
    'operator_only',
    'bad_usage',
  ]);
  expect([fs.readdirSync(project), bodiesIn(file), await unread('bo')]).toEqual([['copy.db'], ['before'], 2]);

  await json(['backup', file, '--force']);
  expect(bodiesIn(file)).toEqual(BOTH);
});

test('a restore brings back the backup, keeps what it replaced, and lets no daemon start midway', async () => {
  const { start, json, bus, file, home, launch } = await backedUpWorld();
  expect((await bus.search({ query: 'after' })).messages).toHaveLength(1);
  const bytes = fs.readFileSync(file);

  const restoring = start(['--json', 'restore', file], stopAt(1, 'SIGSTOP'));
  await restoring.printed(/stopping/, 'stderr');
  const intruder = await launch(restoring.child.spawnfile, ['--json', 'daemon', 'run']).done;
  expect(JSON.parse(intruder.stdout).error.code).toBe('daemon_already_running');
  restoring.child.kill('SIGCONT');
  const { kept, warnings } = JSON.parse((await restoring.done).stdout);

  expect(warnings).toEqual([]);
  expect(fs.readFileSync(file).equals(bytes)).toBe(true);
  expect(fs.readdirSync(home).filter((name) => /search|draft/.test(name))).toEqual([]);
  expect(bodiesIn(kept)).toEqual(BOTH);
  expect((await json(['read', '--as', 'bo'])).messages.map(({ body }) => body)).toEqual(['<<before>>']);
});

test('a restore brings back no revoked token, and runs no vault command a second time', async () => {
  const world = await worldWith('ada');
  const { bus, json } = world;
  const vault = folderOf(world, 'notes', { 'A.md': note({ task_identifier: 'a', status: 'backlog', votes: 0 }) });
  await json(['vault', 'add', 'home', vault.folder]);
  const issue = (name) => bus.createToken({ kind: 'agent', name, projects: ['shop'] });
  const [revoked, valid] = [await issue('old'), await issue('bot')];
  fs.renameSync(vault.tasks, `${vault.tasks}.away`);
  await vaultWhen(world, 'home', ({ state }) => state === 'outage');
  const vote = { operation: 'increment-frontmatter', taskIdentifier: 'a', field: 'votes', delta: 1 };
  await bus.submitVaultCommand(vote, { caller: { agent: 'ada' } });
  const { file } = await json(['backup', 'copy.db']);

  await bus.revokeToken({ id: revoked.id });
  fs.renameSync(`${vault.tasks}.away`, vault.tasks);
  await world.event({ type: 'vault.outcome' });
  expect(await json(['restore', file])).toMatchObject({ revokedTokens: 1, failedCommands: 1 });
  await json(['daemon', 'start']);

  await expect(bus.whoami({}, { caller: revoked })).rejects.toMatchObject({ code: 'invalid_token' });
  expect((await bus.whoami({}, { caller: valid })).agent.alias).toBe('bot');
  await vaultCaughtUp(world, 'home');
  expect(vault.read('A.md')).toContain('votes: 1');
  expect((await bus.inbox({ target: 'ada' })).messages).toMatchObject([{ subject: 'The vault command c1 has failed' }]);
});

test('a file that is no sound backup is refused before the daemon is stopped', async () => {
  const { failure, bus, file, database, project, unread } = await backedUpWorld();
  const { pid } = await bus.daemon.status();
  const bytes = fs.readFileSync(file);
  const write = (name, content) => (fs.writeFileSync(path.join(project, name), content), path.join(project, name));
  // A SQLite header has the format at byte 60, and the program at byte 68.
  write('newer', Buffer.from(bytes).fill(9, 62, 64));
  write('foreign', Buffer.from(bytes).fill(0, 68, 72));
  write('empty', '');
  write('short', bytes.subarray(0, bytes.length / 2));
  write('damaged', Buffer.from(bytes).fill(0xff, 4096, 8192));

  const expected = {
    newer: 'database_too_new',
    foreign: 'invalid_backup',
    empty: 'invalid_backup',
    short: 'invalid_backup',
    damaged: 'invalid_backup',
    missing: 'file_not_found',
    ...(!POSTGRES && { [database]: 'invalid_backup' }),
  };
  const refusals = await Promise.all(Object.keys(expected).map((name) => failure(['restore', name])));
  expect(refusals).toMatchObject(
    Object.entries(expected).map(([name, code]) => ({ code, message: expect.stringContaining(name) })),
  );
  expect([(await bus.daemon.status()).pid, await unread('bo')]).toEqual([pid, 2]);
});

test.skipIf(POSTGRES)(
  'a restore that is killed at any step leaves all of the old bus, and keeps even a damaged one',
  async () => {
    const { run, json, killDaemon, file, database, root } = await backedUpWorld();
    await killDaemon();
    const left = ['', '-wal'].map((suffix) => [suffix, fs.readFileSync(database + suffix)]);
    const layOut = (name) => left.forEach(([suffix, bytes]) => fs.writeFileSync(name + suffix, bytes));

    let step = 1;
    for (; (await run(['restore', file], stopAt(step))).signal === 'SIGKILL'; step++) {
      expect(bodiesIn((await json(['backup', `${step}.db`])).file)).toEqual(BOTH);
      layOut(database);
    }
    expect([step > 3, bodiesIn(database)]).toEqual([true, ['before']]);

    // All its mail is still in the log.
    layOut(path.join(root, 'kept.db'));
    fs.writeFileSync(database, 'rubbish '.repeat(1000));
    fs.writeFileSync(`${database}-wal`, 'its log');
    const { kept } = await json(['restore', path.join(root, 'kept.db')]);
    expect([fs.statSync(kept).size, fs.readFileSync(`${kept}-wal`, 'utf8')]).toEqual([8000, 'its log']);
    expect(bodiesIn(database)).toEqual(BOTH);
  },
);

test.skipIf(!POSTGRES)(
  'a backup goes into an empty PostgreSQL, and over a bus only once no daemon serves it',
  async () => {
    const { file } = await backedUpWorld();
    const [here, there] = [createWorld(), createWorld()];
    const options = { env: { CREWLINE_DATABASE: freshSchema() } };
    expect((await here.json(['restore', file], options)).kept).toBeNull();
    await there.json(['send', 'bo', marked('after').body], options);

    const refusals = await Promise.all([
      here.failure(['restore', file], options),
      there.failure(['backup', 'stale.db'], { env: { CREWLINE_DATABASE: '' } }),
      there.failure(['backup', 'other.db'], { env: { CREWLINE_DATABASE: freshSchema() } }),
    ]);
    expect(refusals.map(({ code }) => code)).toEqual(['daemon_already_running', 'invalid_config', 'invalid_config']);

    expect(bodiesIn((await there.json(['restore', file], options)).kept)).toEqual(BOTH);
    expect((await here.json(['read', '--as', 'bo'], options)).messages).toMatchObject([marked('before')]);
  },
);

test("a background daemon rotates the home's log", async () => {
  const { json, bus, home } = createWorld();
  const log = path.join(home, 'daemon.log');
  fs.mkdirSync(home);
  fs.writeFileSync(log, Buffer.alloc(6e6, '\n'), { mode: 0o600 });
  await json(['daemon', 'start']);
  await bus.daemon.stop();
  expect(fs.statSync(`${log}.1`)).toMatchObject({ size: 6e6, mode: 0o100600 });
  expect(fs.readFileSync(log, 'utf8')).toMatch(/^\{.*"Stopping"/s);
});
