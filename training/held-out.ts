// Writes the pairs that nothing was trained on into two folders, as `NAME.txt` and `NAME.md`, for a scorer to read.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { foldOf, HELD_OUT, readPairs } from './pairs.js';

const [realFolder, out] = process.argv.slice(3);
if (!realFolder || !out) throw new Error('Usage: node training/run.js held-out REAL_NOTES_FOLDER OUT');

const sets = {
  'unseen-writers': readPairs(realFolder).filter((pair) => foldOf(pair) === HELD_OUT),
  'unseen-phone': readPairs('training/data/phone-held-out.jsonl'),
};
for (const [set, pairs] of Object.entries(sets)) {
  mkdirSync(join(out, set), { recursive: true });
  for (const { name, text, ideal } of pairs) {
    const stem = join(out, set, basename(name, '.txt'));
    writeFileSync(`${stem}.txt`, text);
    writeFileSync(`${stem}.md`, ideal);
  }
}
