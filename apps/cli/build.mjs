// Bundles the CLI. The entry is CommonJS, which Node starts faster than a module, and only loads one of two scripts:
// what a hook needs, or what everyday commands do. Everything heavy is a bundle of its own that is loaded on demand.
import { hash } from 'node:crypto';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import ts from 'typescript';
import { bundleDrivers, driversFromDist } from './bundle-drivers.mjs';
import { bundledLicenses } from './bundled-licenses.mjs';

/** What the source imports dynamically, and the bundle that this becomes. */
const ON_DEMAND = {
  '@crewline/daemon': { bundle: 'daemon' },
  '../mcp/serve.ts': { bundle: 'mcp', entry: './src/mcp/serve.ts' },
  '@crewline/vault': { bundle: 'vault' },
  '@crewline/crew/project': { bundle: 'project' },
  '../crew/index.ts': { bundle: 'crew', entry: './src/crew/index.ts' },
  '../sources/source-commands.ts': { bundle: 'sources', entry: './src/sources/source-commands.ts' },
  '@crewline/amq-bridge': { bundle: 'amq' },
  '../station/run-station.ts': { bundle: 'station', entry: './src/station/run-station.ts' },
  '@crewline/doctor': { bundle: 'doctor' },
  '../ink/index.tsx': { bundle: 'ink', entry: './src/ink/index.tsx' },
  '../demo/tour.ts': { bundle: 'demo', entry: './src/demo/tour.ts' },
  '../setup/run-setup.ts': { bundle: 'setup', entry: './src/setup/run-setup.ts' },
  '../service/install-service.ts': { bundle: 'service', entry: './src/service/install-service.ts' },
  '../completion/index.ts': { bundle: 'completion', entry: './src/completion/index.ts' },
  '../notify/index.ts': { bundle: 'notify', entry: './src/notify/index.ts' },
  '../plan/import-file.ts': { bundle: 'plan', entry: './src/plan/import-file.ts' },
  '../login/index.ts': { bundle: 'login', entry: './src/login/index.ts' },
  '../worktrees/index.ts': { bundle: 'worktrees', entry: './src/worktrees/index.ts' },
  '../runner/index.ts': { bundle: 'runner', entry: './src/runner/index.ts' },
  '../web/index.ts': { bundle: 'web', entry: './src/web/index.ts' },
  '../project/index.ts': { bundle: 'projects', entry: './src/project/index.ts' },
  '../files/while-locked.ts': { bundle: 'lock', entry: '../../packages/home/src/files/while-locked.ts' },
  './app-server.ts': { bundle: 'codex', entry: '../../packages/harness/src/codex/app-server.ts' },
  './review-changes.ts': { bundle: 'changes', entry: '../../packages/conversation/src/changes/review-changes.ts' },
  '@crewline/conversation/guard': { bundle: 'guard' },
};

/** @satisfies {import('esbuild').BuildOptions} */
const shared = {
  metafile: true,
  absWorkingDir: import.meta.dirname,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  conditions: ['@crewline/source'],
  outdir: 'dist',
  // Names stay, so that a stack trace in a bug report can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  logLevel: 'warning',
};

/** @type {import('esbuild').Plugin} */
const loadOnDemand = {
  name: 'load-on-demand',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind, path }) => {
      if (kind !== 'dynamic-import' || path.startsWith('node:')) return undefined;
      const target = Object.entries(ON_DEMAND).find(([specifier]) => specifier === path)?.[1];
      return target
        ? { path: `./${target.bundle}.mjs`, external: true }
        : { errors: [{ text: `Add ${path} to ON_DEMAND` }] };
    });
  },
};

/**
 * ink draws nothing live where CI is set, and we use it only on a terminal.
 * @type {import('esbuild').Plugin}
 */
const inkForTerminals = {
  name: 'ink-for-terminals',
  setup(bundler) {
    bundler.onResolve({ filter: /^(react-devtools-core|is-in-ci)$/ }, ({ path }) => ({ path, namespace: 'absent' }));
    bundler.onLoad({ filter: /./, namespace: 'absent' }, () => ({ contents: 'export default false' }));
  },
};

/**
 * The main entry of jsonc-parser requires its modules in a way that no bundler can follow.
 * @type {import('esbuild').Plugin}
 */
const jsoncAsModule = {
  name: 'jsonc-as-module',
  setup(bundler) {
    bundler.onResolve({ filter: /^jsonc-parser$/ }, ({ kind, resolveDir }) =>
      bundler.resolve('jsonc-parser/lib/esm/main.js', { kind, resolveDir }),
    );
  },
};

/**
 * How each of Node's modules is given to the code that runs at every start.
 * @type {Partial<Record<string, string>>}
 */
const BUILT_INS = {
  // esbuild would copy every member for each importer.
  'node:fs': 'export default process.getBuiltinModule("node:fs")',
  'node:path': 'export default process.getBuiltinModule("node:path")',
  'node:net': 'export default process.getBuiltinModule("node:net")',
  // commander asks for these at once, and the first it needs only for subcommands that are programs.
  'node:child_process':
    'module.exports = { get spawn() { return process.getBuiltinModule("node:child_process").spawn } }',
  'node:process': 'module.exports = process',
};

