import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { checkIntegrity } from '../../src/core.js';
import { checkMix, takeChanges } from '../../src/proposal/index.js';
import { applied, propose } from './helpers.js';

const settings = { seed: 4, numRuns: Number(process.env.PROPERTY_RUNS ?? 400) };

/** What a reader gets, by another parser than the product's: words, numbers as shown, and anything active. */
function seen(markdown) {
  const parts = [];
  const counters = [];
  const visit = ({ type, content, children, attrs }) => {
    if (type.endsWith('_list_open')) counters.push(type[0] === 'o' ? Number(attrs?.[0][1] ?? 1) : NaN);
    else if (type.endsWith('_list_close')) counters.pop();
    else if (type === 'list_item_open') parts.push(` ${counters[counters.length - 1]++ || ''} `);
    else if (/^(?:s_open|link_open|image|html_)/.test(type)) parts.push(` ACTIVE${type} `);
    else if (children) children.forEach(visit);
    else if (!/^(?:em|strong)_/.test(type))
      parts.push(type === 'text' || type === 'code_inline' ? content : ` ${content} `);
  };
  new MarkdownIt({ html: true }).parse(markdown, {}).forEach(visit);
  return parts.join('').match(/\p{sc=Han}|[a-zA-Z\d]+|[$%?€]/gu) ?? [];
}

const word = fc.constantFrom(
  'pay',
  'the',
  'rent',
  'soon',
  'Friday',
  'Ana',
  'wash',
  '$40',
  '15%',
  'why?',
  '周五',
  'a120',
);
const line = fc.array(word, { minLength: 1, maxLength: 5 }).map((words) => words.join(' '));
const lines = fc.array(line, { minLength: 1, maxLength: 3 });
const each = (rows, write) => rows.map(write).join('\n');

/** One block, as typed and as Markdown. Numbers start at 2, since steps may be given numbers from 1. */
const block = fc.oneof(
  line.map((text) => [text, `## ${text}`]),
  lines.map((rows) => [`${rows.join('\n')}.`, `${rows.join(' ')}.`]),
  lines.map((rows) => [rows.join('\n'), each(rows, (row) => `> ${row}`)]),
  lines.map((rows) => [rows.join('\n'), `\`\`\`text\n${rows.join('\n')}\n\`\`\``]),
  lines.map((rows) => [
    each(rows, (row) => `${row}\tok`),
    `${each(rows, (row, at) => `| ${row} | ok |${at ? '' : '\n|-|-|'}`)}`,
  ]),
  fc
    .tuple(lines, fc.constantFrom('• ', '- ', ' * ', ''))
    .map(([rows, bullet]) => [each(rows, (row) => bullet + row), each(rows, (row) => `- ${row}`)]),
  fc
    .tuple(lines, fc.integer({ min: 2, max: 6 }), fc.constantFrom('. ', ') ', '、 '))
    .map(([rows, start, mark]) => [
      each(rows, (row, at) => `${start + at}${mark}${row}`),
      `${each(rows, (row, at) => `${start + at}. ${row}`)}\n\n***`,
    ]),
);
const pair = fc
  .array(fc.tuple(block, fc.constantFrom('\n', '\n\n')), { minLength: 1, maxLength: 6 })
  .map((blocks) => ({
    source: blocks.map(([[typed], gap]) => typed + gap).join(''),
    answer: blocks.map(([[, markdown]]) => `${markdown}\n\n`).join(''),
  }));

const INSERTS = [
  ...'*_`~\\|#>-.:7x \n',
  '~~',
  '\n\n',
  '```',
  '\n```\n',
  '\n    ',
  '<b>',
  '<!--',
  '](/a)',
  '[',
  '\n\n20. ',
  '\n\n# New\n\n',
  '\n---\n',
  '&#55;',
];
const edits = fc.array(
  fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 3, 12), fc.constantFrom('', '', ...INSERTS)),
  { maxLength: 3 },
);
const edited = (text, changes) =>
  changes.reduce(
    (result, [at, length, insert]) =>
      result.slice(0, at % (result.length || 1)) +
      insert +
      result.slice((at % (result.length || 1)) + length),
    text,
  );

