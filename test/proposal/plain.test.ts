import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkBlock } from '../../src/proposal/check/block.js';
import { needsNoChecker, ownParts } from '../../src/proposal/parts.js';
import { isPlainlyKept } from '../../src/proposal/plain/index.js';
import { formatStructure } from '../../src/structure/index.js';
import { memoPairs } from './helpers.js';

const partsOf = (text) =>
  ownParts(text, formatStructure(text, { headingLevel: 1, breaks: true, punctuation: true }));
const memos = memoPairs().map(({ source }) => partsOf(source));

const COMMON = [
  ['Fee : 120\nRoom:\t4', '- **Fee**: 120\n- **Room**: 4'],
  ['[9:41] Ana: hi\n[9:42] Bo\nyes', '> 9:41 **Ana** hi\n> 9:42 **Bo** yes'],
  ['小乔：在吗\n芳姐：在', '> **小乔** 在吗\n> **芳姐** 在'],
  ['Who\tPaid\nAna\t\nBo\t30', '| Who | Paid |\n| --- | --- |\n| Ana | |\n| Bo | 30 |'],
  ['Who | Paid\nAna | 240', '| Who | Paid |\n| --- | --- |\n| Ana | 240 |'],
  ['【材料】', '## 材料'],
  ['=== Plan ===', '# Plan'],
  ['Plan\n----', '## Plan'],
  ['##Plan', '## Plan'],
  ['=====', '---'],
  ['=====', '\\====='],
  ['好, 走吧.明天见', '好，走吧。明天见'],
  ['see you，all of you', 'see you, all of you'],
  ['steps: 1) wash 2) dry', 'steps:\n\n1. wash\n2. dry'],
  ['1、买菜\n（1）米\n☐ 油\n2、做饭', '1. 买菜\n   1. 米\n   - [ ] 油\n2. 做饭'],
  ['• run `npm ci` **now**\n• see [it](/a)', '- run `npm ci` **now**\n- see [it](/a)'],
  ['box 60*40*35 or\nless', 'box 60\\*40\\*35 or less'],
  ['• see https://a.example/b\nor ask', '- see https://a.example/b or ask'],
  ['npm ci', '\n```bash\nnpm ci\n```\n'],
];

it.each(COMMON)('is sure of %j', (source, markdown) => {
  expect(isPlainlyKept(source, markdown)).toBe(true);
});

it('spares nine memos in ten the general checker', () => {
  expect(memos.filter(needsNoChecker).length / memos.length).toBeGreaterThan(0.9);
});

const changed = memos.flat().filter(({ source, markdown }) => source !== markdown && source.length < 200);
/** Lines that may be markup, joined to the line above. */
const JOINED = ['———', '— —', '== b ==', '- b', '> b', '# b', '1. b', '【b】', '[9:41] b'].map((line) => [
  `a\n${line}\n-c`,
  `a ${line} -c`,
]);
const pair = fc.oneof(
  fc.constantFrom(...COMMON, ...JOINED),
  fc.constantFrom(...changed.map(({ source, markdown }) => [source, markdown])),
);

const INSERTS = [
  ...'*_`~\\|#>-+=.,:;!?()[]<&$/@07ax \t\n\r，。：（）【】、•☐①★—好１\u00a0\u3000\u200d\u0301\ufeff',
  ...[
    '',
    '**',
    '  ',
    '\n\n',
    '\n    ',
    '- ',
    '\n- ',
    '1. ',
    '\n2. ',
    '\n> ',
    '\n# ',
    '[x] ',
    '\n---\n',
    '```',
  ],
  ...[
    '<b>',
    '<!--',
    '](/a)',
    '[a]: ',
    '&lt;',
    '&lt',
    'www.',
    'http://a.b',
    'a@b.c',
    '`a b`',
    '*a*',
    ' 10:02 ',
  ],
];
const edits = fc.array(
  fc.record({
    side: fc.constantFrom('source', 'answer', 'both', 'both', 'both'),
    place: fc.noBias(fc.nat()),
    cut: fc.constantFrom(0, 0, 1),
    insert: fc.noBias(fc.constantFrom(...INSERTS)),
  }),
  { minLength: 1, maxLength: 3 },
);

/** An edit to `both` is made at the same character of each, since that is where a shortcut is fooled. */
function tamper([source, answer], { side, place, cut, insert }) {
  const splice = (text, at) => text.slice(0, at) + insert + text.slice(at + cut);
  if (side === 'answer') return [source, splice(answer, place % (answer.length + 1))];
  const at = place % (source.length + 1);
  const anchor = place % 2 ? at : Math.max(0, at - 1);
  const count = source.slice(0, anchor).split(source[anchor]).length;
  const twin = answer.split(source[anchor], count).join(source[anchor]).length + at - anchor;
  return [splice(source, at), side === 'both' ? splice(answer, twin) : answer];
}

it('says yes only where the general checker finds nothing', () => {
  const numRuns = Number(process.env.PROPERTY_RUNS ?? 20_000);
  let sure = 0;
  fc.assert(
    fc.property(pair, edits, fc.constantFrom(1, 5), (texts, changes, line) => {
      const [source, markdown] = changes.reduce(tamper, texts);
      if (!isPlainlyKept(source, markdown)) return;
      sure++;
      expect(checkBlock(source, markdown, { line }), JSON.stringify([source, markdown])).toEqual([]);
    }),
    { seed: 7, numRuns },
  );
  expect(sure).toBeGreaterThan(numRuns / 20);
});
