import { expect, it } from 'vitest';
import { checkIntegrity } from '../../src/core.js';
import { toBlocks } from '../../src/proposal/blocks.js';
import { atOnce } from '../../src/text/work.js';
import { applied, proposalOf, propose } from './helpers.js';

const WALL = 'We met at nine. The van was late. Ana paid.';
const PARAGRAPHS = 'We met at nine.\n\nThe van was late.\n\nAna paid.';
const LEAD_IN = ['Buy: eggs, milk, tea', 'Buy:\n\n- eggs\n- milk\n- tea'];

const CUTS = [
  ['Plan: we leave at nine.', '# Plan\n\nwe leave at nine.', ['Plan: ', 'we leave at nine.']],
  [...LEAD_IN, ['Buy: ', 'eggs, milk, tea']],
  [WALL, PARAGRAPHS, ['We met at nine. ', 'The van was late. ', 'Ana paid.']],
  ['Steps: 1) wash 2) dry', '## Steps\n\n1. wash\n2. dry', ['Steps: ', '1) wash 2) dry']],
  ['Run this: npm ci', 'Run this:\n\n```\nnpm ci\n```', ['Run this: ', 'npm ci']],
  ['She said "go." (We went.)', 'She said "go."\n\n(We went.)', ['She said "go." ', '(We went.)']],
  [
    '计划：九点出发。“别迟到。”',
    '# 计划\n\n九点出发。\n\n“别迟到。”',
    ['计划：', '九点出发。', '“别迟到。”'],
  ],
  [
    'We met\r\nat nine. The van\r\nwas late.',
    'We met at nine.\r\n\r\nThe van was late.',
    ['We met\r\nat nine. ', 'The van\r\nwas late.'],
  ],
];

it.each(CUTS)('cuts %j into blocks that are safe in every mix of ticks', async (source, answer, pieces) => {
  const { blocks, findings, markdown } = await propose(source, answer);
  expect(blocks.map(({ from, to }) => source.slice(from, to))).toEqual(pieces);
  expect(findings).toEqual([]);
  expect(markdown).toBe(answer);
  expect(applied(blocks, () => false)).toBe(source);
  for (let mix = 0; mix < 2 ** blocks.length; mix++)
    expect(
      checkIntegrity(
        source,
        applied(blocks, (_, index) => Boolean((mix >> index) & 1)),
      ),
    ).toEqual([]);
});

it.each([
  [WALL, PARAGRAPHS, 0, 'We met at nine. \n\nThe van was late.\n\nAna paid.'],
  [WALL, PARAGRAPHS, 1, 'We met at nine.\n\nThe van was late. Ana paid.'],
  [...LEAD_IN, 0, 'Buy: \n\n- eggs\n- milk\n- tea'],
  [...LEAD_IN, 1, 'Buy:\n\neggs, milk, tea'],
  [
    'All done. Next week: rest.',
    'All done.\n\n## Next week\n\nrest.',
    0,
    'All done. \n\n## Next week\n\nrest.',
  ],
  ['All done. Next week: rest.', 'All done.\n\n## Next week\n\nrest.', 1, 'All done.\n\nNext week: rest.'],
])('%j as %j, with block %i unticked', async (source, answer, unticked, expected) => {
  const { blocks } = await propose(source, answer);
  expect(applied(blocks, (_, index) => index !== unticked)).toBe(expected);
});

it('lets the device cut a label from its things at a dash', async () => {
  const { markdown } = await proposalOf('packing - socks - charger - passport - book');
  expect(markdown).toBe('packing\n\n- socks\n- charger\n- passport\n- book');
});

it('keeps the cuts of a line in which a word was changed or added', async () => {
  const changed = await propose(WALL, PARAGRAPHS.replace('van', 'bus'));
  expect(changed.markdown).toBe(PARAGRAPHS);
  expect(changed.findings).toMatchObject([{ before: 'van', after: 'bus', line: 1 }]);
  expect((await propose(WALL, PARAGRAPHS.replace('The', '## Delay\n\nThe'))).markdown).toBe(PARAGRAPHS);
});

it.each([
  ['Low: - 5 degrees', '# Low\n\n5 degrees'],
  ['Low: - 5 degrees', '# Low\n\n- 5 degrees'],
  ['Load: > 5 kg', '# Load\n\n> 5 kg'],
  ['Room: # 12 upstairs', 'Room:\n\n# 12 upstairs'],
  ['It costs 1.5 million', 'It costs 1.\n\n5 million'],
  ['Open notes.txt today', 'Open notes.\n\ntxt today'],
])('lets no cut hide a change: %j as %j', async (source, answer) => {
  const { markdown, findings } = await propose(source, answer);
  expect(findings).not.toEqual([]);
  expect(markdown).toBe(source);
});

it('does not take a dash in the middle of a line for a bullet', async () => {
  const { markdown, findings } = await propose('Low: – 5 degrees', '# Low\n\n- 5 degrees');
  expect(findings).toHaveLength(1);
  expect(markdown).toBe('# Low\n\n– 5 degrees');
});

it('does not leave a dash at the start of a line when the words above it are put back', async () => {
  const { blocks } = await propose('The low is: - 5 degrees', '# The high is\n\n\\- 5 degrees');
  expect(applied(blocks, (_, index) => index === 0)).toBe('# The low is\n\n\\- 5 degrees');
});

it('ticks neither side of a cut whose lower part, as typed, would start with a marker', () => {
  const drafts = [
    { from: 0, to: 5, markdown: '# Low\n\n', kind: 'heading', uncertain: false },
    { from: 5, to: 16, markdown: '\\- 5 degrees', kind: 'paragraph', uncertain: false },
  ];
  expect(atOnce(toBlocks('Low: - 5 degrees', drafts))).toMatchObject([{ ticked: false }, { ticked: false }]);
});
