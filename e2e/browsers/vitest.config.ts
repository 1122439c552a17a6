import { defineConfig } from 'vitest/config';

/** Run by `npm run test:browsers`, which finds the browsers. */
export default defineConfig({
  test: {
    include: ['e2e/browsers/*.test.ts'],
    // One browser at a time, so that a small machine does not time out.
    fileParallelism: false,
    testTimeout: 90_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
