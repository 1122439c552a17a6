// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { formatMemo } from '../../src/core.js';
import { acceptBeautify, runBeautify } from '../../src/index.js';
import { createView, settled } from './editor.js';

/** An editor with the text between `«` and `»` selected, once Beautify has answered. */
async function beautified(marked: string, config = {}) {
  const view = createView(marked.replace(/[«»]/g, ''), config);
  view.dispatch({ selection: { anchor: marked.indexOf('«'), head: marked.indexOf('»') - 1 } });
  runBeautify(view);
  await settled(view);
  return view;
}

test.each([
  ['inside a fence', 'a\n\n```\nx\n«• y\n• z»\n```\n\nb', '```\nx\n• y\n• z\n```'],
  ['into a fence', 'a\n«b\n~~~\nx»\ny\n~~~\nc', 'b\n~~~\nx\ny\n~~~'],
  ['from a closing line', 'a\n```\nx\n«```\nb»\nc', '```\nx\n```\nb'],
  ['in a fence left open', 'a\n```\n«x\ny»\nz', '```\nx\ny\nz'],
  ['like a list in a fence', 'a\n\n```\n- x\n«  - y\n  - z»\n```\n- b', '```\n- x\n  - y\n  - z\n```'],
  ['in front matter', '---\n«a: 1\nb: 2»\n---\nc', '---\na: 1\nb: 2\n---'],
  ['between fences', '```\nx\n```\n«a\nb»\n```\ny\n```', 'a\nb'],
  ['of nested items', 'a\n1) b\n«   • c\n   • d»\n2) e\n\n• f', '1) b\n   • c\n   • d\n2) e'],
  ['under boxes', 'a\n☐b\n«   • c\n   • d»\n☐e\n\nf', '☐b\n   • c\n   • d\n☐e'],
  ['indented under a heading', '# a\n«  • b\n  • c»\nd', '  • b\n  • c'],
  ['in an item’s fence', 'a\n\n- b\n\n  ```\n«  x\n  y»\n  ```\n\nc', '- b\n\n  ```\n  x\n  y\n  ```'],
  [
    'in a table',
    'a\n\n| b | c |\n|-|-|\n«| d | e |\n| f | g |»\n\nh',
    '| b | c |\n|-|-|\n| d | e |\n| f | g |',
  ],
  ['in indented code', 'a\n\n    b\n«    c\n    d»\n    e\n\nf', '    b\n    c\n    d\n    e'],
  ['in an indented note', '    a\n\n«    b\n    c»\n\n    d', '    b\n    c'],
  ['indented under no item', 'Things:\n«  • a\n  • b»\nc', '  • a\n  • b'],
])('a selection %s is formatted with what it belongs to', async (_name, marked, expected) => {
  const asked: string[] = [];
  await beautified(marked, { formatter: (text) => (asked.push(text), text) });
  expect(asked).toEqual([expected]);
});

test.each([
  ['1. one\n2. two\n«   • a\n   • b»\n3. three', '1. one\n2. two\n   - a\n   - b\n3. three'],
  ['```\n«• a\n• b\n```\n\n• c\n• d»\n\n• e', '```\n• a\n• b\n```\n\n- c\n- d\n\n• e'],
])('Accept keeps the nesting and the code of %j', async (marked, expected) => {
  const view = await beautified(marked);
  acceptBeautify(view);
  expect(view.state.doc.toString()).toBe(expected);
});

test.each([
  ['+++ front matter', '+++\ntitle = "a"\n«• b\n• c»\n+++\n'],
  ['front matter that ends in dots', '---\ntitle: a\n«• b\n• c»\n...\n'],
  ['maths', 'So it is.\n\n$$\n«• b\n• c»\n$$\n'],
  ['a fence below an item that opens its own', '- ```\n  a\n  ```\n\n```\n«• b\n• c»\n```\n'],
  ['the fence that an item opens', '1. ```\n«   • b\n   • c»\n   ```\n'],
  ['a table', '| Name | Role |\n| --- | --- |\n| Al | dev |\n«| Bo | lead |\n| Cy | tester |»\n'],
  ['a fence in a nested item', '- - ```\n«    • b\n    • c»\n    ```\n'],
  ['a quoted fence', '> ```\n«> • b\n> • c»\n> ```\n'],
  ['an HTML comment', '<!--\n\n«• b\n• c»\n\n-->\n'],
  ['an HTML block', '<div>\n«• b\n• c»\n</div>\n'],
])('a selection inside %s is left as a whole run leaves it', async (_name, marked) => {
  const view = await beautified(marked);
  const text = view.state.doc.toString();
  acceptBeautify(view);
  expect([view.state.doc.toString(), (await formatMemo(text)).markdown]).toEqual([text, text]);
});

