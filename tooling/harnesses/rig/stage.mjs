import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { PROMPTS } from '../model/script.mjs';
import { startModel } from '../model/server.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { INSTALLED_COMMANDS, NODE } from '../programs/install.mjs';
import { assertIsolated } from './isolation.mjs';
import { readJournal } from './journal.mjs';
import { kill, processesOf } from './processes.mjs';
import { describeStage } from './report.mjs';
import { startTerminal } from './terminal.mjs';
import { createTmux } from './tmux.mjs';

const CREWLINE = path.resolve(import.meta.dirname, '../../../crewline');
const MADE_UP_KEY = 'made-up-key';
const COMMAND_DEADLINE_MS = 60_000;

/** A user's machine for one test: a scratch HOME, a project, the coding agents, and `crewline setup` for these. */
export async function createStage({ setUp = Object.keys(PROGRAMS) } = {}) {
  assertIsolated();
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'cl-')));
  const project = path.join(home, 'shop');
  const model = await startModel();
  const env = createEnvironment(home);
  fs.mkdirSync(project);
  execFileSync('git', ['init', '--quiet'], { cwd: project, env });
  for (const { prepare } of Object.values(PROGRAMS)) {
    Object.assign(env, prepare({ home, project, modelUrl: model.url, key: MADE_UP_KEY }));
  }
  const tmux = createTmux({ socket: path.join(home, 'tmux.sock'), cwd: project, env });
  const terminals = [];

  /** Rejects unless the command exits 0 in time. */
  async function run(command, args, timeout = COMMAND_DEADLINE_MS) {
    const options = { cwd: project, env, timeout, killSignal: 'SIGKILL' };
    const running = promisify(execFile)(command, args, options);
    running.child.stdin.end();
    return (await running).stdout;
  }
  const crewline = async (...args) => JSON.parse(await run('crewline', ['--json', ...args]));

  const stage = {
    home,
    project,
    env,
    model,
    terminals,
    tmux,
    run,
    /** Runs a command as the operator, and gives its JSON. */
    crewline,
    /** Everyone who ever joined. */
    agents: async () => (await crewline('agents', '--all')).agents.filter(({ alias }) => alias !== 'user'),
    agent: async (alias) => (await stage.agents()).find((agent) => agent.alias === alias),
    /** Waits until an agent has these fields. */
    becomes: (alias, fields, options) => expect.poll(() => stage.agent(alias), options).toMatchObject(fields),
    /** Waits for a stall, which comes only once the harness has given up its own retries. */
    stalls: (alias, harness, stall) =>
      stage.becomes(alias, { activity: 'stalled', stall }, { timeout: 45_000 + (PROGRAMS[harness].retryMs ?? 0) }),
    /** Sends as a script would. Mail from the operator is outside the wake budget. */
    send: (alias, body) => crewline('send', alias, body, '--as', 'ci'),
    delivery: async ({ id }) => (await crewline('receipts', id)).deliveries[0],
    journal: (isComplete) => readJournal({ cwd: project, env }, isComplete),
    /** Sets these in the home's settings, and keeps the others. */
    configure(settings) {
      const file = path.join(home, '.crewline/config.json');
      const earlier = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {};
      fs.writeFileSync(file, JSON.stringify({ ...earlier, ...settings }));
    },
    /** Ends every process of a harness at once. For Codex this takes in the app-server, which runs the conversation. */
    killHarness(harness, { task } = {}) {
      const { program = new RegExp(`(^|/)${harness}( |$)`) } = PROGRAMS[harness];
      const own = stage
        .processes()
        .filter(
          (each) =>
            program.test(each.command) && !each.command.includes(`hook ${harness}`) && (!task || each.task === task),
        );
      // Stopped first, so that none sees another die and ends in good order.
      for (const signal of ['SIGSTOP', 'SIGKILL']) for (const { pid } of own.toReversed()) kill(pid, signal);
    },
    processes: () => processesOf(home),
    /** MCP servers, hooks and waiters: all of Crewline but the daemon. */
    helpers: () =>
      stage.processes().filter(({ command }) => /crewline(\.cjs)? /.test(command) && !command.includes(' daemon run')),
    /** Waits until nothing runs but the daemon, and no agent is online. */
    async expectNothingLeft() {
      const others = () => stage.processes().filter(({ command }) => !command.includes(' daemon run'));
      await expect.poll(others, { timeout: 5000 }).toEqual([]);
      expect((await stage.agents()).filter(({ presence }) => presence === 'online')).toEqual([]);
    },
    async start(harness, { args, variables } = {}) {
      const pane = await tmux.openPane(variables);
      const isFirst = !terminals.some((terminal) => terminal.harness === harness);
      terminals.push({ harness, pane });
      return startTerminal({ harness, args, pane, model, isFirst });
    },
    /** Starts a conversation that asks about no command or edit. */
    startUnattended: (harness) => stage.startIdle(harness, { args: PROGRAMS[harness].unattendedArgs }),
    /** As the person does once, in a terminal of their own. */
    async trustCodexHooks() {
      const terminal = await stage.start('codex');
      stage.killHarness('codex');
      await terminal.close();
      terminals.pop();
    },
    /** Starts a conversation and takes it through one turn, since Codex runs no hook before its first prompt. */
    async startIdle(harness, options) {
      const known = (await stage.agents()).map(({ alias }) => alias);
      const terminal = await stage.start(harness, options);
      await terminal.prompt(PROMPTS.greet);
      const newcomers = async () => (await stage.agents()).filter(({ alias }) => !known.includes(alias));
      await expect.poll(newcomers).toMatchObject([{ harness, presence: 'online', activity: 'idle' }]);
      const [{ alias }] = await newcomers();
      return { ...terminal, alias };
    },
  };

  onTestFinished(async ({ task }) => {
    try {
      if (task.result.state === 'fail') console.error(await describeStage(stage));
    } finally {
      // Again until none is left, since one that is dying can still start another.
      await expect.poll(() => stage.processes().map(({ pid }) => kill(pid))).toHaveLength(0);
      model.close();
      fs.rmSync(home, { recursive: true, force: true });
    }
  });

  if (setUp.length > 0) await run('crewline', ['setup', '--yes', ...setUp]);
  return stage;
}

/** Nothing of the real environment, and on the PATH our own coding agents before any that the system has. */
function createEnvironment(home) {
  const [bin, runtime, temporary] = ['bin', 'run', 'tmp'].map((name) => path.join(home, name));
  for (const folder of [bin, runtime, temporary]) fs.mkdirSync(folder, { mode: 0o700 });
  fs.symlinkSync(CREWLINE, path.join(bin, 'crewline'));
  fs.symlinkSync(NODE, path.join(bin, 'node'));
  fs.symlinkSync(execFileSync('sh', ['-c', 'command -v tmux'], { encoding: 'utf8' }).trim(), path.join(bin, 'tmux'));
  return {
    HOME: home,
    PATH: [bin, INSTALLED_COMMANDS, '/usr/bin', '/bin'].join(path.delimiter),
    XDG_RUNTIME_DIR: runtime,
    TMPDIR: temporary,
    LANG: 'C.UTF-8',
  };
}
