import { resolve } from 'node:path';
import { build } from 'vite';
import demo from '../../demo/vite.config.js';

/** The scripts of a build that needs no bundler, as pairs of a path and its code. */
export async function builtFiles(configFile, folder) {
  const [{ output }] = await build({ configFile, logLevel: 'warn', build: { write: false } });
  return output.map(({ fileName, code }) => [folder + fileName, code]);
}

/** Builds an app as one script, from `modules` by their file names. The first is the entry. */
export async function bundle(modules) {
  const files = new Map(Object.entries(modules).map(([name, code]) => [resolve(name), code]));
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    resolve: demo.resolve,
    plugins: [
      {
        name: 'modules',
        resolveId: (id) => (files.has(resolve(id)) ? resolve(id) : null),
        load: (id) => files.get(id),
      },
    ],
    build: {
      write: false,
      minify: false,
      rolldownOptions: { input: [...files.keys()][0], output: { codeSplitting: false } },
    },
  });
  return output[0].code;
}