/** The source as plain text. Typed in a row, its numbers need not be Markdown's. */
const typedWords = (source) => source.match(/\p{sc=Han}|[a-zA-Z\d]+|[$%?€]/gu) ?? [];

it('lets every honest answer through', async () => {
  await fc.assert(
    fc.asyncProperty(pair, async ({ source, answer }) => {
      expect(checkIntegrity(source, answer)).toEqual([]);
      expect((await propose(source, answer)).markdown.trimEnd()).toBe(answer.trimEnd());
    }),
    settings,
  );
});

it('tiles the source and the answer, whatever the answer', async () => {
  await fc.assert(
    fc.asyncProperty(pair, edits, async ({ source, answer }, changes) => {
      const proposed = `.${edited(answer, changes)}.`;
      const { blocks, error } = await propose(source, proposed);
      expect(blocks.map(({ from }) => from)).toEqual([0, ...blocks.slice(0, -1).map(({ to }) => to)]);
      expect(applied(blocks, () => false)).toBe(source);
      if (blocks.some(({ changes }) => changes)) return;
      expect(applied(blocks, () => true)).toBe(error?.code === 'unrelated' ? source : proposed);
    }),
    settings,
  );
});

it('shows the same words for every mix of ticks that leaves out the findings', async () => {
  await fc.assert(
    fc.asyncProperty(pair, edits, fc.nat(), async ({ source, answer }, changes, mix) => {
      // Where Markdown already renumbers the source, there is no one right reading of it.
      fc.pre(seen(source).join() === typedWords(source).join());
      const { blocks } = await propose(source, edited(answer, changes));
      for (const ticks of [-1, mix]) {
        const result = applied(blocks, (block, index) => block.ticked && Boolean((ticks >> index) & 1));
        expect(seen(result), JSON.stringify(result)).toEqual(typedWords(source));
      }
    }),
    settings,
  );
});

/** What a model does to words: by their place, it respells, recapitalises, drops or follows them with another. */
const SLIPS = [
  (text) => `${text}q`,
  (text) => `Z${text}`,
  (text) => text.toUpperCase(),
  () => '',
  (text) => `${text} new`,
];
const slips = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...SLIPS)), { minLength: 1, maxLength: 4 });

function slipped(answer, changes) {
  const words = /\b(?:pay|the|rent|soon|Friday|Ana|wash)\b/g;
  const count = answer.match(words)?.length;
  let index = -1;
  return answer.replace(words, (text) => {
    index++;
    return changes.find(([at]) => at % count === index)?.[1](text) ?? text;
  });
}

const tally = (words, sign, counts = new Map()) =>
  words.reduce((sum, text) => sum.set(text, (sum.get(text) ?? 0) + sign), counts);

it('changes no word whose change was not ticked, in any mix of ticks', async () => {
  let taken = 0;
  await fc.assert(
    fc.asyncProperty(
      pair,
      slips,
      edits,
      fc.nat(),
      fc.nat(),
      async ({ source, answer }, changes, noise, mix, wordMix) => {
        fc.pre(seen(source).join() === typedWords(source).join());
        const proposal = await propose(source, edited(slipped(answer, changes), noise.slice(2)));
        // What a reader should get: the typed words, with those of each ticked finding taken out and put in.
        const expected = tally(typedWords(source), 1);
        let count = 0;
        const chosen = proposal.blocks.map((block, index) => ({
          ...block,
          ticked: block.ticked && (mix >> index) % 4 !== 3,
        }));
        const blocks = checkMix(chosen).map((block) => {
          const wanted = (block.changes ?? []).filter(() => block.ticked && (wordMix >> count++) & 1);
          for (const { finding } of wanted)
            tally(typedWords(finding.after), 1, tally(typedWords(finding.before), -1, expected));
          taken += wanted.length;
          return takeChanges(block, (change) => wanted.includes(change));
        });
        const result = applied(blocks, (block) => block.ticked);
        const surplus = [...tally(seen(result), -1, expected)].filter(([, left]) => left);
        expect(surplus, JSON.stringify(result)).toEqual([]);
      },
    ),
    settings,
  );
  expect(taken).toBeGreaterThan(settings.numRuns / 4);
});
