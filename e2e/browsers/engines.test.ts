import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { serveHarness, type Site } from '../harness/site.js';
import { startFirefox, startWebKit } from './drivers.js';
import { Tab } from './tab.js';

const SHORTCUT = 'Shift+Alt+F';
const MESSY = 'Trip plan\n\n• passport\n• charger\n\nRooms booked: 12';
const TIDY = '# Trip plan\n\n- passport\n- charger\n\nRooms booked: 12';

let site: Site;
beforeAll(async () => {
  site = await serveHarness({ 'element.js': readFileSync('dist/beautify-memo.js', 'utf8') });
});
afterAll(() => site.close());

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('%s', (name, start) => {
  let tab: Tab;
  beforeAll(async () => {
    tab = new Tab(await start());
    console.log(`${name}: ${tab.driver.version}`);
  });
  afterAll(() => tab?.driver.close());
  afterEach(async () => expect(await tab.run(() => errors)).toEqual([]));

  const expectText = (text) => tab.expect(() => harness.view.state.doc.toString()).toBe(text);

  /** An editor with the caret at the end of its text. */
  async function openEditor(options = {}) {
    await tab.open(site.page);
    await tab.run(
      (given) => {
        const config = given.outside && {
          reviewParent: document.body.appendChild(document.createElement('aside')),
        };
        harness.mount({ ...given, config });
      },
      { doc: MESSY, ...options },
    );
    await tab.click('.cm-line');
    await tab.press('Control+End');
  }

  async function openReview(options = {}) {
    await openEditor(options);
    await tab.press(SHORTCUT);
    await tab.expectStatus('reviewing');
  }

  test('by mouse: preview, untick, accept, type, revert', async () => {
    await openEditor();
    await tab.click('button', 'Beautify');
    await tab.expect(() => locate('.cm-beautify-after li')?.textContent).toBe('passport');
    await expectText(MESSY);
    await tab.click('.cm-beautify-row input[type=checkbox]');
    await tab.click('button', 'Accept');
    await tab.type('0');
    await expectText(`${TIDY.slice(2)}0`);
    await tab.click('button', 'Revert');
    await expectText(`${MESSY}0`);
    await tab.click('button', 'Dismiss');
    await tab.expectFocus('.cm-content');
  });

  test('by mouse: a line is corrected, and focus stays in the text', async () => {
    await openReview();
    await tab.click('.cm-beautify-after li');
    await tab.click('button', 'Only this line');
    await tab.click('button', 'Tasks');
    await tab.expectFocus('.cm-content');
    await tab.click('button', 'Accept');
    await expectText(TIDY.replace('- passport', '- [ ] passport'));
  });

  test('by keys: the shortcut accepts, and one undo takes it back', async () => {
    await openReview();
    await tab.press(SHORTCUT);
    await expectText(TIDY);
    await tab.press('Control+z');
    await expectText(MESSY);
  });

  test('what is typed before and after a review opens reaches the text, and outlasts Accept', async () => {
    await openEditor({ held: true });
    await tab.click('button', 'Beautify');
    await tab.type(' 13');
    await tab.expect(() => harness.calls.length).toBe(1);
    await tab.run((answer) => harness.calls[0].resolve(answer), TIDY);
    await tab.expectStatus('reviewing');
    await tab.type(' 14\nok');
    await tab.press(SHORTCUT);
    await expectText(`${TIDY} 13 14\nok`);
  });

  describe.each([false, true])('with reviewParent %s', (outside) => {
    test.each([
      ['Escape in the text', async () => tab.press('Escape')],
      [
        'Escape in the review',
        async () => {
          await tab.press('F6');
          await tab.expectFocus('.cm-beautify-review');
          await tab.press('Escape');
        },
      ],
      [
        'Escape after a click on the summary',
        async () => {
          await tab.click('.cm-beautify-message');
          await tab.press('Escape');
        },
      ],
      [
        'Escape after a click on a tick',
        async () => {
          await tab.click('.cm-beautify-row input[type=checkbox]');
          await tab.press('Escape');
        },
      ],
      ['a click on Discard', async () => tab.click('button', 'Discard')],
    ])('after %s, typing goes on at the caret', async (_name, discard) => {
      await openReview({ outside });
      await discard();
      await tab.expectStatus('idle');
      await tab.type(' 14');
      await expectText(`${MESSY} 14`);
    });
  });

  test('a Chinese memo and a pasted file are formatted', async () => {
    const doc =
      '一、本周进展\n• 搜索页已上线\n• 闪退已修复\n\n// ---- FILE: app.py ----\nprint(1)\n🔚 end app.py';
    await openReview({ doc });
    await tab.press(SHORTCUT);
    await tab
      .expect(() => harness.view.state.doc.toString())
      .toMatch(/- 搜索页已上线[^]*```python\nprint\(1\)/);
  });

  test('the element takes typing, a review and Escape, and its form gets the result', async () => {
    await tab.open(site.page);
    await tab.run((value) => {
      document.querySelector('main').innerHTML =
        '<form><beautify-memo name="note" aria-label="Note"></beautify-memo></form>';
      locate('beautify-memo').setAttribute('value', value);
      document.head.append(
        Object.assign(document.createElement('script'), { type: 'module', src: '/element.js' }),
      );
    }, MESSY);
    const expectValue = (value) => tab.expect(() => new FormData(document.forms[0]).get('note')).toBe(value);
    await tab.click('.cm-line');
    await tab.press('Control+End', SHORTCUT);
    await tab.expectStatus('reviewing');
    await tab.press('F6', 'Escape');
    await tab.type('0');
    await expectValue(`${MESSY}0`);
    await tab.click('button', 'Beautify');
    await tab.click('button', 'Accept');
    await tab.type('0');
    await expectValue(`${TIDY}00`);
  });
});
