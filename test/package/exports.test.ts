import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

// Whatever is listed here has to work for ever.
const EXPORTS = {
  '.': [
    'acceptBeautify',
    'beautify',
    'beautifyKeymap',
    'beautifyProposal',
    'beautifyStatus',
    'discardBeautify',
    'polishAction',
    'remoteFormatter',
    'revertBeautify',
    'runBeautify',
  ],
  './core': ['checkIntegrity', 'formatMemo', 'isWellFormatted', 'remoteFormatter'],
  './prompt': ['TransformRequestSchema', 'detectIntent', 'estimateTokens', 'promptAction', 'transformPrompt'],
  './server': ['createHandler', 'limitedFetch', 'llmFormatter'],
  './phrases': ['ar', 'de', 'es', 'fr', 'id', 'ja', 'ko', 'pt', 'ru', 'zh', 'zhHant'],
  './element': [],
  './textarea': ['attachBeautify'],
  './react': ['useBeautify'],
};

test('the package has these entries and no other', () => {
  expect(Object.keys(manifest.exports)).toEqual([...Object.keys(EXPORTS), './package.json']);
});

test.each(Object.entries(EXPORTS))(
  '%s imports without a DOM, and exports its names',
  async (entry, names) => {
    const source = manifest.exports[entry].types.replace('./dist/', '../../src/').replace('.d.ts', '.ts');
    expect(globalThis.document).toBeUndefined();
    expect(Object.keys(await import(source)).sort()).toEqual(names);
  },
);

test('CodeMirror is a peer, and the server’s packages are optional peers', () => {
  expect(Object.keys(manifest.dependencies)).toEqual([
    '@exodus/bytes',
    'diff',
    'dompurify',
    'ignore',
    'js-tokens',
    'marked',
    'write-file-atomic',
    'zod',
  ]);
  const required = Object.keys(manifest.peerDependencies).filter(
    (name) => !manifest.peerDependenciesMeta[name]?.optional,
  );
  expect(required.filter((name) => !/^@(codemirror|lezer)\//.test(name))).toEqual([]);
});
