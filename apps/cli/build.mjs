// Bundles the CLI. The entry is CommonJS, which Node starts faster than a module, and holds only what everyday
// commands need. Everything heavy is a bundle of its own that is loaded on demand.
import fs from 'node:fs';
import { build } from 'esbuild';

/** What the source imports dynamically, and the bundle that this becomes. */
const ON_DEMAND = {
  '@crewline/daemon': { bundle: 'daemon' },
  '@crewline/mcp': { bundle: 'mcp' },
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
  '../login/index.ts': { bundle: 'login', entry: './src/login/index.ts' },
  '../guard/install-guard.ts': { bundle: 'guard', entry: './src/guard/install-guard.ts' },
};

/** These stay in the entry. Importing them dynamically only keeps each from being run for the other. */
const IN_ENTRY = ['./hooks/run-hook.ts', './program/run-program.ts'];

/** @type {import('esbuild').BuildOptions} */
const shared = {
  absWorkingDir: import.meta.dirname,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  conditions: ['@crewline/source'],
  external: ['better-sqlite3'],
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
      if (kind !== 'dynamic-import' || path.startsWith('node:') || IN_ENTRY.includes(path)) return undefined;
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

fs.rmSync(new URL('dist', import.meta.url), { recursive: true, force: true });
await Promise.all([
  build({
    ...shared,
    entryPoints: { crewline: './src/main.ts', crewlined: './src/crewlined.ts' },
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    banner: { js: '#!/usr/bin/env node' },
    define: { 'import.meta.dirname': '__dirname' },
    plugins: [loadOnDemand],
  }),
  build({
    ...shared,
    entryPoints: [
      ...Object.entries(ON_DEMAND).map(([specifier, target]) => ({
        in: 'entry' in target ? target.entry : specifier,
        out: target.bundle,
      })),
      { in: '@crewline/daemon/search-thread', out: 'search-thread' },
    ],
    format: 'esm',
    outExtension: { '.js': '.mjs' },
    jsx: 'automatic',
    // The CommonJS libraries inside these bundles require Node's own modules.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
    define: {
      'process.env.NODE_ENV': '"production"',
      'process.env.DEV': '"false"',
      __filename: 'import.meta.filename',
    },
    plugins: [inkForTerminals, jsoncAsModule],
  }),
]);
