import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { main, ROOT, runBin } from './run.js';

const DIST = join(ROOT, 'dist');

/** The declaration files that the package's entries reach. */
function publicDeclarations() {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const files = new Set(Object.values(exports).flatMap(({ types }) => (types ? join(ROOT, types) : [])));
  for (const file of files) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/['"](\.\.?\/[^'"]+)\.js['"]/g)) {
      const imported = join(dirname(file), `${path}.d.ts`);
      if (existsSync(imported)) files.add(imported);
    }
  }
  return files;
}

function removePrivateDeclarations() {
  const kept = publicDeclarations();
  for (const name of readdirSync(DIST, { recursive: true })) {
    if (name.endsWith('.d.ts') && !kept.has(join(DIST, name))) rmSync(join(DIST, name));
  }
}

await main(async () => {
  for (const config of ['vite.config.ts', 'vite.standalone.config.ts', 'vite.textarea.config.ts']) {
    await build({ root: ROOT, configFile: join(ROOT, config), logLevel: 'warn' });
  }
  // `npm run typecheck` does the checking, so an install from git need not wait for it.
  runBin('tsc', ['--project', 'tsconfig.build.json', '--noCheck']);
  // tsc does not copy a declaration file.
  copyFileSync(join(ROOT, 'src/element/jsx.d.ts'), join(DIST, 'element/jsx.d.ts'));
  removePrivateDeclarations();
});
