import { expect, test } from '@playwright/test';
import { beautifyAndAccept, button, LIST, review, shownText, TYPED } from './hosts/steps.js';

for (const host of ['form', 'textarea']) {
  test(`the ${host} host posts the accepted text`, async ({ page }) => {
    await page.goto(`/demo/hosts/${host}.html`);
    await beautifyAndAccept(page);
    await button(page, 'Post').click();
    await expect(page).toHaveURL(/echo$/);
    await expect(page.locator('body')).toContainText(LIST);
  });
}

test.describe('React', () => {
  test.beforeEach(({ page }) => page.goto('/demo/hosts/react.html'));

  test('one request outlives many renders, and the host follows the status', async ({ page }) => {
    const status = page.locator('#status');
    const requests = [];
    page.on('request', (request) => request.method() === 'POST' && requests.push(request));
    await expect(status).toContainText('idle');
    await expect(button(page, 'Beautify')).toBeHidden();

    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/slow-format', (route) => released.then(() => route.continue()));
    await button(page, 'Tidy up').click();
    await page.getByRole('textbox').press('ControlOrMeta+Home');
    await page.keyboard.type('My ');
    await expect(status).toContainText(/pending for [1-9]/);
    release();

    await expect(status).toContainText('reviewing');
    await button(page, 'Accept').click();
    await expect(status).toContainText('applied');
    expect(await shownText(page)).toBe(`My Dentist\n\n${LIST}`);
    expect(requests).toHaveLength(1);
    await button(page, 'Revert').click();
    expect(await shownText(page)).toBe(`My ${TYPED}`);
  });

  test('Escape discards a review that the host’s button opened', async ({ page }) => {
    await button(page, 'Tidy up').click();
    await expect(review(page)).toBeVisible();
    await expect(page.getByRole('textbox')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(review(page)).toBeHidden();
  });

  test('Clear works straight after an edit, and spares what is typed next', async ({ page }) => {
    await page.clock.install();
    await page.getByRole('textbox').click();
    // The wrapper counts the writer as typing until a timer has run.
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.type('x');
    await button(page, 'Clear').click();
    expect(await shownText(page)).toBe('');
    await page.getByRole('textbox').pressSequentially('next');
    await page.clock.runFor(2000);
    expect(await shownText(page)).toBe('next');
  });

  test('clearing the value ends the review', async ({ page }) => {
    await button(page, 'Tidy up').click();
    await expect(review(page)).toBeVisible();
    await button(page, 'Clear').click();
    await expect(review(page)).toBeHidden();
    await expect(page.locator('#status')).toHaveText('idle, 0 characters');
  });
});

for (const place of ['#in-page', '#in-shadow']) {
  test(`under a strict CSP, the editor ${place} breaks no rule`, async ({ page }) => {
    await page.addInitScript(() => {
      window.refused = [];
      addEventListener('securitypolicyviolation', (event) => window.refused.push(event.effectiveDirective));
    });
    await page.goto('/demo/hosts/csp.html');
    const host = page.locator(place);
    await button(host, 'Beautify').click();
    await expect(
      review(host)
        .getByRole('listitem')
        .filter({ hasText: /^ask about the bill$/ }),
    ).toBeVisible();
    await expect(host.locator('.cm-editor')).toHaveCSS('display', 'flex');
    await button(host, 'Accept').click();
    await expect(host.getByRole('textbox')).toBeFocused();
    expect(await shownText(host)).toContain(LIST);
    expect(await page.evaluate(() => window.refused)).toEqual([]);

    // The policy is really in force.
    await expect(page.evaluate(() => (document.body.innerHTML = '<b>'))).rejects.toThrow('TrustedHTML');
  });
}
