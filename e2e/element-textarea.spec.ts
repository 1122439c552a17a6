import { expect } from '@playwright/test';
import { test } from './hosts/plain-page.js';

// The browser's own textarea runs every case too, so that none expects what a textarea does not do.
for (const tag of ['textarea', 'beautify-memo']) {
  test.describe(tag, () => {
    const form = (attributes = '', text = '') => `
      <form id="form">
        <fieldset id="fieldset">
          <label for="field">Note</label>
          <${tag} id="field" name="note" ${attributes}>${text}</${tag}>
        </fieldset>
        <input id="next" aria-label="Next"> <button type="reset">Reset</button> <button>Post</button>
      </form>`;
    const box = (page) => page.getByRole('textbox', { name: 'Note', exact: true });
    const posted = (page) => page.evaluate('Array.from(new FormData(form))');
    const recordEvents = (page) =>
      page.evaluate(`
        window.events = [];
        for (const type of ['input', 'change']) form.addEventListener(type, (e) => events.push(type + ' ' + e.target.value));
        for (const type of ['focus', 'blur']) field.addEventListener(type, () => events.push(type));`);

    test('submits its value under its name', async ({ page, open }) => {
      await open(form());
      expect(await posted(page)).toEqual([['note', '']]);
      await box(page).pressSequentially('  - a \n- b');
      expect(await posted(page)).toEqual([['note', '  - a \n- b']]);
      await page.evaluate('field.name = "other"');
      expect(await posted(page)).toEqual([['other', '  - a \n- b']]);
      expect(await page.evaluate('form.elements.other === field && field.form === form')).toBe(true);
    });

    test('takes any value from a script, and fires nothing', async ({ page, open }) => {
      await open(form());
      await recordEvents(page);
      const set = (value) => page.evaluate(`field.value = ${value}; field.value`);
      expect(await set('"a\\r\\nb\\rc"')).toBe('a\nb\nc');
      expect(await set('null')).toBe('');
      expect(await set('12')).toBe('12');
      expect(await posted(page)).toEqual([['note', '12']]);
      expect(await page.evaluate('events')).toEqual([]);
    });

    test('fires input for each edit, and change on leaving with other text', async ({ page, open }) => {
      await open(form());
      await recordEvents(page);
      await box(page).pressSequentially('ab');
      await page.locator('#next').focus();
      expect(await page.evaluate('events.splice(0)')).toEqual([
        'focus',
        'input a',
        'input ab',
        'change ab',
        'blur',
      ]);

      await box(page).click();
      await page.keyboard.type('c');
      await page.keyboard.press('Backspace');
      await page.locator('#next').focus();
      expect(await page.evaluate('events')).toEqual(['focus', 'input abc', 'input ab', 'blur']);
    });

    test('fires change for an edit that an input listener has rewritten', async ({ page, open }) => {
      await open(form());
      await page.evaluate('field.addEventListener("input", () => (field.value = field.value.toUpperCase()))');
      await recordEvents(page);
      await box(page).pressSequentially('ab');
      await page.locator('#next').focus();
      expect(await page.evaluate('events')).toEqual(['focus', 'input A', 'input AB', 'change AB', 'blur']);
    });

    test('keeps the cursor when a host writes the value back', async ({ page, open }) => {
      await open(form());
      await page.evaluate('field.addEventListener("input", () => (field.value = field.value))');
      await box(page).pressSequentially('ad');
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.type('bc');
      expect(await page.evaluate('field.value')).toBe('abcd');
    });

    test('lets a host rewrite the value as it is typed', async ({ page, open }) => {
      await open(form());
      await page.evaluate('field.addEventListener("input", () => (field.value = field.value.toUpperCase()))');
      await box(page).pressSequentially('abc');
      expect(await posted(page)).toEqual([['note', 'ABC']]);
    });

    test('follows its default until it is edited, and again after a reset', async ({ page, open }) => {
      await open(form('', '\nfirst'));
      await recordEvents(page);
      expect(await page.evaluate('field.value')).toBe('first');
      expect(await page.evaluate('field.defaultValue = "second"; field.value')).toBe('second');
      expect(await page.evaluate('field.value = "mine"; field.defaultValue = "third"; field.value')).toBe(
        'mine',
      );
      await page.getByRole('button', { name: 'Reset' }).click();
      expect(await posted(page)).toEqual([['note', 'third']]);
      expect(await page.evaluate('field.defaultValue = "fourth"; field.value')).toBe('fourth');
      expect(await page.evaluate('events')).toEqual([]);
    });

    test('when required and empty, stops the form and takes focus', async ({ page, open }) => {
      await open(form('required'));
      await page.getByRole('button', { name: 'Post' }).click();
      await expect(box(page)).toBeFocused();
      expect(
        await page.evaluate('[field.validity.valueMissing, field.matches(":invalid"), location.search]'),
      ).toEqual([true, true, '']);
      expect(await page.evaluate('field.validationMessage')).toMatch(/fill/);
      expect(await page.evaluate('field.required = undefined; field.checkValidity()')).toBe(true);
      await page.evaluate('field.required = true');
      await page.keyboard.type('a\nb');
      await page.getByRole('button', { name: 'Post' }).click();
      await expect(page).toHaveURL(/\?note=a%0D%0Ab$/);
    });

    test('takes a custom error', async ({ page, open }) => {
      await open(form());
      const state = '[form.checkValidity(), field.validationMessage]';
      expect(await page.evaluate(`field.setCustomValidity('Too long'); ${state}`)).toEqual([
        false,
        'Too long',
      ]);
      expect(await page.evaluate(`field.setCustomValidity(''); ${state}`)).toEqual([true, '']);
    });

    for (const owner of ['field', 'fieldset']) {
      test(`with its ${owner} disabled, is not focused, edited, checked or submitted`, async ({
        page,
        open,
      }) => {
        await open(form('required'));
        await page.evaluate(`${owner}.disabled = true; field.focus()`);
        await page.keyboard.type('a');
        await page.keyboard.press('Tab');
        await expect(page.locator('#next')).toBeFocused();
        expect(await page.evaluate('[field.value, form.checkValidity()]')).toEqual(['', true]);
        expect(await posted(page)).toEqual([]);

        await page.evaluate(`${owner}.disabled = false; field.focus()`);
        await page.keyboard.type('b');
        expect(await posted(page)).toEqual([['note', 'b']]);
      });
    }

    test('when read-only, is focused and submitted but not edited', async ({ page, open }) => {
      await open(form('readonly', 'fixed'));
      await box(page).click();
      await page.keyboard.type('a\n');
      await expect(box(page)).toBeFocused();
      expect(await posted(page)).toEqual([['note', 'fixed']]);
    });

    test('is named and focused by its label', async ({ page, open }) => {
      await open(form());
      await page.getByText('Note').click();
      await expect(box(page)).toBeFocused();
      expect(await page.evaluate('field.labels.length')).toBe(1);

      await open(`<label>Note <${tag}>text</${tag}></label>`);
      await page.locator('label').click({ position: { x: 5, y: 5 } });
      await expect(page.getByRole('textbox', { name: 'Note' })).toBeFocused();
    });

    test('keeps its text and takes typing after a move', async ({ page, open }) => {
      await open(form());
      await box(page).pressSequentially('ab');
      await page.evaluate('form.append(field)');
      await box(page).pressSequentially('c');
      await page.evaluate('window.away = field; field.remove()');
      expect(await posted(page)).toEqual([]);
      await page.evaluate('away.value += "d"; fieldset.append(away)');
      await box(page).pressSequentially('e');
      expect(await posted(page)).toEqual([['note', 'abcde']]);
    });

    test('has its text again after going back', async ({ page, open }) => {
      await open(form());
      await box(page).pressSequentially('kept');
      await page.getByRole('button', { name: 'Post' }).click();
      await page.waitForURL(/note=kept/);
      await page.goBack();
      await expect.poll(() => posted(page)).toEqual([['note', 'kept']]);
    });
  });
}
