// Runs a script of this folder. They import the TypeScript source, which Node 20 cannot load by itself.
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const outDir = 'node_modules/.cache/training';
const [name] = process.argv.slice(2);
await build({ configFile: false, logLevel: 'warn', build: { ssr: `training/${name}.ts`, outDir } });
await import(pathToFileURL(`${outDir}/${name}.js`).href);
