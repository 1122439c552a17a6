// npm run train -- REAL_NOTES [LINES]: trains the labeller, and writes its weights.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { examplesOfDocument, examplesOfNote, examplesOfPair, type Example } from './examples.js';
import { foldOf, HELD_OUT, readDocuments, readNotes, readPairs } from './pairs.js';
import { picker, pickFrom } from './pick.js';
import { answered } from './truth.js';

const TARGET = 'src/structure/model/weights.ts';
/** A note with the trainer's own scores for it, which a test holds the TypeScript network to. */
const PROOF = 'test/fixtures/trainer-scores.json';
const EXAMPLES = 'node_modules/.cache/training/examples.jsonl';
const WEIGHTS = 'node_modules/.cache/training/weights.json';
/** Each repository of public Markdown gives this many excerpts, however large it is, and an epoch draws some. */
const EXCERPTS = 450;
const EXCERPT_RATE = 0.27;
const PROOF_NOTE = 'Moving day\n\nVan: 9:00\nbook the lift\n1) read the\nmeters\n  带钥匙\n\ngit push --tags';

const { values, positionals } = parseArgs({
  args: process.argv.slice(3),
  allowPositionals: true,
  options: { without: { type: 'string', multiple: true } },
});
const [realFolder, linesFile] = positionals;
if (!realFolder)
  throw new Error('Usage: npm run train -- REAL_NOTES_FOLDER [LINES.jsonl.gz] [--without FOLD]');

const pick = picker(2026);

function fromPairs(place: string, rate: number, variants: number): Example[] {
  return readPairs(place).flatMap((pair) => examplesOfPair(pair, pick, { rate, variants }));
}

/** Each example has its note's fold, so that a fold can be left out with all that was made from it. */
function fromFolds(place: string, rate: number, variants: number): Example[] {
  return readPairs(place)
    .filter((pair) => foldOf(pair) !== HELD_OUT)
    .flatMap((pair) =>
      examplesOfPair(pair, pick, { rate, variants }).map((example) => ({ ...example, fold: foldOf(pair) })),
    );
}

function fromDocuments(file: string): Example[] {
  const documents = readDocuments(file).filter(({ lines }) => lines.length > 3);
  return [...new Set(documents.map(({ repo }) => repo))].flatMap((name) => {
    const own = documents.filter(({ repo }) => repo === name);
    const drawn = Array.from({ length: EXCERPTS }, () => pickFrom(own, pick) ?? []).flat();
    return drawn.flatMap((document) => examplesOfDocument(document, pick, EXCERPT_RATE));
  });
}

/** The network is run as for the first source. It learns what is peculiar to the others, and leaves that out. */
const sources: Example[][] = [
  [
    { lines: PROOF_NOTE.split('\n').map((raw) => ({ raw })), rate: 0, isOriginal: true },
    ...fromFolds(realFolder, 3, 12).map((example) => ({ ...example, isReal: true })),
    ...['phone', 'languages', 'dense'].flatMap((set) => fromPairs(`training/data/${set}.jsonl`, 1, 2)),
    ...['tuning', 'close-calls', 'layouts'].flatMap((set) => fromPairs(`test/fixtures/memos/${set}`, 0.5, 1)),
  ],
  fromFolds('training/data/rough.jsonl', 1.2, 2),
  [
    ...fromPairs('training/data/desk.jsonl', 0.2, 3),
    ...readNotes('test/fixtures/notes').flatMap(({ ideal }) => examplesOfNote(ideal, pick)),
    ...(linesFile ? fromDocuments(linesFile) : []),
  ],
];
const rows = sources.flatMap((examples, source) =>
  examples.map(({ lines, ...rest }) => JSON.stringify({ ...rest, source, ...answered(lines) })),
);
writeFileSync(EXAMPLES, rows.join('\n'));

const args = ['training/fit.py', EXAMPLES, WEIGHTS, '--without', ...(values.without ?? [])];
const { status } = spawnSync(process.env.PYTHON ?? 'python3', args, { stdio: 'inherit' });
if (status !== 0) throw new Error('Training failed. It needs Python with training/requirements.txt.');
const { networks, scores } = JSON.parse(readFileSync(WEIGHTS, 'utf8')) as Record<string, unknown>;
const source = `// Written by \`npm run train\`. Do not edit.
import type { PackedNetwork } from './network.js';

export const NETWORKS: readonly PackedNetwork[] = ${JSON.stringify(networks)};
`;
writeFileSync(TARGET, await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
writeFileSync(PROOF, `${JSON.stringify({ note: PROOF_NOTE, scores })}\n`);
console.log(`Wrote ${TARGET}.`);
