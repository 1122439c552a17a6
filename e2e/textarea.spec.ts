import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { id, zh } from '../src/phrases/index.js';
import { manualExample } from './hosts/manual.js';
import { beautifyAndAccept, button, LIST, review, TYPED } from './hosts/steps.js';
import { SHORTCUT, test } from './hosts/textarea-page.js';

const BULLETS = `{ formatter: (text) => text.replaceAll('• ', '- ') }`;
const TIDY = `Dentist\n\n${LIST}`;
const TWO_LISTS = '• milk\n• eggs\n\nRooms booked: 12\n\n• tea\n• rice';
const HELD = `{ formatter: (text) => new Promise((resolve) => (window.answer = () => resolve(text.replaceAll('• ', '- ')))) }`;

async function answer(page) {
  await page.waitForFunction('window.answer');
  await page.evaluate('answer()');
  await expect(review(page)).toBeVisible();
}

test('the manual’s page works with no bundler', async ({ page, open }) => {
  await open(manualExample('/beautify-textarea/index.js'), { load: false });
  await page.getByRole('textbox').fill(TYPED);
  await beautifyAndAccept(page);
  expect(await page.getByRole('textbox').inputValue()).toContain(LIST);
});

test('Accept and Revert each fire one input, and nothing else in the review does', async ({ page, host }) => {
  await host.review({ config: BULLETS });
  await page.evaluate(`
    window.events = [];
    for (const type of ['input', 'change', 'submit']) form.addEventListener(type, () => events.push(type));`);
  await review(page).getByRole('checkbox').first().uncheck();
  await review(page).getByRole('checkbox').first().check();
  expect(await page.evaluate('[events, [...new FormData(form)]]')).toEqual([[], [['note', TYPED]]]);
  for (const [name, text] of [
    ['Accept', TIDY],
    ['Revert', TYPED],
  ]) {
    await button(page, name).click();
    await expect(host.field).toHaveValue(text);
    await expect(host.field).toBeFocused();
    await page.getByLabel('Next').focus();
    expect(await page.evaluate('events.splice(0)')).toEqual(['input', 'change']);
  }
});

test('Accept keeps the caret, and is one undo step between two of typing', async ({ page, host }) => {
  await host.start({ config: `{ formatter: (text) => '# ' + text.replaceAll('• ', '- ') }` });
  await host.typeAfter('bill', 's');
  await page.keyboard.press(SHORTCUT);
  await expect(review(page)).toBeVisible();
  await expect(host.field).toBeFocused();
  await page.keyboard.press(SHORTCUT);
  await page.keyboard.type('!');
  await expect(host.field).toHaveValue(`# ${TIDY}s!`);
  for (const [text, revertible] of [
    [`# ${TIDY}s`, true],
    [`${TYPED}s`, false],
  ]) {
    await page.keyboard.press('ControlOrMeta+z');
    await expect(host.field).toHaveValue(text);
    await expect(button(page, 'Revert')).toBeVisible({ visible: revertible });
  }
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await button(page, 'Revert').click();
  await expect(host.field).toHaveValue(`${TYPED}s`);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(host.field).toHaveValue(`# ${TIDY}s`);
  await expect(button(page, 'Revert')).toBeVisible();
});

test('Accept writes markup, entities and odd spaces as they are', async ({ page, host }) => {
  const odd = 'a `<b>c</b> &amp;lt;` \u00a0\t d  😀';
  await host.start({ config: BULLETS });
  await host.field.fill(`• ${odd}\n• end`);
  await beautifyAndAccept(page);
  await expect(host.field).toHaveValue(`- ${odd}\n- end`);
});

test('what is typed during the wait, the review and after Accept survives', async ({ page, host }) => {
  await host.start({ text: TWO_LISTS, config: HELD });
  await button(page, 'Beautify').click();
  await page.waitForFunction('window.answer');
  await host.typeAfter('12', ' 14');
  await answer(page);
  await page.keyboard.type(' 16');
  await host.typeAfter('tea', 'pot');
  await button(page, 'Accept').click();
  await expect(host.field).toHaveValue('- milk\n- eggs\n\nRooms booked: 12 14 16\n\n• teapot\n• rice');
  await host.typeAfter('16', '?');
  await button(page, 'Revert').click();
  await expect(host.field).toHaveValue('• milk\n• eggs\n\nRooms booked: 12 14 16?\n\n• teapot\n• rice');
});

test('a block with a changed number is held back', async ({ page, host }) => {
  const config = `{ formatter: (text) => text.replaceAll('• ', '- ').replace('12', '21') }`;
  await host.review({ text: TWO_LISTS, config });
  await button(page, 'Accept').click();
  await expect(host.field).toHaveValue(TWO_LISTS.replaceAll('•', '-'));
});

