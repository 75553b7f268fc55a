import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_MANAGER_ENV } from '../package-manager-env.mjs';
import { run } from '../run.mjs';

/**
 * Makes a project that depends on these tarballs alone, and fails if they bring native code.
 * @param {string} project
 * @param {string[]} tarballs
 */
export async function installLibraries(project, tarballs) {
  fs.mkdirSync(project, { recursive: true });
  fs.writeFileSync(path.join(project, 'package.json'), '{ "private": true }\n');
  await run(['npm', 'install', '--prefer-offline', ...tarballs], { cwd: project, env: PACKAGE_MANAGER_ENV });
  const files = fs.readdirSync(path.join(project, 'node_modules'), { recursive: true, encoding: 'utf8' });
  assert.deepEqual(
    files.filter((file) => /(\.node|binding\.gyp)$/.test(file)),
    [],
  );
}
