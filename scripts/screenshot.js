// Takes the README's picture of the review, from the demo.
import { join } from 'node:path';
import { createServer } from 'vite';
import { launchBrowser } from './browser.js';
import { main, ROOT } from './run.js';

const REVIEW_ALONE = `
  body { background: none; --beautify-review-height: none; }
  #memo#memo { border-color: var(--line); box-shadow: none; }
  #memo .cm-scroller { display: none !important; }
  #memo .cm-panels { border: none; }`;

await main(async () => {
  const demo = await createServer({ configFile: join(ROOT, 'demo/vite.config.ts'), logLevel: 'warn' });
  const browser = await launchBrowser();
  try {
    await demo.listen();
    const page = await browser.newPage({
      viewport: { width: 1000, height: 1400 },
      deviceScaleFactor: 2,
      locale: 'en',
    });
    await page.goto(demo.resolvedUrls.local[0]);
    await page.getByRole('button', { name: 'English' }).click();
    await page.getByRole('button', { name: 'Beautify', exact: true }).click();
    const review = page.getByRole('region', { name: 'Beautify preview' });
    await review.getByRole('table').waitFor();
    await review.getByRole('listitem').getByText('fado').click();
    await page.mouse.move(0, 0);
    await page.addStyleTag({ content: REVIEW_ALONE });
    await page.locator('#memo').screenshot({ path: join(ROOT, 'docs/review.png'), omitBackground: true });
    console.log('Wrote docs/review.png');
  } finally {
    await browser.close();
    await demo.close();
  }
});
