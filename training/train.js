// npm run train -- REAL_NOTES [LINES]: trains the formatter's network and trees, and writes their weights.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { examplesOfDocument, examplesOfNote, examplesOfPair, picker } from './examples.js';
import { foldOf, HELD_OUT, readDocuments, readNotes, readPairs } from './pairs.js';
import { exampleOf } from './truth.js';

const TARGET = 'src/structure/model/weights.ts';
const EXAMPLES = 'node_modules/.cache/training/examples.jsonl';
const WEIGHTS = 'node_modules/.cache/training/weights.json';
/** Each repository of public Markdown gives this many excerpts, however large it is, and an epoch draws some. */
const EXCERPTS = 600;
const EXCERPT_RATE = 0.3;

const { values, positionals } = parseArgs({
  args: process.argv.slice(3),
  allowPositionals: true,
  options: { without: { type: 'string', multiple: true } },
});
const [realFolder, linesFile] = positionals;
if (!realFolder)
  throw new Error('Usage: npm run train -- REAL_NOTES_FOLDER [LINES.jsonl.gz] [--without FOLD]');

const pick = picker(2026);
const fromPairs = (place, weights) => readPairs(place).flatMap((pair) => examplesOfPair(pair, pick, weights));

function fromRealNotes() {
  return readPairs(realFolder)
    .filter((pair) => foldOf(pair) !== HELD_OUT)
    .flatMap((pair) =>
      examplesOfPair(pair, pick, { rate: 1.1, variants: 10 }).map((example) => ({
        ...example,
        fold: foldOf(pair),
        isReal: true,
      })),
    );
}

function fromDocuments() {
  const documents = linesFile ? readDocuments(linesFile).filter(({ lines }) => lines.length > 3) : [];
  return [...new Set(documents.map(({ repo }) => repo))].flatMap((name) => {
    const own = documents.filter(({ repo }) => repo === name);
    return Array.from({ length: EXCERPTS }, () =>
      examplesOfDocument(pick(...own), pick, EXCERPT_RATE),
    ).flat();
  });
}

const examples = [
  ...fromRealNotes(),
  // These imitate real notes, so the network is not taught to tell them apart.
  ...fromPairs('training/data/desk.jsonl', { rate: 0.25, variants: 3 }).map((each) => ({
    ...each,
    isReal: null,
  })),
  ...fromPairs('training/data/phone.jsonl', { rate: 1.5, variants: 2 }),
  ...['tuning', 'close-calls', 'layouts'].flatMap((set) =>
    fromPairs(`test/fixtures/memos/${set}`, { rate: 0.8, variants: 1 }),
  ),
  ...readNotes('test/fixtures/notes').flatMap((note) => examplesOfNote(note, pick)),
  ...fromDocuments(),
];
writeFileSync(
  EXAMPLES,
  examples.map(({ lines, ...rest }) => JSON.stringify({ ...rest, ...exampleOf(lines) })).join('\n'),
);

const args = ['training/fit.py', EXAMPLES, WEIGHTS, '--without', ...(values.without ?? [])];
const { status } = spawnSync(process.env.PYTHON ?? 'python3', args, { stdio: 'inherit' });
if (status !== 0) throw new Error('Training failed. It needs Python with training/requirements.txt.');
const { network, forest } = JSON.parse(readFileSync(WEIGHTS, 'utf8'));
const source = `// Written by \`npm run train\`. Do not edit.
import type { PackedForest } from './forest.js';
import type { PackedNetwork } from './network.js';

export const NETWORK: PackedNetwork = ${JSON.stringify(network)};

export const FOREST: PackedForest = ${JSON.stringify(forest)};
`;
writeFileSync(TARGET, await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
console.log(`Wrote ${TARGET}.`);