test('only the selected lines are formatted', async ({ page, host }) => {
  await host.start({ text: TWO_LISTS, config: BULLETS });
  await host.select('• tea\n• rice');
  await beautifyAndAccept(page);
  await expect(host.field).toHaveValue('• milk\n• eggs\n\nRooms booked: 12\n\n- tea\n- rice');
});

test('Escape discards, and is the page’s at any other time; F6 leads into the review', async ({
  page,
  host,
}) => {
  await host.review();
  await page.evaluate(
    `window.escapes = 0; addEventListener('keydown', ({ key }) => (escapes += key === 'Escape'))`,
  );
  await page.keyboard.press('F6');
  await expect(review(page).locator(':focus')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(review(page)).toBeHidden();
  await expect(host.field).toBeFocused();
  await page.keyboard.press('Escape');
  expect(await page.evaluate('[escapes, field.value]')).toEqual([1, TYPED]);
});

test('Accept waits for an input method to finish its word', async ({ page, host }) => {
  await host.start({ text: TWO_LISTS, config: HELD });
  await button(page, 'Beautify').click();
  await host.select('12', { collapse: true });
  const session = await page.context().newCDPSession(page);
  const compose = (text) =>
    session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await page.waitForFunction('window.answer');
  await compose('jia');
  await answer(page);
  await compose('jian');
  await button(page, 'Accept').dispatchEvent('click');
  await expect(host.field).toHaveValue(TWO_LISTS.replace('12', '12jian'));
  await session.send('Input.insertText', { text: '间' });
  await expect(host.field).toHaveValue(TWO_LISTS.replace('12', '12间').replaceAll('•', '-'));
  await page.keyboard.press('ControlOrMeta+z');
  await expect(host.field).toHaveValue(TWO_LISTS.replace('12', '12间'));
});

test.describe('the host', () => {
  for (const script of [
    'field.value = ""',
    'field.value = "Quite another memo, and a long one at that"',
    'form.reset()',
  ]) {
    test(`ends a review with ${script}`, async ({ page, host }) => {
      await host.review();
      await page.evaluate(script);
      await expect(review(page)).toBeHidden();
    });
  }

  test('may edit the value just before Accept', async ({ page, host }) => {
    await host.review({ text: TWO_LISTS, config: BULLETS });
    await button(page, 'Accept').evaluate((accept) => {
      field.value = `#todo\n\n${field.value}s`;
      accept.click();
    });
    await expect(host.field).toHaveValue('#todo\n\n- milk\n- eggs\n\nRooms booked: 12\n\n• tea\n• rices');
  });

  for (const lock of ['field.readOnly', 'field.disabled', 'set.disabled']) {
    test(`stops Beautify and Accept with ${lock}`, async ({ page, host }) => {
      await host.start({ config: BULLETS });
      for (const name of ['Beautify', 'Accept']) {
        await expect(button(page, name)).toBeEnabled();
        await page.evaluate(`${lock} = true`);
        await expect(button(page, name)).toHaveAttribute('disabled');
        await page.evaluate(`${lock} = false`);
        await button(page, name).click();
      }
      await expect(host.field).toHaveValue(TIDY);
    });
  }

  for (const [limit, script] of Object.entries({
    maxlength: 'field.maxLength = field.value.length',
    'a listener that cuts the text': `field.oninput = () => (field.value = field.value.slice(0, ${TYPED.length}))`,
  })) {
    test(`refuses the whole of an Accept by ${limit}`, async ({ page, host }) => {
      await host.review({ config: `{ formatter: (text) => '# ' + text }` });
      await page.evaluate(script);
      await button(page, 'Accept').click();
      await expect(review(page)).toContainText('The editor refused this change');
      await expect(host.field).toHaveValue(TYPED);
    });
  }

  test('may hide the textarea, and Accept then edits no other field', async ({ page, host }) => {
    await host.review({ config: BULLETS });
    await page.evaluate('field.hidden = true; form.oninput = () => (window.saved = field.value)');
    await page.getByLabel('Next').focus();
    await button(page, 'Accept').dispatchEvent('click');
    expect(await page.evaluate('saved')).toBe(TIDY);
    await expect(page.getByLabel('Next')).toHaveValue('');
  });

  test('is told when it passes no textarea', async ({ page, host }) => {
    await host.open();
    const call = `import('/beautify-textarea/index.js').then((module) => module.attachBeautify(null))`;
    await expect(page.evaluate(call)).rejects.toThrow('needs a <textarea>');
  });
});

test.describe('options', () => {
  test('with no button and no keymap, it takes no room and only run() starts it', async ({ page, host }) => {
    await host.open();
    const height = () => page.evaluate('form.offsetHeight');
    await host.field.evaluate((field) => (field.style.display = 'block'));
    const before = await height();
    await host.attach('{ button: false, defaultKeymap: false }');
    await host.field.press(SHORTCUT);
    await host.loaded();
    await host.field.press(SHORTCUT);
    expect(await height()).toBe(before);
    await page.evaluate('attached.run()');
    await expect(review(page)).toBeVisible();
  });

  test('an action can be reached before the first focus', async ({ page, host }) => {
    await host.start({
      config: `{ actions: [{ label: 'Quote', choices: [], run: (text) => ({ text: '> ' + text, facts: [] }) }] }`,
    });
    await button(page, 'More actions').click();
    await page.getByRole('menuitem', { name: 'Quote' }).click();
    await expect(review(page)).toBeVisible();
  });

  test('the page’s styles reach what renderInto draws, which is cleaned up', async ({ page, host }) => {
    await host.review({
      config: `{ renderInto(markdown, container) {
        container.append(Object.assign(document.createElement('p'), { className: 'own', textContent: markdown }));
        window.drawn = (window.drawn ?? 0) + 1;
        return () => window.drawn--;
      } }`,
    });
    await page.addStyleTag({ content: '.own { color: rgb(1, 2, 3) }' });
    await expect(page.locator('.own').last()).toBeVisible();
    await expect(page.locator('.own').last()).toHaveCSS('color', 'rgb(1, 2, 3)');
    await button(page, 'Discard').click();
    await expect(page.locator('.own')).toHaveCount(0);
    expect(await page.evaluate('drawn')).toBe(0);
  });

  test('reviewParent takes the review, styled with no nonce, and destroy() leaves nothing', async ({
    page,
    host,
  }) => {
    await host.review({
      config: `{ reviewParent: document.body.appendChild(document.createElement('aside')) }`,
      headers: { 'Content-Security-Policy': "style-src 'none'" },
    });
    await expect(review(page.locator('aside'))).toBeVisible();
    await expect(page.locator('aside .cm-beautify-row').first()).toHaveCSS('display', 'grid');
    await page.evaluate('attached.destroy()');
    expect(await page.locator('aside').innerHTML()).toBe('');
    expect(await page.evaluate('document.styleSheets.length + document.adoptedStyleSheets.length')).toBe(0);
  });

  for (const [name, phrases, options] of [
    ['lang="zh"', zh, { attributes: 'lang="zh-CN"' }],
    ['lang="id"', id, { attributes: 'lang="id"' }],
    [
      'phrases',
      { Beautify: 'Opknappen', Accept: 'Overnemen' },
      { config: `{ phrases: { Beautify: 'Opknappen', Accept: 'Overnemen' } }` },
    ],
  ]) {
    test(`${name} gives the labels`, async ({ page, host }) => {
      await host.start(options);
      await button(page, phrases.Beautify).click();
      await expect(button(page, phrases.Accept)).toBeVisible();
    });
  }
});

test('destroy() leaves no trace, and a second attach replaces the first', async ({ page, host }) => {
  await host.open();
  const session = await page.context().newCDPSession(page);
  const listeners = async (expression) => {
    const { result } = await session.send('Runtime.evaluate', { expression });
    const found = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
    return found.listeners.map(({ type }) => type);
  };
  // Playwright adds listeners of its own at its first click.
  await page.getByLabel('Next').click();
  const traces = () =>
    Promise.all([
      page.evaluate(
        '[document.documentElement.outerHTML, document.adoptedStyleSheets.length, Object.keys(field)]',
      ),
      ...['field', 'form', 'document', 'window'].map(listeners),
    ]);
  const before = await traces();
  await host.attach();
  await host.attach();
  await button(page, 'Beautify').click();
  await expect(review(page)).toBeVisible();
  await page.evaluate('attached.destroy(); attached.destroy(); attached.run()');
  await host.field.press(SHORTCUT);
  await page.getByLabel('Next').click();
  await expect.poll(traces).toEqual(before);
  await expect(host.field).toHaveValue(TYPED);
});

test('works under a strict Content Security Policy, with Trusted Types', async ({ page, host }) => {
  const policy =
    "default-src 'none'; script-src 'self' 'unsafe-eval'; require-trusted-types-for 'script'; trusted-types dompurify";
  await host.review({ config: BULLETS, headers: { 'Content-Security-Policy': policy } });
  await expect(page.locator('.cm-scroller')).toHaveCSS('display', 'none');
  await button(page, 'Accept').click();
  await expect(host.field).toHaveValue(TIDY);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(host.field).toHaveValue(TYPED);
});

test('axe finds nothing before it loads, or in a review', async ({ page, host }) => {
  await host.start();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await button(page, 'Beautify').click();
  await expect(review(page)).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
