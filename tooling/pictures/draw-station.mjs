// Redraws docs/station.svg from the real station in tmux. With a folder, it draws every view there, at both sizes.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { ROOT } from '../lint/workspace.mjs';
import { setScene } from './scene.mjs';
import { toSvg } from './to-svg.mjs';

const SETTLE_MS = 700;
const SHOTS = {
  home: '1',
  thread: '1jjjjr',
  threads: '2',
  tasks: '3',
  files: '4',
  crews: '5',
  journal: '6',
  agent: '1l\r',
  compose: 'cb',
  help: '?',
};

const [folder, theme = 'dark'] = process.argv.slice(2);
const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-')));
const env = { PATH: process.env.PATH, HOME: home, CREWLINE_HOME: home, LANG: 'C.UTF-8', TERM: 'xterm-256color' };
const crewline = path.join(ROOT, 'crewline');
const tmux = (...args) => execFileSync('tmux', ['-u', '-S', `${home}/tmux`, ...args], { env, encoding: 'utf8' });

async function shoot(file, columns, rows, keys) {
  tmux('new-session', '-d', '-s', 'shot', '-x', `${columns}`, '-y', `${rows}`, crewline, 'station');
  while (!tmux('capture-pane', '-p', '-t', 'shot').includes('brisk-otter')) await delay(100);
  await delay(SETTLE_MS);
  tmux('send-keys', '-t', 'shot', '-l', keys);
  await delay(SETTLE_MS);
  fs.writeFileSync(file, toSvg(tmux('capture-pane', '-p', '-e', '-N', '-t', 'shot'), columns, theme));
  tmux('kill-session', '-t', 'shot');
}

tmux('-f', '/dev/null', 'new-session', '-d', 'cat', ';', 'set-option', '-g', 'status', 'off');
execFileSync(crewline, ['daemon', 'start'], { env });
const scene = new AbortController();
try {
  await setScene(env, scene.signal);
  if (folder === undefined) await shoot(path.join(ROOT, 'docs/station.svg'), 132, 26, 'jjjj');
  for (const [name, keys] of Object.entries(folder === undefined ? {} : SHOTS)) {
    await shoot(path.join(folder, `${name}-80.svg`), 80, 24, keys);
    await shoot(path.join(folder, `${name}-160.svg`), 160, 50, keys);
  }
} finally {
  scene.abort();
  execFileSync(crewline, ['daemon', 'stop'], { env });
  tmux('kill-server');
  fs.rmSync(home, { recursive: true, force: true });
}
