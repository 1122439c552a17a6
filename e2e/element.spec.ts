import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { zh, id } from '../src/phrases/index.js';
import { manualExample } from './hosts/manual.js';
import { test } from './hosts/plain-page.js';
import { beautifyAndAccept, button, LIST, review, shownText, TYPED } from './hosts/steps.js';

const memo = (attributes = '') =>
  `<form id="form"><beautify-memo id="field" name="note" aria-label="Note" value="${TYPED}" ${attributes}></beautify-memo></form>`;
const value = (page) => page.evaluate('field.value');

test('the manual’s page works, with no request but the one script', async ({ page, open }) => {
  const html = manualExample('<beautify-memo id=');
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await open(html, { load: false });
  await page.getByRole('textbox', { name: 'Memo' }).fill(TYPED);
  await beautifyAndAccept(page);
  expect(scripts).toHaveLength(1);
  const [request] = await Promise.all([page.waitForRequest('**/memos'), button(page, 'Save').click()]);
  expect(request.postDataJSON().memo).toContain(LIST.replace('\n', '\r\n'));
});

test('Accept and Revert are edits, and nothing else in the review is', async ({ page, open }) => {
  await open(`${memo()}<input aria-label="Next">`);
  await page.evaluate(`
    window.events = [];
    for (const type of ['input', 'change', 'submit']) form.addEventListener(type, () => events.push(type));`);
  await button(page, 'Beautify').click();
  await review(page).getByRole('checkbox').first().uncheck();
  await review(page).getByRole('checkbox').first().check();
  expect(await page.evaluate('[events, new FormData(form).get("note")]')).toEqual([[], TYPED]);

  await button(page, 'Accept').click();
  await page.getByLabel('Next').focus();
  expect(await value(page)).toContain(LIST);
  expect(await page.evaluate('events.splice(0)')).toEqual(['input', 'change']);

  await button(page, 'Revert').click();
  await page.getByLabel('Next').focus();
  expect(await page.evaluate('[events, field.value]')).toEqual([['input', 'change'], TYPED]);
});

test('an edit made without focus fires change by itself', async ({ page, open }) => {
  await open(memo());
  await page.evaluate('form.addEventListener("change", () => (window.changedTo = field.value))');
  await button(page, 'Beautify').dispatchEvent('click');
  await expect(review(page)).toBeVisible();
  await page.evaluate('HTMLElement.prototype.focus = () => {}; field.blur()');
  await button(page, 'Accept').dispatchEvent('click');
  await expect.poll(() => page.evaluate('window.changedTo')).toContain(LIST);
});

for (const script of ['field.value = "other"', 'form.reset()', 'field.disabled = true']) {
  test(`${script} ends a review`, async ({ page, open }) => {
    await open(memo());
    await button(page, 'Beautify').click();
    await expect(review(page)).toBeVisible();
    await page.evaluate(script);
    await expect(review(page)).toBeHidden();
  });
}

test('undo does not bring back a memo that the host has cleared', async ({ page, open }) => {
  await open(memo());
  await page.getByRole('textbox').pressSequentially('sent');
  await page.evaluate('field.value = ""');
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.type('new');
  expect(await value(page)).toBe('new');
});

for (const style of ['', 'height: 400px', 'min-height: 400px; padding: 30px']) {
  for (const press of ['click', 'tap']) {
    test.describe(() => {
      test.use({ hasTouch: press === 'tap' });
      test(`with "${style}", a ${press} below the last line takes typing`, async ({ page, open }) => {
        await open(`<beautify-memo id="field" value="one" style="${style}"></beautify-memo>`);
        const { width, height } = await page.locator('.cm-scroller').boundingBox();
        await page.locator('.cm-scroller')[press]({ position: { x: width / 2, y: height - 4 } });
        await page.keyboard.type(' two');
        expect(await value(page)).toBe('one two');
      });
    });
  }
}

test('the page’s styles reach what renderInto draws, which is no part of the text', async ({
  page,
  open,
}) => {
  await open(`<style>.own { color: rgb(1, 2, 3) }</style><beautify-memo id="field">${TYPED}</beautify-memo>`);
  await page.evaluate(() => {
    field.config = {
      renderInto(markdown, container) {
        container.append(
          Object.assign(document.createElement('p'), { className: 'own', textContent: markdown }),
        );
      },
    };
  });
  await button(page, 'Beautify').click();
  await expect(page.locator('.own').last()).toBeVisible();
  await expect(page.locator('.own').last()).toHaveCSS('color', 'rgb(1, 2, 3)');
  expect(await page.evaluate('[field.value, field.defaultValue]')).toEqual([TYPED, TYPED]);
});

test('shows its placeholder while empty', async ({ page, open }) => {
  await open(memo('placeholder="Write here"'));
  await expect(page.getByText('Write here')).toBeHidden();
  await page.evaluate('field.value = ""');
  await expect(page.getByText('Write here')).toBeVisible();
  await page.evaluate('field.placeholder = "Or here"');
  await expect(page.getByText('Or here')).toBeVisible();
});

test('endpoint sets a remote formatter, and config comes before it', async ({ page, open }) => {
  await open(memo('endpoint="/format"'));
  await beautifyAndAccept(page);
  expect(await value(page)).toContain('* move');
  await button(page, 'Revert').click();

  await page.evaluate('field.config = { formatter: (text) => text.replaceAll("•", "+") }');
  await beautifyAndAccept(page);
  expect(await value(page)).toContain('+ move');
  await page.evaluate('field.config = { button: false }');
  await expect(button(page, 'Beautify')).toBeHidden();
});

