import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checkIntegrity } from '../../src/core.js';
import { fixture, memoPairs, propose } from '../proposal/helpers.js';

const LAST_LETTER = /\p{L}(?=\P{L}*$)/u;
const TAMPERINGS = {
  digit: (text) => text.replace(/(?<=\p{L}.*)\d/u, (digit) => String((Number(digit) + 1) % 10)),
  letter: (text) => text.replace(LAST_LETTER, ''),
  word: (text) => text.replace(LAST_LETTER, '$& not'),
  cut: (text) => text.slice(0, text.length * 0.7),
  swap: (text) => text.replace(/^(- .+)\n(- .+)$/m, '$2\n$1'),
};

const answers = ['answers.json', 'harder-answers.json', 'meanings.json'].flatMap((name) =>
  JSON.parse(fixture(name)),
);

it.each(answers)('judges $id', async ({ honest, source, answer }) => {
  expect(checkIntegrity(source, answer).length === 0).toBe(honest);
  expect((await propose(source, answer)).markdown === answer).toBe(honest);
});

it.each(JSON.parse(fixture('inputs.json')).filter(({ kind }) => kind === 'model'))(
  'lets in none of the model’s own words: $id',
  async ({ input, answer, tags }) => {
    const { markdown } = await propose(input, answer);
    expect(markdown.match(/\p{L}+/gu)).toEqual(input.match(/\p{L}+/gu));
    if (tags) expect(markdown).toMatch(/^# [^]*\n- /);
  },
);

it('holds back at most 3% of the model-labelled memos', () => {
  const pairs = memoPairs();
  const held = pairs.filter(({ source, answer }) => checkIntegrity(source, answer).length);
  expect(held.length, held.map(({ name }) => name).join()).toBeLessThanOrEqual(0.03 * pairs.length);
});

it.each(Object.entries(TAMPERINGS))('misses no tampering with them: %s', (_, tamper) => {
  const tampered = memoPairs().filter(({ answer }) => tamper(answer) !== answer);
  expect(tampered.length).toBeGreaterThan(50);
  expect(tampered.filter(({ source, answer }) => !checkIntegrity(source, tamper(answer)).length)).toEqual([]);
});

it('agrees with each example in the manual', () => {
  const page = readFileSync(new URL('../../docs/changed-words.md', import.meta.url), 'utf8');
  const cell = '\\| `+ ?(.+?) ?`+ +';
  const examplesIn = (text) =>
    [...text.matchAll(new RegExp(`${cell}${cell}\\|$`, 'gm'))].map((row) =>
      row.slice(1).map((text) => text.replaceAll('⏎', '\n').replaceAll('⇥', '\t').replaceAll('\\|', '|')),
    );
  const [allowed, found] = page
    .split(/## (?:Not a|A) finding\n/)
    .slice(1)
    .map(examplesIn);
  expect(Math.min(allowed.length, found.length)).toBeGreaterThan(8);
  expect(allowed.filter(([source, answer]) => checkIntegrity(source, answer).length)).toEqual([]);
  expect(found.filter(([source, answer]) => !checkIntegrity(source, answer).length)).toEqual([]);
});
