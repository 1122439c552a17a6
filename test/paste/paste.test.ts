// @vitest-environment jsdom
import fc from 'fast-check';
import { marked } from 'marked';
import { describe, expect, it, vi } from 'vitest';
import { formatMemo } from '../../src/core.js';
import { formatMarked } from '../../src/proposal/markup.js';
import { fixture, propose } from './helpers.js';

const markdownOf = async (...args) => (await propose(...args)).markdown;

describe.each([
  'chromium',
  'firefox',
  'libreoffice-writer',
  'libreoffice-calc',
  'google-docs',
  'word',
  'excel',
  'vscode',
  'assistant',
])('%s', (name) => {
  const [html, text, expected] = ['html', 'txt', 'md'].map((suffix) => fixture(`${name}.${suffix}`));

  it('gives its structure, with only expected findings', async () => {
    const { markdown, findings } = await propose(html, text);
    expect(findings.filter((finding) => !finding.expected)).toEqual([]);
    expect(markdown).toBe(expected);
  });

  it('is left alone once accepted', async () => {
    expect(await markdownOf(html, text, { memo: expected })).toBe(expected);
  });
});

const PAGE =
  '<h2>Kettle</h2><p>Now <s>$40</s> $30</p><ol start=3><li>Fill</li><li>Boil</li></ol><p>See <a href="https://a.example/">this</a></p>';
const TEXT = 'Kettle\nNow $40 $30\n\nFill\nBoil\nSee this';
const TIDY = '## Kettle\n\nNow ~~$40~~ $30\n\n3. Fill\n4. Boil\n\nSee [this](https://a.example/)';

it('lists strikes, numbers and links as expected findings, on their lines', async () => {
  const { markdown, findings } = await propose(PAGE, TEXT, { memo: `• milk\n• eggs\n${TEXT}` });
  expect(markdown).toBe(`- milk\n- eggs\n\n${TIDY}`);
  expect(findings.map(({ after, line, expected }) => [after, line, expected])).toEqual([
    ['~~$40~~', 4, true],
    ['3. 4.', 6, true],
    ['https://a.example/', 8, true],
  ]);
});

it('holds back a block whose words the converter changed', async () => {
  const entry = { from: 0, to: 6, form: 'heading', words: 'Fee 12', depth: 0, series: 0, state: 'sure' };
  const patch = { from: 0, to: 6, text: 'Fee 13', entries: [entry], edits: [] };
  expect(await formatMarked('Fee 13', [patch], {})).toMatchObject({
    markdown: 'Fee 13',
    findings: [{ expected: false }],
  });
});

it('puts an empty header over a sheet whose first row is words like the others', async () => {
  const rows = ['Ann\tSales\tYork', 'Bob\tLegal\tLeeds', 'Cy\tDesign\tHull'];
  const html = `<table>${rows.map((row) => `<tr><td>${row.replaceAll('\t', '<td>')}`).join('')}</table>`;
  expect((await propose(html, rows.join('\n'))).markdown).toMatch(/^\| \| \| \|\n.*\n\| Ann /);
});

