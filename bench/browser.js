import { join } from 'node:path';
import { build, preview } from 'vite';
import { launchBrowser } from '../scripts/browser.js';
import { ROOT } from '../scripts/run.js';
import { budget, fill, median, ms, printTable, times } from './measure.js';

const LENGTHS = [2000, 20_000, 200_000];
/** Gives a note that is already tidy something to review. */
const MESSY_START = '• milk\n• eggs\n\n';
const LARGE = 990_000;
const MOST_ELEMENTS = 5000;
const microseconds = (time) => `${(time * 1000).toFixed(0)} µs`;

const config = {
  root: join(ROOT, 'bench/page'),
  configFile: false,
  logLevel: 'warn',
  build: { outDir: join(ROOT, 'node_modules/.cache/bench-page'), emptyOutDir: true },
  preview: {
    host: '127.0.0.1',
    port: 0,
    // An isolated page gets a finer clock.
    headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
  },
};

async function keystrokeCells(page, doc) {
  const [bare, ours] = [[], []];
  for (let round = 0; round < 11; round++) {
    bare.push(await page.evaluate((text) => window.timeKeystrokes(text, false), doc));
    ours.push(await page.evaluate((text) => window.timeKeystrokes(text, true), doc));
  }
  return [microseconds(median(bare)), microseconds(median(ours)), times(median(ours) / median(bare))];
}

async function previewCells(page, doc) {
  await page.evaluate((text) => window.openEditor(text), doc);
  // The runtime is fetched on focus, while a writer would be typing.
  await page.waitForTimeout(1000);
  const clicks = [];
  for (let click = 0; click < 8; click++) clicks.push(await page.evaluate(() => window.timePreview()));
  const later = median(clicks.slice(1));
  return [ms(clicks[0]), ms(later), budget('at most 2× later ones', clicks[0] <= 2 * later)];
}

/** A memo of one block, with as many such lines as make it large. */
function oneBlock(line) {
  let text = '';
  for (let number = 0; text.length < LARGE; number++) text += `${line(number)}\n`;
  return text;
}

async function reviewCells(page, doc) {
  await page.evaluate((text) => window.openEditor(text), doc);
  const { open, freeze, ticks, elements } = await page.evaluate(() => window.measureReview());
  return [
    ms(open),
    ms(freeze),
    ms(median(ticks)),
    String(elements),
    budget('at most 5,000', elements <= MOST_ELEMENTS),
  ];
}

export async function report(allNotes) {
  await build(config);
  const server = await preview(config);
  const browser = await launchBrowser();

  const byLength = LENGTHS.map((length) => [
    length.toLocaleString('en'),
    fill(MESSY_START + allNotes, length),
  ]);
  const large = [
    ['Notes', fill(MESSY_START + allNotes, LARGE)],
    ['One table', oneBlock((number) => `stock item ${number}\tLisbon\t${number * 7}`)],
    ['One list', oneBlock((number) => `• shopping item number ${number}`)],
  ];

  async function rows(measure, memos = byLength) {
    const result = [];
    for (const [name, doc] of memos) {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      result.push([name, ...(await measure(page, doc))]);
      await page.close();
    }
    return result;
  }

  try {
    printTable(`A keystroke while idle, in Chromium ${browser.version()}`, [
      ['Characters', 'Bare editor', 'With Beautify', 'Ratio'],
      ...(await rows(keystrokeCells)),
    ]);
    printTable('Click to preview', [
      ['Characters', 'First click', 'Later clicks', 'Budget'],
      ...(await rows(previewCells)),
    ]);
    printTable('The review of a 1 MB memo', [
      ['Memo', 'Click to preview', 'Longest freeze', 'A tick', 'Most elements', 'Budget'],
      ...(await rows(reviewCells, large)),
    ]);
  } finally {
    await browser.close();
    await server.close();
  }
}
