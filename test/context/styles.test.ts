import { encode } from 'gpt-tokenizer';
import { createHash } from 'node:crypto';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { countTokens, hasContext } from '../../src/context/index.js';
import { formatMemo } from '../../src/core.js';
import { banner, compact, digest, dump, editsOf, fences, read, STYLES } from './helpers.js';

const SAMPLES = {
  dump,
  ...Object.fromEntries(['banners', 'kitty', 'chat'].map((name) => [name, read(`fixtures/${name}.txt`)])),
};

afterEach(() => vi.unstubAllGlobals());

describe.each(Object.entries(SAMPLES))('%s', (name, text) => {
  describe.each(STYLES)('%s', (style) => {
    const expected = () => read(`fixtures/${name}.${style}.md`);

    it('matches its fixture', async () => {
      expect(await compact(text, { style })).toBe(expected());
    });

    it('is left alone by a second run', async () => {
      expect(hasContext(expected())).toBe(false);
      expect(await compact(expected(), { style })).toBe(expected());
    });

    it('keeps CRLF and a byte order mark', async () => {
      const windows = (source) => `\uFEFF${source.replaceAll('\n', '\r\n')}`;
      expect(await compact(windows(text), { style })).toBe(windows(expected()));
    });

    it.each([1, 2, 6])('has its headings at level %i', async (headingLevel) => {
      const moved = await compact(text, { style, headingLevel });
      expect(moved).toBe(expected().replace(/^### /gm, `${'#'.repeat(headingLevel)} `));
      expect(hasContext(moved)).toBe(false);
    });
  });
});

describe('hashes', () => {
  const hex = createHash('sha256').update('é = 1\n\n').digest('hex');
  const short = `sha256:${hex.slice(0, 4)}…${hex.slice(-2)}`;
  const headingOf = async (title, style) =>
    (await compact(`// ---- FILE: ${title} ----\né = 1\n\n🔚 end a.py`, { style })).split('\n')[0];

  it('are of the lines, each ending in LF', async () => {
    expect(await headingOf('a.py', 'full')).toBe(`### a.py · ${short}`);
  });

  it.each([`a.py · ${short}`, `a.py (sha256: ${hex})`, `a.py [SHA-256=${hex}]`, `a.py | sha256 ${hex}`])(
    'stay from the banner %s',
    async (title) => {
      expect(await headingOf(title, 'balanced')).toBe(`### a.py · ${short}`);
      expect(await headingOf(title, 'full')).toBe(`### a.py · ${short}`);
      expect(await headingOf(title, 'minimal')).toBe('### a.py');
    },
  );

  it.each([undefined, {}])('are left out, and said to be, where crypto is %o', async (crypto) => {
    expect((await formatMemo(dump, { style: 'full' })).context.hashesMissing).toBe(false);
    vi.stubGlobal('crypto', crypto);
    expect(await headingOf('a.py', 'full')).toBe('### a.py');
    expect((await formatMemo(dump, { style: 'full' })).context.hashesMissing).toBe(true);
    expect((await formatMemo(dump)).context.hashesMissing).toBe(false);
    expect((await formatMemo(digest('ana  10:02  hi'), { style: 'full' })).context.hashesMissing).toBe(false);
  });
});

describe('strict', () => {
  it('gives one document, and the text between the files below it', async () => {
    const text = `${banner('a.md', '```\n"x"\\\t')}\nThis one calls it.\n\n${banner('b.py', '\nb()\n')}`;
    const markdown = await compact(text, { style: 'strict' });
    expect(fences(markdown).map((json) => JSON.parse(json).files.map((file) => file.text))).toEqual([
      ['"x"\\\t\n', '\nb()\n\n'],
    ]);
    expect(markdown).toMatch(/```\n\nThis one calls it\.\n+$/);
    expect((await formatMemo(text, { style: 'strict' })).blocks).toHaveLength(1);
    expect(await editsOf(text, { style: 'strict' })).toContainEqual({
      kind: 'moved',
      before: 'This one calls it.',
      after: 'This one calls it.',
      line: 6,
    });
  });
});

describe('edits', () => {
  it('list the banners, markers, comments, blank lines and times that minimal removes', async () => {
    const lines = dump.split('\n');
    const gone = (line, before = lines[line - 1]) => ({ kind: 'dropped', before, after: '', line });
    expect(await editsOf(dump, { style: 'minimal' })).toEqual([
      { kind: 'changed', before: lines[0], after: 'src/shop/loader.py', line: 1 },
      gone(5, '\n# NOTE: needs Python 3.11\n'),
      gone(11),
      gone(12),
      { kind: 'changed', before: lines[13], after: 'slack_2025-07-01.log · last 3 messages', line: 14 },
      gone(15, '10:02'),
      gone(16, '10:04'),
      gone(17, '10:05'),
      gone(18),
    ]);
  });

  it('show removed blank lines', async () => {
    expect(await editsOf(banner('a.py', 'a\n\n \nb'), { style: 'minimal' })).toContainEqual({
      kind: 'dropped',
      before: '⏎⏎',
      after: '',
      line: 3,
    });
  });

  it('are not given to the text around, which is formatted and then checked', async () => {
    const { blocks } = await formatMemo(`• milk\n• eggs\n${dump}\n• tea\n• jam\n`);
    expect(blocks.filter((block) => !block.findings.length).map((block) => block.markdown)).toEqual([
      '- milk\n- eggs\n\n',
      '- tea\n- jam\n',
    ]);
  });
});

describe('tokens', () => {
  it.each([
    ['balanced', 0.85],
    ['minimal', 0.65],
  ])('%s shrinks the sample to at most %f', async (style, most) => {
    const markdown = await compact(dump, { style });
    const ratio = encode(markdown).length / encode(dump).length;
    expect(ratio).toBeLessThanOrEqual(most);
    expect(Math.abs(countTokens(markdown) / countTokens(dump) - ratio)).toBeLessThan(0.1);
  });
});
