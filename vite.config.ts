import { defineConfig } from 'vitest/config';

export default defineConfig({
  build: {
    target: 'es2022',
    minify: false,
    lib: {
      entry: {
        index: 'src/index.ts',
        core: 'src/core.ts',
        prompt: 'src/prompt/index.ts',
        server: 'src/server/index.ts',
        cli: 'src/cli/index.ts',
        phrases: 'src/phrases/index.ts',
        element: 'src/element/index.ts',
        textarea: 'src/textarea/index.ts',
        react: 'src/react/index.ts',
      },
      formats: ['es'],
    },
    rolldownOptions: {
      external: /^[^./\0]/,
      output: {
        // A host's bundler adds a hash of its own.
        chunkFileNames: '[name]-chunk.js',
        // The learned weights have a size budget of their own.
        codeSplitting: { groups: [{ name: 'weights', test: /[\\/]weights\.ts$/ }] },
      },
    },
  },
  test: { include: ['test/**/*.test.ts'], testTimeout: 30_000, chaiConfig: { truncateThreshold: 240 } },
});
