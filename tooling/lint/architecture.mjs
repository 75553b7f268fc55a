// Who may import what, and what belongs to whom. ESLint and dependency-cruiser both follow this file.

/**
 * @typedef {object} Member A package or an app of the workspace.
 * @property {string} name
 * @property {string} folder
 * @property {boolean} [standalone] It imports nothing from the workspace.
 * @property {string[]} [never] What it may not import, although that is further down.
 * @property {string[]} [onlyThrough] The only entries that it may import of their packages.
 * @property {string[]} [lazyApps] The apps that it may load, and only with `import()`. Nothing else imports an app.
 */

const BUS_IMPLEMENTATIONS = ['@crewline/client', '@crewline/bus', '@crewline/store'];
const DAEMON_SIDE = ['@crewline/bus', '@crewline/store'];

/**
 * Imports point down this list. A member has its place here before its code arrives.
 * @type {Member[]}
 */
export const MEMBERS = [
  { name: '@crewline/bench', folder: 'tooling/bench' },
  { name: '@crewline/faults', folder: 'tooling/faults' },
  { name: '@crewline/packaging', folder: 'tooling/packaging', standalone: true },
  { name: '@crewline/pictures', folder: 'tooling/pictures' },
  { name: '@crewline/reports', folder: 'tooling/reports' },

  { name: 'crewline', folder: 'apps/cli', never: DAEMON_SIDE, lazyApps: ['@crewline/daemon'] },
  {
    name: '@crewline/web',
    folder: 'apps/web',
    never: DAEMON_SIDE,
    onlyThrough: ['@crewline/protocol/wire', '@crewline/client/browser'],
  },
  { name: '@crewline/daemon', folder: 'apps/daemon' },

  { name: '@crewline/doctor', folder: 'packages/doctor', never: DAEMON_SIDE },
  {
    name: '@crewline/station',
    folder: 'packages/station',
    never: BUS_IMPLEMENTATIONS,
    onlyThrough: ['@crewline/protocol/wire'],
  },
  { name: '@crewline/conversation', folder: 'packages/conversation', never: DAEMON_SIDE },
  { name: '@crewline/crew', folder: 'packages/crew' },
  { name: '@crewline/runner', folder: 'packages/runner', never: BUS_IMPLEMENTATIONS },
  { name: '@crewline/landing', folder: 'packages/landing', never: BUS_IMPLEMENTATIONS },
  {
    name: '@crewline/plan',
    folder: 'packages/plan',
    never: BUS_IMPLEMENTATIONS,
    onlyThrough: ['@crewline/protocol/wire'],
  },
  { name: '@crewline/mcp', folder: 'packages/mcp', never: BUS_IMPLEMENTATIONS },
  { name: '@crewline/sources', folder: 'packages/sources', never: BUS_IMPLEMENTATIONS },
  { name: '@crewline/vault', folder: 'packages/vault', never: BUS_IMPLEMENTATIONS },
  { name: '@crewline/amq-bridge', folder: 'packages/amq-bridge', never: BUS_IMPLEMENTATIONS },
  {
    name: '@crewline/notifier',
    folder: 'packages/notifier',
    never: BUS_IMPLEMENTATIONS,
    onlyThrough: ['@crewline/protocol/wire'],
  },
  { name: '@crewline/worktrees', folder: 'packages/worktrees', never: BUS_IMPLEMENTATIONS },
  { name: '@crewline/identity', folder: 'packages/identity' },
  { name: '@crewline/git', folder: 'packages/git' },
  { name: '@crewline/harness', folder: 'packages/harness' },
  { name: '@crewline/client', folder: 'packages/client', never: DAEMON_SIDE, onlyThrough: ['@crewline/protocol/wire'] },
  { name: '@crewline/bus', folder: 'packages/bus' },
  { name: '@crewline/store', folder: 'packages/store' },
  { name: '@crewline/patterns', folder: 'packages/patterns', onlyThrough: ['@crewline/protocol/wire'] },
  { name: '@crewline/protocol', folder: 'packages/protocol' },
  { name: '@crewline/home', folder: 'packages/home' },
  { name: '@crewline/shell', folder: 'packages/shell', standalone: true },
  { name: '@crewline/helpers', folder: 'packages/helpers', standalone: true },
  { name: '@crewline/scratch-browser', folder: 'tooling/browser', standalone: true },
  { name: '@crewline/scratch-postgres', folder: 'tooling/postgres', standalone: true },

  { name: '@crewline/resolve', folder: 'packages/resolve', standalone: true },
  { name: '@crewline/format', folder: 'packages/format', standalone: true },
  { name: '@crewline/routing', folder: 'packages/routing', standalone: true },
  { name: '@crewline/roster', folder: 'packages/roster', standalone: true },
  { name: '@crewline/source-ladder', folder: 'packages/source-ladder', standalone: true },
];

/**
 * Folders within one package, whose imports point down each list. The parts of a `separate` layer are its subfolders,
 * which may not import one another.
 */
export const LAYERS = [{ root: 'packages/bus/src', layers: ['features', 'core', 'engine'], separate: ['features'] }];

/** `@scope/*` stands for every package of that scope. */
export const OWNED_LIBRARIES = [
  { owner: 'packages/store', libraries: ['better-sqlite3', '@photostructure/sqlite', 'pg'] },
  { owner: 'apps/daemon', libraries: ['fastify', '@fastify/*', 'fastify-type-provider-zod'] },
  { owner: 'apps/cli', libraries: ['ink', 'react', 'commander'] },
  { owner: 'apps/web', libraries: ['react', 'react-dom'] },
  { owner: 'packages/shell', libraries: ['unbash'] },
  { owner: 'packages/plan', libraries: ['mdast-util-from-markdown'] },
  { owner: 'packages/mcp', libraries: ['@modelcontextprotocol/*'] },
];

/** Any test may import these, whoever owns them. */
export const TEST_LIBRARIES = ['@modelcontextprotocol/client'];

/**
 * Text that only its owner spells. A `constant` is read from the owner's source, so not even this file repeats it.
 * @type {({ owner: string, description: string } & ({ text: string } | { constant: string }))[]}
 */
export const OWNED_LITERALS = [
  { owner: 'packages/format', description: 'The header delimiter', text: '---json' },
  { owner: 'packages/routing', description: 'The legacy vault name', constant: 'LEGACY_DEFAULT_VAULT' },
];

/** Every command loads this entry, and zod would slow each start. */
export const ZOD_FREE_ENTRY = '@crewline/protocol/wire';
