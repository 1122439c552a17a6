import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { proposalOf, propose } from './helpers.js';

const settings = { seed: 21, numRuns: Number(process.env.PROPERTY_RUNS ?? 150) };

/** Every character of these says something, wherever they stand in a line. */
const WORDS = [
  ...['milk', 'Call', 'Bo', 'today', '周五', '$40', '15%', 'why?', 'C++', 'R&D', 'a_b', '-5', '>=3', '(x2)'],
  ...['60*40*35', '__init__', '3~5', '<name>', 'C:\\me\\.ssh', 'ab**cd**', '*.js', 'a[0](x)', '#tag', 'a|b'],
];
/** Lines whose first sign is no marker. */
const SIGNED = [
  ['○ A1', '● A2', '○ A3'],
  ['-name foo', '-delete'],
  ['* * * * * backup.sh', '0 5 * * * clean.sh'],
  ['— Du pain?', '— Non!'],
  ['o pai vem', 'o filho não'],
  ['pass: *abc*', 'pin: 44_11_'],
];
const MARKERS = [
  () => '',
  () => '• ',
  () => '- ',
  () => '☐ ',
  (at) => `${at + 1}) `,
  (at) => `（${at + 1}）`,
];

const line = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 4 })
  .map((some) => some.join(' '));
const series = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      lines: fc.array(line, { minLength: 1, maxLength: 4 }),
      marker: fc.constantFrom(...MARKERS),
    }),
  },
  fc.record({ lines: fc.constantFrom(...SIGNED), marker: fc.constant(MARKERS[0]) }),
);
const memo = fc.array(series, { minLength: 1, maxLength: 4 });
const typed = (all) =>
  all.map(({ lines, marker }) => lines.map((text, at) => marker(at) + text).join('\n')).join('\n\n');

const parser = new MarkdownIt({ html: true });
const shown = (markdown) =>
  parser.utils
    .unescapeAll(
      parser
        .render(markdown)
        .replace(/<[^>]*>/g, '')
        .replaceAll('\\', '&#92;'),
    )
    .replace(/\s/g, '');

/** The typed pieces of the blocks that a plain Accept changes, which then do not show in their order. */
function lost({ blocks, markdown }) {
  const changed = blocks.filter((block) => block.ticked && block.markdown.trim() !== block.source.trim());
  const pieces = changed.flatMap(
    ({ source }) => source.replace(/^(?:[•☐-] |\d\) |（\d）)/gm, '').match(/\S+/g) ?? [],
  );
  const visible = shown(markdown);
  let at = 0;
  return {
    count: pieces.length,
    missing: pieces.filter((piece) => {
      // A pipe may part cells, and a label's colon may go.
      const found = piece.split(/\||:$/).map((part) => visible.indexOf(part, at));
      at = Math.max(at, ...found);
      return found.includes(-1);
    }),
  };
}

async function holdsFor(arbitrary, proposalFor) {
  let checked = 0;
  await fc.assert(
    fc.asyncProperty(arbitrary, async (input) => {
      const proposal = await proposalFor(input);
      const { count, missing } = lost(proposal);
      checked += count;
      expect(missing, JSON.stringify(proposal.markdown)).toEqual([]);
    }),
    settings,
  );
  expect(checked).toBeGreaterThan(settings.numRuns);
}

it('the device leaves every typed character visible, markers apart', () =>
  holdsFor(memo, (all) => proposalOf(typed(all))));

/** What a careless formatter makes of a line. None of them escapes anything. */
const FORMS = [
  (text) => `- ${text}`,
  (text) => `- ${text.replace(/^[-*○●—o>#] ?/, '')}`,
  (text) => `## ${text}`,
  (text) => `> ${text}`,
  (text) => `**${text}**`,
  (text) => `1. ${text}`,
  (text) => `${text.replace(/[*_~\\]/, '')}  `,
  (text) => `- ${text.replace(' ', '\n- ')}`,
  (text) => `| ${text} |\n|-|`,
];

it('so does a mangled answer', () =>
  holdsFor(
    fc.tuple(memo, fc.array(fc.constantFrom(...FORMS), { minLength: 4, maxLength: 4 })),
    ([all, forms]) =>
      propose(typed(all), all.map(({ lines }, at) => lines.map(forms[at]).join('\n')).join('\n\n')),
  ));
