// Runs before anything is installed, so it imports only from Node.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from './run.js';

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Node 20.19 or later is needed, and this is ${process.versions.node}.`);
  }
}

function isInstalled([folder, { version, optional }]) {
  const manifest = join(folder, 'package.json');
  return optional || (existsSync(join(ROOT, manifest)) && readJson(manifest).version === version);
}

/** Installs the locked packages, unless they are all there. */
export function ensureInstalled() {
  checkNode();
  const locked = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder);
  if (locked.every(isInstalled)) return;
  console.log('Installing packages.');
  // The only script is our own `prepare`, a build that the caller may not need.
  npm(['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}