test.each(['---\nAgenda:\n• b\n• c\n\n---', '+++\nAgenda:\n• b\n• c\n\n+++'])(
  'a selection of %j below the top is no front matter',
  async (selected) => {
    const view = await beautified(`# Log\n\n«${selected}»\n\n• d`);
    acceptBeautify(view);
    expect(view.state.doc.toString()).toMatch(/^# Log\n\n[-+]{3}\n[^]*\n- b\n- c\n[^]*\n\n• d$/);
  },
);

test('a selection below an item’s closed fence is formatted', async () => {
  const view = await beautified('- ```\n  a\n  ```\n\nSo it is.\n\n«• b\n• c»\n\nThat was it.\n\n• d');
  acceptBeautify(view);
  expect(view.state.doc.toString()).toBe('- ```\n  a\n  ```\n\nSo it is.\n\n- b\n- c\n\nThat was it.\n\n• d');
});

test.each(['```', '$$', '<!--'])(
  'Accept leaves alone what %s, typed during the review, now holds',
  async (opener) => {
    const view = await beautified('So it is.\n\n«• b\n• c»');
    view.dispatch({ changes: { from: 0, insert: `${opener}\n` } });
    acceptBeautify(view);
    expect(view.state.doc.toString()).toBe(`${opener}\nSo it is.\n\n• b\n• c`);
  },
);

test.each([
  ['a paragraph of one line', '• a\n\n«So it is.»\n\n• b', 'So it is.'],
  ['a line with its break', '• a\n\n«• so it is\n»\n• b', '• so it is'],
  ['most of a line', '• a\n\nSo «it is».\n\n• b', 'So it is.'],
  ['a line of one word', '• a\n\n«Plan»\n\n• b', 'Plan'],
  ['one word of a line', '• a\n\nSo «it» is.', '• a\n\nSo it is.'],
  ['only blank lines', '• a«\n\n\n»• b', '• a\n\n\n• b'],
  ['all but the blank lines round it', '\n«• a\n• b»\n', '\n• a\n• b\n'],
])('with %s selected, the formatter gets what is meant', async (_name, marked, expected) => {
  const asked: string[] = [];
  const view = createView(marked.replace(/[«»]/g, ''), { formatter: (text) => (asked.push(text), text) });
  view.dispatch({ selection: { anchor: marked.indexOf('«'), head: marked.indexOf('»') - 1 } });
  runBeautify(view);
  await settled(view);
  // A tidy paragraph reaches the formatter only by "Beautify anyway".
  if (!asked.length) view.dom.querySelector('.cm-beautify-offers button').click();
  await settled(view);
  expect(asked).toEqual([expected]);
});

test('a selection with nothing to change says that it was only the selection', async () => {
  const view = await beautified('• a\n• b\n\n«So it is.»');
  expect(view.dom.querySelector('.cm-beautify-message').textContent).toBe(
    'Nothing to change in the selection.',
  );
});

test.each([
  [
    'takes its peers’ level',
    '# Trip\n\n## Day 1\n\n### Food\n\n- rice\n\n«Day 2\n• museum\n• lunch»\n\n## Day 3\n\n- beach\n',
    '\n## Day 2\n',
  ],
  [
    'joins the list above it',
    '# Week\n\n- [ ] call mum\n- [x] pay rent\n«gym\nbuy milk»\n',
    'rent\n- [ ] gym\n- [ ] buy milk',
  ],
])('a selection %s', async (_name, marked, expected) => {
  const view = await beautified(marked);
  acceptBeautify(view);
  expect(view.state.doc.toString()).toContain(expected);
});
