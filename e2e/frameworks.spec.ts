// The textarea and the element in React and Vue. The manual's example runs as it is printed.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { compileScript, parse } from 'vue/compiler-sfc';
import { bundle } from './hosts/builds.js';
import { manualExample } from './hosts/manual.js';
import { test } from './hosts/plain-page.js';
import { button, LIST, review, shownText, TYPED } from './hosts/steps.js';

const react = (source) => ({
  'main.tsx': `
    import { createRoot } from 'react-dom/client';
    import { Memo } from './memo.tsx';
    createRoot(document.querySelector('main')).render(<Memo onSave={(text) => (window.saved = text)} />);`,
  'memo.tsx': source,
});

function vue(source) {
  const compilerOptions = { isCustomElement: (tag) => tag === 'beautify-memo' };
  const { descriptor } = parse(source, { templateParseOptions: compilerOptions });
  return {
    'main.js': `
      import { createApp } from 'vue';
      import Memo from './memo.js';
      createApp(Memo, { onSave: (text) => (window.saved = text) }).mount('main');`,
    'memo.js': compileScript(descriptor, {
      id: 'memo',
      inlineTemplate: true,
      templateOptions: { compilerOptions },
    }).content,
  };
}

const inTextarea = (page) => page.locator('textarea').inputValue();

const source = (file) => readFileSync(`e2e/hosts/apps/${file}`, 'utf8');

// Only the manual's example accepts before it saves.
for (const [name, app, example, shown, savedInReview = TYPED] of [
  ['a textarea in React', react, manualExample('<textarea ref={'), inTextarea, LIST],
  ['a textarea in Vue', vue, source('textarea.vue'), inTextarea],
  ['the element in React', react, source('element.tsx'), shownText],
  ['the element in Vue', vue, source('element.vue'), shownText],
]) {
  test(`${name}: the app’s state follows typing, Accept and undo, and the box follows the state`, async ({
    page,
    open,
  }) => {
    await open('', { load: false });
    await page.addScriptTag({ type: 'module', content: await bundle(app(example)) });
    const box = page.getByRole('textbox');
    const save = async () => {
      await button(page, 'Save').click();
      await expect.poll(() => shown(page)).toBe('');
      return page.evaluate('saved');
    };
    async function openReview() {
      await box.fill(TYPED);
      await button(page, 'Beautify').click();
      await expect(review(page)).toBeVisible();
    }

    await openReview();
    await button(page, 'Accept').click();
    await page.keyboard.type('s!');
    expect(await save()).toContain(`${LIST}s!`);
    await expect(button(page, 'Revert')).toBeHidden();

    await openReview();
    await button(page, 'Accept').click();
    await page.keyboard.press('ControlOrMeta+z');
    expect(await save()).toBe(TYPED);

    await openReview();
    expect(await save()).toContain(savedInReview);
    await expect(review(page)).toBeHidden();
  });
}
