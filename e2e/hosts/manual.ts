import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { marked } from 'marked';
import { build } from 'vite';
import demo from '../../demo/vite.config.js';

/** The example in the manual that has this text in it. */
export function manualExample(text) {
  const blocks = marked.lexer(readFileSync('docs/embedding.md', 'utf8'));
  const found = blocks.filter((block) => block.type === 'code' && block.text.includes(text));
  if (found.length !== 1) throw new Error(`${found.length} examples in the manual have "${text}".`);
  return found[0].text;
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
