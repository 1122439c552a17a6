// @vitest-environment jsdom
import { expect, test } from 'vitest';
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
  ['in an item’s fence', 'a\n\n- b\n\n  ```\n«  x\n  y»\n  ```\n\nc', '- b\n\n  ```\n  x\n  y\n  ```'],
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
