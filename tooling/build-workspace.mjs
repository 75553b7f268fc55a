// Installs and builds the workspace. It runs before anything is installed, so it uses only Node's own modules, and
// only syntax that an old Node can read, so that such a Node gets as far as being refused.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const MODULES = path.join(ROOT, 'node_modules');
const INSTALL_STAMP = path.join(MODULES, '.last-install');

/** @type {{ packageManager: string, engines: { node: string } }} */
const manifest = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));

// npm runs `prepare` in its own clone when it installs from a git URL. It keeps only the bundles.
const IS_PREPARE = process.argv.includes('--prepare');

// npm hands its flags to scripts as variables. These describe the outer command (`npm test --silent`, `npx -p node@24`)
// and would change what ours do. The rest, such as the registry or a proxy, must get through.
const OUTER_COMMAND_SETTING =
  /^npm_config_(call|package|yes|global|workspaces?|loglevel|reporter|omit|only|production|ignore_scripts|dry_run)$/i;

/**
 * The first pattern that a failed install's output matches gives its cause and next step.
 * @type {[RegExp, string][]}
 */
const INSTALL_FAILURES = [
  [
    /ERR_PNPM_(OUTDATED_LOCKFILE|NO_LOCKFILE|LOCKFILE_)/,
    `pnpm-lock.yaml does not match the package.json files. Update it with \`npx -y ${manifest.packageManager} install\`.`,
  ],
  [/ENOSPC|No space left/, 'the disk is full. Free some space and try again.'],
  [
    /ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ERR_PNPM_(META_)?FETCH/,
    "a package could not be downloaded. Check the network and npm's registry and proxy settings, and try again.",
  ],
];

/** Its message names the cause and the next step, so it is shown without a stack. */
class Failure extends Error {}

function requireSupportedNode() {
  const oldest = manifest.engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    throw new Failure(
      `Crewline needs Node ${oldest} or later, and this is ${process.versions.node}. Install a newer Node.`,
    );
  }
}

/**
 * Runs a program with no input, so that nothing can prompt, and shows its output only if it fails.
 * @param {[string, ...string[]]} command
 * @param {(output: string) => string} explainFailure
 * @param {NodeJS.ProcessEnv} [variables]
 */
function run([program, ...args], explainFailure, variables) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_COMMAND_SETTING.test(name));
  const result = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...Object.fromEntries(inherited), ...variables },
    stdio: ['ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (result.error) {
    const nextStep = program === 'npx' ? 'Install npm, which provides it.' : 'Delete node_modules and try again.';
    throw new Failure(`${program} could not be run (${result.error.message}). ${nextStep}`);
  }
  if (result.status === 0) return result.stdout;
  const output = result.stdout + result.stderr;
  console.error(output);
  throw new Failure(explainFailure(output));
}

/** npx takes seconds even with a warm cache, so the path that this returns is kept for later runs. */
function fetchPnpm() {
  const pinned = `--package=${manifest.packageManager}`;
  return run(['npx', '--yes', '--prefer-offline', pinned, '--call=command -v pnpm'], explainInstallFailure).trim();
}

/** @param {string} output */
function explainInstallFailure(output) {
  const known = INSTALL_FAILURES.find(([pattern]) => pattern.test(output));
  return `The install failed: ${known ? known[1] : 'see the error above. Fix it, or delete node_modules, and try again.'}`;
}

/** Changes whenever an install could give a different result. */
function installFingerprint() {
  const manifests = ['apps', 'packages', 'tooling'].flatMap((group) =>
    fs.readdirSync(path.join(ROOT, group)).map((name) => `${group}/${name}/package.json`),
  );
  const hash = createHash('sha256').update(`${process.platform} ${process.arch}`);
  for (const file of ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml', ...manifests.sort()]) {
    const content = readIfPresent(path.join(ROOT, file));
    if (content) hash.update(file).update(content);
  }
  return hash.digest('hex');
}

/** @param {string} file */
function readIfPresent(file) {
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
}

/** Returns the path of the pinned pnpm. */
function installIfStale() {
  // `npm install` leaves this file, and a tree that pnpm cannot repair.
  if (fs.existsSync(path.join(MODULES, '.package-lock.json'))) {
    console.error('Replacing the node_modules that npm made: this workspace is installed with pnpm.');
    fs.rmSync(MODULES, { recursive: true });
  }
  const fingerprint = installFingerprint();
  const [lastFingerprint, lastPnpm = ''] = readIfPresent(INSTALL_STAMP).split('\n');
  if (lastFingerprint === fingerprint && fs.existsSync(lastPnpm)) return lastPnpm;

  console.error('Installing dependencies.');
  fs.rmSync(INSTALL_STAMP, { force: true });
  const pnpm = fetchPnpm();
  const flags = ['--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false'];
  run([pnpm, 'install', ...flags], explainInstallFailure);
  fs.writeFileSync(INSTALL_STAMP, `${fingerprint}\n${pnpm}`);
  return pnpm;
}

/** @param {string} pnpm */
function build(pnpm) {
  console.error('Building Crewline.');
  const turbo = path.join(MODULES, '.bin/turbo');
  run([turbo, 'run', 'build'], () => 'The build failed. Fix the error above and try again.', {
    // turbo starts each package's script with the pnpm that it finds here.
    PATH: [path.dirname(pnpm), process.env.PATH].join(path.delimiter),
    TURBO_TELEMETRY_DISABLED: '1',
  });
}

try {
  requireSupportedNode();
  // pnpm runs `prepare` after every install, and that includes the one that this script starts.
  const isPnpmsPrepare = IS_PREPARE && path.basename(process.env.npm_execpath || '').startsWith('pnpm');
  if (!isPnpmsPrepare) build(installIfStale());
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  // Not `process.exit`, which can cut off output that is still on its way into a pipe.
  process.exitCode = 1;
}
