import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '../../node_modules/.vite',
  ssr: { resolve: { conditions: ['@crewline/source'] } },
  test: {
    reporters: ['verbose'],
    maxWorkers: '100%',
    testTimeout: process.env.CREWLINE_FAULTS === 'full' ? 1_800_000 : 120_000,
    hookTimeout: 60_000,
  },
});