describe('the words', () => {
  it('leave out what only the markup has', async () => {
    const html =
      '<h1>Fees<span class=x> a</span></h1><p class=x>Send money</p><p>Pay <span class=x>9</span><b>a fee</b> of 9</p>';
    expect(await markdownOf(html, 'Fees\nPay a fee of 9')).toBe('# Fees\n\nPay **a fee** of 9');
  });

  it('are spelled as they were pasted', async () => {
    expect(await markdownOf('<h1>Sale <img alt=star> now</h1><p>On</p>', 'SALE star NOW\nOn')).toBe(
      '# SALE star NOW\n\nOn',
    );
  });

  it('show as they were pasted, under any marks', async () => {
    const word = fc.constantFrom(
      'a',
      'bc',
      '注意',
      '：',
      ' ',
      ' ',
      '$4',
      '*',
      '_',
      '[',
      ']',
      '(x)',
      '!',
      '~',
      '<b>',
      '\\',
      '&amp;',
      '1.',
      '#',
    );
    const tags = fc.subarray(['b', 'i', 's', 'code', 'a']);
    const property = fc.asyncProperty(
      fc.array(fc.tuple(word, tags), { minLength: 1, maxLength: 6 }),
      async (runs) => {
        const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
        const html = runs.map(([text, names]) =>
          names.reduce(
            (inner, name) => `<${name} href="https://a.example/(">${inner}</${name}>`,
            escaped(text),
          ),
        );
        const text = `Go${runs.map(([each]) => each).join('')}`;
        const { blocks } = await propose(`<ul><li>Go${html.join('')}</li></ul>`, text);
        const page = new DOMParser().parseFromString(marked.parse(blocks[0].markdown), 'text/html');
        expect(page.querySelector('li').textContent).toBe(text.trim());
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });
});

it.each([
  'javascript:alert(1)',
  ' JavaScript:x',
  'data:text/html,x',
  'file:///etc/hosts',
  '/relative',
  '#top',
])('keeps no link to %s', async (address) => {
  expect(await markdownOf(`<h1>A</h1><p>See <a href="${address}">this</a></p>`, 'A\nSee this')).toBe(
    '# A\n\nSee this',
  );
});

it.each([
  ['<ol reversed><li>b</li><li>a</li></ol>', 'b\na', '2. b\n\n1) a'],
  ['<ol><li>a</li></ol><ol><li>b</li></ol>', 'a\nb', '1. a\n\n1) b'],
  ['<p><code>$$</code></p><h1>A</h1>', '$$\nA', '`$$`\n\n# A'],
  ['<pre><code>f();</code><button>Copy</button></pre>', 'f();Copy', '```\nf();\n```\n\nCopy'],
  ['<ol type=I start=4><li>a</li></ol>', 'a', '- IV. a'],
  ['<ol style="list-style:none"><li>Home</li><li>Shop</li></ol>', 'Home\nShop', '- Home\n- Shop'],
  ['<ul><li>a<ol start=5><li>b</li></ol></li></ul>', 'a\nb', '- a\n\n  5. b'],
  ['<ul><li>- 5 degrees</li></ul>', '- 5 degrees', '- \\- 5 degrees'],
  [
    '<table><tr><th>A<th>B<tr><td rowspan=2>x<td>1<tr><td>2</table>',
    'A\tB\nx\t1\n2',
    '| A | B |\n| --- | --- |\n| x | 1 |\n| | 2 |',
  ],
  ['<table><tr><td><h1>News</h1><td><p>Hello</p></table>', 'News\nHello', '# News\n\nHello'],
  ['<pre><code>```\nx\n```</code></pre><h1>A</h1>', '```\nx\n```\nA', '````\n```\nx\n```\n````\n\n# A'],
])('writes %s', async (html, text, markdown) => {
  expect((await propose(html, text)).blocks.map((block) => block.markdown).join('')).toBe(markdown);
});

it('keeps a cell of several lines in its row', async () => {
  const html = '<table><tr><th>Team<th>Who<tr><td>Red<td>lead<br>Ana, Bo<tr><td>Blue<td>Cy</table>';
  expect(await markdownOf(html, 'Team\tWho\nRed\tlead\nAna, Bo\nBlue\tCy')).toBe(
    '| Team | Who |\n| --- | --- |\n| Red | lead Ana, Bo |\n| Blue | Cy |',
  );
});

it('follows headingLevel and breaks', async () => {
  const markdown = await markdownOf('<h1>A</h1><h2>B</h2><p>c<br>d</p>', 'A\nB\nc\nd', {
    headingLevel: 3,
    breaks: false,
  });
  expect(markdown).toBe('### A\n\n#### B\n\nc  \nd');
});

it('keeps its numbers under a typed list', async () => {
  expect(
    await markdownOf('<ol><li>Fill</li><li>Boil</li></ol>', 'Fill\nBoil', {
      memo: '1. milk\n2. eggs\n\nFill\nBoil',
    }),
  ).toBe('1. milk\n2. eggs\n\n1) Fill\n2) Boil');
});

it('marks words that were pasted into a typed line', async () => {
  const options = {
    memo: '• milk\n• see the list today\n• eggs',
    joins: [true, true],
  };
  const { markdown, findings } = await propose(
    '<a href="https://a.example/">the list</a>',
    'the list',
    options,
  );
  expect(markdown).toBe('- milk\n- see [the list](https://a.example/) today\n- eggs');
  expect(findings).toMatchObject([{ line: 2, expected: true }]);
});

describe('after an edit', () => {
  it.each([
    ['in a struck paragraph', '$30', '$35 or less'],
    ['in front of a strike', 'Now', 'From today'],
    ['in a heading', 'Kettle', 'Kettle for Ana'],
    ['in a step', 'Fill', 'Fill it up'],
    ['of a whole step', 'Boil', 'Wait'],
    ['with a strike of its own', '$30', '$30 ~~or $35~~'],
    ['beside a link', 'See', 'Do read'],
    ['with Markdown of its own', 'See', 'See `a_b` and **all** of'],
  ])('%s, the other words keep their marks', async (_, was, typed) => {
    const { markdown, findings } = await propose(PAGE, TEXT, { memo: TEXT.replace(was, () => typed) });
    expect(markdown).toBe(TIDY.replace(was, () => typed));
    expect(findings.filter(({ expected }) => !expected)).toEqual([]);
  });

  it.each([
    ['a line typed between steps', 'Fill\n', 'Fill\nto the line\n', '3. Fill\n   to the line\n4. Boil'],
    ['a step deleted', 'Fill\n', '', '$30\n\n4. Boil'],
  ])('%s leaves the numbers', async (_, was, typed, steps) => {
    expect(await markdownOf(PAGE, TEXT, { memo: TEXT.replace(was, typed) })).toContain(steps);
  });

  it('a typed sign takes no mark from the other words', async () => {
    const html = '<p><b>Rent</b> for 10<sup>3</sup> in <code>eur</code> now</p>';
    const memo = 'Rent for 103 in eur now ^_^ `x` *really*';
    expect(await markdownOf(html, 'Rent for 103 in eur now', { memo })).toBe(
      '**Rent** for 10³ in `eur` now ^_^ `x` *really*',
    );
  });

  it('a power stays one when a word is typed against its number', async () => {
    const memo = 'Use 5x106 cells';
    expect(await markdownOf('<p>Use 10<sup>6</sup> cells</p>', 'Use 106 cells', { memo })).toBe(
      'Use 5x10⁶ cells',
    );
  });

  it('a line that was moved keeps its own marks, and takes no other’s', async () => {
    const item = (name) => `<li>${name} <a href="https://a.example/${name}">link</a>`;
    const html = `<ul>${['tea', 'milk', 'rice'].map(item).join('')}</ul>`;
    const memo = 'milk link\nrice link\ntea link';
    expect(await markdownOf(html, 'tea link\nmilk link\nrice link', { memo })).toBe(
      memo.replace(/(\w+) link/g, '- $1 [link](https://a.example/$1)'),
    );
  });

  it('typed words join a link, but are not struck', async () => {
    const html = '<p><s>old price</s> in <a href="https://a.example/">the list</a></p>';
    expect(await markdownOf(html, 'old price in the list', { memo: 'old list price in the new list' })).toBe(
      '~~old~~ list ~~price~~ in [the new list](https://a.example/)',
    );
  });

  it('a table keeps its columns, and takes in a typed row', async () => {
    const html =
      '<table><tr><th>Item<th>Size<th>Price<tr><td colspan=2>Tea pot<td>9<tr><td>Cup<td>S<td>4</table>';
    const text = 'Item\tSize\tPrice\nTea pot\t9\nCup\tS\t4';
    expect(
      await markdownOf(html, text, { memo: 'Item\tSize\tPrice\nTea pot\t12\nJug\t\t7\nBig Cup\tS\t4' }),
    ).toBe(
      '| Item | Size | Price |\n| --- | --- | --- |\n| Tea pot | | 12 |\n| Jug | | 7 |\n| Big Cup | S | 4 |',
    );
  });

  it('other text in its place gets nothing of it', async () => {
    const memo = 'I will see to this at the weekend, if it is dry.';
    expect(
      await markdownOf('<h1>Read this before you start</h1>', 'Read this before you start', { memo }),
    ).toBe(memo);
  });
});

it('keeps the links, strikes and numbers of a chat', async () => {
  const message = (name, time, body) =>
    `<div><b>${name}</b>&nbsp; <a href="https://chat.example/1">${time}</a></div><div>${body}</div>`;
  const html =
    message('Maya', '10:02 AM', 'is <a href="https://a.example/">this</a> right?') +
    message('Oskar', '10:04 AM', 'it is <s>$40</s> $30<ol start=3><li>Fill<li>Boil</ol>') +
    message('Maya', '10:07 AM', 'thanks');
  const text =
    'Maya  10:02 AM\nis this right?\nOskar  10:04 AM\nit is $40 $30\nFill\nBoil\nMaya  10:07 AM\nthanks';
  const lines = [
    '**Maya** 10:02 AM is [this](https://a.example/) right?',
    '**Oskar** 10:04 AM it is ~~$40~~ $30',
    '',
    '3. Fill',
    '4. Boil',
    '',
    '**Maya** 10:07 AM thanks',
  ];
  expect(await markdownOf(html, text)).toBe(lines.map((line) => `> ${line}`.trim()).join('\n'));
});

it.each([
  [
    '<ul><li><input type=checkbox checked disabled> milk<li><input type=checkbox> eggs</ul>',
    ' milk\n eggs',
    '- [x] milk\n- [ ] eggs',
  ],
  [
    '<ul><li role=checkbox aria-checked=true><p>milk<li role=checkbox aria-checked=false><p>eggs</ul>',
    'milk\neggs',
    '- [x] milk\n- [ ] eggs',
  ],
  [
    '<p><input type=checkbox checked>milk<br><input type=radio>eggs</p><h1>A</h1>',
    'milk\neggs\nA',
    '- [x] milk\n- [ ] eggs\n\n# A',
  ],
  [
    '<div><label><input type=checkbox checked>milk</label></div><div><label>eggs<input type=checkbox></label></div>',
    'milk\neggs',
    '- [x] milk\n- [ ] eggs',
  ],
  [
    '<p>Paid: <input type=checkbox checked>yes <input type=checkbox>no</p>',
    'Paid: yes no',
    'Paid: ☑ yes ☐ no',
  ],
  [
    '<table><tr><th>Job<th>Done<tr><td>Tax<td><input type=checkbox checked></table>',
    'Job\tDone\nTax\t',
    '| Job | Done |\n| --- | --- |\n| Tax | ☑ |',
  ],
  [
    '<p>10<sup>6</sup>, 5<sup>−3</sup>, 2<sup>k+1</sup>, H<sub>2</sub>O on the 3<sup>rd</sup></p>',
    '106, 5−3, 2k+1, H2O on the 3rd',
    '10⁶, 5⁻³, 2^(k+1), H₂O on the 3rd',
  ],
  ['<p>10<sup>(n+1)</sup> or (a+b)<sup>n</sup></p>', '10(n+1) or (a+b)n', '10^(n+1) or (a+b)^n'],
  ['<p>In 1990<span style="vertical-align:super">2</span><sup>[4]</sup></p>', 'In 19902[4]', 'In 1990²[4]'],
  [
    '<blockquote><p>a</p><ol><li>b<ul><li>c</ul></ol><blockquote>d</blockquote></blockquote>',
    'a\nb\nc\nd',
    '> a\n>\n> 1. b\n>    - c\n>\n> > d',
  ],
  [
    '<ol><li>a<blockquote>b</blockquote><pre><code>f()</code></pre><li>c</ol>',
    'a\nb\nf()\nc',
    '1. a\n\n   > b\n\n   ```\n   f()\n   ```\n2. c',
  ],
])('keeps what %s means, and leaves that alone once accepted', async (html, text, markdown) => {
  expect(await markdownOf(html, text)).toBe(markdown);
  expect(await markdownOf(html, text, { memo: markdown })).toBe(markdown);
});

const TYPED = 'Trip plan\n\n• passport\n• charger';

it.each([
  ['no structure', '<div>Trip plan</div><br><div>• passport</div><div>• charger</div>', {}],
  ['a text file in a browser', `<pre style="white-space: pre-wrap">${TYPED}</pre>`, {}],
  ['Markdown in a code editor', `<pre>${TYPED}</pre>`, { language: 'markdown' }],
  ['a paste into a fence', '<h3>Trip plan</h3>', { memo: `\`\`\`\n${TYPED}\n\`\`\`` }],
])('%s gets the ordinary formatter', async (_, html, options) => {
  expect(await propose(html, TYPED, options)).toEqual(await formatMemo(options.memo ?? TYPED));
});

it('a dump of files is read as one, whatever its markup', async () => {
  expect(await propose('<pre>==> a.py <==\nx = 1</pre>', '==> a.py <==\nx = 1')).toEqual(
    await formatMemo('==> a.py <==\nx = 1'),
  );
});

it.each([
  ['of other words', '<h1>Something else</h1>'],
  ['over 5 MB', `<h3>Trip plan</h3><!--${' '.repeat(5e6)}-->`],
  ['over 200 levels', `${'<div>'.repeat(201)}<h3>Trip plan</h3>`],
  ['over 200 levels of unclosed tags', `${'<div/>'.repeat(201)}<h3>Trip plan</h3>`],
  ['over 32 levels of quotes', `${'<blockquote>'.repeat(33)}Trip plan`],
])('says that it could not use markup %s', async (_, html) => {
  expect(await propose(html, TYPED)).toEqual({ ...(await formatMemo(TYPED)), markupUnused: true });
});

it('keeps every word of a memo in which the paste was edited, with or without a formatter', async () => {
  const [html, text] = ['html', 'txt'].map((suffix) => fixture(`firefox.${suffix}`));
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(30),
    fc.constantFrom('', 'x', '\n', '\n\n• new\n', ' \n'),
  );
  const letters = (markdown) => markdown.replace(/\]\(\S+|```\w+|\P{L}/gu, '');
  const property = fc.asyncProperty(
    fc.array(edit, { maxLength: 3 }),
    fc.boolean(),
    async (edits, isRemote) => {
      const memo = edits.reduce(
        (now, [at, length, typed]) => now.slice(0, at) + typed + now.slice(at + length),
        text,
      );
      const { blocks, markdown } = await propose(html, text, {
        memo,
        formatter: isRemote ? (given) => given.replaceAll('•', '-') : undefined,
      });
      expect(blocks.map(({ from, to }) => memo.slice(from, to)).join('')).toBe(memo);
      expect(letters(markdown)).toBe(letters(memo));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

describe('with a formatter', () => {
  it('does not ask it about a memo that is all pasted', async () => {
    const formatter = vi.fn();
    expect(await markdownOf(PAGE, TEXT, { formatter })).toBe(TIDY);
    expect(formatter).not.toHaveBeenCalled();
  });

  it('gives it the plain text, and takes its answer for the rest', async () => {
    const memo = `To buy\n\n${TEXT}\n\nask Ana`;
    const formatter = vi.fn(() => `#### To buy\n\n${TEXT}\n\n> ask Ana`);
    expect(await markdownOf(PAGE, TEXT, { memo, formatter })).toBe(`#### To buy\n\n${TIDY}\n\n> ask Ana`);
    expect(formatter.mock.calls[0][0]).toBe(memo);
  });

  it('still proposes the markup when it fails, and says so', async () => {
    const formatter = () => Promise.reject(new Error('Down'));
    const { markdown, error } = await propose(PAGE, TEXT, { memo: `${TEXT}\n\nI like it.`, formatter });
    expect([markdown, error.message]).toEqual([`${TIDY}\n\nI like it.`, 'Down']);
  });
});
