import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { processWithKey, readProcess, shellQuote, watchProcess } from '@crewline/harness';
import { endTree, exitedWith, GRACE_SECONDS, type Ending, type Invocation, type Run } from '@crewline/harness/launch';
import type { Environment } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';

interface Window {
  session: string;
  name: string;
  scratch: string;
  /** For tmux itself, whose server may outlive the crew and must hold no token. */
  tmuxEnv: Environment;
}

const OF_THE_PANE = ['TMUX', 'TMUX_PANE', 'TERM'];

/** A server that runs already has an environment of its own, of which only the pane's variables are wanted. */
const IN_CLEAN_ENVIRONMENT = `exec env -i ${OF_THE_PANE.map((name) => `${name}="$${name}"`).join(' ')} /bin/sh "$0"`;

/** Closes the window at a line. If its input ends without one, the supervisor was killed and the pane's group must go too. */
const WATCHDOG = `
read -r _ && exec tmux kill-window -t "$0"
kill -TERM "-$1"; tmux kill-window -t "$0"; sleep ${GRACE_SECONDS}; kill -KILL "-$1"`;

/** Runs a command in a window of a tmux session, which the first window creates. */
export function runWindow(invocation: Invocation, { session, name, scratch, tmuxEnv: env }: Window): Run {
  const [script, statusFile] = [path.join(scratch, 'window.sh'), path.join(scratch, 'status')];
  // A task has the same folder each time, and an earlier window's status would pass for this one's.
  fs.rmSync(statusFile, { force: true });
  fs.writeFileSync(script, scriptOf(invocation, statusFile), { mode: 0o600 });

  const isFirst = spawnSync('tmux', ['has-session', '-t', `=${session}`], { env }).status !== 0;
  const create = isFirst
    ? ['new-session', '-s', session, '-x', '160', '-y', '48']
    : ['new-window', '-t', `=${session}:`];
  // tmux reads # and % in this command as formats.
  const toLog = `cat >> ${shellQuote(invocation.log)}`.replace(/[#%]/g, '$&$&');
  const { status, stdout, stderr } = spawnSync(
    'tmux',
    [
      ...[...create, '-d', '-n', name, '-P', '-F', '#{window_id} #{pane_pid}'],
      ...['/bin/sh', '-c', IN_CLEAN_ENVIRONMENT, script, ';'],
      ...['pipe-pane', '-t', `=${session}:=${name}`, toLog],
    ],
    { env, encoding: 'utf8' },
  );
  const [window = '', pid = ''] = stdout.trim().split(' ');
  if (status !== 0 && pid === '')
    throw new BusError('tmux_failed', `tmux opened no window (${stderr.trim()}). Mend that, or drop --tmux.`);

  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, window, pid], {
    env,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const isClosed = new Promise((resolve) => watchdog.once('close', resolve));
  const pane = readProcess(Number(pid));
  const ended = new Promise<void>((resolve) => {
    if (pane) watchProcess(pane, resolve);
    else resolve();
  }).then(async (): Promise<Ending> => {
    watchdog.stdin.on('error', () => undefined).end('\n');
    await isClosed;
    if (!fs.existsSync(statusFile)) return { text: 'its window was closed', isFault: true };
    return exitedWith(Number(fs.readFileSync(statusFile, 'utf8')));
  });
  async function stop(): Promise<void> {
    await (pane && processWithKey(pane.key) ? endTree(pane.pid, ended) : ended);
  }
  return { ended, stop };
}

/** The environment goes by a file that removes itself, since anybody can read a command line. */
function scriptOf({ command, env, cwd }: Invocation, statusFile: string): string {
  const exports = Object.entries(env).flatMap(([name, value]) =>
    value !== undefined && /^[a-z_]\w*$/i.test(name) && !OF_THE_PANE.includes(name)
      ? [`command export ${name}=${shellQuote(value)}`]
      : [],
  );
  const run = `cd ${shellQuote(cwd)} && ${command.map(shellQuote).join(' ')}`;
  return [...exports, 'rm -f "$0"', run, `echo $? > ${shellQuote(statusFile)}`, ''].join('\n');
}
