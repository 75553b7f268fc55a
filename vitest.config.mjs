import { defaultExclude, defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@crewline/source'] } },
  test: {
    include: ['{apps,packages,tooling}/**/*.test.ts'],
    exclude: [...defaultExclude, 'tooling/faults/**', 'apps/cli/test/browser/**'],
    globalSetup: ['packages/store/test/global-setup.ts'],
    // The default leaves a core free, which on two cores means one test at a time.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
