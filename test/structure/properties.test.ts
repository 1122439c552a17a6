import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatStructure } from '../../src/structure/index.js';
import { readPairs } from '../../training/pairs.js';
import { proposalOf } from '../proposal/helpers.js';
import { format } from './format.js';

const RUNS = { seed: 7, numRuns: Number(process.env.RUNS ?? 400) };

const word = fc.constantFrom(
  ...'milk Plan the of and Friday 120 1.5 -5 2011. beli yang 会议 请准时， 完成。 a*b*c **bold** 4~6 <name> <b> `code` | #tag key: 10:02 https://example.com/a_b C:\\a\\_b done. 👩‍🍳 ( ) \\ $5 _'.split(
    ' ',
  ),
);
const lead = fc.constantFrom(
  ...[
    '',
    '',
    '',
    '',
    '  ',
    '\t',
    '    ',
    '• ',
    '- ',
    '-',
    '* ',
    '  - ',
    '1. ',
    '2) ',
    '3、',
    '①',
    'a) ',
    '一、',
    '☐ ',
    '[x] ',
    '# ',
    '##',
    '> ',
    'git ',
    '$ ',
  ],
);
const made = fc.tuple(
  lead,
  fc.array(word, { minLength: 1, maxLength: 12 }),
  fc.constantFrom(' ', ' ', ' ', '\t'),
);
const real = readPairs('test/fixtures/memos/tuning').flatMap(({ text }) => text.split('\n'));
const line = fc.oneof(
  { weight: 5, arbitrary: made.map(([start, words, space]) => start + words.join(space)) },
  { weight: 5, arbitrary: fc.constantFrom(...real) },
  { weight: 2, arbitrary: fc.constantFrom('', '', '', '', '---', '===', '```', '|---|---|') },
);
const memo = fc
  .tuple(fc.array(line, { maxLength: 14, size: 'max' }), fc.constantFrom('\n', '\n', '\r\n'))
  .map(([lines, ending]) => lines.join(ending));
const options = fc.record({
  headingLevel: fc.integer({ min: 1, max: 6 }),
  breaks: fc.boolean(),
  punctuation: fc.boolean(),
});

/** Letters, digits and emoji, without those that are only markers. */
const wordsOf = (text) =>
  text
    .replace(/^\s*`{3,}\w*\s*$|\[[xX]\]|^\s*o\s/gm, '')
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}$%@👩🍳]/gu, '');

test('drafts tile the text, and the writer alone loses no word', () => {
  fc.assert(
    fc.property(memo, options, (text, chosen) => {
      const drafts = formatStructure(text, chosen);
      expect(drafts.map(({ from, to }) => text.slice(from, to)).join('')).toBe(text);
      expect(drafts.filter(({ from, to }) => from === to)).toEqual([]);
      expect(wordsOf(format(text, chosen))).toBe(wordsOf(text));
    }),
    RUNS,
  );
});

test('a second run leaves alone what the first wrote, in 99 of 100 memos that it never trained on', async () => {
  const pairs = ['test/fixtures/memos/held-out', 'training/data/phone-held-out.jsonl'].flatMap(readPairs);
  let changed = 0;
  for (const { text } of pairs) {
    const { markdown } = await proposalOf(text);
    changed += Number((await proposalOf(markdown)).markdown !== markdown);
  }
  expect(changed).toBeLessThanOrEqual(pairs.length / 100);
});
