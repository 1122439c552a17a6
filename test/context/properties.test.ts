import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hasContext } from '../../src/context/index.js';
import { formatMemo } from '../../src/core.js';
import { compact, fences, STYLES } from './helpers.js';

/** Whole and broken parts of every format, to be shuffled. `§` becomes a word that occurs nowhere else. */
const PARTS = [
  '// ---- FILE: a.py ----',
  '// ---- FILE: §.ts (sha256: 52e0…c1) ----',
  '// ---- FILE: b.md',
  '// ---- FILE:',
  '🔚 end a.py',
  '🔚 end §',
  '// --------',
  '# §.js\n**Last modified: §**\n\n```js',
  '# Folder Tree of §\n```',
  '**Last modified: §**',
  '/* ---- SlackDigest 2025-07-01T14:02:33Z ----',
  '/* ---- SlackDigest §\n§  10:02  §',
  '§  10:04  § §',
  '---- */',
  '```',
  '```',
  '```python',
  '````',
  '~~~ § §',
  '',
  '',
  '# §',
  '// §',
  '§ = "§"',
  '    §()',
  '• §\n• §',
  'The § is near the §.',
];

const memo = fc
  .tuple(
    fc.array(fc.constantFrom(...PARTS), { minLength: 3, maxLength: 16, size: 'max' }),
    fc.constantFrom('\n', '\r\n'),
  )
  .map(([parts, eol]) => {
    let next = 0;
    return parts
      .join('\n')
      .replaceAll('§', () => `w${next++}x`)
      .replaceAll('\n', eol);
  })
  .filter(hasContext);

const words = (text) => text.match(/[\p{L}\p{N}🔚]+/gu) ?? [];

/** The words of `from` that `taken` does not account for. */
function without(from, taken) {
  const left = [...from];
  for (const word of taken) if (left.includes(word)) left.splice(left.indexOf(word), 1);
  return left;
}

/** A fence's tag is no word. JSON is read as its values, since its keys are its markers. */
function wordsOut(markdown, style) {
  if (style !== 'strict') return words(markdown.replace(/^(`{3,})\w+/m, '$1'));
  const values = [];
  const [json] = fences(markdown);
  JSON.parse(json, (key, value) => (typeof value === 'string' && values.push(value), value));
  return words(values.join(' ') + markdown.slice(markdown.search(/^}\r?\n`/m)));
}

describe.each(STYLES)('%s', (style) => {
  const holds = (check) => fc.assert(fc.asyncProperty(memo, check), { seed: 6, numRuns: 200 });

  it('tiles the text', () =>
    holds(async (text) => {
      const { blocks: drafts } = await formatMemo(text, { style });
      expect([0, ...drafts.map((draft) => draft.to)]).toEqual([
        ...drafts.map((draft) => draft.from),
        text.length,
      ]);
      expect(drafts.every((draft) => draft.to > draft.from)).toBe(true);
    }));

  it('removes and adds nothing that its edits do not list, each at its line', () =>
    holds(async (text) => {
      const lines = text.split(/\r?\n/);
      for (const { from, to, markdown, findings } of (await formatMemo(text, { style })).blocks) {
        const edits = findings.some(({ expected }) => expected) ? findings : undefined;
        const source = words(text.slice(from, to));
        const result = edits ? wordsOut(markdown, style) : words(markdown);
        const listed = (side) => (edits ?? []).flatMap((edit) => words(edit[side]));
        const isTag = (word) => word === 'python' || word === 'js' || word === 'text';
        expect(without(source, [...result, ...listed('before')]).filter((word) => !isTag(word))).toEqual([]);
        if (edits) expect(without(result, [...source, ...listed('after')])).toEqual([]);
        for (const { before, line } of edits ?? []) {
          expect(lines[line - 1].replaceAll('**', '')).toContain(
            before.split(/[\r\n⏎]/)[0].replaceAll('**', ''),
          );
        }
      }
    }));

  it('leaves no files or chats for a second run', () =>
    holds(async (text) => {
      expect(hasContext(await compact(text, { style }))).toBe(false);
    }));
});
