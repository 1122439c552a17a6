import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { marked } from 'marked';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';

const EXTENSIONS = { ts: 'ts', typescript: 'ts', tsx: 'tsx', js: 'js', javascript: 'js', jsx: 'jsx' };

function examplesIn(page) {
  const markdown = readFileSync(page, 'utf8');
  const examples = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    const extension = token.type === 'code' && EXTENSIONS[token.lang?.split(' ')[0]];
    if (!extension) return;
    const number = examples.length + 1;
    examples.push({
      name: `${page}, example ${number}`,
      file: `${page}.${number}.${extension}`,
      code: token.text,
    });
  });
  return examples;
}

/** Each public entry, and nothing else, resolves to its source. */
function entryPaths() {
  const { name, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.entries(exports).filter(([, { types }]) => types);
  return Object.fromEntries(
    entries.map(([entry, { types }]) => [
      name + entry.slice(1),
      [resolve(types.replace('./dist/', './src/').replace('.d.ts', '.ts'))],
    ]),
  );
}

/** Compiles the examples in memory, each as a module of its own. Returns a reader of one file's errors. */
function compile(examples) {
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      ...JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions,
      allowJs: true,
      checkJs: true,
      jsx: 'react-jsx',
      moduleDetection: 'force',
      paths: entryPaths(),
    },
    process.cwd(),
  );
  const files = new Map(examples.map(({ file, code }) => [resolve(file), code]));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(resolve(path)) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...files.keys()], options, host);
  return (file) => {
    const source = program.getSourceFile(resolve(file));
    const errors = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
    return ts.formatDiagnostics(errors, host);
  };
}

const docs = readdirSync('docs').filter((name) => name.endsWith('.md'));
const examples = ['README.md', ...docs.map((name) => `docs/${name}`)].filter(existsSync).flatMap(examplesIn);
const wrong = {
  file: 'wrong.js',
  code: "import { beautify } from 'codemirror-beautify'; beautify({ button: 1 });",
};

let errorsIn;
beforeAll(() => {
  errorsIn = compile([...examples, wrong]);
}, 120_000);

test.each(examples)('$name type-checks', ({ file }) => {
  expect(errorsIn(file)).toBe('');
});

test('an example that misuses the package does not', () => {
  expect(errorsIn(wrong.file)).toContain("Type 'number' is not assignable");
});
