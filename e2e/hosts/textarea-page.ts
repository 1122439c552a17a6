import { expect } from '@playwright/test';
import { test as base } from './plain-page.js';
import { button, review, TYPED } from './steps.js';

export const SHORTCUT = 'Shift+Alt+F';

/** A form with a textarea, `field`. `attach(config)` takes source text, and keeps the result as `attached`. */
export const test = base.extend({
  host: async ({ page, open }, use) => {
    const field = page.locator('#field');
    const host = {
      field,
      async open({ text = TYPED, attributes = '', headers = {} } = {}) {
        const textarea = `<textarea id="field" name="note" aria-label="Note" rows="8" ${attributes}>${text}</textarea>`;
        await open(
          `<h1>Host</h1><form id="form"><fieldset id="set">${textarea}</fieldset></form><input aria-label="Next">`,
          { load: false, headers },
        );
      },
      attach: (config = '{}') =>
        page.evaluate(`import('/beautify-textarea/index.js').then(({ attachBeautify }) => {
          window.attached = attachBeautify(field, ${config});
        })`),
      async start({ config = '{}', ...options } = {}) {
        await host.open(options);
        await host.attach(config);
      },
      async review(options = {}) {
        await host.start(options);
        await button(page, 'Beautify').click();
        await expect(review(page)).toBeVisible();
      },
      /** Selects the first `text`, or puts the caret after it. */
      select: (text, { collapse = false } = {}) =>
        field.evaluate(
          (element, [text, collapse]) => {
            const from = element.value.indexOf(text);
            element.focus();
            element.setSelectionRange(collapse ? from + text.length : from, from + text.length);
          },
          [text, collapse],
        ),
      async typeAfter(text, typed) {
        await host.select(text, { collapse: true });
        await page.keyboard.type(typed);
      },
      /** Keeps back all that loads after the page, until the function that it returns is called. */
      async holdChunks() {
        let release;
        const released = new Promise((resolve) => (release = resolve));
        await page.route(/beautify-textarea\/(?!index)/, (route) => released.then(() => route.continue()));
        return release;
      },
      loaded: () => page.locator('.cm-editor').waitFor({ state: 'attached' }),
    };
    await use(host);
  },
});
