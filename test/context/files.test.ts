import { describe, expect, it } from 'vitest';
import { hasContext } from '../../src/context/index.js';
import { languageOfFile } from '../../src/context/language.js';
import { banner, compact, dump, editsOf, fences, shown } from './helpers.js';

const HEAD = '// ---- FILE: a.js ----\n';
const END = '🔚 end a.js\n';
const RULE = '// --------\n';
const kitty = (path, body) => `# ${path}\n**Last modified: 2025-07-01**\n\n${body}\n`;

describe('a banner', () => {
  const endings = { both: END + RULE, marker: END, rule: RULE, neither: '', 'a bare marker': '🔚 end\n' };
  describe.each(Object.entries(endings))('closed by %s', (_, ending) => {
    it.each([
      'one();\n\n  two();  \n',
      '```js\none();\n\n  two();  \n```\n',
      '\n~~~\none();\n\n  two();  \n~~~\n',
    ])('holds %j', async (body) => {
      const file = '### a.js\n\n```javascript\none();\n\n  two();  \n```\n';
      expect(await compact(HEAD + body + ending)).toBe(file);
      expect(await compact((HEAD + body + ending).repeat(2))).toBe(`${file}\n${file}`);
    });
  });

  it.each([
    ['an unclosed fence', `${HEAD}\`\`\`js\none();\n`, ['one();']],
    ['an unclosed fence above its marker', `${HEAD}\`\`\`js\none();\n${END}\nThanks.`, ['one();']],
    ['no code', HEAD + END, ['']],
    ['nothing at all', HEAD.trim(), ['']],
    ['a rule of its own', `${HEAD}a();\n${RULE}b();\n`, [`a();\n${RULE}b();`]],
    ['a boxed comment', `${HEAD}${RULE}// Setup\n${RULE}\nb();\n`, [`${RULE}// Setup\n${RULE}\nb();`]],
    ['another file’s marker', `${HEAD}a();\n🔚 end b.js\n`, ['a();\n🔚 end b.js']],
    [
      'a banner before its own marker',
      `${HEAD}// ---- FILE: b.js ----\nb();\n${END}`,
      ['// ---- FILE: b.js ----\nb();'],
    ],
    [
      'a banner in its fence',
      `${HEAD}\`\`\`\n// ---- FILE: b.js ----\n\`\`\`\n`,
      ['// ---- FILE: b.js ----'],
    ],
    ['a longer fence', banner('a.md', 'Run:\n`````\nx\n`````'), ['Run:\n`````\nx\n`````']],
    [
      'a later fence of the writer’s',
      `${HEAD}\`\`\`\na();\n\`\`\`\n\nIt prints:\n\n\`\`\`\n42\n\`\`\`\n`,
      ['a();', '42'],
    ],
  ])('with %s loses nothing', async (_, text, expected) => {
    expect(fences(await compact(text))).toEqual(expected);
  });

  it.each(['```sh\nls\n```\ntext\n```js\nx\n```', '```\nls\n```\n\ntext\n\n```\nx\n```', '```sh\nls\n```'])(
    'keeps the fences that a file starts and ends with: %j',
    async (readme) => {
      expect(fences(await compact(banner('README.md', readme)))).toEqual([readme]);
      expect(fences(await compact(banner('README', `${readme}\n${readme}`)))).toEqual([
        `${readme}\n${readme}`,
      ]);
      expect(fences(await compact(banner('README.md', `\`\`\`markdown\n${readme}\n\`\`\``)))).toEqual([
        readme,
      ]);
    },
  );

  it('keeps the fence that an unmarked Markdown file starts with', async () => {
    const readme = '```sh\nls\n```\ntext';
    expect(fences(await compact(`// ---- FILE: README.md ----\n${readme}\n`))).toEqual([readme]);
  });

  describe.each(['```js\nb();\n```\n', '```\nb();\n```\n', '```js\nb();\n', 'b();\n'])('above %j', (body) => {
    it.each(['', RULE])('ends an unclosed fence at the next banner, closed by %j', async (ending) => {
      const next = `// ---- FILE: b.js ----\n${body}${body.endsWith('`\n') ? ending : ''}`;
      expect(fences(await compact(`${HEAD}\`\`\`js\na();\n${ending}\n${next}`))).toEqual(['a();', 'b();']);
      expect(fences(await compact(`${HEAD}a();\n\`\`\`js\nc\n${next}`))).toEqual(['a();\n```js\nc', 'b();']);
    });
  });

  it('gives the text after its closing rule back to the memo', async () => {
    expect(await compact(`${HEAD}a();\n${RULE}\nWhy is this slow?\n`)).toMatch(
      /a\(\);\n```\n\nWhy is this slow\?\n$/,
    );
  });

  it.each(['(sha256:52e0…c1, 3 lines)', '(3 lines, sha256:52e0…c1)', '(3 lines) sha256:52e0…c1'])(
    'keeps the remark in %s',
    async (remark) => {
      expect(await compact(`// ---- FILE: a.js ${remark} ----\na();\n🔚 end a.js · sha256:52e0…c1`)).toBe(
        '### a.js (3 lines) · sha256:52e0…c1\n\n```javascript\na();\n```',
      );
    },
  );

  it('keeps mixed line endings in code', async () => {
    expect(await compact(banner('a.js', 'a();\r\nb();'))).toContain('\na();\r\nb();\n```');
  });

  it('lists what a fence said besides its language', async () => {
    expect(await editsOf(`${HEAD}\`\`\`js title="x"\na();\n\`\`\``)).toContainEqual({
      kind: 'dropped',
      before: 'js title="x"',
      after: '',
      line: 2,
    });
  });

  it.each([
    '__init__.py',
    'src/_a_/b_c.py',
    'app/[id](x)/*.ts',
    'C:\\src\\_x\\.env',
    '<b>&amp;.html',
    '~a~/`b`.md',
    'my notes #',
    'a-.txt',
    '文档/说明.md',
  ])('shows the path %s as typed', async (path) => {
    expect(shown(await compact(banner(path, 'x')))).toEqual([path, 'x']);
  });
});

