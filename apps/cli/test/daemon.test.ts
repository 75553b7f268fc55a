import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { createClient } from '@crewline/client';
import { POSTGRES } from '@crewline/scratch-postgres';
import { describe, expect, test } from 'vitest';
import { runVersion } from './support/daemon.ts';
import { pretending } from './support/doctor.ts';
import { createWorld, worldWith } from './support/world.ts';

async function runInForeground({ start }) {
  const daemon = start(['daemon', 'run', '--json']);
  await daemon.printed(/"running":true/);
  return daemon;
}

describe('starting', () => {
  test('status starts nothing; start and stop can each be repeated', async () => {
    const { json, home } = createWorld();
    expect(await json(['daemon', 'status'])).toMatchObject({ running: false, pid: null });
    expect(fs.existsSync(home)).toBe(false);
    const started = await json(['daemon', 'start']);
    expect([started.running, await json(['daemon', 'start'])]).toEqual([true, started]);
    for (const command of ['stop', 'stop', 'status'])
      expect(await json(['daemon', command])).toMatchObject({ running: false });
  });

  test.skipIf(POSTGRES)('the home is by default in HOME, and closed to other users', async () => {
    const { json, root } = createWorld();
    const options = { env: { CREWLINE_HOME: '' } };
    await json(['agents'], options);
    const modes = ['', 'daemon.sock', 'bus.db', 'daemon.log'].map(
      (name) => fs.statSync(path.join(root, '.crewline', name)).mode & 0o077,
    );
    await json(['daemon', 'stop'], options);
    expect(modes).toEqual([0, 0, 0, 0]);
  });

  test("a program starts one through the package's export", async () => {
    const { launch, json } = createWorld();
    const program = `
      import { createClient } from '@crewline/client';
      import { daemon } from 'crewline';
      await createClient({ daemon, caller: { agent: 'ada' } }).join({ project: 'shop' });
      console.log(daemon.version);`;
    const options = { cwd: import.meta.dirname };
    const { stdout, stderr } = await launch('node', ['--input-type=module', '--eval', program], options).done;
    expect(await json(['daemon', 'status']), stderr).toMatchObject({ running: true, version: stdout.trim() });
  });

  test('twenty racing clients get one daemon', async () => {
    const { json, home } = createWorld();
    await Promise.all(Array.from({ length: 20 }, (_, index) => json(['join', `a${index}`])));
    expect((await json(['agents'])).agents).toHaveLength(21);
    expect(fs.readFileSync(path.join(home, 'daemon.log'), 'utf8').match(/Server listening/g)).toHaveLength(1);
  });

  test("a dead daemon's socket and lock, or a file in the socket's place, block nothing", async () => {
    const world = createWorld();
    const socket = path.join(world.home, 'daemon.sock');
    const daemon = await runInForeground(world);
    daemon.child.kill('SIGKILL');
    await daemon.done;
    expect(fs.statSync(socket).isSocket()).toBe(true);
    expect((await world.json(['daemon', 'start'])).running).toBe(true);

    await world.json(['daemon', 'stop']);
    fs.writeFileSync(socket, String(process.pid));
    expect((await world.json(['daemon', 'start'])).running).toBe(true);
  });

  test("a second daemon cannot take a live one's socket, even without the lock file", async () => {
    const { json, failure, home } = await worldWith();
    const first = await json(['daemon', 'status']);
    expect(await failure(['daemon', 'run'])).toMatchObject({ exit: 5, code: 'daemon_already_running' });
    fs.rmSync(path.join(home, 'daemon.lock'));
    expect(await failure(['daemon', 'run'])).toMatchObject({ exit: 5, code: 'daemon_already_running' });
    expect(await json(['daemon', 'status'])).toEqual(first);
  });

  test('a driver that does not load is named, with the way out', async () => {
    const world = createWorld({ database: false });
    const otherNode = pretending(world, "process.dlopen = () => { throw new Error('wrong NODE_MODULE_VERSION'); };");
    expect(await world.failure(['agents'], otherNode)).toMatchObject({
      code: 'storage_failed',
      message: expect.stringMatching(/driver for SQLite does not load \(wrong NODE_MODULE_VERSION\)\. Reinstall/),
    });
  });

  test("a sandbox's refusal is named as that, and starts nothing", async () => {
    const { failure, root, home } = createWorld();
    const sandbox = path.join(root, 'sandbox.cjs');
    // What connect(2) returns under a seccomp filter that forbids unix sockets.
    fs.writeFileSync(
      sandbox,
      `process.binding('pipe_wrap').Pipe.prototype.connect = () => -require('os').constants.errno.EPERM;`,
    );
    expect(await failure(['agents'], { env: { NODE_OPTIONS: `--require ${sandbox}` } })).toMatchObject({
      exit: 1,
      code: 'sandbox_denied',
      message: expect.stringContaining('sandbox'),
    });
    expect(fs.readdirSync(home)).toEqual(['checkouts', 'daemon.log']);
    expect(fs.readFileSync(path.join(home, 'daemon.log'), 'utf8')).toBe('');
  });

  test('a client with a URL never falls back to the local bus', async () => {
    const { failure, home } = createWorld();
    const server = net.createServer();
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const CREWLINE_URL = `http://127.0.0.1:${server.address().port}`;
    await new Promise((resolve) => server.close(resolve));
    expect(await failure(['agents'], { env: { CREWLINE_URL } })).toMatchObject({ exit: 1, code: 'daemon_unreachable' });
    expect(fs.existsSync(home)).toBe(false);
  });
});

