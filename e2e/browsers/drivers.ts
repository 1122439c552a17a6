// Playwright drives only its own builds of Firefox and WebKit. These drive the ones that a system ships.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import puppeteer, { type KeyInput } from 'puppeteer-core';
import { vi } from 'vitest';

export interface Driver {
  readonly version: string;
  goto(url: string): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  /** Holds down each key in turn, and then lets go of them all. */
  press(keys: readonly string[]): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function startFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    async press(keys) {
      for (const key of keys) await page.keyboard.down(key as KeyInput);
      for (const key of keys.toReversed()) await page.keyboard.up(key as KeyInput);
    },
    close: () => browser.close(),
  };
}

/** WebDriver's code points for the keys that have names. */
const KEYS = {
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  End: '\uE010',
  F6: '\uE036',
};

export async function startWebKit(): Promise<Driver> {
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with it.
  const server = spawn('xvfb-run', ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-server.pid);

  async function call(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  async function openSession() {
    await vi.waitFor(() => call('GET', '/status'), { timeout: 60_000, interval: 200 });
    const options = { binary: process.env.WEBKIT_PATH, args: ['--automation'] };
    return call('POST', '/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
    });
  }

  const { sessionId, capabilities } = await openSession().catch((error) => {
    stop();
    throw error;
  });
  const send = (path: string, body: object) => call('POST', `/session/${sessionId}/${path}`, body);
  const act = (type: string, actions: object[]) =>
    send('actions', { actions: [{ type, id: type, actions }] });
  return {
    version: capabilities.browserVersion,
    goto: (url) => send('url', { url }),
    evaluate: (expression) => send('execute/sync', { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    press: (keys) =>
      act('key', [
        ...keys.map((key) => ({ type: 'keyDown', value: KEYS[key] ?? key })),
        ...keys.toReversed().map((key) => ({ type: 'keyUp', value: KEYS[key] ?? key })),
      ]),
    close: () => call('DELETE', `/session/${sessionId}`).finally(stop),
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
