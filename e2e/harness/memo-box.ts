import { expect, test as base, type Page } from '@playwright/test';
import { serveHarness, type Site } from './site.js';

export const SHORTCUT = 'Shift+Alt+F';

export const MESSY = 'Trip plan\n\n• passport\n• charger\n\nThe ferry costs 120 euros.\n';
export const TIDY = '# Trip plan\n\n- passport\n- charger\n\nThe ferry costs 120 euros.\n';

/** The harness page, as a writer and a host see it. */
export class MemoBox {
  readonly errors: string[] = [];

  constructor(
    readonly page: Page,
    private readonly site: Site,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => {
      // The browser's own note of a failed request is no fault of the page.
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
        this.errors.push(message.text());
    });
  }

  get content() {
    return this.page.locator('.cm-content');
  }
  get review() {
    return this.page.getByRole('region', { name: 'Beautify preview' });
  }
  /** The part of the review that scrolls and takes focus. */
  get changes() {
    return this.page.getByRole('group', { name: 'Proposed changes' });
  }
  get message() {
    return this.page.locator('.cm-beautify-message');
  }

  button(name: string) {
    return this.page.getByRole('button', { name });
  }
  /** A button by its whole name. */
  tool(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }
  row(text: string) {
    return this.page.locator('.cm-beautify-row', { hasText: text });
  }

  async load(query = {}) {
    await this.page.goto(`${this.site.page}?${new URLSearchParams(query)}`);
  }

  /** Takes the options of `harness.mount`. */
  async open(options = {}) {
    await this.load();
    await this.page.evaluate((given) => harness.mount(given), { doc: MESSY, ...options });
  }

  async openReview(options = {}) {
    await this.open(options);
    await this.beautify();
  }

  async beautify() {
    await this.button('Beautify').click();
    await expect(this.review).toBeVisible();
  }

  /** Where these words stand in the result, once they are scrolled into view. */
  pointAt(words: string) {
    return this.changes.evaluate((review, wanted): [number, number] => {
      const walker = document.createTreeWalker(review, NodeFilter.SHOW_TEXT);
      const holds = (node) => node.data.includes(wanted) && node.parentElement.closest('.cm-beautify-after');
      while (walker.nextNode() && !holds(walker.currentNode));
      const range = new Range();
      range.setStart(walker.currentNode, walker.currentNode.data.indexOf(wanted));
      range.setEnd(walker.currentNode, range.startOffset + 1);
      review.scrollTop += range.getBoundingClientRect().top - review.getBoundingClientRect().top - 60;
      const { x, y, width, height } = range.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, words);
  }

  async clickLine(words: string) {
    await this.page.mouse.click(...(await this.pointAt(words)));
  }

  /** Settles a call to the held formatter, once it has been made. */
  async answer(markdown, call = 0) {
    await this.page.waitForFunction((index) => harness.calls[index], call);
    await this.page.evaluate(([index, value]) => harness.calls[index].resolve(value), [call, markdown]);
  }

  /** Puts the cursor after the first `text`, with focus in the editor. */
  async cursorAfter(text: string) {
    await this.page.evaluate((wanted) => {
      const { view } = harness;
      view.focus();
      view.dispatch({
        selection: { anchor: view.state.doc.toString().indexOf(wanted) + wanted.length },
        scrollIntoView: true,
      });
    }, text);
  }

  async typeAfter(text: string, typed: string) {
    await this.cursorAfter(text);
    await this.page.keyboard.type(typed);
  }

  text() {
    return this.page.evaluate(() => harness.view.state.doc.toString());
  }

  async expectText(text: string) {
    await expect.poll(() => this.text()).toBe(text);
  }

  async expectAnnounced(text: string) {
    await expect.poll(() => this.page.evaluate(() => harness.announced.at(-1))).toBe(text);
  }

  async expectStatus(status: string) {
    await expect
      .poll(() => this.page.evaluate(() => harness.beautifyStatus(harness.view.state)))
      .toBe(status);
  }
}

/** Fails any test in which the page throws or logs an error, as CodeMirror does for a crashed plugin. */
export const test = base.extend<{ box: MemoBox }, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveHarness();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  box: async ({ page, site }, use) => {
    const box = new MemoBox(page, site);
    await use(box);
    expect(box.errors).toEqual([]);
  },
});

export { expect };
