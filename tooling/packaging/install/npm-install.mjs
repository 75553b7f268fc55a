import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_MANAGER_ENV } from '../package-manager-env.mjs';
import { run } from '../run.mjs';

// Where SQLite has to compile, most of the time goes into optimising it, which proves nothing here.
const env = { ...PACKAGE_MANAGER_ENV, CFLAGS: '-O0', CXXFLAGS: '-O0' };

/**
 * `npm install --global` into a prefix of its own. Gives the folder of the commands.
 * @param {string} prefix
 * @param {string[]} args
 */
export async function installGlobally(prefix, ...args) {
  fs.mkdirSync(prefix, { recursive: true });
  // As a variable, the prefix also holds for the npm that npm starts to prepare a git URL.
  await run(['npm', 'install', '--global', ...args], { cwd: prefix, env: { ...env, npm_config_prefix: prefix } });
  return path.join(prefix, 'bin');
}

/**
 * Makes a project that depends on these tarballs alone, and fails if they bring native code.
 * @param {string} project
 * @param {string[]} tarballs
 */
export async function installLibraries(project, tarballs) {
  fs.mkdirSync(project, { recursive: true });
  fs.writeFileSync(path.join(project, 'package.json'), '{ "private": true }\n');
  await run(['npm', 'install', '--prefer-offline', ...tarballs], { cwd: project, env });
  const files = fs.readdirSync(path.join(project, 'node_modules'), { recursive: true, encoding: 'utf8' });
  assert.deepEqual(
    files.filter((file) => /(\.node|binding\.gyp)$/.test(file)),
    [],
  );
}
