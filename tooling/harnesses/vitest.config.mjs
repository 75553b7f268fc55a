import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '../../node_modules/.vite',
  test: {
    include: ['stories/*.story.mjs'],
    reporters: ['verbose'],
    // Each story runs up to three coding agents, which is enough to fill a small machine.
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 45_000, interval: 250 } },
  },
});
