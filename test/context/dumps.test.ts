// gitingest.txt is by gitingest 0.3.1, and files-to-prompt*.txt by files-to-prompt 0.6, run in fixtures/shop.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { hasContext } from '../../src/context/index.js';
import { formatMemo } from '../../src/core.js';
import { banner, compact, digest, fences, read, STYLES } from './helpers.js';

const PATHS = ['README.md', 'Makefile', 'docs/to do.txt', 'shop/__init__.py', 'shop/cart.py', 'src/price.js'];
const FILES = Object.fromEntries(
  PATHS.map((path) => [path, read(`fixtures/shop/${path}`).replace(/[^\n]$/, '$&\n')]),
);

const folder = mkdtempSync(join(tmpdir(), 'shop-'));
cpSync(new URL('fixtures/shop', import.meta.url), folder, { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

const output = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: 'utf8' });
const REPOMIX = fileURLToPath(new URL('../../node_modules/repomix/bin/repomix.cjs', import.meta.url));
const repomix = (style, ...args) =>
  output(process.execPath, REPOMIX, '--stdout', '--no-security-check', '--style', style, ...args);
const hasHead = !spawnSync('head', ['-n1', 'Makefile'], { cwd: folder }).error;

const DUMPS = {
  ...(hasHead && { head: output('head', '-n99', ...PATHS), tail: output('tail', '-n', '+1', ...PATHS) }),
  gitingest: read('fixtures/gitingest.txt'),
  'files-to-prompt': read('fixtures/files-to-prompt.txt'),
  'files-to-prompt --cxml': read('fixtures/files-to-prompt.cxml.txt'),
  ...Object.fromEntries(['xml', 'markdown', 'plain'].map((style) => [`repomix ${style}`, repomix(style)])),
};

async function filesIn(text) {
  const { files } = JSON.parse(
    fences((await compact(text, { style: 'strict' })).trim()).find((code) => code.startsWith('{')),
  );
  return Object.fromEntries(files.map(({ path, text }) => [path.replace('./', ''), text]));
}

