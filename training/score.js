// npm run score: how much of the ideal structure the on-device formatter finds in memos that it has not seen.
import { formatMemo } from '../src/core.ts';
import { readPairs } from './pairs.js';
import { scoreOf } from './units.js';

const table = {};
for (const set of ['test/fixtures/memos/held-out', 'training/data/phone-held-out.jsonl']) {
  const pairs = readPairs(set);
  const totals = { formatted: 0, untouched: 0 };
  for (const { text, ideal } of pairs) {
    totals.formatted += scoreOf(ideal, (await formatMemo(text)).markdown);
    totals.untouched += scoreOf(ideal, text);
  }
  const mean = (total) => Number((total / pairs.length).toFixed(3));
  table[set] = {
    memos: pairs.length,
    F1: mean(totals.formatted),
    'F1 of doing nothing': mean(totals.untouched),
  };
}
console.table(table);