describe('FileKitty', () => {
  it.each(['# Title\n\n```sh\nls\n```\n\nMore.', 'Run:\n\n```\nls\n```\n\nMore.'])(
    'keeps a Markdown file with fences whole',
    async (readme) => {
      const text = kitty('README.md', `\`\`\`markdown\n${readme}\n\`\`\``) + kitty('a.py', '```\nx\n```');
      expect(fences(await compact(text))).toEqual([readme, 'x']);
    },
  );
});

describe('hasContext', () => {
  it.each([
    ['a fence', `\`\`\`\`\n${dump}\`\`\`\`\n`],
    ['an unclosed fence', `~~~\n${dump}`],
    ['a fence in a list', `- \`\`\`\n  ${HEAD}  \`\`\`\n`],
    ['indented code', `    ${HEAD}`],
    ['a quote', `> ${HEAD}`],
    ['a sentence', `It starts with ${HEAD}`],
    ['a banner with no path', '// ---- FILE: ----\nx'],
    ['a digest with no message', '/* ---- SlackDigest 2025-07-01T14:02:33Z ----\nhello\n---- */'],
    ['a dated note', kitty('Deploy notes', '```sh\nmake\n```')],
    ['a dated heading with no fence', kitty('a.py', 'Some words.')],
    ['a tree alone', '# Folder Tree of shop\n\n```text\nshop/\n```\n'],
  ])('is false for %s', (_, text) => {
    expect(hasContext(text)).toBe(false);
  });

  it.each(['```\nx\n```\n', '- ```\n  x\n  ```\n', '```inline``` code\n', 'Look:\n'])(
    'is true below %j',
    (above) => {
      expect(hasContext(above + dump)).toBe(true);
    },
  );
});

describe('the language', () => {
  it.each([
    ['a/b.PY', 'python'],
    ['a.test.mjs', 'javascript'],
    ['a.d.ts', 'typescript'],
    ['App.tsx', 'tsx'],
    ['ci.yml', 'yaml'],
    ['ops/Dockerfile', 'dockerfile'],
    ['Dockerfile.dev', 'dockerfile'],
    ['Makefile', 'makefile'],
    ['src\\main.rs', 'rust'],
    ['CMakeLists.txt', 'cmake'],
    ['.bashrc', 'bash'],
    ['a.py/notes', undefined],
    ['a.constructor', undefined],
  ])('of %s is %s', (path, language) => {
    expect(languageOfFile(path)).toBe(language);
  });

  it('falls back on the pasted tag, then on text', async () => {
    expect(await compact(banner('a.nim', '```nim\nx\n```'))).toContain('```nim\n');
    expect(await compact(banner('LICENSE', 'x'))).toContain('```text\n');
  });
});
