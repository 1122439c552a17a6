// The formatter, the check and the preview must agree on what stays as it is.
import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { checkIntegrity } from '../../src/core.js';
import { findDefinitions } from '../../src/review/preview.js';
import { findFences } from '../../src/text/verbatim.js';
import { proposalOf, propose } from '../proposal/helpers.js';

const formatted = async (text) => (await proposalOf(text)).markdown;

test('finds the code that marked finds, in any container', () => {
  const container = fc.constantFrom(
    ['> ', '> '],
    ['- ', '  '],
    ['1. ', '   '],
    ['12) ', '    '],
    ['* ', '  '],
  );
  const fence = fc.record({
    containers: fc.array(container, { maxLength: 3 }),
    marks: fc.constantFrom('```', '````', '~~~', '~~~~~~'),
    info: fc.constantFrom('', 'sh'),
    above: fc.constantFrom('', 'Run\n', 'Use it like this\n', 'So.\n\n'),
    code: fc.array(fc.constantFrom('• a', 'ls', 'ls -la', '# b'), { minLength: 1, maxLength: 3 }),
  });
  fc.assert(
    fc.property(fence, ({ containers, marks, info, above, code }) => {
      const [first, later] = [0, 1].map((side) => containers.map((pair) => pair[side]).join(''));
      const block = [first + marks + info, ...[...code, marks].map((line) => later + line)].join('\n');
      const text = `${above}${block}\n\nMore text.\n`;
      fc.pre(marked.parse(text).includes(`>${code.join('\n')}\n</code></pre>`));
      expect(findFences(text).map(({ from, to }) => text.slice(from, to))).toEqual([block]);
    }),
    { seed: 10, numRuns: 500 },
  );
});

test.each([
  ['tildes under a short line', '# T\n\nRun\n~~~\nls -la\n~~~\n\nMore text.\n'],
  ['tildes with text on both sides', '# T\n\nRun\n~~~\npwd\n~~~\nMore text.\n'],
  ['many tildes under a line', '# T\n\nUse it like this\n~~~~~~\nls -la\n~~~~~~\n\nMore text.\n'],
  ['tildes round code that starts blank', '# T\n\n~~~~\n\n• a\n• b\n~~~~\n'],
  ['tildes round a fence of backticks', '# T\n\nWrite it like this\n~~~~~\n```\n• a\n```\n~~~~~\n'],
  ['tildes round code that ends in a colon', '# T\n\nType it like this\n~~~~~\n• a\nelse:\n~~~~~\n'],
  ['a fence after a tab', '-\t```\n\t• a\n\t• b\n\t```\n'],
  ['a fence in a quote in an item', '- > ```\n  > • a\n  > • b\n  > ```\n'],
  ['front matter with a long key', '---\ndate last modified: 2024-01-02\ntitle: Trip\n---\n\nText.\n'],
  ['front matter that starts blank', '---\n\ntitle: Trip\ntags:\n  - a\n---\n\nText.\n'],
  ['TOML that starts blank', '+++\n\ntitle = "a"\ndraft = true\n+++\n\nText.\n'],
  ['files in a comment', '<!--\n==> a.py <==\nx=1\n\n==> b.py <==\ny=2\n-->\n\nText.\n'],
  ['files in a note app’s comment', '%%\n==> a.py <==\nx=1\n\n==> b.py <==\ny=2\n%%\n\nText.\n'],
])('leaves %s alone', async (_name, text) => {
  for (const variant of [text, text.replaceAll('\n', '\r\n'), text.replaceAll('\n', '\r'), `\ufeff${text}`]) {
    const { blocks } = await proposalOf(variant);
    expect(blocks.map(({ markdown }) => markdown).join('')).toBe(variant);
  }
});

