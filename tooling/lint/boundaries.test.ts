import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { createScratchWorkspace } from './scratch-workspace.ts';

const workspace = createScratchWorkspace({
  'packages/routing/src/legacy.ts': "export const LEGACY_DEFAULT_VAULT = 'old-notes';",
});
afterAll(workspace.remove);

// No boundary rule needs types, and without them a linted file need not exist.
const linterIn = (cwd: string) => new ESLint({ cwd, overrideConfig: tseslint.configs.disableTypeChecked });
const eslint = linterIn(workspace.root);

async function objections(rule: string, filePath: string, code: string, linter = eslint) {
  const [{ messages }] = await linter.lintText(code, { filePath });
  // A message without a rule means that the file was ignored or did not parse.
  expect(messages.filter(({ ruleId }) => ruleId === null)).toEqual([]);
  return messages.filter(({ ruleId }) => ruleId === rule).map(({ message }) => message);
}

const saying = (words: string) => [expect.stringContaining(words)];

describe('import order', () => {
  const lint = (folder: string, code: string) => objections('crewline/import-order', `${folder}/src/a.ts`, code);

  test.each([
    ['packages/store', 'bus', 'protocol', 'imports point down'],
    ['packages/home', 'protocol', 'format', 'imports point down'],
    ['packages/harness', 'identity', 'home', 'imports point down'],
    ['packages/vault', 'crew', 'routing', 'imports point down'],
    ['packages/crew', 'daemon', 'mcp', 'may not import the app'],
    ['tooling/bench', 'daemon', 'client', 'may not import the app'],
    ['packages/client', 'bus', 'home', 'Bus interface'],
    ['packages/client', 'store', 'home', 'Bus interface'],
    ['packages/client', 'protocol', 'protocol/wire', 'only through @crewline/protocol/wire'],
    ['apps/cli', 'bus', 'client', 'Bus interface'],
    ['apps/cli', 'store', 'client', 'Bus interface'],
    ['packages/bus', 'unlisted', 'store', 'Give @crewline/unlisted a place'],
    ...['mcp', 'vault', 'amq-bridge'].flatMap((name) =>
      ['client', 'bus', 'store'].map((refused) => [`packages/${name}`, refused, 'protocol', 'Bus interface']),
    ),
  ])('%s may not import %s, but may import %s', async (folder, refused, allowed, reason) => {
    expect(await lint(folder, `import '@crewline/${refused}';`)).toEqual(saying(reason));
    expect(await lint(folder, `import '@crewline/${allowed}';`)).toEqual([]);
  });

  test.each([
    ['resolve', 'format'],
    ['format', 'routing'],
    ['routing', 'roster'],
    ['roster', 'source-ladder'],
    ['source-ladder', 'resolve'],
  ])('the rule package %s may not even import %s', async (name, other) => {
    expect(await lint(`packages/${name}`, `import '@crewline/${other}';`)).toEqual(saying('useful alone'));
    expect(await lint(`packages/${name}`, "import 'node:fs';")).toEqual([]);
  });

  test("the CLI's dynamic import of the daemon is the only one between apps", async () => {
    expect(await lint('apps/cli', "await import('@crewline/daemon');")).toEqual([]);
    expect(await lint('apps/cli', "import '@crewline/daemon';")).toEqual(saying('only with import()'));
    expect(await lint('apps/cli', "require('@crewline/daemon');")).toEqual(saying('only with import()'));
    expect(await lint('apps/daemon', "await import('crewline');")).toEqual(saying('may not import the app'));
  });

  test('a new package needs a place in the order', async () => {
    expect(await lint('packages/new', "import '@crewline/home';")).toEqual(saying('Give packages/new a place'));
  });

  test.each([
    "import { a } from 'NAME';",
    "import type { A } from 'NAME';",
    "export { a } from 'NAME';",
    "export * from 'NAME';",
    "await import('NAME');",
    'await import(`NAME`);',
    "type A = import('NAME').A;",
    "import a = require('NAME');",
    "require('NAME');",
    "createRequire(import.meta.url)('NAME');",
    "const load = module.createRequire(import.meta.url); export const a = () => load('NAME');",
  ])('%s counts as an import', async (code) => {
    expect(await lint('packages/store', code.replace('NAME', '@crewline/bus'))).toHaveLength(1);
    expect(await lint('packages/store', code.replace('NAME', '@crewline/format'))).toEqual([]);
  });
});

describe('layers of the bus', () => {
  const lint = (file: string, specifier: string) =>
    objections('crewline/layers', `packages/bus/src/${file}`, `import type { A } from '${specifier}';`);

  test.each([
    ['core/mail/a.ts', '../../features/amq/a.ts', '../tasks/a.ts', 'imports point down'],
    ['engine/a.ts', '../core/runtime.ts', './b.ts', 'imports point down'],
    ['features/amq/a.ts', '../../start-bus.ts', '../../engine/a.ts', 'imports point down'],
    ['features/amq/a.ts', '../vaults/a.ts', '../feature.ts', 'Move what they share'],
  ])('%s may not import %s, but may import %s', async (file, refused, allowed, reason) => {
    expect(await lint(file, refused)).toEqual(saying(reason));
    expect(await lint(file, allowed)).toEqual([]);
  });

  test('a folder outside the layers is refused', async () => {
    expect(await lint('plans/a.ts', '../core/a.ts')).toEqual(saying('one of the layers'));
  });
});

