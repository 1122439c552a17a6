import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { deadLinks } from './links.js';

const shipped = [
  ...JSON.parse(readFileSync('package.json', 'utf8')).files,
  'README.md',
  'LICENSE',
  'package.json',
];
const ships = (path) => shipped.includes(path.split(sep)[0]);

test('each link in the manual leads to something that the package holds', () => {
  expect(deadLinks('.', ships)).toEqual([]);
});

test('a missing file, a missing heading and a file that is not packed are all found', () => {
  const root = mkdtempSync(join(tmpdir(), 'beautify-links-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'docs'));
  writeFileSync(join(root, 'source.ts'), '');
  writeFileSync(join(root, 'docs/a.md'), '# The `first` one\n\n[up](../README.md) [source](../source.ts)');
  writeFileSync(join(root, 'README.md'), '[a](docs/a.md#the-first-one) [b](docs/b.md) [c](docs/a.md#second)');
  expect(deadLinks(root, ships)).toEqual([
    'README.md: docs/b.md',
    'README.md: docs/a.md#second',
    'docs/a.md: ../source.ts',
  ]);
});
