// Runs e2e/browsers in the system's own Firefox and WebKit. Further arguments go to Vitest.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureInstalled } from './install.js';
import { main, runBin } from './run.js';

const PACKAGES = ['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth'];
const MISSING = `Firefox and WebKitGTK are needed, and only root on Debian can have them installed from here:
  sudo apt-get install ${PACKAGES.join(' ')}
FIREFOX_PATH and WEBKIT_PATH (its MiniBrowser) name ones that are installed elsewhere.`;

await main(async () => {
  ensureInstalled();
  const { installFromDebian, isExecutable, onPath } = await import('./browser.js');

  function findEngines() {
    if (!onPath('WebKitWebDriver') || !onPath('xvfb-run') || !onPath('xauth')) return undefined;
    const miniBrowsers = readdirSync('/usr/lib').flatMap((folder) =>
      ['webkit2gtk-4.1', 'webkitgtk-6.0'].map((api) => join('/usr/lib', folder, api, 'MiniBrowser')),
    );
    const {
      FIREFOX_PATH = onPath('firefox-esr') ?? onPath('firefox'),
      WEBKIT_PATH = miniBrowsers.find(isExecutable),
    } = process.env;
    return FIREFOX_PATH && WEBKIT_PATH ? { FIREFOX_PATH, WEBKIT_PATH } : undefined;
  }

  if (!findEngines()) installFromDebian(PACKAGES);
  const engines = findEngines();
  if (!engines) throw new Error(MISSING);

  runBin('vite', ['build', '--config', 'vite.standalone.config.ts', '--logLevel', 'warn']);
  runBin('vitest', ['run', '--config', 'e2e/browsers/vitest.config.ts', ...process.argv.slice(2)], {
    env: { ...process.env, ...engines },
  });
});
