import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { CREWLINE } from './world.ts';

export const hasTmux = !spawnSync('tmux', ['-V']).error;

/** Calls a tmux server of this world's own. */
export function tmuxOf({ root, env }, name = 'tmux') {
  const server = ['-u', '-S', path.join(root, name), '-f', '/dev/null'];
  onTestFinished(() => void spawnSync('tmux', [...server, 'kill-server']));
  return (...args) => execFileSync('tmux', [...server, ...args], { env, encoding: 'utf8' });
}

/** The real station at 80×24, in a shell that then says how it ended and what state the terminal is in. With job control, Enter then continues it. */
export async function openStation(world, { args = '', env = {}, hasJobControl = false } = {}) {
  const tmux = tmuxOf(world);
  const variables = Object.entries({ CREWLINE, LANG: 'C.UTF-8', ...env }).map(([name, value]) => `${name}=${value}`);
  const report = 'echo "ended $? $([ "$was" = "$(stty -g)" ] && echo restored)"';
  const script = `${hasJobControl ? 'set -m' : ''}
    echo earlier; was=$(stty -g); sh -c 'echo $$ >pid; exec "$CREWLINE" ${args}'
    ${report}; read line && fg; cat`;
  tmux('new-session', '-d', '-x', '80', '-y', '24', '-c', world.project, 'env', ...variables, 'sh', '-c', script);

  const screen = (...flags) => tmux('capture-pane', '-p', ...flags);
  const shows = (text) => expect.poll(screen, { timeout: 30_000 }).toMatch(text);
  await shows('Needs you');
  return {
    tmux,
    screen,
    shows,
    drops: (text) => expect.poll(screen, { timeout: 30_000 }).not.toMatch(text),
    type: (text) => tmux('send-keys', '-l', text),
    paste(text) {
      tmux('set-buffer', text);
      tmux('paste-buffer', '-p');
    },
    pid: () => Number(fs.readFileSync(path.join(world.project, 'pid'), 'utf8')),
    press: (...keys) => tmux('send-keys', ...keys),
    state: (format) => tmux('display-message', '-p', format).trim(),
  };
}
