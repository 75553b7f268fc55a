import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '../../node_modules/.vite',
  ssr: { resolve: { conditions: ['@crewline/source'] } },
  test: {
    reporters: ['verbose'],
    maxWorkers: '100%',
    testTimeout: process.env.CREWLINE_FAULTS === 'full' ? 7_200_000 : 300_000,
    hookTimeout: 60_000,
  },
});
