import { expect, it } from 'vitest';
import { checkIntegrity } from '../../src/core.js';
import { toBlocks } from '../../src/proposal/blocks.js';
import { changesWords, joinBlocks, takeChanges } from '../../src/proposal/index.js';
import { atOnce } from '../../src/text/work.js';
import { propose } from './helpers.js';

const withEveryChange = (block) => takeChanges(block, () => true);

it.each([
  ['milk\neggs\nrice', '- Milk\n- Eggs\n- Rice', '- milk\n- eggs\n- rice'],
  ['1) wash teh car\n2) dry it', '1. Wash the car\n2. Dry it', '1. wash teh car\n2. dry it'],
  ['owner: ana\ndue: friday', '- **Owner**: Ana\n- **Due:** Friday', '- **owner**: ana\n- **due:** friday'],
  ['name\tage\nana\t30', '| Name | age |\n|-|-|\n| ana | 31 |', '| name | age |\n|-|-|\n| ana | 30 |'],
  [
    'npm instal\nnpm test\nnpm run release',
    '```sh\nnpm install\nnpm run release\n```',
    '```sh\nnpm instal\nnpm test\nnpm run release\n```',
  ],
  [
    '• do not call\n• write it now\n• not here',
    '- do call\n- write it\n- here',
    '- do not call\n- write it now\n- not here',
  ],
  [
    '• call Bo\n• write it\n',
    '- please call Bo\n- **Bonus** item\n- write **all of** it\n',
    '- call Bo\n- write it\n',
  ],
  [
    '• butter\n• bread rolls\n• green tea\n• jam',
    '- bread rolls\n- green tea',
    '- butter\n- bread rolls\n- green tea\n- jam',
  ],
  ['• fruit\n   ◦ pear\n   ◦ fig\n• tea', '- fruit\n  - fig\n- tea', '- fruit\n  - pear\n  - fig\n- tea'],
  ['1.wash the car,dry it', '1. wish the car\n   - dry is', '1. wash the car\n   - dry it'],
  ['• pay $40 now\n• go', '- pay 40 now\n- go', '- pay $40 now\n- go'],
  ['milk, eggs, rice, tea', '- Milk\n- rice\n- tea', '- milk\n- eggs\n- rice\n- tea'],
  ['☐ pay rent\n☐ call Bo', '- [x] pay rent\n- [ ] call Bo', '- [ ] pay rent\n- [ ] call Bo'],
  [
    '• soup and bread\n• see [plan](/a)',
    '- ~~soup and~~ bread\n- see [plan](/b)',
    '- soup and bread\n- see [plan](/a)',
  ],
  ['-Rp50.000 admin\n-f force', '- Rp50.000 admin\n- f force', '- -Rp50.000 admin\n- -f force'],
  ['牛奶不要买\n三个鸡蛋', '- 牛奶要买\n- 五个鸡蛋了', '- 牛奶不要买\n- 三个鸡蛋'],
  ['• tent\r\n• map\r\n• stove\r\n', '- Tent\r\n- stove\r\n', '- tent\r\n- map\r\n- stove\r\n'],
])('puts the words of %j back into %j', async (source, answer, restored) => {
  const { markdown, blocks, findings } = await propose(source, answer);
  expect(markdown).toBe(restored);
  expect(findings).toEqual(checkIntegrity(source, answer));
  expect(blocks.filter((block) => !block.ticked || changesWords(block))).toEqual([]);
  expect(joinBlocks(blocks.map(withEveryChange)).join('')).toBe(answer);
});

it('lets the writer take one change and leave the next', async () => {
  const { blocks } = await propose('• eggs\n• milk\n• 2 kg rice\n• tea', '- eggs\n- 5 kg rice\n- tea');
  const [block] = blocks;
  expect(block.changes.map(({ finding, ticked }) => [finding.before, finding.after, ticked])).toEqual([
    ['milk', '', false],
    ['2', '5', false],
  ]);
  const taken = takeChanges(block, (_, index) => index === 1);
  expect(taken.markdown).toBe('- eggs\n- milk\n- 5 kg rice\n- tea');
  expect(changesWords(taken)).toBe(true);
  expect(takeChanges(withEveryChange(taken), () => false)).toEqual(block);
});

it('escapes what would vanish, and does not offer that as a change', async () => {
  const typed = ['60*40*35', '__init__.py', 'do <not> sign', '[Ana]: no', '3~5 or 7~9', 'C:\\me\\.ssh'];
  const { markdown, blocks, findings } = await propose(typed.join('\n'), `- ${typed.join('\n- ')}`);
  expect(markdown).toBe(
    '- 60\\*40\\*35\n- \\_\\_init\\_\\_.py\n- do \\<not> sign\n- \\[Ana]: no\n- 3\\~5 or 7\\~9\n- C:\\me\\\\.ssh',
  );
  expect(new Set(findings.map(({ line }) => line)).size).toBe(typed.length);
  expect(blocks[0].changes).toEqual([]);
});

it('does not offer half of a comment, which with its other half would hide words', async () => {
  const { blocks, markdown } = await propose('• pay the rent now', '- pay <!-- the rent --> now');
  expect(markdown).toBe('- pay the rent now');
  expect(blocks[0].changes).toEqual([]);
});

it.each([
  ['• pay Ana\n• call the bank\n• go home', '- call the bank\n- go home\n- pay Ana'],
  ['• 《美育》\n• 《判断》\n• 《纯粹理性批判》', '- 《美育》 《纯粹理性批判》'],
  ['five - three', '- five\n- three'],
  ['• Keep\n  • tax\n  • visa', '- keep\n  - tax\n- visa'],
  ['1 egg\n2 limes\n3 figs', '1. egg\n2. limes\n3. figs'],
])('leaves %j as typed where the structure of %j cannot stand', async (source, answer) => {
  const { markdown, blocks } = await propose(source, answer);
  expect(markdown).toBe(source);
  expect(blocks.filter(({ changes }) => changes)).toEqual([]);
});

it('expects a mended word only of our own code', async () => {
  const [source, markdown] = ['shared be-\ntween us', 'shared between us'];
  const draft = { from: 0, to: source.length, markdown, kind: 'paragraph', uncertain: false };
  expect(atOnce(toBlocks(source, [draft]))).toMatchObject([{ ticked: true, findings: [{ expected: true }] }]);
  expect(await propose(source, markdown)).toMatchObject({
    markdown: source,
    findings: [{ expected: false }],
  });
});

it('puts a dropped step back, and does not report the numbers that it moved', async () => {
  const { markdown, findings } = await propose(
    '1) wash car\n2) dry\n3) rest now',
    '1. wash car\n2. rest now',
  );
  expect(markdown).toBe('1. wash car\n2. dry\n3. rest now');
  expect(findings).toMatchObject([{ kind: 'dropped', before: '2) dry', line: 2 }]);
});

it('offers a cut at no typed mark unticked, with the writer’s words', async () => {
  const { markdown, blocks } = await propose('do not call Ana', '- do not\n- Call Ana');
  expect(markdown).toBe('do not call Ana');
  expect(blocks).toMatchObject([{ ticked: false, markdown: '- do not\n- call Ana' }]);
});

it('keeps a list in which one line was cut at no mark, and offers that cut', async () => {
  const { markdown, blocks } = await propose('• tea\n• call Bo if late', '- tea\n- call Bo\n- if late');
  expect(markdown).toBe('- tea\n- call Bo if late');
  expect(blocks[0].changes).toMatchObject([{ typed: ' ', proposed: '\n- ' }]);
});
