import { describe, expect, test } from 'vitest';
import { formatMemo } from '../../src/core.js';
import { correctBlocks, joinBlocks, takeChanges } from '../../src/proposal/index.js';

const textOf = (blocks) => joinBlocks(blocks).join('');

async function blocksOf(text: string, answer: string) {
  return (await formatMemo(text, { formatter: () => answer, force: true })).blocks;
}

/** Each step is the words that are tapped, the button, and any scope. `split at` names a word of the line. */
function correct(blocks, ...steps) {
  return steps.reduce((last, [words, name, scope = 'series']) => {
    const edit = name.startsWith('split at ') ? { splitAt: words.indexOf(name.slice(9)) } : name;
    return correctBlocks(last, textOf(last).indexOf(words), { edit, scope }, {}) ?? last;
  }, blocks);
}

describe.each([
  [
    'a form',
    [
      ['• milk\n• eggs', '- milk\n- eggs', ['eggs', 'tasks'], '- [ ] milk\n- [ ] eggs'],
      ['• milk\n• eggs', '- milk\n- eggs', ['eggs', 'steps'], '1. milk\n2. eggs'],
      ['• milk\n• eggs', '- milk\n- eggs', ['eggs', 'text'], 'milk\neggs'],
      ['• milk\n• eggs', '- milk\n- eggs', ['eggs', 'quote'], '> milk\n> eggs'],
      ['1) wash\n2) dry', '1. wash\n2. dry', ['dry', 'list'], '- wash\n- dry'],
      ['1) wash\n2) dry', '1. wash\n2. dry', ['dry', 'heading'], '# 1) wash\n\n# 2) dry'],
      ['☐ pay\n☑ call', '☐ pay\n☑ call', ['pay', 'tasks'], '- [ ] pay\n- [x] call'],
      ['o gato dorme', 'o gato dorme', ['gato', 'list'], '- o gato dorme'],
      ['1) wash\n2) dry', '1. wash\n2. dry', ['dry', 'tasks'], '1. [ ] wash\n2. [ ] dry'],
      ['wash\ndry', '1. wash\n2. dry', ['dry', 'text'], 'wash\ndry'],
      ['☐ pay\n☑ call', '- [ ] pay\n- [x] call', ['pay', 'list'], '- pay\n- call'],
      ['hot tea\neggs', '- **hot** tea\n- eggs', ['eggs', 'steps'], '1. **hot** tea\n2. eggs'],
      ['a: 2*3*4\nb: 5', '- **a:** 2\\*3\\*4\n- **b:** 5', ['5', 'code'], '```\na: 2*3*4\nb: 5\n```'],
      ['2*3*4 cm\nbox', '```\n2*3*4 cm\nbox\n```', ['box', 'list'], '- 2\\*3\\*4 cm\n- box'],
      [
        'who, sum\nAna, 1,200',
        '- who, sum\n- Ana, 1,200',
        ['Ana', 'table'],
        '| who | sum |\n| --- | --- |\n| Ana | 1,200 |',
      ],
      ['a\tb\nc\td', '| a | b |\n| --- | --- |\n| c | d |', ['c', 'list'], '- a\tb\n- c\td'],
      ['tea\nmint\nsage', '- tea\n  - mint\n  - sage', ['tea', 'heading'], '# tea\n\n- mint\n- sage'],
      ['tea\nmint\nsage', '- tea\n  - mint\n  - sage', ['mint', 'steps'], '- tea\n  1. mint\n  2. sage'],
    ],
  ],
  [
    'a part of a series',
    [
      ['Shop\nmilk\neggs', '- Shop\n- milk\n- eggs', ['Shop', 'heading', 'line'], '# Shop\n\n- milk\n- eggs'],
      ['milk\neggs\nBye', '- milk\n- eggs\n- Bye', ['Bye', 'text', 'line'], '- milk\n- eggs\n\nBye'],
      ['milk\neggs\ntea', '- milk\n- eggs\n- tea', ['eggs', 'tasks', 'line'], '- milk\n- [ ] eggs\n- tea'],
      ['pay\ncall', '- [ ] pay\n- [ ] call', ['call', 'list', 'line'], '- [ ] pay\n- call'],
      ['egg\nbeat\nfry', '- egg\n- beat\n- fry', ['beat', 'steps', 'below'], '- egg\n\n1. beat\n2. fry'],
      [
        '```\none\nThen wait\ntwo\n```',
        '```\none\nThen wait\ntwo\n```',
        ['Then', 'text', 'line'],
        '```\none\n```\n\nThen wait\n\n```\ntwo\n```',
      ],
      [
        'a\tb\n1\t2\nsum\t6',
        '| a | b |\n| --- | --- |\n| 1 | 2 |\n| sum | 6 |',
        ['sum', 'text', 'line'],
        '| a | b |\n| --- | --- |\n| 1 | 2 |\n\nsum\t6',
      ],
    ],
  ],
  [
    'its neighbours',
    [
      [
        'pay\n\ncall\nmail',
        'pay\n\n- [ ] call\n- [ ] mail',
        ['pay', 'tasks'],
        '- [ ] pay\n- [ ] call\n- [ ] mail',
      ],
      ['wash\n\nrinse\n\ndry', '1. wash\n\nrinse\n\n2. dry', ['rinse', 'steps'], '1. wash\n2. rinse\n3. dry'],
      [
        'Trip\nDay one\nwe fly.\n\nDay two\n\nwe walk.',
        '# Trip\n\n## Day one\n\nwe fly.\n\nDay two\n\nwe walk.',
        ['Day two', 'heading', 'line'],
        '# Trip\n\n## Day one\n\nwe fly.\n\n## Day two\n\nwe walk.',
      ],
      [
        '1) wash\nthen rest.\nthen eat.',
        '1. wash\n\nthen rest.\nthen eat.',
        ['then rest', 'steps', 'line'],
        '1. wash\n2. then rest.\n\nthen eat.',
      ],
    ],
  ],
  [
    'one line',
    [
      ['tea\nmint\nsage', '- tea\n- mint\n- sage', ['mint', 'in'], '- tea\n  - mint\n- sage'],
      ['tea\nmint\nsage', '- tea\n- mint\n- sage', ['mint', 'in', 'below'], '- tea\n  - mint\n  - sage'],
      ['wash\nsoap\ndry', '1. wash\n2. soap\n3. dry', ['soap', 'in'], '1. wash\n   1. soap\n2. dry'],
      ['wash\nsoap\ndry', '1. wash\n   - soap\n2. dry', ['soap', 'out'], '1. wash\n2. soap\n3. dry'],
      ['Trip\nPlan', '# Trip\n\n# Plan', ['Plan', 'in'], '# Trip\n\n## Plan'],
      ['a long\nitem\nb', '1. a long\n2. item\n3. b', ['item', 'join'], '1. a long item\n2. b'],
      ['周五\n发布', '- 周五\n- 发布', ['发布', 'join'], '- 周五发布'],
      ['ສະບາຍ\nດີ', '- ສະບາຍ\n- ດີ', ['ດີ', 'join'], '- ສະບາຍດີ'],
      ['wash dry\nfold', '1. wash dry\n2. fold', ['wash dry', 'split at dry'], '1. wash\n2. dry\n3. fold'],
      ['Trip we fly', '# Trip we fly', ['Trip we fly', 'split at we'], '# Trip\n\nwe fly'],
      ['pay\ncall', '- [ ] pay\n- [ ] call', ['call', 'done'], '- [ ] pay\n- [x] call'],
      ['☑ pay', '- [x] pay', ['pay', 'done'], '- [ ] pay'],
    ],
  ],
])('a correction of %s', (_name, cases) => {
  test.each(cases)('%j shown as %j, with %j', async (text, answer, step, expected) => {
    const blocks = correct(await blocksOf(text, answer), step);
    expect(textOf(blocks)).toBe(expected);
    expect(blocks.map(({ source }) => source).join('')).toBe(text);
  });
});

