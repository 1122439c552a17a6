import { formatMemo } from '../dist/core.js';
import { budget, fill, ms, printTable, timeJobs, times } from './measure.js';

const LENGTH = 100_000;
const PROSE =
  'We walked down to the harbour after lunch and watched the boats come in. It was colder than anyone had ' +
  'expected, so we did not stay long, and the others went back to the house by the road.\n\n';

const CHARACTERS = [...'!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~a1 \t\u00a0•·–☐①、，。（【中😀'];
const MARKERS = ['1.', '1)', '1、', '（1）', '一、', '- [ ]', '[x]', '```', '~~~', '---', '===', '**', '| a'];
const OPENERS = [
  '*a',
  '_a',
  '`a',
  '[a](',
  '![',
  '[[',
  '<a',
  '<!--',
  '&a',
  'a:',
  'a\tb',
  'http://',
  '10:02 a',
];
const BANNERS = ['// ---- FILE: a ----', '/* ---- SlackDigest'];

/** Each piece run together, parted by spaces, one to a line, and one to a paragraph. */
const UNITS = [...CHARACTERS, ...MARKERS, ...OPENERS, ...BANNERS]
  .flatMap((piece) => [piece, `${piece} `, `${piece}\n`, `${piece}\n\n`])
  .concat('\n', '\r\n', '- a\n', '• a\n', '# a\n', '> a\n', '1) a\n');

function formatting(unit) {
  const text = fill(unit, LENGTH);
  return () => formatMemo(text);
}

export async function report() {
  // One run of each finds the slowest, which are then timed properly.
  const first = await timeJobs(UNITS.map(formatting), { warmUps: 0, rounds: 1 });
  const ranked = UNITS.map((unit, index) => ({ unit, time: first[index] })).sort((a, b) => b.time - a.time);
  const slowest = ranked.slice(0, 12).map(({ unit }) => unit);
  const [prose, ...results] = await timeJobs([PROSE, ...slowest].map(formatting), { rounds: 5 });
  const rows = results
    .map((time, index) => ({
      time,
      name: `\`\` ${JSON.stringify(slowest[index]).replaceAll('|', '\\|')} \`\``,
    }))
    .sort((a, b) => b.time - a.time)
    .slice(0, 5)
    .map(({ name, time }) => [
      name,
      ms(time),
      times(time / prose),
      budget('at most 25×', time / prose <= 25),
    ]);
  printTable(`The slowest of ${UNITS.length} repeated inputs, 100,000 characters each`, [
    ['Repeated', 'Time', 'Against prose', 'Budget'],
    ['Prose', ms(prose), times(1)],
    ...rows,
  ]);
}
