import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { serveHarness, type Site } from '../harness/site.js';
import { builtFiles } from '../hosts/builds.js';
import { startFirefox, startWebKit } from './drivers.js';
import { Tab } from './tab.js';

const SHORTCUT = 'Shift+Alt+F';
const MESSY = '• passport `<b> &amp;`\n• charger\n\nRooms booked: 12';
const TIDY = MESSY.replaceAll('•', '-');

const HOST = `
  import { attachBeautify } from '/index.js';
  document.querySelector('main').innerHTML =
    '<textarea id="field" rows="8"></textarea><beautify-memo id="memo" value="one"></beautify-memo>';
  field.value = ${JSON.stringify(MESSY)};
  window.inputs = 0;
  field.oninput = () => inputs++;
  attachBeautify(field, { formatter: (text) => text.replaceAll('•', '-') });`;

let site: Site;
beforeAll(async () => {
  const files = [
    ...(await builtFiles('vite.textarea.config.ts', '')),
    ...(await builtFiles('vite.standalone.config.ts', '')),
  ];
  site = await serveHarness({ ...Object.fromEntries(files), 'host.js': HOST });
});
afterAll(() => site.close());

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('%s', (name, start) => {
  let tab: Tab;
  beforeAll(async () => {
    tab = new Tab(await start());
  });
  afterAll(() => tab?.driver.close());
  afterEach(async () => expect(await tab.run(() => errors)).toEqual([]));

  const expectValue = (text) => tab.expect(() => field.value).toBe(text);
  // Vitest would rewrite an `import()` in a function that is sent to the page.
  const load = (src) =>
    tab.run(
      (src) =>
        void document.head.append(Object.assign(document.createElement('script'), { type: 'module', src })),
      src,
    );

  // WebKitGTK leaves the undo keys to the program around it, and MiniBrowser binds none.
  const history = (command, keys) =>
    name === 'WebKit' ? tab.run((command) => document.execCommand(command), command) : tab.press(keys);

  async function openHost() {
    await tab.open(site.page);
    await load('/host.js');
    await tab.click('textarea');
    await tab.press('Control+End');
  }

  test('in a textarea, Accept is one input and one undo step, and keeps the caret', async () => {
    await openHost();
    await tab.type('3');
    await tab.press(SHORTCUT);
    await tab.expectStatus('reviewing');
    await tab.press(SHORTCUT);
    await expectValue(`${TIDY}3`);
    await tab.expect(() => inputs).toBe(2);
    await tab.type('4');
    await expectValue(`${TIDY}34`);
    await history('undo', 'Control+z');
    await expectValue(`${TIDY}3`);
    await history('undo', 'Control+z');
    await expectValue(`${MESSY}3`);
    await tab.expectStatus('idle');
    await history('redo', 'Control+Shift+z');
    await tab.expectStatus('applied');
  });

  test('in a textarea, typing outlasts Escape, Accept and Revert', async () => {
    await openHost();
    await tab.click('button', 'Beautify');
    await tab.expectStatus('reviewing');
    await tab.type(' 13');
    await tab.press('F6', 'Escape');
    await tab.type(' 14');
    await tab.click('button', 'Beautify');
    await tab.click('button', 'Accept');
    await tab.type(' 15');
    await expectValue(`${TIDY} 13 14 15`);
    await tab.click('button', 'Revert');
    await tab.type(' 16');
    await expectValue(`${MESSY} 13 14 15 16`);
  });

  test('in the element, a click below the last line takes typing', async () => {
    await openHost();
    await load('/beautify-memo.js');
    await tab.click('#memo:defined');
    await tab.type(' two');
    await tab.expect(() => memo.value).toBe('one two');
  });
});