test('a quote of amounts can be made a list again, and a typed comparison keeps its sign', async () => {
  const amounts = await blocksOf('• 2 eggs\n• 3 figs', '- 2 eggs\n- 3 figs');
  expect(textOf(correct(amounts, ['eggs', 'quote'], ['eggs', 'list']))).toBe('- 2 eggs\n- 3 figs');
  const comparison = await blocksOf('> 5 people', '> 5 people');
  expect(textOf(correct(comparison, ['people', 'list']))).toBe('- \\> 5 people');
});

test('what the correction does not touch keeps its Markdown and its tick', async () => {
  const before = await blocksOf('• a\n• b\n\nFee 120.\n\nwash\ndry', '* a\n* b\n\nFee 210.\n\n- wash\n- dry');
  const after = correct(before, ['dry', 'steps']);
  expect(after.slice(0, 2)).toEqual(before.slice(0, 2));
  expect(textOf(after)).toBe('* a\n* b\n\nFee 120.\n\n1. wash\n2. dry');
});

test('words that were taken stay taken, and the others stay on offer', async () => {
  const [block] = await blocksOf('• flour 2 kg\n• mlik\n• six eggs', '- flour 5 kg\n- milk\n- six eggs');
  const [after] = correct(
    [takeChanges(block, ({ finding }) => finding.before === 'mlik')],
    ['eggs', 'steps'],
  );
  expect(after.markdown).toBe('1. flour 2 kg\n2. milk\n3. six eggs');
  expect(takeChanges(after, ({ ticked }) => !ticked).markdown).toBe('1. flour 5 kg\n2. mlik\n3. six eggs');
});

test('a change of words that was held back does not come in with a correction', async () => {
  const blocks = await blocksOf('The ferry costs 120 euros.', 'The ferry costs 210 euros.');
  expect(textOf(correct(blocks, ['ferry', 'quote']))).toBe('> The ferry costs 120 euros.');
});

test('correcting one end of a move that is not taken lets go of the other', async () => {
  const [a, b, c] = [
    'Ana books the ferry for Monday.',
    'Ben brings the tent and the stove for all of us.',
    'Cy drives everyone home again on Sunday night.',
  ];
  const blocks = correct(await blocksOf(`${a}\n\n${b}\n\n${c}\n`, `${b}\n\n${c}\n\n${a}\n`), [
    'Ana',
    'quote',
    'line',
  ]);
  expect(textOf(blocks.map((block) => ({ ...block, ticked: true }))).trim()).toBe(`> ${a}\n\n${b}\n\n${c}`);
});
