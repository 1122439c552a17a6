import fc from 'fast-check';
import typescript from 'typescript';
import { describe, expect, it } from 'vitest';
import { banner, compact, fences } from './helpers.js';

const minimal = async (path, code) => fences(await compact(banner(path, code), { style: 'minimal' }))[0];

/** A line that starts with ✂ must go, and every other must stay. */
async function check(path, marked) {
  const kept = marked.split('\n').filter((line) => !line.startsWith('✂'));
  expect(await minimal(path, marked.replaceAll('✂', ''))).toBe(kept.join('\n'));
}

describe('Python', () => {
  it.each([
    ['comments and blank lines', '✂# a\nx = 1  # stays\n✂\n✂  \ndef f():\n✂    # it\'s "b\n    pass'],
    ['triple quotes', 'x = """\n# a\n\n\\"""\n# b\n"""\n✂# c\ny = r\'\'\'\n\n\'\'\''],
    ['quotes in strings', 'x = "\'\'\'#"\n✂# a\ny = \'"""\'\n✂\nz = ""'],
    ['a continued string', 'x = "a\\\n# b"\n✂# c'],
    ['a continued line', 'x = 1 \\\n\ny = 2 \\\n# a\n✂# b \\\n✂\nz = 3'],
    ['a shebang and an encoding', '#!/usr/bin/env python\n# coding: latin-1\n✂# coding: utf-8\nx = 1'],
    [
      'directives',
      '# type: ignore\n# fmt: off\n# pylint: disable=all\n# cython: boundscheck=False\n✂# typed by hand\nx = 1',
    ],
    ['script metadata', '# /// script\n# dependencies = ["rich"]\n# ///\n✂\nx = 1'],
    ['format strings', 'x = f"{a[\'k\']:#x} {{ {b:{w}}"\n✂# a'],
    ['a field with its own quotes', '# a\nx = f"""{d["""\n# b\n"""]}"""'],
    ['an unclosed string', '# a\nx = """\n# b'],
    ['an encoding line out of place', '# a\n\n# -*- coding: latin-1 -*-\nx = "é"'],
    ['a shebang out of place', '# a\n#!/bin/sh\nx = 1'],
  ])('%s', (_, code) => check('a.py', code));
});

describe('JavaScript and TypeScript', () => {
  it.each([
    [
      'comments and blank lines',
      'a.js',
      "✂// it's\n✂/**\n✂ * Adds.\n✂\n✂ * @param a\n✂ */\nf(); // stays\n✂\n✂  /* a */ // b\ng();",
    ],
    ['a comment that shares a line', 'a.js', 'f(); /* a\n\n// b\n*/\n/* c\n*/ g();\n/* d */ h();'],
    ['templates', 'a.ts', 'x = `\n// a\n\n${f(`\n\n`, {\n✂// b\n})}\n// c \\`\n\n`;\n✂// d'],
    ['strings', 'a.js', 'x = "`/*";\n✂// a\ny = \'\\\n// b\';'],
    ['regular expressions', 'a.js', 'x = /[/`]\\/*/;\n✂// a\nif (x) /`/.test(y);\n✂// b\nreturn /"/;'],
    ['divisions', 'a.ts', 'x = (a) / 2 + b! / c++ / d.in / `\n// a /\n`;\n✂// b'],
    [
      'JSX',
      'a.tsx',
      'x = <a b="\n\n"\n✂// c\n>\n// it\'s text\n\n<br />{y.map(() => <>\n/* text */\n</>)}\n</a>;\n✂// d',
    ],
    ['type arguments', 'a.tsx', 'const [a] = useState<string>("");\n✂// a\nb = c < d;'],
    ['a type assertion', 'a.ts', 'x = <T>y;\n✂// a'],
    [
      'directives',
      'a.ts',
      '#!/usr/bin/env node\n/// <reference types="node" />\n// @ts-expect-error\n/** @jsx h */\n/* eslint-disable */\n// prettier-ignore\n/*! MIT */\n/* #__PURE__ */\n/* webpackChunkName: "a" */\n"use strict";\n✂// mail a@b.c\n//# sourceMappingURL=a.map',
    ],
    ['a line separator in a comment', 'a.js', '// a\u2028f();'],
    ['a slash after a brace', 'a.js', '// a\n{} /`/;\n// b\n/`/;'],
    ['a slash that starts a line', 'a.js', '// a\nlet b\n/`/;\n// c\n/`/;'],
    ['an unclosed template', 'a.js', '// a\nx = `\n// b'],
    ['an unclosed comment', 'a.js', '// a\n/* b\n\nc'],
    ['a fragment of a file', 'a.js', '// a\n});'],
    ['another language', 'a.sh', '# a\n\nls'],
    ['a language known only by its fence', 'a.unknown', '// a\n\nf();'],
  ])('%s', (_, path, code) => check(path, code));

  /** The syntax tree with each literal's text, or nothing if the code does not parse. */
  function parse(path, code) {
    const file = typescript.createSourceFile(path, code, typescript.ScriptTarget.Latest);
    const describeNode = (node) => {
      const children = [];
      typescript.forEachChild(node, (child) => void children.push(describeNode(child)));
      return [node.kind, node === file ? '' : node.text, children];
    };
    return file.parseDiagnostics.length ? undefined : describeNode(file);
  }

  it('never changes what the TypeScript parser reads', async () => {
    const gap = fc.constantFrom('', ' ', '\n', '\n\n', "\n// it's `\n", '\n/* "\n\n*/\n', ' /* a\n*/ ');
    const join = (...parts) =>
      fc
        .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
        .map((all) => all.join(''));
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom('a', '1.', 'a++', 'a!', 'a.of', '/`/', '/[/"]/g', '"`"', "'//'", '{}', 'f<T>(a)'),
        join('`', gap, '${', gap, tie('value'), '}', gap, '`'),
        join('<p', gap, ' b={', tie('value'), '}>', gap, '{', tie('value'), '}', gap, '</p>'),
        join(tie('value'), gap, fc.constantFrom('/', '<', '>', '+', ',', ' in '), gap, tie('value')),
        join(fc.constantFrom('(', '!(', 'typeof (', '(() => '), gap, tie('value'), gap, ')'),
      ),
    }));
    const statement = join(
      fc.constantFrom('', 'x = ', 'if (a) ', 'function f() {} '),
      gap,
      value,
      fc.constantFrom(';', '\n'),
      gap,
    );
    let shortened = 0;
    await fc.assert(
      fc.asyncProperty(fc.constantFrom('a.ts', 'a.tsx'), join(statement, statement), async (path, code) => {
        const tree = parse(path, code);
        fc.pre(tree !== undefined && !/^\s*```/m.test(code));
        const result = await minimal(path, code);
        if (result.length < code.length) shortened++;
        expect(parse(path, result)).toEqual(tree);
      }),
      { seed: 6, numRuns: 500 },
    );
    expect(shortened).toBeGreaterThan(150);
  });
});
