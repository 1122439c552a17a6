import { expect, test } from 'vitest';
import { entriesOf, format } from './format.js';

/** The second line is joined whatever the network thinks. */
const join = (text) => format(text, {}, new Map([[2, 'join']])).split('\n')[0];

test.each([
  ['needs resur\u00ad\nfacing', 'needs resurfacing'],
  ['see https://example.com/a_b\n完成。', 'see https://example.com/a_b 完成。'],
  ['shared be-\ntween us', 'shared between us'],
  ['more informa-\ntion', 'more information'],
  ['untuk mem-\nbayar', 'untuk membayar'],
  ['the foot-\npath meets a footpath', 'the footpath meets a footpath'],
  ['a well-\nknown rota', 'a well-known rota'],
  ['a hard-\nworking man', 'a hard-working man'],
  ['the left-\nwing paper', 'the left-wing paper'],
  ['please re-\nsign it', 'please re-sign it'],
  ['the be-\nall of it', 'the be-all of it'],
  ['a soon-to-be-\nreleased film', 'a soon-to-be-released film'],
  ['untuk anak-\nanak', 'untuk anak-anak'],
  ['the Anglo-\nSaxon one', 'the Anglo-Saxon one'],
  ['alle Wasser-\nund Gasrohre der Schule', 'alle Wasser- und Gasrohre der Schule'],
  ['ปิดน้ำตั้งแต่\nเก้าโมงเช้า', 'ปิดน้ำตั้งแต่เก้าโมงเช้า'],
  [
    'iemand die de in-\nen uitvoer van het bedrijf regelt',
    'iemand die de in- en uitvoer van het bedrijf regelt',
  ],
  ['vi söker någon för im-\noch export', 'vi söker någon för im- och export'],
  ['vi søger en til børne-\nog ungdomsarbejde', 'vi søger en til børne- og ungdomsarbejde'],
  ['both pre-\nand post-war', 'both pre- and post-war'],
])('joins %j', (text, joined) => expect(join(text)).toBe(joined));

test('a page number is no bullet, and joins no sentence', () => {
  expect(format('The tenant pays the rent on the\n- 3 -\nfirst of each month.')).toContain('\n\\- 3 -\n');
});

test.each([
  ['must not under\u00ad\nlet it', true],
  ['they kept a well-\nknown rota', true],
  ['un-\nnot, as in unkind', false],
  ['git checkout old branch-\ngit pull', false],
  ['they kept a well-\n\nknown rota', false],
])('whether %j is one broken word', (text, isBroken) => {
  expect(entriesOf(text).every(({ words }) => !/[-\u00ad]$/m.test(words))).toBe(isBroken);
});
