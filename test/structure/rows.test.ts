import { describe, expect, test } from 'vitest';
import { readNote } from '../../src/structure/note.js';
import { countBreaks, widthOf } from '../../src/text/lines.js';
import { atOnce } from '../../src/text/work.js';

const readLines = (text) => atOnce(readNote(text)).rows;

describe('rows', () => {
  test('keeps numbers, offsets, original characters and blank lines', () => {
    expect(readLines('one\r\n\r\n \r\n\ttwo\u00a0x \rthree')).toMatchObject([
      { line: 1, from: 0, to: 3, raw: 'one', text: 'one', indent: 0, gap: 0 },
      { line: 4, from: 10, to: 17, raw: '\ttwo\u00a0x ', text: 'two x', indent: 4, gap: 2 },
      { line: 5, from: 18, to: 23, raw: 'three', text: 'three', indent: 0, gap: 0 },
    ]);
  });

  test('takes a byte order mark for no indentation and no text', () => {
    expect(readLines('\ufeffone')[0]).toMatchObject({ text: 'one', indent: 0 });
  });

  test('counts a Chinese character as two columns', () => {
    expect(widthOf('a中，')).toBe(5);
  });
});

describe('kept blocks', () => {
  const kept = (text) =>
    readLines(text)
      .filter((row) => row.settled?.[0].state === 'finished')
      .map(
        ({ settled: [{ form, kind = form }], line, to }) =>
          `${kind} ${line}-${countBreaks(text.slice(0, to)) + 1}`,
      );

  test.each([
    ['front matter', '---\na: 1\n---\ntext', ['other 1-3']],
    ['a divider that is no front matter', '---\nsome text\n---', []],
    ['a fence with a shorter one inside', 'x\n````\n```\n\n````\ny', ['code 2-5']],
    ['a fence in an item', '- ```\n  # a\n  ```\n- b', ['code 1-3']],
    ['a fence in a quote, which ends with it', '> ```\n> a\nb', ['code 1-2']],
    ['TOML front matter', '+++\na = 1\n+++\ntext', ['other 1-3']],
    ['a fence left open', '```\n• a\n• b', ['code 1-3']],
    ['a row of tildes', 'Title\n~~~~~\ntext', ['code 2-3']],
    ['properties', 'mood:: 7\nsleep:: 6h', ['other 1-1', 'other 2-2']],
    ['a template', '<%*\n1) a\n%>\ntext', ['other 1-3']],
    [
      'an ignored range',
      '<!-- prettier-ignore-start -->\n\n• a\n\n<!-- prettier-ignore-end -->\nb',
      ['other 1-5'],
    ],
    ['a table', '| a | b |\n|---|--:|\n| 1 | 2 |\ntext', ['table 1-3']],
    ['maths', '$$\n1) a\n$$', ['other 1-3']],
    ['a comment', '<!--\n\n• a\n-->\ntext', ['other 1-4']],
    ['a placeholder in angle brackets', '<your name> here', []],
    ['a link definition', '[docs]: https://example.com', ['other 1-1']],
    ['hard breaks', 'a  \nb  \nc', ['paragraph 1-3']],
    ['stray blanks on every line', 'a  \nb  \nc  ', []],
  ])('%s', (_name, text, expected) => {
    expect(kept(text)).toEqual(expected);
  });
});
