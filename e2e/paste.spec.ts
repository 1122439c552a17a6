import { readFileSync } from 'node:fs';
import { expect, test } from './harness/memo-box.js';

const fixture = (name) => readFileSync(new URL(`../test/fixtures/paste/${name}`, import.meta.url), 'utf8');

async function copyPage(page, html) {
  await page.setContent(html);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+c');
}

/** Puts markup on the clipboard as it is, which copying a page would clean. */
async function copyRaw(page, html, text) {
  await page.evaluate(
    (data) =>
      document.addEventListener('copy', (event) => {
        event.preventDefault();
        for (const [type, value] of Object.entries(data)) event.clipboardData.setData(type, value);
      }),
    { 'text/html': html, 'text/plain': text },
  );
  await page.keyboard.press('ControlOrMeta+c');
}

async function paste(box) {
  await box.content.click();
  await box.page.keyboard.press('ControlOrMeta+End');
  await box.page.keyboard.press('ControlOrMeta+v');
}

test('a copied page is pasted plain, and Beautify gives it back its structure', async ({ box, page }) => {
  await copyPage(page, fixture('sources/page.html'));
  await box.open({ doc: '' });
  await paste(box);
  await expect.poll(() => box.text()).toContain('Now $40 $30, and');
  const pasted = await box.text();

  await box.beautify();
  await expect(box.review.locator('del', { hasText: '$40' }).first()).toBeVisible();
  await box.button('Accept').click();
  await box.expectText(fixture('chromium.md'));
  await box.button('Revert').click();
  await box.expectText(pasted);

  await page.keyboard.press('Escape');
  await box.typeAfter('Now $40 $30', ' or less');
  await box.beautify();
  await box.button('Accept').click();
  await expect.poll(() => box.text()).toContain('3. Unplug it');
  expect(await box.text()).toContain('Now ~~$40~~ $30 or less');
});

test('a link that was pasted into a line survives Undo and Redo', async ({ box, page }) => {
  await copyPage(page, '<p>read <a href="https://example.com/a">the manual</a></p>');
  await box.open({ doc: '• buy milk\n• ' });
  await paste(box);
  await page.keyboard.press('ControlOrMeta+z');
  await page.evaluate(() => harness.redo(harness.view));
  await box.beautify();
  await box.button('Accept').click();
  await box.expectText('- buy milk\n- read [the manual](https://example.com/a)');
});

test('richPaste: false formats the plain text, and fetches no converter', async ({ box, page }) => {
  const fetched = [];
  await copyPage(page, '<p>Now <s>$40</s> $30</p>');
  page.on('request', (request) => fetched.push(request.url()));
  await box.open({ doc: '• milk\n• eggs\n\n', config: { richPaste: false } });
  await paste(box);
  await box.beautify();
  await box.button('Accept').click();
  await box.expectText('- milk\n- eggs\n\nNow $40 $30');
  expect(fetched.filter((url) => url.includes('pasted'))).toEqual([]);
});

test('reading hostile markup runs nothing and requests nothing', async ({ box, page }) => {
  const bait = [];
  await page.route(/bait/, (route) => {
    bait.push(route.request().url());
    return route.abort();
  });
  await box.open({ doc: '' });
  await page.evaluate(() => {
    window.ran = [];
    customElements.define(
      'x-trap',
      class extends HTMLElement {
        static {
          this.prototype.connectedCallback = () => ran.push('element');
        }
      },
    );
  });
  const html = `<base href="/bait/"><meta http-equiv="refresh" content="0;url=/bait-refresh">
    <link rel="stylesheet" href="/bait.css"><link rel="prefetch" href="/bait-prefetch">
    <style>@import "/bait-import.css"; h1 { background: url(/bait-background) }</style>
    <script>ran.push('script')</script><script src="/bait.js"></script>
    <h1 style="background: url(/bait-style)">Offer</h1><x-trap></x-trap>
    <img src="/bait.png" srcset="/bait-2.png 2x" onerror="ran.push('img')"><svg onload="ran.push('svg')"><image href="/bait.svg"/></svg>
    <iframe src="/bait-frame" srcdoc="<script>parent.ran.push('frame')</script>"></iframe><object data="/bait-object"></object>
    <video poster="/bait-poster" src="/bait.mp4" autoplay></video><details open ontoggle="ran.push('toggle')"></details>
    <p><a href="javascript:ran.push('link')">Click</a> &lt;img src=/bait-text onerror=ran.push(1)&gt;</p>`;
  await copyRaw(page, html, 'Offer\nClick <img src=/bait-text onerror=ran.push(1)>');
  await paste(box);
  await box.beautify();
  await box.button('Accept').click();
  await box.expectText('# Offer\n\nClick \\<img src=/bait-text onerror=ran.push(1)>');
  expect([await page.evaluate(() => ran), bait]).toEqual([[], []]);

  // The same watch does see markup that is let loose.
  await page.evaluate(() =>
    document.body.insertAdjacentHTML('beforeend', `<img src="/bait.png" onerror="ran.push('img')">`),
  );
  await expect.poll(() => page.evaluate(() => ran)).toEqual(['img']);
  expect(bait).toHaveLength(1);
});

