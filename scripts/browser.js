import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { runBin } from './run.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const NO_BROWSER = `No browser was found, and none could be installed. Do one of these, then try again:
  install Chromium or Chrome on PATH (on Debian: sudo apt-get install chromium)
  npx playwright install --with-deps chromium
  set CHROME_PATH to the executable of Chrome, Chromium or Edge`;

export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function onPath(command) {
  const file = process.platform === 'win32' ? `${command}.exe` : command;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find(isExecutable);
}

/** The browser that is already here: CHROME_PATH, else one on PATH, else Playwright's. */
export function findBrowser() {
  const named = process.env.CHROME_PATH;
  if (!named) return COMMANDS.map(onPath).find(Boolean) ?? [chromium.executablePath()].find(isExecutable);
  const path = isExecutable(named) ? resolve(named) : onPath(named);
  if (!path) throw new Error(`CHROME_PATH is "${named}", which is not an executable file.`);
  return path;
}

function downloadWithPlaywright() {
  console.log("No browser is installed. Trying Playwright's download.");
  try {
    runBin('playwright', ['install', '--no-shell', 'chromium']);
  } catch {
    return undefined;
  }
  const path = findBrowser();
  // On a bare Linux the download succeeds, but lacks the system libraries it needs.
  return process.platform !== 'linux' || (path && starts(path)) ? path : undefined;
}

function starts(path) {
  return spawnSync(path, ['--version']).status === 0;
}

/** Does nothing unless this is Debian and we are root. */
export function installFromDebian(packages, flags = []) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  console.log(`Installing from Debian: ${packages.join(', ')}.`);
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', ...flags, ...packages], options);
}

function installChromium() {
  installFromDebian(['chromium'], ['--no-install-recommends']);
  return onPath('chromium');
}

/** Finds a browser, or installs one, or throws an error that says what to install. */
export function ensureBrowser() {
  const path = findBrowser() ?? downloadWithPlaywright() ?? installChromium();
  if (!path) throw new Error(NO_BROWSER);
  return path;
}

export function launchOptions(executablePath = findBrowser()) {
  return { executablePath, args: ['--disable-gpu', '--disable-quic'] };
}

export function launchBrowser() {
  return chromium.launch(launchOptions(ensureBrowser()));
}
