import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The notes under a folder. `NAME.md` beside `NAME.txt` is that note's right answer, and makes a pair. */
export function readNotes(folder) {
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  const names = new Set(readdirSync(folder, { recursive: true }).sort());
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const notes = [];
  const pairs = [];
  for (const name of names) {
    const [, stem, extension] = /^(.*)\.(md|markdown|txt)$/.exec(name) ?? [];
    if (!stem) continue;
    if (extension === 'md' && names.has(`${stem}.txt`))
      pairs.push({ typed: read(`${stem}.txt`), markdown: read(name) });
    else notes.push(read(name));
  }
  if (!notes.some((note) => note.trim())) throw new Error(`${folder} holds no .md or .txt note.`);
  return { notes, pairs };
}
