import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toBlocks } from '../../src/proposal/blocks.js';
import { formatStructure } from '../../src/structure/index.js';
import { atOnce } from '../../src/text/work.js';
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

test('drafts tile the text, and the renderer alone loses no word', () => {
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

test('formatting twice equals formatting once', async () => {
  await fc.assert(
    fc.asyncProperty(memo, options, async (text, chosen) => {
      const { markdown } = await proposalOf(text, chosen);
      expect((await proposalOf(markdown, chosen)).markdown).toBe(markdown);
    }),
    RUNS,
  );
});

test.each([
  [
    'SUNDAY\n• **bold** $5 \\ yang -5 请准时， a*b*c #tag `code` C:\\a\\_b the 120\nkey: $5 | (\n•\tThe trailer has passed its inspection.\nThe staff car park behind the main building will be closed from\n[x] <b> C:\\a\\_b https://example.com/a_b 4~6\n\n',
    false,
  ],
  [
    '\thttps://example.com/a_b <name> a*b*c 请准时， and\n\n小葱\n##a*b*c 1.5 yang ( ( 10:02 <name> Friday\n<name>\ngit $5\tFriday\tbeli\nuntil I had the one-way fare.\nFriday \\\n3、beli ( milk and 请准时， $5 done. $5\n> 会议 Friday Plan a*b*c #tag\n• a*b*c **bold** and 10:02 120\nTarn Outdoor Returns',
    true,
  ],
])('so does it where the check holds a block back: %j', async (text, breaks) => {
  const chosen = { headingLevel: 4, breaks, punctuation: false };
  const blocks = atOnce(toBlocks(text, formatStructure(text, chosen)));
  expect(blocks.some(({ ticked, uncertain }) => !ticked && !uncertain)).toBe(true);
  const { markdown } = await proposalOf(text, chosen);
  expect((await proposalOf(markdown, chosen)).markdown).toBe(markdown);
});

test('so does it where the check holds a block back beside a pasted file', async () => {
  const text =
    '// ---- FILE: a.py ----\nx = 1\n🔚 end a.py\n\n   -过期的直接扔\r\ngit 完成。 ( <name> `code` Plan 1.5\r\n\r\n1、检修期间请勿搬运大件家具及装修材料，确有需要的请提\r\nPi print server\r\n• <b> key: 4~6 beli -5 $5 👩‍🍳 <b>';
  const chosen = { headingLevel: 4, breaks: false, punctuation: false };
  const { markdown, blocks, context } = await proposalOf(text, chosen);
  expect(context).toBeDefined();
  expect(markdown).toContain('```python\nx = 1\n```');
  expect(blocks.some(({ ticked, findings }) => !ticked && findings.length)).toBe(true);
  expect((await proposalOf(markdown, chosen)).markdown).toBe(markdown);
});
