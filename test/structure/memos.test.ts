import { readFileSync } from 'node:fs';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { formatStructure } from '../../src/structure/index.js';
import { readNotes, readPairs } from '../../training/pairs.js';
import { proposalOf } from '../proposal/helpers.js';
import { DEFAULTS, format } from './format.js';

const cases = readFileSync('test/fixtures/cases.txt', 'utf8')
  .split(/\n@@@ /)
  .slice(1)
  .map((section) => /^(.*)\n([^]*?\n)@@@\n([^]*)$/.exec(section).slice(1));

test.each(cases)('%s', async (_name, typed, result) => {
  const { markdown, findings } = await proposalOf(typed);
  expect(markdown).toBe(result === 'same\n' ? typed : result);
  expect(findings).toEqual([]);
});

describe('options', () => {
  test('headingLevel moves the added headings, down to 6', () => {
    const memo = 'Trip\n\nFriday\n• pack\n\nSaturday\n• go';
    expect(format(memo, { headingLevel: 3 }).match(/^#+/gm)).toEqual(['###', '####', '####']);
    expect(format(memo, { headingLevel: 6 }).match(/^#+/gm)).toEqual(['######', '######', '######']);
  });

  test('without breaks, kept lines get hard breaks', () => {
    const once = format('Thanks for the files.\n\nBest,\nAna', { breaks: false });
    expect(once).toBe('Thanks for the files.\n\nBest,  \nAna');
    expect(format(once, { breaks: false })).toBe(once);
  });

  test('without punctuation, marks stay as typed', () => {
    expect(format('明天开会,请准时', { punctuation: false })).toBe('明天开会,请准时');
    expect(format('明天开会,请准时')).toBe('明天开会，请准时');
  });
});

describe('limits', () => {
  const nested = (levels) => Array.from({ length: levels }, (_, i) => `${'  '.repeat(i)}• a`).join('\n');

  test('a list nests 32 levels, and past that stays as typed', () => {
    expect(format(nested(32))).toBe(nested(32).replaceAll('•', '-'));
    expect(format(nested(33))).toBe(nested(33));
  });

  test('a line of over 20,000 characters stays as typed', () => {
    const line = (length) => `• ${'a'.repeat(length - 2)}`;
    expect(format(line(20_000))[0]).toBe('-');
    expect(format(line(20_001))).toBe(line(20_001));
  });
});

describe('the fixtures', () => {
  const tuning = readPairs('test/fixtures/memos/tuning');

  test('Markdown notes come back byte for byte', () => {
    const notes = readNotes('test/fixtures/notes');
    expect(notes.filter(({ ideal }) => format(ideal) !== ideal).map(({ name }) => name)).toEqual([]);
  });

  test('close calls are marked uncertain, and marked lists are not', () => {
    const isUncertain = (text) => formatStructure(text, DEFAULTS).some((draft) => draft.uncertain);
    expect(readPairs('test/fixtures/memos/close-calls').some(({ text }) => isUncertain(text))).toBe(true);
    expect(isUncertain('• milk\n• eggs')).toBe(false);
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['trailing blanks', (text) => text.replace(/[ \t]*$/gm, '$&  ')],
  ])('%s changes no structure', (_name, vary) => {
    const plain = (markdown) =>
      marked
        .parse(markdown.replace('\ufeff', '').replaceAll('\u00a0', ' '), { breaks: true })
        .replace(/\s+/g, ' ')
        .replace(/ ?([<>]) ?/g, '$1');
    const differing = tuning.filter(({ text }) => plain(format(vary(text))) !== plain(format(text)));
    expect(differing.map(({ name }) => name)).toEqual([]);
  });
});

test('the example in the manual', async () => {
  const [, typed, result] = /```text\n([^]*?)```\s+```markdown\n([^]*?)```/.exec(
    readFileSync('docs/formatter.md', 'utf8'),
  );
  expect((await proposalOf(typed)).markdown).toBe(result);
});
