import { expect, test } from 'vitest';
import { settle } from '../../src/structure/settle.js';
import { atOnce } from '../../src/text/work.js';

const draft = (from, to, markdown) => ({ from, to, markdown, kind: 'paragraph', uncertain: false });

test('a second pass that cuts a block left as typed keeps its parts apart', () => {
  const text = '•a\n\nls\nask <name>';
  const first = [draft(0, 4, '- a\n\n'), draft(4, text.length, 'ls\nask <name>')];
  const again = (result) =>
    result.includes('`')
      ? [draft(0, result.length, result)]
      : [draft(0, 5, '- a\n\n'), draft(5, 8, '`ls`\n'), draft(8, result.length, '\nask <name>')];
  function* format(result) {
    yield;
    return again(result);
  }
  expect(atOnce(settle(text, first, format))).toEqual([
    first[0],
    draft(4, 7, '`ls`\n'),
    draft(7, text.length, '\nask <name>'),
  ]);
});
