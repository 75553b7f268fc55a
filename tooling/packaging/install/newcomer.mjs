import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { findNode } from '../../programs/find-node.mjs';
import { Failure } from '../../release/command.mjs';
import { downloadSettings } from '../../release/download-settings.mjs';
import { run } from '../run.mjs';
import { inScratchFolder } from '../steps.mjs';

/**
 * @typedef {object} Newcomer
 * @property {string} home
 * @property {string} bin The first folder on the PATH. It has Node and npm, and is where Crewline's commands go.
 * @property {(script: string, folder?: string) => Promise<string>} shell Gives stdout and stderr together.
 * @property {(major: number) => void} switchNode
 */

const BUILD_TOOLS = ['cc', 'c++', 'gcc', 'g++', 'clang', 'clang++', 'make', 'python', 'python3'];

/**
 * Acts in an empty home that has a Node and an npm of these major versions, and no compiler.
 * @param {{ node: number, npm: number }} toolchain
 * @param {(newcomer: Newcomer) => Promise<unknown>} action
 */
export function asNewcomer({ node, npm }, action) {
  return inScratchFolder(async (home) => {
    const prefix = path.join(home, '.local');
    const bin = path.join(prefix, 'bin');
    const env = {
      ...downloadSettings(),
      HOME: home,
      PATH: [bin, '/usr/bin', '/bin'].join(path.delimiter),
      npm_config_prefix: prefix,
    };
    /** @type {Newcomer} */
    const newcomer = {
      home,
      bin,
      shell: (script, folder = home) => run(['sh', '-ec', `exec 2>&1\n${script}`], { cwd: folder, env }),
      switchNode(major) {
        const target = findNode(major);
        if (!target)
          throw new Failure(`Node ${major} is missing. Put it on the PATH, or install micromamba to fetch it.`);
        fs.rmSync(path.join(bin, 'node'), { force: true });
        fs.symlinkSync(target, path.join(bin, 'node'));
      },
    };

    fs.mkdirSync(bin, { recursive: true });
    newcomer.switchNode(node);
    // Our own npm runs on the newcomer's Node, since it refuses to install an npm that the running Node is too old for.
    const withOurNpm = { ...env, PATH: [bin, process.env.PATH].join(path.delimiter) };
    await run(['npm', 'install', '--global', `npm@${npm}`], { cwd: home, env: withOurNpm });
    for (const tool of BUILD_TOOLS) {
      fs.writeFileSync(path.join(bin, tool), `#!/bin/sh\necho "This user has no ${tool}." >&2\nexit 127\n`, {
        mode: 0o755,
      });
    }
    assert.match(await newcomer.shell('npm --version'), new RegExp(`^${npm}\\.`, 'm'));
    await action(newcomer);
  });
}
