// Faults that real notes showed, each as a kind.
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { formatMemo } from '../../src/core.js';
import { formatStructure } from '../../src/structure/index.js';
import { joinBlocks } from '../../src/proposal/index.js';
import { readPairs } from '../../training/pairs.js';
import { DEFAULTS, format } from './format.js';

const accepted = async (text) => (await formatMemo(text)).markdown;
const fenced = (markdown) =>
  marked.lexer(markdown).flatMap(({ type, text }) => (type === 'code' ? text : []));
const shown = (markdown) => marked.parse(markdown).replace(/<[^>]*>/g, '');
const labelAll = (text, label) => new Map(text.split('\n').map((_, i) => [i + 1, label]));

describe('whatever a model says', () => {
  test.each(['#ops', '#ops #周报', '@mira', '@mira @jo', 'Tags: #ops'])('%s enters no fence', (line) => {
    const text = `git fetch --all\n${line}\ngit rebase -i main`;
    expect(fenced(format(text, {}, labelAll(text, 'code')))).toEqual([
      'git fetch --all',
      'git rebase -i main',
    ]);
  });

  test('a decorator and a directive are code', () => {
    const text = '@cache\ndef area(r):\n    return r * r\n#endif';
    expect(fenced(format(text, {}, labelAll(text, 'code')))).toEqual([text]);
  });

  test.each([
    '::: tip\n• one\n::: inner\nx\n:::\n1) two\n:::',
    '!!! note "Mind"\n    • one\n\n    two words',
    '??? faq\n    milk\n    eggs',
    '%%\nstatus:: draft\nowner:: me\n%%',
    '$$\na) x\nb) y\n$$',
    '$$ a*b*c\n1) d $$',
    '\\[\n1) x_1 * y_1 * z\n\\]',
    '\\begin{align}\n• a &= b\n\\end{align}',
  ])('%j is kept', (block) => {
    const text = `Shed\n\n${block}\n\n• rake\n• hoe`;
    expect(format(text, {}, labelAll(text, 'list'))).toContain(`\n${block}\n`);
    expect(format(text)).toContain(`\n${block}\n\n- rake\n- hoe`);
  });
});

test.each([
  ['debits', 'kas\n-Rp12.000 parkir\n-USD 40 hosting', ['-Rp12.000', '-USD 40']],
  ['flags', 'options\n-v verbose\n-xzf unpack\n-a all', ['-v verbose', '-xzf unpack', '-a all']],
  ['comparisons', 'bags\n> 10 kg costs extra\n• tag them\n• weigh them', ['&gt; 10 kg']],
  ['two buildings', '• 停电\n\n1、3号门关闭', ['1、3号门']],
  ['days of a month', 'Termine für den Sommer\n\n3. Juni Zahnarzt\n4. Juni Abholung', ['3. Juni', '4. Juni']],
  [
    'numbers that name',
    'Seats to fix\n\n4. torn\n11. loose\n30. missing',
    ['4. torn', '11. loose', '30. missing'],
  ],
  ['boxed ticks among crosses', '☑ tent\n☒ stove\n☑ mat', ['☑ tent', '☒ stove', '☑ mat']],
  ['ticks among crosses', '✅ tent\n❌ stove\n✅ mat', ['✅ tent', '❌ stove', '✅ mat']],
])('%s are no markers', async (_kind, text, visible) => {
  const { markdown, findings } = await formatMemo(text);
  for (const words of visible) expect(shown(markdown)).toContain(words);
  expect(findings).toEqual([]);
});

test.each([
  ['an item that starts with a digit', '1.盐\n2.3个土豆\n3.葱', '1. 盐\n2. 3个土豆\n3. 葱'],
  ['a banner', '------- Week two ---------\n• sand\n• paint', '# Week two\n\n- sand\n- paint'],
  ['arrows', '-> sand the door\n-> paint the frame', '- sand the door\n- paint the frame'],
  ['a rounded box', '▢ flour\n▢ yeast', '- [ ] flour\n- [ ] yeast'],
  ['a title with no space', '#Spring jobs\n1.prune\n2.mulch', '# Spring jobs\n\n1. prune\n2. mulch'],
  ['a tag', '#garden\n\n• prune\n• mulch', '#garden\n\n- prune\n- mulch'],
  [
    'days with no gaps',
    '1 April\nvet\nrent\n2 April\ngym\nbins',
    '# 1 April\n\n- vet\n- rent\n\n# 2 April\n\n- gym\n- bins',
  ],
  [
    'a lead-in that ends in a dash',
    'Market - figs, oil, rice, tea',
    'Market -\n\n- figs\n- oil\n- rice\n- tea',
  ],
  ['a tree', 'docs/\n├── a.md\n└── b.md', '```\ndocs/\n├── a.md\n└── b.md\n```'],
  [
    'dates with no gaps',
    '4月1日\n咖啡 15\n午饭 22\n4月2日\n水果 9\n车票 4',
    '# 4月1日\n\n- 咖啡 15\n- 午饭 22\n\n# 4月2日\n\n- 水果 9\n- 车票 4',
  ],
  [
    'sub-steps',
    '1. Sand\n2. Paint\n    2.1 Prime it\n    2.2 Top coat\n3. Dry',
    '1. Sand\n2. Paint\n   - 2.1 Prime it\n   - 2.2 Top coat\n3. Dry',
  ],
])('%s', async (_kind, text, expected) => {
  expect(await accepted(text)).toBe(expected);
});