test.each([
  ['code between many tildes', '~~~~~\nif a:\n    b\n    c\n~~~~~\n', 'if a:\nb\nc\n'],
  ['indented front matter', '---\n  a: 1\n  b:\n    x: 1\n---\n', '---\n  a: 1\n  b:\n  x: 1\n---\n'],
  ['signs in maths', '$$\ny = a\n+ b^2\n+ c\n$$\n', '$$\ny = a\n- b^2\n- c\n$$\n'],
  ['a greater-than sign in maths', '$$\nx^2\n> 0\n$$\n', '$$\nx^2\n0\n$$\n'],
  ['signs in maths with blank lines round it', '$$\n\na = b\n- c\n\n$$\n', '$$\n\na = b\n+ c\n\n$$\n'],
  ['stars in maths', '$$ 2*3*4 $$\n', '$$ 234 $$\n'],
  ['braces in maths', '$$\n\\{ x \\}\n$$\n', '$$\n{ x }\n$$\n'],
  ['maths that gains a heading', 'So.\n\n$$\nx = 1\ny = 2\n$$\n', 'So.\n\n$$\n\n# x = 1\n\ny = 2\n$$\n'],
])('a change to %s is a finding, and is not written', async (_name, source, answer) => {
  expect(checkIntegrity(source, answer)).not.toEqual([]);
  expect((await propose(source, answer)).markdown).toBe(source);
});

test('a tight heading in a fence does not excuse a tag that became a heading', () => {
  expect(checkIntegrity('#todo\n\n```\n##x\n```\n', '# todo\n\n```\n##x\n```\n')).toHaveLength(1);
});

test.each([
  ['maths laid out anew', 'Plan\n$$ y = a^2 $$\n', '# Plan\n\n$$\ny = a^2\n$$\n'],
  ['maths joined before a greater-than sign', 'So.\n$$\nx^2\n> 0\n$$\n', 'So.\n\n$$\nx^2 > 0\n$$\n'],
  ['a list of prices', '$$ Taco Joe + bar\n$$ Pho 88\n', '- $$ Taco Joe + bar\n- $$ Pho 88\n'],
  ['maths in a quote', 'Ana: look\n$$\nx=1\n$$\n', '> **Ana**: look\n> $$\n> x=1\n> $$\n'],
  [
    'a list between prices',
    '$$ cheap\n• Taco\n\n$$$ fancy\n• Paul\n',
    '## $$ cheap\n\n- Taco\n\n## $$$ fancy\n\n- Paul\n',
  ],
])('%s is no finding', (_name, source, answer) => {
  expect(checkIntegrity(source, answer)).toEqual([]);
});

test.each(['<b>please review</b>\n', '%% my notes\n\n', '<!-- todo\n\n', '$$ budget\n\n'])(
  'files under %j are found, whatever they hold',
  async (above) => {
    const files = '==> a.m <==\n%% section\n<!-- hi -->\necho $$\n\n==> b.m <==\ny=2\n';
    expect(await formatted(above + files)).toMatch(/### a\.m\n[^]*### b\.m\n/);
  },
);

test('a definition below a fence that its item closes still counts', () => {
  const rest = '\n\n- run\n  ```\n  x\n- next\n\n[a]: /x\n';
  expect(checkIntegrity(`See \\[a]${rest}`, `See [a]${rest}`)).toMatchObject([{ after: 'See [a]' }]);
});

test('survives a very wide gap, and formats what is beside it', async () => {
  const line = `word${'\u00a0'.repeat(19_000)}x`;
  expect(await formatted(`• a\n• b\n\n${line}\n`)).toMatch(/^- a\n- b\n\nword\s+x\n$/);
});

test('a definition in a fence makes no link in the preview', () => {
  expect([...findDefinitions('```\n[a]: /x\n```\n\n[b]: /y\n').keys()]).toEqual(['[b]']);
});

test('a table with CR line endings is mended as any other', async () => {
  const table = '| a | b |\n| - | - |\n| `x|y` | z |\n';
  expect(await formatted(table)).toContain('`x\\|y`');
  expect(await formatted(table.replaceAll('\n', '\r'))).toBe((await formatted(table)).replaceAll('\n', '\r'));
});

test('a message with no words does not take the heading below it', async () => {
  const chat =
    'Ana — Today at 8:40 PM\nare you coming?\nBen — Today at 8:42 PM\nyes I am\nAna — Today at 8:44 PM\n';
  expect(await formatted(`${chat}\n## Plan\n\nSo it is.\n`)).toMatch(/^> \*\*Ana\*\*[^]*\n\n## Plan\n/);
});
