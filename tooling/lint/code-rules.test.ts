import path from 'node:path';
import { ESLint } from 'eslint';
import { expect, onTestFinished, test } from 'vitest';
import { createScratchWorkspace } from './scratch-workspace.ts';

const UNTYPED_FUNCTION = 'export function one() { return 1; }';

const CASES = [
  ['packages/bus/src/any.ts', 'export type Loose = any;', ['@typescript-eslint/no-explicit-any']],
  ['packages/bus/src/floating.ts', 'Promise.resolve();', ['@typescript-eslint/no-floating-promises']],
  ['apps/cli/src/untyped.tsx', UNTYPED_FUNCTION, ['@typescript-eslint/explicit-function-return-type']],
  [
    'tooling/bench/src/nullish.ts',
    'export const text = `${process.env.HOME}`;',
    ['@typescript-eslint/restrict-template-expressions'],
  ],
  [
    'packages/bus/src/allowed.ts',
    'export async function run(): Promise<void> { [1].forEach((n) => console.log(`${n} more`)); }',
    [],
  ],
  ['packages/bus/src/untyped.test.ts', UNTYPED_FUNCTION, []],
  ['packages/bus/test/unused.ts', 'const unused = 1;', ['@typescript-eslint/no-unused-vars']],
  ['apps/cli/build.mjs', 'console.log(process.argv, misspelt);', ['no-undef']],
  ['crewline', "#!/usr/bin/env node\nconst unused = require('./apps/cli/dist/crewline.cjs');", ['no-unused-vars']],
] as const;

test('source is linted with types; tests, scripts and the launcher without', async () => {
  const workspace = createScratchWorkspace(Object.fromEntries(CASES.map(([file, code]) => [file, code])));
  onTestFinished(workspace.remove);

  const results = await new ESLint({ cwd: workspace.root, ignorePatterns: ['tooling/lint'] }).lintFiles('.');

  const broken = Object.fromEntries(
    results.map(({ filePath, messages }) => [
      path.relative(workspace.root, filePath),
      messages.map(({ ruleId, message }) => ruleId ?? message),
    ]),
  );
  expect(broken).toMatchObject(Object.fromEntries(CASES.map(([file, , rules]) => [file, rules])));
});