test('sentences that start with a tool are prose, and unknown commands are neither joined nor headings', async () => {
  const talk = 'ssh was really slow for me all of this morning\ncargo still complains about the lock file';
  expect(await accepted(talk)).not.toContain('```');
  const steps = await accepted(
    'Deploy\n\n1) merge\n2) run these\n\nwrangler deploy\nwrangler tail api\n\nAsk Jo if it fails.',
  );
  expect(steps).toContain('\nwrangler deploy\nwrangler tail api\n');
});

test('a tag on a line of its own stays outside the commands above it', async () => {
  expect(fenced(await accepted('npm ci\nnpm run lint\n#chores'))).toEqual(['npm ci\nnpm run lint']);
});

test('indented prose is joined', async () => {
  const lines = [
    'We will move the beehives to the far end of the orchard before the',
    'blossom comes, so that the school path stays clear and the children',
    'can still reach the pond.',
  ];
  expect(await accepted(`Plan:\n\t${lines.join('\n\t')}`)).toContain(lines.join(' '));
});

test('lines that look alike are treated alike', async () => {
  const labels = [
    'North bed',
    'South bed by the old apple tree and wall',
    'Pots',
    'Window boxes at the front',
  ];
  const markdown = await accepted(labels.map((label) => `${label}\n - nothing yet\n`).join(''));
  const leads = labels.map((label) =>
    markdown
      .split('\n')
      .find((line) => line.endsWith(label))
      .replace(label, ''),
  );
  expect(new Set(leads).size).toBe(1);
});

test('bullets, steps and commands that follow each other are separate blocks', () => {
  const drafts = formatStructure('• tea\n• milk\n\n1) boil\n2) pour\n\ngit push --tags', DEFAULTS);
  expect(drafts.map(({ kind }) => kind)).toEqual(['list', 'list', 'code']);
});

test.each([
  'Bikes\n=====\n\nBoth need oil, and one\nhas a flat.\n\n* red\n* blue\n\n',
  '**Bikes**\n\n* red\n* blue\n\n**Cars**\n\n',
])('a messy tail does not restyle %j', async (head) => {
  expect(await accepted(`${head}• pump\n• patches`)).toBe(`${head}- pump\n- patches`);
});

test.each(['', '\t', '    '])(
  'long lines that go on in lower case were wrapped, behind %j too',
  async (margin) => {
    const lines = [
      'Paint the fence on the first dry weekend after the builders have finished',
      'using the green paint from the shed, and then move the two large planters',
      'back to where they stood.',
    ];
    expect(await accepted(`Plan:\n${lines.map((line) => margin + line).join('\n')}`)).toContain(
      lines.join(' '),
    );
  },
);

test.each([
  ['Name ----------\nDate ----------\nThank you for coming.', 'Date ----------'],
  ['The best thing in life is free.\n----- Mark Twain\n\nI liked that one.', '----- Mark Twain'],
  ['run these first\n. ./env.sh\n. ./secrets.sh', '. ./env.sh'],
  ['Ratings\nPizza\n++++\nSushi\n+++++\nBurger\n++', '+++++'],
  ["const names = {\n  1: 'one',\n  2: 'two',\n};", "{\n  1: 'one',"],
])('signs that only look like markers stay: %j', async (text, kept) => {
  expect((await accepted(text)).replaceAll('\\', '')).toContain(kept);
});

test('a decomposed accent changes no decision', () => {
  const accented = readPairs('test/fixtures/memos/tuning').map(({ text }) =>
    text.replace(/(?<=[a-z]{2})e(?=[a-z])/g, 'é'),
  );
  const differing = accented.filter((text) => format(text.normalize('NFD')).normalize() !== format(text));
  expect(differing).toEqual([]);
});

test('a close call stays as typed, and one tick takes the guess', async () => {
  let offers = 0;
  for (const { text } of readPairs('test/fixtures/memos/held-out')) {
    const { blocks, markdown } = await formatMemo(text);
    for (const offer of blocks.filter((block) => block.uncertain)) {
      offers++;
      expect(offer.ticked).toBe(false);
      expect(markdown).toContain(offer.source);
      const ticked = blocks.map((block) => (block === offer ? { ...block, ticked: true } : block));
      expect(joinBlocks(ticked).join('')).toContain(offer.markdown.trim());
      expect(offer.markdown.trim()).not.toBe(offer.source.trim());
    }
  }
  expect(offers).toBeGreaterThan(0);
});