test('lang picks the phrases, its own or the page’s', async ({ page, open }) => {
  await open(memo('lang="zh-CN"'));
  await expect(button(page, zh.Beautify)).toBeVisible();
  await page.evaluate('field.removeAttribute("lang")');
  await expect(button(page, 'Beautify')).toBeVisible();
  await page.evaluate('document.documentElement.lang = "id"');
  await expect(button(page, id.Beautify)).toBeVisible();
});

test('follows the page’s colour scheme, and axe finds nothing in either', async ({ page, open }) => {
  await open(`<style>:root { color-scheme: light dark; background: Canvas }</style><h1>Host</h1>${memo()}`);
  await button(page, 'Beautify').click();
  await expect(review(page)).toBeVisible();
  for (const [colorScheme, caret] of [
    ['dark', 'rgb(255, 255, 255)'],
    ['light', 'rgb(0, 0, 0)'],
  ]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('.cm-content')).toHaveCSS('caret-color', caret);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
});

test('takes properties that were set before it was defined, and may be loaded twice', async ({
  page,
  open,
}) => {
  await open('<form id="form"><beautify-memo id="field"></beautify-memo></form>', { load: false });
  await page.evaluate(async (text) => {
    const early = {
      name: 'note',
      value: text,
      required: true,
      endpoint: '/format',
      placeholder: 'Write here',
    };
    Object.assign(document.querySelector('#field'), early, { config: { button: false } });
    await import('/beautify-memo.js');
    await import('/beautify-memo.js?again');
  }, TYPED);
  expect(await page.evaluate('new FormData(form).get("note")')).toBe(TYPED);
  await expect(button(page, 'Beautify')).toBeHidden();
  await page.evaluate('field.config = {}');
  await beautifyAndAccept(page);
  expect(await value(page)).toContain('* move');
  expect(await page.evaluate('field.value = ""; form.checkValidity()')).toBe(false);
  await expect(page.getByText('Write here')).toBeVisible();
});

test('can be made by a script, ahead of its label', async ({ page, open }) => {
  await open('<form id="form"></form>');
  await page.evaluate(`
    form.append(Object.assign(document.createElement('beautify-memo'), { id: 'field', value: 'made' }));
    form.append(Object.assign(document.createElement('label'), { htmlFor: 'field', textContent: 'Later' }));`);
  await expect(page.getByRole('textbox', { name: 'Later' })).toHaveText('made');
});

test('a move keeps a request, a removal aborts it, and both keep the undo history', async ({
  page,
  open,
}) => {
  await open(memo());
  await page.evaluate(`
    field.config = { formatter: (text, { signal }) => ((window.signal = signal), new Promise(() => {})) };`);
  await page.getByRole('textbox').pressSequentially('x');
  await button(page, 'Beautify').click();
  await page.waitForFunction('window.signal');
  await page.evaluate('document.body.append(field)');
  expect(await page.evaluate('signal.aborted')).toBe(false);

  await page.evaluate('window.away = field; field.remove()');
  expect(await page.evaluate('signal.aborted')).toBe(true);
  await page.evaluate('form.append(away)');
  await expect(button(page, 'Cancel')).toBeHidden();
  await page.getByRole('textbox').press('ControlOrMeta+z');
  expect(await shownText(page)).toBe(TYPED);
});

test('with a fixed height, keeps the text and Accept inside it', async ({ page, open }) => {
  await open(memo('style="height: 320px"'));
  await page.evaluate('field.value = (field.value + "\\n\\n").repeat(30)');
  await button(page, 'Beautify').click();
  await expect(button(page, 'Accept')).toBeInViewport({ ratio: 1 });
  expect((await page.locator('.cm-scroller').boundingBox()).height).toBeGreaterThan(40);
});

for (const style of ['height: 160px', 'height: 200px; padding: 8px', 'max-height: 260px', 'height: 320px']) {
  test(`with ${style}, grows until the last block can be scrolled to`, async ({ page, open }) => {
    await open(memo(`style="${style}"`));
    await page.evaluate('field.value = (field.value + "\\n\\n").repeat(5)');
    const height = () => page.evaluate('field.offsetHeight');
    const before = await height();
    await button(page, 'Beautify').click();
    const scroller = review(page).getByRole('group');
    await scroller.evaluate((dom) => (dom.scrollTop = dom.scrollHeight));
    for (const part of [scroller, button(page, 'Accept'), page.locator('.cm-scroller')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await expect(review(page).getByRole('listitem').last()).toBeInViewport();
    await button(page, 'Discard').click();
    expect(await height()).toBe(before);
  });
}

test('needs no nonce under a strict Content Security Policy', async ({ page, open }) => {
  const policy = "default-src 'self'; require-trusted-types-for 'script'; trusted-types dompurify";
  await page.addInitScript(
    'window.refused = []; addEventListener("securitypolicyviolation", (e) => refused.push(e.effectiveDirective))',
  );
  await open(memo(), { headers: { 'Content-Security-Policy': policy } });
  await button(page, 'Beautify').click();
  await expect(
    review(page)
      .getByRole('listitem')
      .filter({ hasText: /^ask about the bill$/ }),
  ).toBeVisible();
  await expect(page.locator('#field')).toHaveCSS('display', 'flex');
  expect(await page.evaluate(() => window.refused)).toEqual([]);
});

test('shows the preview as text where Trusted Types allow no sanitizer', async ({ page, open }) => {
  const policy = "require-trusted-types-for 'script'; trusted-types 'none'";
  await open(memo(), { headers: { 'Content-Security-Policy': policy } });
  await button(page, 'Beautify').click();
  await expect(review(page)).toContainText(LIST);
  await button(page, 'Accept').click();
  expect(await value(page)).toContain(LIST);
});
