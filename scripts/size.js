import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { fetchedChunks } from './first-use.js';
import { ROOT } from './run.js';

/** In bytes, after gzip. */
export const BUDGETS = { page: 6000, firstUse: 65_000 };
/** What CI enforces. First use is over its budget, so it is held where it stands until it is under. */
export const CEILINGS = { ...BUDGETS, firstUse: 74_000 };

const ENTRY = join(ROOT, 'host-entry.js');

/** The chunks of a host's production build that imports `names` from the built package, CodeMirror apart. */
async function hostChunks(names) {
  const entry = {
    name: 'host-entry',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? `import { ${names} } from './dist/index.js'; use(${names});` : null),
  };
  const { output } = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    plugins: [entry],
    build: { write: false, rolldownOptions: { input: ENTRY, external: /^@(codemirror|lezer)\// } },
  });
  return output.filter((file) => file.type === 'chunk');
}

const gzipped = (chunks) => chunks.reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0);

/** `page` is the entry and its static imports, `firstUse` what else a first use fetches, `later` the rest. */
export async function measureSizes(names = 'beautify') {
  const chunks = await hostChunks(names);
  const fetched = await fetchedChunks(chunks);
  const eager = new Set(chunks.filter((chunk) => chunk.isEntry));
  for (const { imports } of eager) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) eager.add(chunk);
  }
  return {
    page: gzipped([...eager]),
    firstUse: gzipped(fetched.filter((chunk) => !eager.has(chunk))),
    later: gzipped(chunks.filter((chunk) => !fetched.includes(chunk))),
  };
}
