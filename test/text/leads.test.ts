import { expect, test } from 'vitest';
import { isRule, readCount, readLeads } from '../../src/text/leads.js';
import { BULLETS, HOLLOW_BULLETS, readMarker, SQUARE_BULLETS } from '../../src/text/markers.js';

// What the formatter may take off a line, the check must know as a sign that can go.
const SIGNS = [
  ...Array.from(BULLETS + HOLLOW_BULLETS + SQUARE_BULLETS),
  ...'- * + – — → o -- ** -> --> —> > # ###'.split(' '),
];

test.each(SIGNS)('the marker %s is a lead', (sign) => {
  expect(readMarker(`${sign} milk`)?.length).toBe(sign.length + 1);
  expect(readLeads(`${sign} milk`, 0)).toEqual([{ text: sign, from: 0, to: sign.length }]);
});

test.each(['---', '* * *', '___', '====', '——', '─────', '═══'])('the divider %s is a rule', (line) => {
  expect([readMarker(line)?.type, isRule(line)]).toEqual(['divider', true]);
});

test.each(['2.', '2)', '2、', '（2）', '②', '2️⃣', '2 -', '2:'])('the number %s is a count', (sign) => {
  const line = `${sign} milk`;
  expect(readMarker(line)?.value).toBe(2);
  expect(readCount(line, line.search(/\p{N}/u))).toEqual({ from: 0, to: sign.length, value: 2 });
});
