import { Text } from '@codemirror/state';
import { describe, expect, test } from 'vitest';
import { formatMemo } from '../../src/core.js';
import { withCorrection, withTick } from '../../src/editor/choose/choices.js';

async function review(text: string, answer: string) {
  const proposal = await formatMemo(text, { formatter: () => answer, force: true });
  const request = { doc: Text.of(text.split('\n')), from: 0, to: text.length };
  return { proposal, review: { proposed: proposal }, request };
}

const indexOf = ({ proposal }, words: string) =>
  proposal.blocks.findIndex(({ source }) => source.includes(words));

describe('one line of a block', () => {
  test.each([
    ['Shop\nmilk\neggs', '- Shop\n- milk\n- eggs', { 1: 'heading' }, '# Shop\n\n- milk\n- eggs'],
    ['milk\neggs\nSee you', '- milk\n- eggs\n- See you', { 3: 'paragraph' }, '- milk\n- eggs\n\nSee you'],
    ['milk\neggs\ntea', '- milk\n- eggs\n- tea', { 2: 'tasks' }, '- milk\n- [ ] eggs\n- tea'],
    ['• a long\nitem\n• b\n• c', '- a long item\n- b\n- c', { 4: 'quote' }, '- a long item\n- b\n\n> c'],
    ['• milk\neggs\n• tea', '- milk eggs\n- tea', { 2: 'list' }, '- milk\n- eggs\n- tea'],
    ['• a\n  1) b\n  2) c\n• d', '- a\n  1. b\n  2. c\n- d', { 4: 'heading' }, '- a\n  1. b\n  2. c\n\n# d'],
    [
      'ls\nThen wait\npwd',
      '```sh\nls\nThen wait\npwd\n```',
      { 2: 'paragraph' },
      '```\nls\n```\n\nThen wait\n\n```\npwd\n```',
    ],
    ['Do so\nwash\ndry', '**Do so**\nwash\ndry', { 2: 'steps', 3: 'steps' }, '**Do so**\n\n1. wash\n2. dry'],
    [
      'hot tea\neggs\nBye',
      '- **hot** tea\n- eggs\n- Bye',
      { 3: 'paragraph' },
      '- **hot** tea\n- eggs\n\nBye',
    ],
    ['tea\nmint\nsage', '* tea\n  * mint\n  * sage', { 2: 'tasks' }, '* tea\n  * [ ] mint\n  * sage'],
    [
      'Herbs\n    - mint\n    - sage',
      'Herbs\n    - mint\n    - sage',
      { 3: 'tasks' },
      'Herbs\n\n- mint\n- [ ] sage',
    ],
    ['tea\nmint\nsage', '- tea\n  - mint\n    - sage', { 2: 'heading' }, '- tea\n\n# mint\n\n- sage'],
    [
      'a\tb\n1\t2\n3\t4\nsum\t6',
      '| a | b |\n| --- | --- |\n| 1 | 2 |\n| 3 | 4 |\n| sum | 6 |',
      { 4: 'paragraph' },
      '| a | b |\n| --- | --- |\n| 1 | 2 |\n| 3 | 4 |\n\nsum\t6',
    ],
  ])('of %j as %j is corrected to %j, and the rest stays', async (text, answer, labels, expected) => {
    const byLine = new Map(Object.entries(labels).map(([line, label]) => [Number(line), { label }]));
    const { markdown, findings } = withCorrection(await review(text, answer), 0, { byLine }, {});
    expect(markdown.replace(/```\w+/g, '```')).toBe(expected);
    expect(findings.filter((finding) => !finding.expected)).toEqual([]);
  });

  test('that is unticked leaves the rest as typed', async () => {
    const session = await review('Shop\nmilk\neggs', '- Shop\n- milk\n- eggs');
    const unticked = { ...session, proposal: withTick(session, 0, false) };
    const byLine = new Map([[1, { label: 'heading' }]]);
    expect(withCorrection(unticked, 0, { byLine }, {}).markdown).toBe('# Shop\n\nmilk\neggs');
  });
});

test.each([
  ['Here\n\ntext', 1, '#'],
  ['Here\n\ntext', 3, '###'],
  ['# Title\n\ntext\n\nHere\n\ntext', 1, '##'],
  ['# Title\n\n## One\n\ntext\n\nHere\n\ntext', 1, '##'],
  ['# Title\n\n## One\n\nHere\n\ntext', 1, '###'],
  ['## One\n\ntext\n\nHere\n\n## Three', 1, '##'],
  ['text\n\nHere\n\n### Two', 1, '###'],
  ['```\n#### comment\n```\n\nHere', 1, '#'],
])('a heading chosen in %j, with headingLevel %i, starts as %s', async (text, headingLevel, hashes) => {
  const session = await review(text, text.replace('Here', '*Here*'));
  const { markdown } = withCorrection(
    session,
    indexOf(session, 'Here'),
    { label: 'heading' },
    { headingLevel },
  );
  expect(markdown).toBe(text.replace('Here', `${hashes} Here`));
});

test('steps turned into a list lose their numbers, as an expected edit', async () => {
  const session = await review('1) wash\n2) dry\n', '1. wash\n2. dry\n');
  const { markdown, findings } = withCorrection(session, 0, { label: 'list' }, {});
  expect(markdown).toBe('- wash\n- dry\n');
  expect(findings.map(({ kind, expected }) => [kind, expected])).toEqual([
    ['dropped', true],
    ['dropped', true],
  ]);
});

test.each([
  [['correct', 'restore'], true],
  [['untick', 'correct', 'restore'], false],
  [['correct', 'untick', 'restore'], false],
  [['untick', 'correct', 'correct', 'restore'], false],
])('after %j the tick is %s', async (steps, ticked) => {
  let session = await review('• a\n• b\n', '- a\n- b\n');
  for (const step of steps) {
    const correction = step === 'correct' ? { label: 'quote' } : {};
    const proposal =
      step === 'untick' ? withTick(session, 0, false) : withCorrection(session, 0, correction, {});
    session = { ...session, proposal };
  }
  expect(session.proposal.blocks).toMatchObject([{ markdown: '- a\n- b\n', ticked }]);
});
