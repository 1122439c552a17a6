import { expect, it } from 'vitest';
import { checkIntegrity, formatMemo } from '../../src/core.js';
import { checkBlock } from '../../src/check/block.js';
import { banner } from '../context/helpers.js';
import { checkMix } from '../../src/proposal/index.js';
import { applied, propose } from './helpers.js';

it.each([
  ['// Output:\n\tfor i {\n\t}\n}', '## // Output:\n\tfor i {'],
  ['wash up\ndry it well\n\nthen\n\nrest now', '1. wash up\n2. dry it all\n\nthen\n\n3. rest now'],
])('what is left of a mangled answer passes the check: %j as %j', async (source, answer) => {
  const { markdown, findings } = await propose(source, answer);
  expect(findings).not.toEqual([]);
  expect(checkIntegrity(source, markdown)).toEqual([]);
});

it.each([0, 1, 6])(
  'a tick above a typed `2)` renumbers no step, with %i blocks between the steps',
  async (count) => {
    const rows = Array.from({ length: count }, (_, at) => `note ${'abcdef'[at]}`);
    const source = ['pay', '2) wash', ...rows, '2) dry', '3) fold'].join('\n');
    const answer = ['> pay', '2. wash', '***', ...rows.map((row) => `## ${row}`), '2. dry\n3. fold'].join(
      '\n\n',
    );
    const { blocks } = await propose(source, answer);
    expect(blocks[0].ticked).toBe(true);
    const firstAlone = applied(blocks, (_, index) => index === 0);
    expect(checkIntegrity(source, firstAlone), firstAlone).toEqual([]);
  },
);

it.each([
  ['ask <name>\n', '\nask <name>\n\n'],
  ['\n\nask <name>\n', 'ask <name>\n'],
  [' \nask <name>', '\t\nask <name>\n'],
])('a block that only gains or loses blank lines round it has nothing to report: %j', (source, markdown) => {
  expect(checkBlock(source, markdown, { line: 3 })).toEqual([]);
  expect(checkBlock(source, markdown.replace('ask', '# ask'), { line: 3 })).toMatchObject([
    { before: '<name>' },
  ]);
});

it('calls a dropped comment text, though it holds a number', async () => {
  const { findings } = await formatMemo(banner('a.py', '# needs 3.11\nrun()'), { style: 'minimal' });
  expect(findings).toContainEqual(expect.objectContaining({ before: '# needs 3.11', subject: 'word' }));
});

it('unticks a list that would be renumbered, says why, and takes that back once it is safe', async () => {
  const { blocks } = await propose('1. wash\n\n5、dry\n', '1\\. wash\n\n5. dry\n');
  expect(blocks.map(({ ticked }) => ticked)).toEqual([true, true]);
  const mixed = checkMix(blocks.with(0, { ...blocks[0], ticked: false }));
  expect(mixed[1]).toMatchObject({ ticked: false, findings: [{ before: '5.', after: '2.' }] });
  expect(checkMix(mixed.with(1, { ...mixed[1], ticked: true }))[1].ticked).toBe(true);
  expect(checkMix(mixed.with(0, blocks[0]))[1].findings).toEqual([]);
});
