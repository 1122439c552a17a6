import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureInstalled } from '../scripts/install.js';
import { main, npm, ROOT } from '../scripts/run.js';
import { readNotes } from './notes.js';

const DEFAULT_NOTES = join(ROOT, 'test/fixtures/memos/tuning');

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { notes: { type: 'string' } },
    allowPositionals: true,
  });
  // npm runs a script in the package's folder, and a path is meant from where it was typed.
  const folder = values.notes ? resolve(process.env.INIT_CWD ?? '.', values.notes) : DEFAULT_NOTES;
  const { notes, pairs } = readNotes(folder);
  const allNotes = `${notes.join('\n\n')}\n\n`;
  const labelled = pairs.length ? pairs : readNotes(DEFAULT_NOTES).pairs;

  /** Each part is a file here, whose `report` takes this. */
  const inputs = {
    speed: notes,
    growth: allNotes,
    repeats: undefined,
    browser: allNotes,
    sizes: undefined,
    tokens: undefined,
    decide: labelled,
    restore: labelled,
  };
  const parts = positionals.length ? positionals : Object.keys(inputs);
  const unknown = parts.find((part) => !Object.hasOwn(inputs, part));
  if (unknown)
    throw new Error(`There is no part "${unknown}". The parts: ${Object.keys(inputs).join(', ')}.`);

  ensureInstalled();
  npm(['run', '--silent', 'build']);
  console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model}`);
  console.log(`${notes.length} notes, ${notes.join('').length.toLocaleString('en')} characters`);
  for (const part of parts) {
    const { report } = await import(`./${part}.js`);
    await report(inputs[part]);
  }
});
