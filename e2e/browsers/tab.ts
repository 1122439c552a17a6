import { setTimeout } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import type { Driver } from './drivers.js';

/** Two clicks any closer than this would be a double click. */
const BETWEEN_CLICKS_MS = 550;

/** Runs in the page: keeps its errors, and finds elements in shadow roots too. */
function prepare() {
  window.errors = [];
  addEventListener('error', ({ message }) => message.startsWith('ResizeObserver') || errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  console.error = (...parts) => errors.push(parts.join(' '));
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((one) => [one, ...(one.shadowRoot ? all(one.shadowRoot) : [])]);
  window.locate = (selector, text) =>
    all(document).find((one) => one.matches(selector) && (!text || one.textContent === text));
}

/** Runs in the page. */
function middleOf(selector, text) {
  const element = locate(selector, text);
  element?.scrollIntoView({ block: 'nearest' });
  const box = element?.getBoundingClientRect();
  return box?.width ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : null;
}

/** A page as a writer uses it, with a real mouse and real keys. */
export class Tab {
  constructor(readonly driver: Driver) {}

  /** Calls a function in the page. */
  run(body, ...values) {
    return this.driver.evaluate(`(${body})(...${JSON.stringify(values)})`);
  }

  async open(url: string) {
    await this.driver.goto(url);
    await this.run(prepare);
  }

  async click(selector: string, text = '') {
    await setTimeout(BETWEEN_CLICKS_MS);
    const [x, y] = await vi.waitUntil(() => this.run(middleOf, selector, text), { timeout: 20_000 });
    await this.driver.click(x, y);
  }

  /** Takes keys and chords, such as `Control+z`. */
  async press(...chords: string[]) {
    for (const chord of chords) await this.driver.press(chord.split('+'));
  }

  type(text: string) {
    return this.press(...[...text].map((key) => (key === '\n' ? 'Enter' : key)));
  }

  /** Polls a function in the page. */
  expect(body, ...values) {
    return expect.poll(() => this.run(body, ...values));
  }

  expectStatus(status: string) {
    return this.expect(() => locate('.cm-beautify-panel')?.dataset.status).toBe(status);
  }

  expectFocus(selector: string) {
    return this.expect((wanted) => {
      let focused = document.activeElement;
      while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
      return focused.matches(wanted) || focused.cloneNode().outerHTML;
    }, selector).toBe(true);
  }
}
