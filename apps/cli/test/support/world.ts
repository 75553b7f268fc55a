import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { createClient } from '@crewline/client';
import { freshSchema, POSTGRES } from '@crewline/scratch-postgres';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';

export const CREWLINE = path.resolve(import.meta.dirname, '../../../../crewline');

/** A running process, whose output can be awaited. */
function track(child) {
  const chunks = { stdout: [], stderr: [] };
  const text = (name) => Buffer.concat(chunks[name]).toString();
  for (const name of ['stdout', 'stderr']) child[name]?.on('data', (chunk) => chunks[name].push(chunk));
  const done = once(child, 'close').then(([code, signal]) => ({
    code,
    signal,
    stdout: text('stdout'),
    stderr: text('stderr'),
  }));

  async function printed(pattern, name = 'stdout') {
    while (!pattern.test(text(name))) {
      const ended = await Promise.race([once(child[name], 'data').then(() => false), done]);
      if (ended) expect(text(name), text('stderr')).toMatch(pattern);
    }
    return text(name);
  }
  return { child, done, printed };
}

/** A scratch home and project folder, and an environment with nothing of the real one but the PATH. */
export function createWorld({ database = POSTGRES && freshSchema() } = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'cl-')));
  const home = path.join(root, 'home');
  const project = path.join(root, 'shop');
  const env = { PATH: `${path.dirname(process.execPath)}:${process.env.PATH}`, HOME: root, CREWLINE_HOME: home };
  if (database) env.CREWLINE_DATABASE = database;
  const bus = createClient({ env });
  const endings = [];
  fs.mkdirSync(project);

  onTestFinished(async () => {
    await Promise.all(endings.map((end) => end()));
    await bus.daemon.stop();
    // A sentinel may write its last record meanwhile.
    await fs.promises.rm(root, { recursive: true, force: true, maxRetries: 5 });
  });

  function launch(command, args, { input, env: more, ...options } = {}) {
    const running = track(spawn(command, args, { cwd: project, env: { ...env, ...more }, ...options }));
    running.child.stdin?.on('error', () => undefined);
    if (input !== undefined) running.child.stdin.end(input);
    endings.push(() => (running.child.kill('SIGKILL'), running.done));
    return running;
  }
  const start = (args, options) => launch(CREWLINE, args, options);
  const run = (args, options) => start(args, options).done;

  return {
    root,
    home,
    project,
    env,
    /** The library client. It never starts a daemon. */
    bus,
    launch,
    start,
    run,
    /** Runs a command that must succeed, and gives its one JSON value. */
    async json(args, options) {
      const { code, stdout, stderr } = await run(['--json', ...args], options);
      expect({ code, stderr }, stdout).toEqual({ code: 0, stderr: '' });
      return JSON.parse(stdout);
    },
    /** Runs a command that must fail, and gives its exit code with its error. */
    async failure(args, options) {
      const { code, stdout } = await run(['--json', ...args], options);
      return { exit: code, ...JSON.parse(stdout).error };
    },
    shell: (script, options) => launch('sh', ['-c', script], { ...options, env: { CREWLINE, ...options?.env } }).done,
    /** The first event after this position that has these fields. */
    async event(fields, after = 0) {
      for await (const entry of bus.events({ after })) {
        if (Object.entries(fields).every(([name, value]) => entry[name] === value)) return entry;
      }
    },
    async killDaemon(signal = 'SIGKILL') {
      const { pid } = await bus.daemon.status();
      process.kill(pid, signal);
      return pid;
    },
    /** Node's own HTTP client on the socket, as any other program would call. */
    async http(method, target, { headers, body } = {}) {
      const request = http.request({
        socketPath: path.join(home, 'daemon.sock'),
        method,
        path: target,
        headers,
        agent: false,
      });
      // After a long body, Node's last, empty write can find the socket closed by the answer.
      request.on('error', () => undefined).on('socket', (socket) => socket.on('error', () => undefined));
      request.end(typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
      const [response] = await once(request, 'response');
      const json = async () => JSON.parse(Buffer.concat(await response.toArray()));
      return { status: response.statusCode, response, json };
    },
    async mcp(more = {}, clientOptions = {}) {
      const client = new Client({ name: 'test', version: '1' }, clientOptions);
      const transport = new StdioClientTransport({
        command: CREWLINE,
        args: ['mcp'],
        cwd: project,
        env: { ...env, ...more },
        stderr: 'ignore',
      });
      endings.push(() => client.close());
      await client.connect(transport);
      async function call(name, input = {}, options) {
        const result = await client.callTool({ name, arguments: input }, options);
        expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(10_000);
        return { text: result.content[0].text, isError: result.isError ?? false };
      }
      return { client, call, pid: transport.pid };
    },
  };
}

/** A world whose daemon runs, with these agents in the project of its folder. */
export async function worldWith(...aliases) {
  const world = createWorld();
  await world.json(['daemon', 'start']);
  const caller = { project: { key: world.project, name: 'shop' } };
  await Promise.all(aliases.map((alias) => world.bus.join({ alias }, { caller })));
  const send = async (from, input) =>
    (await world.bus.send({ to: ['bo'], body: 'hi', ...input }, { caller: { agent: from } })).message;
  const unread = async (target) => (await world.bus.inbox({ target })).unread;
  return { ...world, send, unread };
}
