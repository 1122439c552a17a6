import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/server/llama/*.llama.ts'],
    globalSetup: 'test/server/llama/find.ts',
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
