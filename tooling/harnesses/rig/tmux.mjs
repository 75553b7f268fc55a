import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { Refusal } from '../refusal.mjs';

export function requireTmux() {
  if (spawnSync('tmux', ['-V']).status !== 0)
    throw new Refusal('The coding agents run in tmux. Install it and try again.');
}

/** A server of our own, which reads no configuration and hands this environment to its panes. */
export function createTmux({ socket, cwd, env }) {
  async function run(...args) {
    return (await promisify(execFile)('tmux', ['-u', '-S', socket, '-f', '/dev/null', ...args], { cwd, env })).stdout;
  }

  /** The pane runs a shell, as a user's does, so it outlives the program that is started in it. */
  async function openPane(variables = {}, { columns = 160, rows = 50 } = {}) {
    const shell = ['env', ...Object.entries(variables).map(([name, value]) => `${name}=${value}`), 'sh', '-i'];
    const id = (
      await run('new-session', '-d', '-x', `${columns}`, '-y', `${rows}`, '-P', '-F', '#{pane_id}', ...shell)
    ).trim();
    return {
      screen: async () => (await run('capture-pane', '-p', '-J', '-t', id)).trimEnd(),
      /** The screen as it is drawn, with its colours. */
      capture: () => run('capture-pane', '-p', '-e', '-t', id),
      write: (text) => run('send-keys', '-t', id, '-l', '--', text),
      press: (key) => run('send-keys', '-t', id, key),
      close: () => run('kill-pane', '-t', id),
      expand: async (format) => (await run('display-message', '-p', '-t', id, format)).trim(),
    };
  }
  return { openPane };
}
