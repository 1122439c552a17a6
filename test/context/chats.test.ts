import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compact, digest, fences, shown } from './helpers.js';

const OPEN = '/* ---- SlackDigest 2025-07-01T14:02:33Z ----\n';

it.each([true, false])('keeps each message on its own line with breaks %s', async (breaks) => {
  const markdown = await compact(digest('ana  10:02  one\nand more\n\nbo\t9:04 PM\ttwo'), { breaks });
  expect(shown(markdown, breaks).slice(1)).toEqual(['ana 10:02 one', 'and more', 'bo 9:04 PM two']);
});

it.each([
  'Ana Lim 10:02 one\nmeet at 10:30\nbo 10:03 two',
  '  Ana Lim  10:02  one\n  meet at 10:30\n  bo  10:03  two',
])('reads a digest whose spaces a paste has changed: %j', async (lines) => {
  expect(await compact(digest(lines))).toContain(
    '> **Ana Lim** 10:02 one\n> meet at 10:30\n> **bo** 10:03 two',
  );
});

it('is left alone by a second run where a message holds commands', async () => {
  const once = await compact(digest('ana  10:02  run this\n  npm install foo\n  git push\nbo  10:03  ok'));
  expect(await compact(once)).toBe(once);
});

it('counts messages, not lines', async () => {
  expect(await compact(digest('ana  10:02  one\nmeet at 10:30 today'))).toContain('· last 1 message\n');
});

it('ends an unclosed digest at the blank line after its last message', async () => {
  const markdown = await compact(`${OPEN}ana  10:02  one\n\nbo  10:03  two\nmore\n\nWhat should I answer?\n`);
  expect(markdown).toContain('> **bo** 10:03 two\n> more\n\nWhat should I answer?\n');
});

it('ends an unclosed digest at the next banner', async () => {
  expect(fences(await compact(`${OPEN}ana  10:02  one\n// ---- FILE: a.c ----\n/*\n---- */\n`))).toEqual([
    '/*\n---- */',
  ]);
});

it('keeps lines above the first message, and a banner’s other words', async () => {
  const markdown = await compact(
    '/* ---- SlackDigest #ops yesterday ----\n(3 hidden)\nana  10:02  one\n---- */',
  );
  expect(shown(markdown)).toEqual([
    'slack.log · last 1 message · #ops yesterday',
    '(3 hidden)',
    'ana 10:02 one',
  ]);
});

it('keeps a message’s code, and closes a fence that it left open', async () => {
  expect(await compact(digest('ana  10:02  ```c\n/*\n*/\nbo  10:03  ok'))).toContain(
    '> **ana** 10:02\n> ```c\n> /*\n> */\n> ```\n> **bo** 10:03 ok',
  );
});

it('leaves links and inline code whole', async () => {
  const words = 'see https://example.com/_a_/b?c=1&d=2 and `a_*b*`, 2 * 3 < 7';
  expect(await compact(digest(`ana  10:02  ${words}`))).toContain(words);
});

it('shows any name and message as typed', async () => {
  const signs = [
    '*',
    '**',
    '_',
    '__',
    '~',
    '~~',
    '#',
    '-',
    '+',
    '=',
    '>',
    '<',
    '<b>',
    '<!--',
    '&lt;',
    '\\',
    '[',
    ']',
    '(',
    ')',
    '|',
    ':',
    '1.',
    '!',
    'a',
    '字',
    ' ',
  ];
  const line = fc
    .array(fc.constantFrom(...signs), { minLength: 1, maxLength: 7 })
    .map((parts) => parts.join('').replace(/ +/g, ' ').trim())
    .filter((text) => text && !text.startsWith('~~~'));
  await fc.assert(
    fc.asyncProperty(line, line, line, line, fc.boolean(), async (name, first, more, second, breaks) => {
      const markdown = await compact(digest(`${name}  10:02  ${first}\n${more}\nbo  10:03  ${second}`), {
        breaks,
      });
      expect(shown(markdown, breaks).slice(1)).toEqual([
        `${name} 10:02 ${first}`,
        more,
        `bo 10:03 ${second}`,
      ]);
    }),
    { seed: 6, numRuns: 500 },
  );
});