describe('deep imports', () => {
  const lint = (file: string, specifier: string) =>
    objections('crewline/no-deep-import', file, `import '${specifier}';`);

  test.each([
    ['packages/bus/src/a.ts', '@crewline/store/src/index.ts', '@crewline/store', 'not among the exports'],
    ['packages/bus/src/a.ts', '@crewline/protocol/dist/wire.js', '@crewline/protocol/wire', 'not among the exports'],
    ['packages/bus/src/a.ts', '../../store/src/index.ts', '../package.json', 'leaves this package'],
    ['packages/bus/src/a/b.ts', '../../../../tooling/a.mjs', '../../test/a.ts', 'leaves this package'],
    ['packages/bus/src/a.ts', '../node_modules/@crewline/store/src/a.ts', './b.ts', 'leaves this package'],
    ['apps/cli/test/a.test.ts', '../../daemon/src/index.ts', '../src/main.ts', 'leaves this package'],
    ['tooling/a.mjs', '../packages/home/src/index.ts', './lint/a.mjs', 'leaves this package'],
    ['tooling/packaging/a.mjs', '../postgres/index.mjs', '../release/a.mjs', 'leaves this package'],
  ])('%s may not import %s, but may import %s', async (file, refused, allowed, reason) => {
    expect(await lint(file, refused)).toEqual(saying(reason));
    expect(await lint(file, allowed)).toEqual([]);
  });
});

describe('owned libraries', () => {
  const lint = (file: string, specifier: string) =>
    objections('crewline/owned-library', file, `import '${specifier}';`);

  test.each([
    ['better-sqlite3', 'packages/store'],
    ['pg', 'packages/store'],
    ['fastify', 'apps/daemon'],
    ['@fastify/swagger', 'apps/daemon'],
    ['fastify-type-provider-zod', 'apps/daemon'],
    ['ink', 'apps/cli'],
    ['react/jsx-runtime', 'apps/cli'],
    ['commander', 'apps/cli'],
    ['@modelcontextprotocol/server/stdio', 'packages/mcp'],
    ['@modelcontextprotocol/client', 'packages/mcp'],
  ])('%s belongs to %s', async (library, owner) => {
    expect(await lint('packages/bus/src/a.ts', library)).toEqual(saying(`belongs to ${owner}`));
    expect(await lint(`${owner}/src/a.ts`, library)).toEqual([]);
  });

  test.each(['apps/cli/test/helpers/a.ts', 'packages/bus/src/a.test.ts'])(
    '%s may use the MCP client, and no other owned library',
    async (file) => {
      expect(await lint(file, '@modelcontextprotocol/client/stdio')).toEqual([]);
      expect(await lint(file, '@modelcontextprotocol/server')).toHaveLength(1);
      expect(await lint(file, 'better-sqlite3')).toHaveLength(1);
    },
  );

  test('a name that only begins like an owned one is free', async () => {
    expect(await lint('packages/bus/src/a.ts', 'inkjet')).toEqual([]);
  });
});

describe('owned literals', () => {
  const lint = (folder: string, code: string, linter = eslint) =>
    objections('no-restricted-syntax', `${folder}/src/a.tsx`, code, linter);

  test.each(["'---json\\n'", '`${a}\n---json`', '/^---json$/m', '/\\-\\-\\-json/', '<a>---json</a>'])(
    'only format may spell the delimiter as %j',
    async (code) => {
      expect(await lint('packages/bus', code)).toEqual(saying('belongs to packages/format'));
      expect(await lint('packages/routing', code)).toEqual(saying('belongs to packages/format'));
      expect(await lint('packages/format', code)).toEqual([]);
    },
  );

  test('the --json flag is not the delimiter', async () => {
    expect(await lint('apps/cli', "'--json'")).toEqual([]);
  });

  test('only routing may spell the legacy vault name that it declares', async () => {
    expect(await lint('packages/vault', "'old-notes'")).toEqual(saying('belongs to packages/routing'));
    expect(await lint('packages/format', "'old-notes'")).toEqual(saying('belongs to packages/routing'));
    expect(await lint('packages/routing', "'old-notes'")).toEqual([]);
  });

  test('lint refuses to run when routing no longer declares that name', async () => {
    const renamed = createScratchWorkspace({ 'packages/routing/src/legacy.ts': "export const OTHER = 'old-notes';" });
    onTestFinished(renamed.remove);
    await expect(lint('packages/vault', '', linterIn(renamed.root))).rejects.toThrow('LEGACY_DEFAULT_VAULT');
  });

  test('format may spell the delimiter where no other literal is owned', async () => {
    const withoutRouting = createScratchWorkspace();
    onTestFinished(withoutRouting.remove);
    expect(await lint('packages/format', "'---json'", linterIn(withoutRouting.root))).toEqual([]);
  });
});