/** @type {import('esbuild').Plugin} */
const cheapBuiltIns = {
  name: 'cheap-built-ins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ kind, path }) => {
      const isForImport = BUILT_INS[path]?.startsWith('export');
      return isForImport === (kind === 'import-statement')
        ? { path, namespace: 'built-in', sideEffects: false }
        : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: 'built-in' }, ({ path }) => ({ contents: BUILT_INS[path] }));
  },
};

async function buildEntry() {
  const common = { ...shared, format: /** @type {const} */ ('cjs'), define: { 'import.meta.dirname': '__dirname' } };
  const { outputFiles, metafile } = await build({
    ...common,
    entryPoints: { hook: './src/run-hook.ts', program: './src/program/run-program.ts' },
    banner: { js: '(function (module, require, __dirname, importModule) {"use strict";' },
    footer: { js: '})' },
    plugins: [loadOnDemand, cheapBuiltIns],
    write: false,
  });
  // A script from a code cache cannot import by itself. It is read as Latin-1, so it must be ASCII.
  const scripts = outputFiles.map(({ path, text }) => ({
    path,
    text: text
      .replace(/\bimport\(/g, 'importModule(')
      .replace(/[^\0-\x7f]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`),
  }));
  const entry = await build({
    ...common,
    entryPoints: { crewline: './src/main.ts', crewlined: './src/crewlined.ts' },
    outExtension: { '.js': '.cjs' },
    banner: { js: '#!/usr/bin/env node' },
    define: {
      ...common.define,
      BUILD: `"${hash('sha256', JSON.stringify(scripts.map(({ text }) => text))).slice(0, 16)}"`,
    },
    plugins: [cheapBuiltIns],
  });
  for (const { path, text } of scripts) fs.writeFileSync(path, text);
  return [metafile, entry.metafile];
}

/** Each harness's plugins, which set-up copies to where people may read them. */
async function buildPlugins() {
  const harnesses = fileURLToPath(new URL('.', import.meta.resolve('@crewline/harness')));
  const entryPoints = fs.readdirSync(harnesses, { recursive: true, encoding: 'utf8' }).flatMap((file) => {
    const [, harness, entry] = /^(\w+)\/plugin\/(\w+)\.entry\.ts$/.exec(file) ?? [];
    return harness ? [{ in: harnesses + file, out: `plugins/${harness}/${entry}` }] : [];
  });
  const readable = { minifyWhitespace: false, minifySyntax: false, absWorkingDir: harnesses };
  const outdir = fileURLToPath(new URL('dist', import.meta.url));
  await build({ ...shared, ...readable, entryPoints, outdir, format: 'esm', packages: 'external' });
}

fs.rmSync(new URL('dist', import.meta.url), { recursive: true, force: true });
const [entryBuilds, drivers, onDemand] = await Promise.all([
  buildEntry(),
  bundleDrivers({ ...shared, metafile: true }),
  build({
    ...shared,
    entryPoints: [
      ...Object.entries(ON_DEMAND).map(([specifier, target]) => ({
        in: 'entry' in target ? target.entry : specifier,
        out: target.bundle,
      })),
      { in: '@crewline/daemon/search-thread', out: 'search-thread' },
      { in: '@crewline/daemon/vault-thread', out: 'vault-thread' },
      { in: './src/index.ts', out: 'index' },
    ],
    format: 'esm',
    // One character beyond ASCII in a licence's text would double what a bundle's source takes in memory.
    legalComments: 'linked',
    outExtension: { '.js': '.mjs' },
    jsx: 'automatic',
    // The CommonJS libraries inside these bundles require Node's own modules.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
    define: {
      'process.env.NODE_ENV': '"production"',
      'process.env.DEV': '"false"',
      // ws would otherwise load whatever package of these names it finds near the installation.
      'process.env.WS_NO_BUFFER_UTIL': '"1"',
      'process.env.WS_NO_UTF_8_VALIDATE': '"1"',
      __filename: 'import.meta.filename',
    },
    plugins: [driversFromDist, inkForTerminals, jsoncAsModule],
  }),
  buildPlugins(),
]);
const page = fileURLToPath(new URL('.', import.meta.resolve('@crewline/web/package.json')));
fs.cpSync(`${page}dist/page`, new URL('dist/web', import.meta.url), { recursive: true });
/** @type {string[]} */
const pageInputs = JSON.parse(fs.readFileSync(`${page}dist/inputs.json`, 'utf8'));
fs.writeFileSync(
  new URL('dist/index.d.mts', import.meta.url),
  ts.transpileDeclaration(fs.readFileSync(new URL('src/index.ts', import.meta.url), 'utf8'), {}).outputText,
);
// With "license" in this name, pnpm would leave the workspace's own LICENSE out of the tarball.
fs.writeFileSync(
  new URL('dist/THIRD-PARTY-NOTICES.txt', import.meta.url),
  bundledLicenses([
    ...[...entryBuilds, drivers, onDemand.metafile].flatMap(({ inputs }) => Object.keys(inputs)),
    ...pageInputs.map((input) => page + input),
  ]),
);
