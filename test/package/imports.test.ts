import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const sources = readdirSync('src', { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => join('src', name));

function ownImports(file: string, code: string) {
  const paths = ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName);
  return paths
    .filter((path) => path.startsWith('.'))
    .map((path) => join(dirname(file), path.replace(/js$/, 'ts')))
    .filter((path) => !sources.includes(path.replace(/ts$/, 'd.ts')));
}

test('no file imports itself through others, types and import() included', () => {
  const seen = new Set();
  const cycles = [];
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of ownImports(file, readFileSync(file, 'utf8'))) visit(next, [...path, file]);
  };
  for (const file of sources) visit(file, []);
  expect(cycles).toEqual([]);
});
