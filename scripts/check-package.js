// Installs the package as a user does, from its tarball and from the last commit, and uses it.
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as installed from '../test/package/installed.js';
import { launchBrowser } from './browser.js';
import { main, npm, ROOT, runBin } from './run.js';

async function step(name, body) {
  const result = await body();
  console.log(`ok  ${name}`);
  return result;
}

function pack(folder) {
  npm(['pack', '--pack-destination', folder], { stdio: 'pipe' });
  return join(folder, readdirSync(folder)[0]);
}

function install(folder, spec) {
  cpSync(join(ROOT, 'test/package/app'), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  npm(['install', '--no-audit', '--no-fund', spec], { cwd: folder, stdio: 'pipe' });
}

await main(async () => {
  const browser = await launchBrowser();
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'beautify-package-')));
  try {
    const tarball = await step('npm pack', () => pack(scratch));
    await step('publint', () => runBin('publint', ['run', '--strict', tarball]));

    for (const [from, spec] of Object.entries({ tarball, git: `git+${pathToFileURL(resolve(ROOT))}` })) {
      const app = join(scratch, from);
      await step(`${from}: installs`, () => install(app, spec));
      await step(`${from}: no optional package, and one CodeMirror`, () => installed.checkDependencies(app));
      await step(`${from}: the manual's links`, () => installed.checkManual(app));
      await step(`${from}: imports in Node`, () => installed.checkNodeImports(app));
      await step(`${from}: types of the browser entries`, () => installed.checkTypes(app, 'main.ts'));
      await step(`${from}: Beautify in a Vite app`, () => installed.checkViteApp(app, browser));
      await step(`${from}: useBeautify in a React app`, () => installed.checkReact(app, browser));
      await step(`${from}: serve`, () => installed.checkServe(app));
      // The AI SDK's own declarations need type packages that it does not install.
      await step(`${from}: types of the server`, () =>
        installed.checkTypes(app, 'server.ts', ['--skipLibCheck']),
      );
    }
  } finally {
    await browser.close();
    rmSync(scratch, { recursive: true, force: true });
  }
});
