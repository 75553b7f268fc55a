// A whole release of the last commit: in a throw-away clone, with a scratch home, to a registry on loopback.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Failure, main, outputOf, run } from './command.mjs';
import { downloadSettings } from './download-settings.mjs';
import { PINNED_PNPM, publicPackages, UNRELEASED, writeManifest } from './manifests.mjs';
import { startRegistry, VERDACCIO } from './scratch-registry.mjs';

const INSTALLED_BACK = '@crewline/resolve';
const USE_IT = `
  const required = require('${INSTALLED_BACK}');
  import('${INSTALLED_BACK}').then((imported) => console.log(typeof required.resolveTarget, typeof imported.resolveTarget));
`;

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-rehearsal-')));
const clone = path.join(scratch, 'clone');
const home = path.join(scratch, 'home');
const tools = path.join(scratch, 'tools');

/** No token and no registry of the caller's gets through, nor GITHUB_ACTIONS, which would lift the loopback rule. */
const sealed = { HOME: home, PATH: [path.join(tools, 'node_modules/.bin'), process.env.PATH].join(path.delimiter) };

/** @param {string} title */
function step(title) {
  console.log(`\n== ${title}`);
}

function prepareRelease() {
  const git = (/** @type {string[]} */ ...args) => run(['git', ...args], { cwd: clone, env: sealed });
  const env = { ...downloadSettings(), ...sealed };

  step('Clone and install');
  fs.mkdirSync(home);
  run(['git', 'clone', '--quiet', '.', clone]);
  git('checkout', '--quiet', '-B', 'main');
  git('config', 'user.name', 'Rehearsal');
  git('config', 'user.email', 'rehearsal@example.invalid');
  const quietly = ['--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'];
  run(['npm', 'install', '--prefix', tools, ...quietly, PINNED_PNPM, VERDACCIO], { cwd: scratch, env });
  run(['pnpm', 'install', '--frozen-lockfile', '--loglevel=error'], { cwd: clone, env });

  step('Version');
  run(['npm', 'run', '--silent', 'release:version'], { cwd: clone, env });
  git('add', '--all');
  git('commit', '--quiet', '--allow-empty', '--message', 'Release');
  // The release commit has to pass CI, and this is the check that generated files can fail.
  run(['npm', 'run', '--silent', 'format:check'], { cwd: clone, env });

  step('Build');
  run(['npm', 'run', '--silent', 'build'], { cwd: clone, env });
}

/**
 * What docs/releasing.md has a maintainer publish by hand before the first release.
 * @param {NodeJS.ProcessEnv} env
 */
function publishPlaceholders(env) {
  const cwd = path.join(scratch, 'placeholder');
  fs.mkdirSync(cwd);
  for (const { manifest } of publicPackages(clone)) {
    writeManifest(cwd, { name: manifest.name, version: UNRELEASED });
    run(['npm', 'publish', '--access', 'public', '--loglevel=error'], { cwd, env });
  }
}

/** @param {NodeJS.ProcessEnv} env */
function checkPublished(env) {
  const tags = outputOf(['git', 'tag'], { cwd: clone, env }).split('\n');
  for (const { folder, manifest } of publicPackages(clone)) {
    const release = `${manifest.name}@${manifest.version}`;
    // npm 12 puts the manifest in an array.
    const [published] = [JSON.parse(outputOf(['npm', 'view', release, '--json'], { cwd: scratch, env }))].flat();
    assert.equal(published['dist-tags'].latest, manifest.version, `${release} is not the latest`);
    assert.equal(published.repository?.directory, folder, `${release} does not name its repository`);
    assert.doesNotMatch(JSON.stringify(published), /"workspace:/, `${release} still depends on the workspace`);
    assert.ok(tags.includes(release), `${release} has no tag`);
    console.log(release);
  }
}

/** @param {NodeJS.ProcessEnv} env */
function installBack(env) {
  const cwd = path.join(scratch, 'consumer');
  fs.mkdirSync(cwd);
  run(['npm', 'install', '--prefix', cwd, '--no-audit', INSTALLED_BACK], { cwd, env });
  assert.equal(outputOf(['node', '--eval', USE_IT], { cwd, env }), 'function function');
}

/** @param {{ url: string, token: string }} registry */
function release({ url, token }) {
  fs.writeFileSync(path.join(home, '.npmrc'), `${url.replace('http:', '')}:_authToken=${token}\n`);
  const env = { ...sealed, npm_config_registry: url, npm_config_update_notifier: 'false' };

  step('Publish a placeholder under each name');
  publishPlaceholders(env);

  step(`Publish to ${url}`);
  const repository = { GITHUB_SERVER_URL: 'https://example.invalid', GITHUB_REPOSITORY: 'rehearsal/crewline' };
  run(['npm', 'run', '--silent', 'release:publish'], { cwd: clone, env: { ...env, ...repository } });

  step('Ask the registry');
  checkPublished(env);

  step(`Install ${INSTALLED_BACK} back, and load it`);
  installBack(env);
}

await main(async () => {
  try {
    if (process.argv.length > 2) throw new Failure('The rehearsal takes no arguments: it starts its own registry.');
    if (outputOf(['git', 'status', '--porcelain'])) console.error('Changes that are not committed are left out.');
    prepareRelease();
    const registry = await startRegistry(scratch, sealed);
    try {
      release(registry);
    } finally {
      await registry.stop();
    }
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  console.log('\nThe rehearsal passed.');
});
