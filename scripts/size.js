import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { fetchedChunks } from './first-use.js';
import { ROOT } from './run.js';

/** Each budget is in bytes, after gzip. */
export const PARTS = {
  page: { name: 'With the page', budget: 8000 },
  // Over its budget, so the check holds it where it stands until it is under.
  firstFocus: { name: 'On first focus', budget: 125_000, heldAt: 150_500 },
  weights: { name: 'Learned weights, on first focus', budget: 150_000 },
};

export const TEXTAREA_PARTS = {
  bundled: { name: 'attachBeautify, with the page', budget: 4500 },
  plain: { name: 'attachBeautify with no bundler, with the page', budget: 4500 },
};

/** The package's build keeps the weights in a file of their own, and so does this one. */
const WEIGHTS = { name: 'weights', test: /dist[\\/]weights-/ };
/** Vite adds this once to any app that has an `import()`. */
const PRELOADER = { name: 'preloader', test: /vite.preload-helper/ };
const ENTRY = join(ROOT, 'host-entry.js');

/** The chunks of a host's production build that imports `names` from a built `file`, CodeMirror apart. */
async function hostChunks(names, file = 'index.js', groups = [WEIGHTS]) {
  const entry = {
    name: 'host-entry',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? `import { ${names} } from './dist/${file}'; use(${names});` : null),
  };
  const { output } = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    plugins: [entry],
    build: {
      write: false,
      rolldownOptions: {
        input: ENTRY,
        external: /^@(codemirror|lezer)\//,
        output: { codeSplitting: { groups } },
      },
    },
  });
  return output.filter((file) => file.type === 'chunk');
}

const gzipped = (chunks) => chunks.reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0);

/** The entry and its static imports. */
function eagerChunks(chunks) {
  const eager = new Set(chunks.filter((chunk) => chunk.isEntry));
  for (const { imports } of eager) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) eager.add(chunk);
  }
  return eager;
}

/** `page` is what loads before any focus, `later` what an ordinary memo never fetches. */
export async function measureSizes(names = 'beautify') {
  const chunks = await hostChunks(names);
  const fetched = await fetchedChunks(chunks);
  const eager = eagerChunks(chunks);
  const weights = chunks.find(({ name }) => name === WEIGHTS.name);
  if (!weights) throw new Error('The build has no chunk of learned weights to measure.');
  return {
    page: gzipped([...eager]),
    firstFocus: gzipped(fetched.filter((chunk) => !eager.has(chunk) && chunk !== weights)),
    weights: gzipped([weights]),
    later: gzipped(chunks.filter((chunk) => !fetched.includes(chunk))),
  };
}

/** What `attachBeautify` loads with the page: in a host's build, and from the folder that needs no bundler. */
export async function measureTextarea() {
  const options = { root: ROOT, configFile: join(ROOT, 'vite.textarea.config.ts'), logLevel: 'warn' };
  const [{ output }] = await build({ ...options, build: { write: false } });
  const bundled = [...eagerChunks(await hostChunks('attachBeautify', 'textarea.js', [PRELOADER]))];
  const preloader = bundled.filter(({ name }) => name === PRELOADER.name);
  if (bundled.some(({ imports }) => imports.some((name) => name.startsWith('@')))) {
    throw new Error('attachBeautify loads CodeMirror with the page.');
  }
  return {
    bundled: gzipped(bundled) - gzipped(preloader),
    preloader: gzipped(preloader),
    plain: gzipped([...eagerChunks(output)]),
  };
}
