import { fileURLToPath } from 'node:url';
import { mergeConfig } from 'vite';
import demo from '../demo/vite.config.js';

const port = Number(process.env.E2E_PORT);

/** Serves the whole repository: the demo at /demo/, and the test pages at /e2e/harness/. */
export default mergeConfig(demo, {
  root: fileURLToPath(new URL('..', import.meta.url)),
  cacheDir: `node_modules/.vite/e2e-${port}`,
  logLevel: 'warn',
  optimizeDeps: { include: ['yjs', 'y-codemirror.next'] },
  // A file saved during a run must not reload the page under test.
  server: { port, strictPort: true, hmr: false, watch: null },
});
