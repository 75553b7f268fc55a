import { defineConfig } from 'vitest/config';

/** By vitest's `--mode`. The night is long, the recording rewrites a picture and the cost needs a quiet machine. */
const FILES = {
  test: 'stories/*.story.mjs',
  night: 'runs/night.run.mjs',
  recording: 'runs/recording.run.mjs',
  'hook-cost': 'runs/hook-cost.run.mjs',
};

export default defineConfig(({ mode }) => ({
  cacheDir: '../../node_modules/.vite',
  test: {
    include: [FILES[mode]],
    reporters: ['verbose'],
    // Each story runs up to three coding agents, which is enough to fill a small machine.
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 45_000, interval: 250 } },
  },
}));
