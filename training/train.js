// npm run train: trains the formatter's taggers and writes their weights.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { readNotes, readPairs } from './examples.js';
import { learn } from './learn.js';

const TARGET = 'src/structure/model/weights.ts';

const pairs = ['tuning', 'close-calls', 'layouts'].flatMap((set) => readPairs(`test/fixtures/memos/${set}`));
const notes = readNotes('test/fixtures/notes');
const source = `// Written by \`npm run train\` from ${pairs.length} memo pairs and ${notes.length} notes. Do not edit.
import type { PackedTagger } from './tagger.js';

export const WEIGHTS: Readonly<Record<'code' | 'join' | 'label', PackedTagger>> = ${JSON.stringify(learn(pairs, notes))};
`;
writeFileSync(TARGET, await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
console.log(`Wrote ${TARGET} from ${pairs.length} memo pairs and ${notes.length} notes.`);
