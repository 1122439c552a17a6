import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { measureSizes, PARTS } from '../scripts/size.js';
import { budget, kB, printTable } from './measure.js';

export async function report() {
  const alone = await measureSizes();
  const remote = await measureSizes('beautify, remoteFormatter');
  const standalone = gzipSync(readFileSync(new URL('../dist/beautify-memo.js', import.meta.url))).length;
  const row = ([part, { name, budget: limit }]) => [
    name,
    kB(alone[part]),
    kB(remote[part]),
    budget(kB(limit), alone[part] <= limit),
  ];
  printTable('Size, minified and gzipped', [
    ['', 'beautify', 'With remoteFormatter', 'Budget'],
    ...Object.entries(PARTS).map(row),
    ['Only when needed', kB(alone.later), kB(remote.later)],
    ['beautify-memo.js, CodeMirror included', '', kB(standalone)],
  ]);
}