describe('versions', () => {
  test('a newer client restarts an older daemon, whose mail is kept', async () => {
    const world = createWorld();
    const older = await runVersion(world, '0.0.0-0');
    await world.bus.send({ to: ['user'], body: 'before' });
    await world.json(['send', 'user', 'after']);
    expect((await older.done).code).toBe(0);
    expect((await world.json(['inbox'])).messages.map(({ body }) => body)).toEqual(['before', 'after']);
  });

  test('an older client leaves a newer daemon alone', async () => {
    const world = createWorld();
    const newer = await runVersion(world, '99.0.0');
    expect(await world.json(['daemon', 'start'])).toEqual({ running: true, pid: newer.child.pid, version: '99.0.0' });
  });

  test.skipIf(POSTGRES)('a database from a newer version is refused, by name, to the client that asked', async () => {
    const { json, failure, home } = await worldWith();
    await json(['daemon', 'stop']);
    const file = path.join(home, 'bus.db');
    const bytes = fs.readFileSync(file);
    const USER_VERSION_OFFSET = 60;
    bytes.writeUInt32BE(999, USER_VERSION_OFFSET);
    fs.writeFileSync(file, bytes);
    expect(await failure(['agents'])).toMatchObject({ exit: 1, code: 'database_too_new' });
    expect(fs.readFileSync(file).equals(bytes)).toBe(true);
  });
});

describe('stopping', () => {
  test('SIGTERM answers what is under way, stores exactly what it acknowledged, and exits 0', async () => {
    const world = createWorld();
    const daemon = await runInForeground(world);
    const waiter = world.http('GET', '/v1/inbox?wait=60&kind=todo');
    await world.event({ type: 'agent.presence' });

    let acknowledged = 0;
    async function sendUntilRefused() {
      const post = () => world.http('POST', '/v1/messages', { body: { to: ['user'], body: 'hi' } }).catch(() => ({}));
      while ((await post()).status === 200) if (++acknowledged === 50) daemon.child.kill('SIGTERM');
    }
    await Promise.all(Array.from({ length: 8 }, sendUntilRefused));

    expect((await (await waiter).json()).error.code).toBe('daemon_stopping');
    expect([(await daemon.done).code, fs.existsSync(path.join(world.home, 'daemon.sock'))]).toEqual([0, false]);
    expect((await world.json(['inbox'])).unread).toBe(acknowledged);
  });

  test.each(['SIGKILL', 'SIGTERM'])('a wait outlives a daemon that got %s', async (signal) => {
    const { json, event, killDaemon } = await worldWith('bo');
    const waiting = json(['wait', '--as', 'bo']);
    await event({ type: 'agent.presence' });
    await killDaemon(signal);
    await json(['send', 'bo', 'still there?']);
    expect(await waiting).toMatchObject({ messages: [{ body: 'still there?' }] });
  });
});

describe('aborting', () => {
  test('a call that is aborted at once ends with its reason, and sends nothing', async () => {
    const { env, unread } = await worldWith('bo');
    const stopper = new AbortController();
    const sending = createClient({ env }).send({ to: ['bo'], body: 'hi' }, { signal: stopper.signal });
    stopper.abort(new Error('never mind'));
    await expect(sending).rejects.toThrow('never mind');
    expect(await unread('bo')).toBe(0);
  });

  test('a follower that has yet to learn its position ends quietly', async () => {
    const { env } = await worldWith();
    const stopper = new AbortController();
    const first = createClient({ env }).events({}, { signal: stopper.signal })[Symbol.asyncIterator]().next();
    stopper.abort();
    expect(await first).toEqual({ done: true, value: undefined });
  });
});
