import fc from 'fast-check';
import { lexer } from 'marked';
import { expect, test } from 'vitest';
import { cutUp } from '../../src/review/parts.js';

const lines = (count, line) => Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');
const visible = (text: string) => text.replace(/\s/g, '');

test('a small block is one part', () => {
  expect(cutUp('• a\n', '- a\n')).toMatchObject([{ source: '• a\n', piece: '- a\n' }]);
});

test('each part of a table has the same rows on both sides, and renders under the table’s head', () => {
  const source = `name\tsum\n${lines(500, (n) => `row${n}\t${n * 7}`)}`;
  const parts = cutUp(
    source,
    `| name | sum |\n| --- | --- |\n${lines(500, (n) => `| row${n} | ${n * 7} |`)}`,
  );
  expect(parts.length).toBeGreaterThan(4);
  for (const { source: typed, piece, lead, offset } of parts) {
    const [table] = lexer(lead + piece);
    expect(table.header.map(({ text }) => text)).toEqual(['name', 'sum']);
    expect(table.rows.map(([{ text }]) => text)).toEqual(typed.match(/row\d+/g));
    expect(typed.split('\n')[0]).toBe(source.split('\n')[offset]);
  }
});

test('each part of a fence renders as code', () => {
  const code = lines(350, (n) => `# step ${n}\n`);
  for (const { piece, lead } of cutUp(code, `\`\`\`sh\n${code}\`\`\`\n`))
    expect(lexer(lead + piece).map(({ type }) => type)).toEqual(['code']);
});

test('the parts of any two texts are small, whole characters, and lose nothing', () => {
  const run = fc.tuple(fc.constantFrom('a\n', 'word ', '字', '😀', '  - x\n', '\n', '| 1 |\n'), fc.nat(7000));
  const text = fc
    .array(run, { maxLength: 3 })
    .map((runs) => runs.map(([unit, count]) => unit.repeat(count)).join(''));
  fc.assert(
    fc.property(text, text, (source, piece) => {
      const parts = cutUp(source, piece);
      for (const [side, whole] of Object.entries({ source, piece })) {
        const texts = parts.map((part) => part[side]);
        expect(visible(texts.join(''))).toBe(visible(whole));
        expect(
          texts.every((one) => one.length <= 12_000 && one.split('\n').length <= 101 && one.isWellFormed()),
        ).toBe(true);
      }
    }),
    { seed: 13, numRuns: 40 },
  );
});
