import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BUDGETS, measureSizes } from '../scripts/size.js';
import { budget, kB, printTable } from './measure.js';

export async function report() {
  const alone = await measureSizes();
  const remote = await measureSizes('beautify, remoteFormatter');
  const standalone = gzipSync(readFileSync(new URL('../dist/beautify-memo.js', import.meta.url))).length;
  const row = (name, part) => [
    name,
    kB(alone[part]),
    kB(remote[part]),
    budget(kB(BUDGETS[part]), alone[part] <= BUDGETS[part]),
  ];
  printTable('Size, minified and gzipped', [
    ['', 'beautify', 'With remoteFormatter', 'Budget'],
    row('With the page', 'page'),
    row('On first use', 'firstUse'),
    ['Only when needed', kB(alone.later), kB(remote.later)],
    ['beautify-memo.js, CodeMirror included', '', kB(standalone)],
  ]);
}
