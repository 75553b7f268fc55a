import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@crewline/source'] } },
  test: { include: ['write-sample.ts'], testTimeout: 60_000 },
});
