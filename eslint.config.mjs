import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { ownedLiteralConfigs } from './tooling/lint/owned-literals.mjs';
import { importOrder } from './tooling/lint/rules/import-order.mjs';
import { layers } from './tooling/lint/rules/layers.mjs';
import { noDeepImport } from './tooling/lint/rules/no-deep-import.mjs';
import { ownedLibrary } from './tooling/lint/rules/owned-library.mjs';

export default defineConfig(
  globalIgnores(['**/dist/', '**/.turbo/']),
  js.configs.recommended,
  { languageOptions: { globals: globals.nodeBuiltin } },
  { files: ['**/*.{ts,tsx,mts,cts}'], extends: [tseslint.configs.recommended] },
  {
    name: 'source',
    files: ['{apps,packages,tooling}/*/src/**/*.{ts,tsx,mts,cts}'],
    ignores: ['**/*.test.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // `import { type A }` still loads its module; `import type { A }` does not.
      '@typescript-eslint/no-import-type-side-effects': 'error',
      // Synchronous engines implement asynchronous interfaces.
      '@typescript-eslint/require-await': 'off',
      // Options replace the strict preset's, and the rule's own defaults allow all of these.
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  {
    name: 'boundaries',
    plugins: {
      crewline: {
        rules: { 'import-order': importOrder, layers, 'no-deep-import': noDeepImport, 'owned-library': ownedLibrary },
      },
    },
    rules: {
      'crewline/import-order': 'error',
      'crewline/layers': 'error',
      'crewline/no-deep-import': 'error',
      'crewline/owned-library': 'error',
    },
  },
  ownedLiteralConfigs(),
  { files: ['crewline', '**/*.cjs'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
  // The launcher's one job is to load the CLI's bundle by its path.
  { files: ['crewline'], rules: { 'crewline/no-deep-import': 'off' } },
  // The recording needs the rig of the real coding agents, and draws as the other pictures do.
  { files: ['tooling/harnesses/runs/recording.run.mjs'], rules: { 'crewline/no-deep-import': 'off' } },
  // The reports read declarations that no package exports.
  { files: ['tooling/reports/{src/internals,world,database/tables}.ts'], rules: { 'crewline/no-deep-import': 'off' } },
  // The fault suite runs the product in the same scratch world as the CLI's own tests, and fuzzes private parsers.
  {
    files: ['tooling/faults/support/world.ts', 'tooling/faults/fuzz/support/internals.ts'],
    rules: { 'crewline/no-deep-import': 'off' },
  },
);
