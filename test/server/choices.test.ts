import { expect, test } from 'vitest';
import { readChoices } from '../../src/server/model/choices.js';

const read = (reply) => Object.fromEntries(readChoices(reply, ['a', 'b'], [1, 2, 3, 5]));
const listing = (...lines) => JSON.stringify({ lines });

test.each([
  ['ids and ranges', listing('a 1,3-5', 'b 2'), { 1: 'a', 2: 'b', 3: 'a', 5: 'a' }],
  ['a capital, a colon, spaces and an en dash', listing(' A: 1 , 2 – 3'), { 1: 'a', 2: 'a', 3: 'a' }],
  ['a choice that comes twice', listing('a 1', 'b 2', 'a 1,3'), { 1: 'a', 2: 'b', 3: 'a' }],
  ['an id with two choices', listing('a 1-2', 'b 2-3'), { 1: 'a', 3: 'b' }],
  ['ids that were not asked about', listing('a 0,4,5-99999999999999999999'), { 5: 'a' }],
  ['broken items beside a good one', listing('a 3-1,-2,1-2-3,x,,5'), { 5: 'a' }],
  ['broken entries beside a good one', listing({ a: 1 }, 'b 2', 'ab 3', 5), { 2: 'b' }],
  ['no decision', '{}', {}],
  ['a fence and a preamble', `Sure:\n\`\`\`json\n${listing('a 1')}\n\`\`\``, { 1: 'a' }],
  ['thinking first', `<think>${listing('a 2')}?</think>\n${listing('a 1')}`, { 1: 'a' }],
  ['thinking by another name', `<reasoning>{2}?</reasoning>${listing('a 1')}`, { 1: 'a' }],
  ['thinking that never ends', `<think>${listing('a 2')}`, {}],
  ['prose', 'Line 1 is a heading.', {}],
  ['half an object', '{"lines":["a 1', {}],
])('reads %s', (_, reply, expected) => {
  expect(read(reply)).toEqual(expected);
});
