import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findNode } from '../../programs/find-node.mjs';
import { Refusal } from '../refusal.mjs';
import { PROGRAMS } from './index.mjs';

const FOLDER = path.join(os.tmpdir(), 'crewline-harnesses');

export const INSTALLED_COMMANDS = path.join(FOLDER, 'node_modules/.bin');
export const NODE = path.join(FOLDER, 'bin/node');

/** pi and Qwen Code need a newer Node than Crewline does. */
const NODE_VERSION = 24;

function linkNode() {
  const node = findNode(NODE_VERSION);
  if (!node)
    throw new Refusal(`Some coding agents need Node ${NODE_VERSION}. Install it, or micromamba, which can fetch it.`);
  fs.rmSync(NODE, { force: true });
  fs.mkdirSync(path.dirname(NODE), { recursive: true });
  fs.symlinkSync(node, NODE);
}

/** Does nothing if an earlier run installed the same releases. */
export function installPrograms() {
  fs.mkdirSync(FOLDER, { recursive: true, mode: 0o700 });
  // Anyone can make a folder of this name, and we run what is in it.
  if (fs.lstatSync(FOLDER).uid !== process.getuid()) {
    throw new Refusal(`${FOLDER} belongs to another user. Set TMPDIR to a folder of your own.`);
  }

  linkNode();

  const releases = Object.values(PROGRAMS).map(({ release }) => release);
  const stamp = path.join(FOLDER, 'installed');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === releases.join()) return;

  console.error(`Installing ${releases.join(', ')} into ${FOLDER}.`);
  fs.rmSync(stamp, { force: true });
  const npm = spawnSync('npm', ['install', '--prefix', FOLDER, '--no-audit', '--no-fund', ...releases], {
    cwd: FOLDER,
    env: { ...process.env, PATH: `${path.dirname(NODE)}${path.delimiter}${process.env.PATH}` },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  if (npm.status !== 0)
    throw new Refusal(`The install failed. Fix the error above, or delete ${FOLDER}, and try again.`);
  fs.writeFileSync(stamp, releases.join());
}