test('reading styles breaks no security policy, which would be reported to the host', async ({
  box,
  page,
}) => {
  await box.open({ doc: '• milk\n• eggs\n\n' });
  await copyRaw(
    page,
    '<base href="/a/"><style>.x { font-weight: bold }</style><h1 style="color: red">Offer</h1><p class="x">Now</p>',
    'Offer\nNow',
  );
  await paste(box);
  await page.evaluate(() => {
    const policy = {
      httpEquiv: 'Content-Security-Policy',
      content: "style-src-attr 'none'; base-uri 'none'",
    };
    document.head.append(Object.assign(document.createElement('meta'), policy));
  });
  await box.beautify();
  await box.button('Accept').click();
  await box.expectText('- milk\n- eggs\n\n# Offer\n\n**Now**');
});

test('a copied page keeps its ticks and its powers', async ({ box, page }) => {
  await copyPage(
    page,
    `<h2>Lab</h2><ul><li><input type="checkbox" checked disabled> dilute to 10<sup>6</sup></li>
    <li><input type="checkbox" disabled> count</li></ul>`,
  );
  await box.open({ doc: '' });
  await paste(box);
  await box.beautify();
  await box.button('Accept').click();
  await box.expectText('## Lab\n\n- [x] dilute to 10⁶\n- [ ] count');
});

test.describe('under Trusted Types', () => {
  /** Pastes a table with a merged cell into a page that allows only these policies. */
  async function pasteUnder(policies, box, page) {
    await copyPage(
      page,
      `<table><tr><th>Item<th>Size<th>Price<tr><td colspan="2"><a href="https://example.com/">Teapot</a><td>9
      <tr><td>Cup<td>S<td>4</table>`,
    );
    await page.route('**/editor.html*', async (route) => {
      const response = await route.fetch();
      const policy = `require-trusted-types-for 'script'; trusted-types ${policies}`;
      await route.fulfill({
        response,
        headers: { ...response.headers(), 'content-security-policy': policy },
      });
    });
    await page.addInitScript(() => {
      window.violations = [];
      document.addEventListener('securitypolicyviolation', ({ sample }) => violations.push(sample));
    });
    await box.open({ doc: '• milk\n• eggs\n\n' });
    await paste(box);
    await box.beautify();
  }

  test('the markup is read through the dompurify policy, with no violation', async ({ box, page }) => {
    await pasteUnder('dompurify', box, page);
    await expect(box.review.locator('table')).toBeVisible();
    await box.button('Accept').click();
    await expect
      .poll(() => box.text())
      .toContain('| [Teapot](https://example.com/) | | 9 |\n| Cup | S | 4 |');
    expect(await page.evaluate(() => violations)).toEqual([]);

    // The same watch does see a parser that is given a plain string.
    await expect(page.evaluate(() => new DOMParser().parseFromString('<p>', 'text/html'))).rejects.toThrow();
    await expect.poll(() => page.evaluate(() => violations.length)).toBe(1);
    expect(box.errors.splice(0)).toEqual([expect.stringContaining('TrustedHTML')]);
  });

  test('the review says so where that policy is not allowed', async ({ box, page }) => {
    await pasteUnder('other', box, page);
    await expect(box.review).toContainText('Some of the pasted formatting could not be used');
    expect(box.errors.splice(0).filter((error) => !error.includes('Trusted'))).toEqual([]);
  });
});

test('if the converter cannot be fetched, that is said, and Retry keeps the link', async ({ box, page }) => {
  await copyPage(page, '<p>See <a href="https://example.com/map">the map</a> for the way.</p>');
  await box.open({ doc: '' });
  await page.route(/\/pasted-[\w-]+\.js$/, (route) => route.abort(), { times: 1 });
  await paste(box);
  await box.button('Beautify').click();
  await expect(box.message).toHaveText('Beautify could not be loaded. Check your connection.');
  expect(box.errors.splice(0)).toEqual([expect.stringContaining('Failed to fetch')]);
  await box.button('Retry').click();
  await box.button('Accept').click();
  expect(await box.text()).toContain('[the map](https://example.com/map)');
});
