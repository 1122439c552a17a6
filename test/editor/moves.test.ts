// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { acceptBeautify, beautifyStatus, revertBeautify } from '../../src/index.js';
import { reviewing, ticks } from './editor.js';

/** Lines that share no word, each with the stem by which it is counted however it is rewritten. */
const SECTIONS = [
  ['Before we leave:', '• renew the visa', '• passport', '• cancel 2 newspapers'],
  ['Ana drives everyone home on Sunday night.'],
  ['At our hotel:', '• ask about breakfast', '• towels', '• 预订出租车'],
  ['Ben brings a tent and his stove.'],
  ['Afterwards:', '• send postcards', '• unpack every suitcase'],
];
const STEMS = [
  'visa',
  'passport',
  'newspaper',
  'sunday',
  'breakfast',
  'towel',
  '出租车',
  'stove',
  'postcard',
  'suitcase',
];
const STAYS = ['leave', 'hotel', 'afterwards'];

const CHANGES = [
  (line) => line,
  (line) => line.replace(/\p{L}/u, (letter) => letter.toUpperCase()),
  (line) => `${line} as soon as possible`,
  (line) => line.replace(/\p{L}+ (?=.* )|\d/u, ''),
  // No word is left as it was.
  (line) => line.replace(/[a-z]+/gi, '$&s'),
];

const write = (sections) =>
  `${sections
    .filter((lines) => lines.length)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
const MEMO = write(SECTIONS);

/** The memo as a model answers it: in Markdown, with some lines taken elsewhere and rewritten. */
function answerWith(moves) {
  const sections = SECTIONS.map((lines) => [...lines]);
  for (const { stem, to, change } of moves) {
    const source = sections.find((lines) => lines.some((line) => line.toLowerCase().includes(stem)));
    const [line] = source.splice(
      source.findIndex((one) => one.toLowerCase().includes(stem)),
      1,
    );
    const lists = sections.filter(([first]) => first?.endsWith(':'));
    if (line.startsWith('•')) lists[to % lists.length].push(CHANGES[change](line));
    else sections.splice(to % (sections.length + 1), 0, [CHANGES[change](line)]);
  }
  return write(sections).replaceAll('•', '-');
}

function tickAll(view) {
  const next = () => ticks(view).find((tick) => !tick.checked && !tick.disabled);
  for (let left = 50; left && next(); left--) next().click();
}

function typeAfter(view, stem) {
  const from = view.state.doc.toString().toLowerCase().indexOf(stem) + stem.length;
  view.dispatch({ changes: { from, insert: '한' } });
}

const notOnce = (view) =>
  [...STEMS, ...STAYS, '한'].filter(
    (stem) => view.state.doc.toString().toLowerCase().split(stem).length !== 2,
  );

test('a line that is moved and changed is there once, whatever is edited before Accept or Revert', async () => {
  const move = fc.record({
    stem: fc.constantFrom(...STEMS),
    to: fc.nat(11),
    change: fc.nat(CHANGES.length - 1),
  });
  const moves = fc.uniqueArray(move, { minLength: 1, maxLength: 3, selector: ({ stem }) => stem });
  let reverted = 0;
  const property = fc.asyncProperty(
    moves,
    fc.constantFrom(...STEMS, ...STAYS),
    fc.nat(2),
    async (made, edited, when) => {
      const view = await reviewing(MEMO, answerWith(made));
      tickAll(view);
      if (!when) typeAfter(view, edited);
      acceptBeautify(view);
      if (when) typeAfter(view, edited);
      expect(notOnce(view), 'accepted').toEqual([]);
      if (beautifyStatus(view.state) === 'applied') reverted++;
      revertBeautify(view);
      expect(notOnce(view), 'reverted').toEqual([]);
      view.destroy();
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 60 });
  expect(reverted).toBeGreaterThan(40);
}, 120_000);

test('word changes that have nothing to do with each other are reverted apart', async () => {
  const memo = 'We meet at teh station.\n\nThe ferry costs 120 euros.\n';
  const view = await reviewing(memo, memo.replace('teh', 'the').replace('120', '210'));
  tickAll(view);
  acceptBeautify(view);
  typeAfter(view, 'station');
  revertBeautify(view);
  expect(view.state.doc.toString()).toBe('We meet at the station한.\n\nThe ferry costs 120 euros.\n');
});