describe.each(Object.entries(DUMPS))('%s', (tool, dump) => {
  const files = { ...FILES, ...(tool === 'gitingest' && { 'shop/__init__.py': '[Empty file]\n' }) };

  it('gives each file byte for byte', async () => {
    expect(await filesIn(dump)).toEqual(files);
    expect(await filesIn(`\ufeff${dump.replaceAll('\n', '\r\n')}`)).toEqual(files);
    expect(
      await filesIn(`Why is the tax wrong?\n\n${dump.trimEnd()}\n\n${digest('ana  10:02  hi')}`),
    ).toEqual(files);
  });

  it('becomes headings and fences, with nothing of the tool left', async () => {
    const { markdown, findings, context } = await formatMemo(dump);
    expect(markdown).toContain(`shop/cart.py\n\n\`\`\`python\n${FILES['shop/cart.py']}\`\`\``);
    expect(markdown).toContain(`README.md\n\n\`\`\`\`markdown\n${FILES['README.md']}\`\`\`\``);
    const outside = markdown.replace(/^### .*\n\n(`{3,})\w+\n[^]*?^\1$/gm, '').trim();
    expect(outside).toMatch(/^(This file is a merged.*\n.*)?$/);
    expect(findings.filter(({ expected }) => !expected)).toEqual([]);
    expect(context.partial).toBeUndefined();
  });

  it.each(STYLES)('is left alone once it is %s', async (style) => {
    const { markdown } = await formatMemo(dump, { style });
    expect((await formatMemo(markdown, { style })).markdown).toBe(markdown);
  });
});

it.each(['xml', 'markdown', 'plain'])('keeps the tree and the header of repomix %s', async (style) => {
  const { markdown, findings } = await formatMemo(repomix(style, '--header-text', 'Mind the tax'));
  expect(markdown).toContain('### User Provided Header\n\n```text\nMind the tax\n```');
  expect(markdown).toContain('### Directory Structure\n\n```text\ndocs/\n  to do.txt\n');
  expect(findings.find(({ before }) => before.includes('packed representation')).kind).toBe('dropped');
});

it('reads a repomix dump round a line that was typed into it', async () => {
  const markdown = await compact(DUMPS['repomix xml'].replace('<file path', 'I changed these two.\n\n$&'));
  expect(markdown).toContain('### Directory Structure');
  expect(markdown).toContain('```\n\nI changed these two.\n\n### ');
  expect(markdown).not.toMatch(/<\/?file/);
});

it('reads dumps of several tools in one memo, and the text between them', async () => {
  const memo = `==> a.py <==\nx = 1\n\n<file path="b.py">\ny = 2\n</file>\n\n• why\n• how\n\n${banner('c.py', 'z = 3')}`;
  const markdown = await compact(memo);
  expect(fences(markdown)).toEqual(['x = 1', 'y = 2', 'z = 3']);
  expect(markdown).toContain('- why\n- how');
});

it('keeps the blank lines that a file ends in, and the tags that it holds', async () => {
  expect(await filesIn('==> a.py <==\nx\n\n\n==> hosts <==\ny\n')).toEqual({ 'a.py': 'x\n\n', hosts: 'y\n' });
  const code = '</file>\nmore\n';
  const nested = '<file path="x">\nx\n</file>\n<file path="y">\ny\n</file>\n';
  const memo = `<file path="a.txt">\n${code}</file>\n\n<file path="b.txt">\n${nested}</file>\n`;
  expect(await filesIn(memo)).toEqual({ 'a.txt': code, 'b.txt': nested });
});

describe('a bare fence in a fenced file', () => {
  const kitty = (path, code) => `# ${path}\n**Last modified: today**\n\n\`\`\`\n${code}\`\`\`\n\n`;
  const fenced = (path, code) => `// ---- FILE: ${path} ----\n\`\`\`\n${code}\`\`\`\n\n`;

  it.each([
    '"""Use:\n\n```\nrun()\n```\n"""\nx = 1\n',
    'FENCE = """\n```\n"""\n',
    'FENCE = """\n```\n\n"""\nx = 1\n',
  ])('leaves %j whole', async (code) => {
    for (const write of [kitty, fenced]) {
      expect(await filesIn(write('a.py', code) + write('b.py', code))).toEqual({
        'a.py': code,
        'b.py': code,
      });
    }
  });

  it('is not the writer’s own fence below the file', async () => {
    for (const note of ['\nIt says:\n```\nError\n```\n', 'It says:\n```\nError\n```\n'])
      expect(await filesIn(kitty('a.py', 'x\n').slice(0, -1) + note)).toEqual({ 'a.py': 'x\n' });
  });
});

it.each([
  ['cut off in a file', DUMPS['repomix xml'].split('TAX')[0]],
  ['cut off in a fence', DUMPS['repomix markdown'].split('TAX')[0]],
  ['cut off above its last rule', DUMPS['files-to-prompt'].split('TAX')[0]],
  ['without its start', `# Tax${DUMPS['repomix xml'].split('# Tax')[1]}`],
  ['with a damaged rule', DUMPS.gitingest.replace('=\nFILE: shop/cart.py', '\nFILE: shop/cart.py')],
])('a dump %s is said to be partly understood', async (_, dump) => {
  const { context, markdown } = await formatMemo(dump);
  expect(context.partial).toBe(true);
  expect(markdown).toContain('Tax rate');
});

const CODE = {
  'shop/cart.py': FILES['shop/cart.py'],
  'README.md': FILES['README.md'],
  'my-price.js': FILES['src/price.js'],
};
const HEADINGS = [
  '--- % ---',
  '===== % =====',
  'File: %',
  'Datei: %',
  '文件：%',
  'FILE: %\n--------',
  '// file: %',
  '### % ###',
  '# --- % ---',
];
const under = (heading, files = CODE) =>
  Object.entries(files).map(([path, code]) => `${heading.replace('%', path)}\n${code}`);

it.each(HEADINGS)('keeps files under %j whole and apart', async (heading) => {
  for (const gap of ['', '\n', '\n\n']) {
    const memo = `Have a look.\n\n${under(heading).join(gap)}`;
    expect(await filesIn(memo)).toEqual(CODE);
    expect((await formatMemo(memo)).markdown).toContain('### my-price.js\n\n```javascript\n');
  }
});

it.each(HEADINGS)('a name under %j may have spaces', async (heading) => {
  const spaced = { 'My Notes.md': 'hello\n', 'my docs/b c.py': 'y = 2\n' };
  for (const files of [spaced, { 'a.py': 'x = 1\n', ...spaced, 'b.py': 'z = 3\n' }])
    expect(await filesIn(under(heading, files).join('\n'))).toEqual(files);
});

it('a ruled comment that names a file heads none', async () => {
  const files = { 'a.py': 'x = 1\n\n# --- read config.json ---\ny = 2\n', 'b.py': 'z = 3\n' };
  expect(await filesIn(under('--- % ---', files).join('\n'))).toEqual(files);
});

it('knows files whose code has no signs', async () => {
  const files = { 'a.go': 'package a\n', 'run.sh': 'npm ci\n' };
  expect(await filesIn(under('File: %', files).join('\n'))).toEqual(files);
});

it('reads a file in a fence among bare ones', async () => {
  expect(await filesIn('File: a.py\nx = 1\n\nFile: b.py\n```python\ny = 2\n```\n')).toEqual({
    'a.py': 'x = 1\n',
    'b.py': 'y = 2\n',
  });
});

describe.each([
  '==> % <==',
  '// ---- FILE: % ----',
  `${'='.repeat(48)}\nFILE: %\n${'='.repeat(48)}`,
  'File: %',
])('below the last file under %j', (heading) => {
  it.each([
    'Please tell me why this fails.',
    'why does this fail',
    'Why?',
    'Is `total()` wrong?\nIt worked in May.\n\nThanks',
    'Two questions:\n\n- the tax\n- the rounding',
    'It says:\n\n```\nKeyError: 1\n```',
    '为什么会报错',
    'Warum geht das nicht?',
    'any idea',
    'thoughts',
    'irgendeine Idee',
    '咋回事',
    'line 12 fails',
    'and why is a = 1 here?',
    'Q: is it right?',
    '1. why does it fail?\n2. how do I fix it?',
    'Why does it print 2?\nI run it with:\nnode my-price.js',
  ])('%j stays outside', async (remark) => {
    const memo = `${under(heading).join('\n')}\n${remark}\n`;
    expect((await filesIn(memo))['my-price.js']).toBe(CODE['my-price.js']);
    expect((await formatMemo(memo)).markdown).toContain(`\`\`\`\n\n${remark.split('\n')[0]}`);
  });

  it.each([
    ['b.js', 'console.log(a);\n', 'why is a undefined'],
    ['b.js', 'console.log(a);\n', 'it prints nothing for me'],
    ['b.py', 'print(a)\n', 'how do i fix this'],
    ['.env', 'A=1\n', '\n为什么报错'],
    ['app.conf', 'port = 1\n', '\nwhy does this fail'],
    ['Dockerfile', 'FROM node\nRUN x\n', '\nany idea\nthanks'],
    ['b.py', 'print(a)\n', '\nIt fails.\nany idea'],
    ['b.py', 'print(a)\n', '\nI get this:\nNameError: a\n\nWhat now?'],
    ['b.py', 'print(a)\n', '\n---\nWhy?'],
    ['b.sh', 'make\n', '\nthoughts'],
    ['b.md', 'It is a shop.\n', '\nwhy'],
  ])('under %s, %j, %j stays outside', async (path, code, remark) => {
    const memo = `${under(heading, { 'a.py': 'x = 1\n', [path]: code })
      .join('\n')
      .trimEnd()}\n${remark}`;
    expect((await filesIn(memo))[path]).toBe(code);
  });

  it.each([
    ['b.sql', 'select 1;\ndelete from users where name is null\n'],
    ['b.py', 'x = 1\n\nassert x is not None\n'],
    ['b.py', 'x = 1\n\n'.concat("'''\nIt is a note.\n\nIs it?\n'''\n")],
    ['b.js', 'f();\n\nexport default App\n'],
    ['b.js', '/*\n\nWhy is it so?\n*/\nf(`\n\nIs it you?\n`);\n\nthrow error\n'],
    ['b.js', 'const f = g;\n\nf()\n'],
    ['b.py', 'x = 1\n\nif not x:  # it is so\n    pass\n'],
    ['b.pm', '1;\n\n=head1 AUTHOR\n\nAna Li\n'],
    ['b.rb', 'def main\n  1\nend\n\nmain\n'],
    ['b.sh', 'cat <<EOF\n\nIs it you?\nEOF\n\npytest\n'],
    ['b.html', '<p>\n\nIs it you?\n</p>\n'],
    ['b.yml', 'a: 1\n\nprompt: Are you sure?\n'],
    ['.gitignore', '*.log\n\ndist\n'],
    ['b.sh', 'x=1\n\necho it is all done.\n'],
    ['b.yml', 'a: 1\n\nnote: it is what it is.\n\nsteps:\n- one\n'],
    ['Dockerfile', 'FROM node\n\nCOPY . .\n'],
    ['.gitignore', 'dist\n\nnode_modules\n'],
    ['LICENSE', 'MIT License\n\nIt is given as it is.\n'],
    ['b.md', '# Shop\n\nIt is a small shop.\n'],
  ])('the end of %s stays inside: %j', async (path, code) => {
    const files = { 'a.py': 'x = 1\n', [path]: code };
    expect((await filesIn(under(heading, files).join('\n')))[path]).toBe(code);
  });

  it('a question stays outside a file of prose', async () => {
    const memo = `${under(heading, { 'a.py': 'x = 1\n', 'b.md': 'It is a shop.\n' }).join('\n')}\nIs this clear?`;
    expect((await filesIn(memo))['b.md']).toBe('It is a shop.\n');
  });
});

it.each([
  'File: main.py\nIt fails on Mondays\n\nFile: util.py\nNobody calls it\n',
  'File: tax.pdf\nDue: Friday\n',
  '--- Node.js ---\nIt is fast.\n\n--- Vue.js ---\nIt is small.\n',
  '=== Learn Node.js ===\nconst a = 1;\n',
  '// File: a.js\nconst a = 1;\n',
  '==> TODO <==\nmilk\n\n==> Done <==\neggs\n',
  '==> today <==\nmilk\n\n==> later <==\neggs\n',
  '==> Open 24/7 <==\nthe shop\n',
  '==> input/output <==\nread it\n',
  'Node.js\n---\n\nIt is fast.\n\n---\n\nVue.js\n---\n\nIt is small.\n',
  'Node.js\n---\nIt is fast.\n\n---\n',
  'Pros/cons\n---\nIt is fast.\n\n---\n',
  'src/app.js\n---\nThe entry point.\n',
  '---\nimage: a/b.png\n---\nText\n\n---\n',
  '## File: app.py\n```python\nx = 1\n```\n',
  '# Files\n\nThey are in the drawer.\n',
  '================\nFile: the tax return\n================\nBy Friday\n',
  'Directory structure:\n└── src/\n',
  'It starts with\n<file path="a">\nand goes on.\n',
  '```\n==> a.py <==\nx\n```\n',
])('%j is no dump', async (text) => {
  expect(hasContext(text)).toBe(false);
  expect((await formatMemo(text)).context).toBeUndefined();
});
