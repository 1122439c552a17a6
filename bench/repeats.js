import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { formatMemo } from '../dist/core.js';
import { fill, ms, printTable, timeJobs, times } from './measure.js';

const LENGTH = 10_000;
/** How long one input may run before it is stopped, in ms. */
const PATIENCE = 3000;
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
  .concat('\n', '\r\n', '- a\n', '• a\n', '# a\n', '> a\n', '1) a\n')
  .concat(
    ['', '- ', '• ', '# ', '> ', '1) ', '☐ ', 'a\t', 'a | ', 'a: '].map((start) => `${start}oat milk\n`),
  );

function formatting(unit) {
  const text = fill(unit, LENGTH);
  return () => formatMemo(text);
}

/** One run of each unit, slowest first. A worker does it, since only a worker can be stopped mid-run. */
async function rank() {
  const start = () => new Worker(new URL('repeats-worker.js', import.meta.url));
  const ranked = [];
  let worker = start();
  for (const unit of UNITS) {
    worker.postMessage(fill(unit, LENGTH));
    try {
      const [time] = await once(worker, 'message', { signal: AbortSignal.timeout(PATIENCE) });
      ranked.push({ unit, time });
    } catch (error) {
      if (error.name !== 'AbortError') throw error;
      ranked.push({ unit, time: Infinity });
      await worker.terminate();
      worker = start();
    }
  }
  await worker.terminate();
  return ranked.sort((a, b) => b.time - a.time);
}

const show = (unit) => `\`\` ${JSON.stringify(unit).replaceAll('|', '\\|')} \`\``;

export async function report() {
  const ranked = await rank();
  const stopped = ranked.filter(({ time }) => time === Infinity).map(({ unit }) => unit);
  const slowest = ranked.slice(stopped.length, stopped.length + 8).map(({ unit }) => unit);
  const [prose, ...results] = await timeJobs([PROSE, ...slowest].map(formatting), { warmUps: 1, rounds: 3 });
  printTable(
    `The slowest of ${UNITS.length} repeated inputs, ${LENGTH.toLocaleString('en')} characters each`,
    [
      ['Repeated', 'Time', 'Against prose'],
      ['Prose', ms(prose), times(1)],
      ...stopped.map((unit) => [show(unit), `over ${ms(PATIENCE)}`]),
      ...results
        .map((time, index) => ({ time, unit: slowest[index] }))
        .sort((a, b) => b.time - a.time)
        .map(({ unit, time }) => [show(unit), ms(time), times(time / prose)]),
    ],
  );
}
