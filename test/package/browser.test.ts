import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';

// Each case has a PATH of its own, on which npm, apt-get and the browsers are shell scripts.
describe.skipIf(process.platform === 'win32')('finding a browser', () => {
  let folder;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'beautify-browser-'));
    command('npm', 'exit 1');
    command('apt-get', 'exit 1');
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  function command(name, body = '') {
    writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
    return join(folder, name);
  }

  function node(expression, env = {}) {
    const script = `
      import { chromium } from '@playwright/test';
      import { ensureBrowser } from './scripts/browser.js';
      console.log(${expression});`;
    const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], {
      env: { PATH: folder, PLAYWRIGHT_BROWSERS_PATH: folder, ...env },
      encoding: 'utf8',
    });
    return { printed: stdout.trim().split('\n').at(-1), stderr };
  }

  test('CHROME_PATH comes before PATH', () => {
    const onPath = command('chromium');
    const named = command('my-browser');
    expect(node('ensureBrowser()', { CHROME_PATH: named }).printed).toBe(named);
    expect(node('ensureBrowser()').printed).toBe(onPath);
  });

  test('a wrong CHROME_PATH is an error, not a reason to use another browser', () => {
    command('chromium');
    expect(node('ensureBrowser()', { CHROME_PATH: folder }).stderr).toContain('not an executable file');
  });

  test('with none, Playwright downloads its own', () => {
    const download = node('chromium.executablePath()').printed;
    mkdirSync(join(download, '..'), { recursive: true });
    command('npm', `/bin/cp "${command('downloaded')}" "${download}"`);
    expect(node('ensureBrowser()').printed).toBe(download);
  });

  test.runIf(process.getuid?.() === 0 && existsSync('/etc/debian_version'))(
    'failing that, root on Debian installs the package',
    () => {
      const installed = join(folder, 'chromium');
      command('apt-get', `[ "$1" = install ] && /bin/cp "${command('packaged')}" "${installed}"`);
      expect(node('ensureBrowser()').printed).toBe(installed);
    },
  );

  test('failing all, it says what to install', () => {
    expect(node('ensureBrowser()').stderr).toContain('sudo apt-get install chromium');
  });
});
