import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Which folders of `src/` each folder may import. */
const MAY_IMPORT = {
  languages: [],
  text: ['languages'],
  structure: ['languages', 'text'],
  context: ['languages', 'text', 'structure'],
  check: ['languages', 'text'],
  proposal: ['languages', 'text', 'structure', 'context', 'check'],
  paste: ['languages', 'text', 'structure'],
  review: ['text', 'structure', 'context', 'check', 'proposal'],
  editor: ['phrases', 'text', 'proposal', 'paste', 'review'],
  host: ['editor'],
  element: ['text', 'editor', 'host'],
  react: ['editor'],
  textarea: ['text', 'editor', 'host', 'phrases'],
  prompt: ['languages', 'text', 'context'],
  phrases: [],
  server: ['languages', 'text', 'structure', 'context', 'proposal'],
  cli: ['text', 'proposal', 'server'],
};
const MAY_IMPORT_TYPES = { prompt: ['proposal'] };
const TOUCHES_DOM = ['paste', 'review', 'editor', 'host', 'element', 'textarea', 'react'];

function layerRules(folder) {
  const barred = Object.keys(MAY_IMPORT).filter(
    (other) => other !== folder && !MAY_IMPORT[folder].includes(other),
  );
  const patterns = barred.map((other) => ({
    regex: `^(\\.\\./)+${other}/`,
    allowTypeImports: MAY_IMPORT_TYPES[folder]?.includes(other) ?? false,
    message: `${folder}/ may not import ${other}/.`,
  }));
  const entries = {
    regex: '^(\\.\\./)+core\\.js$|^codemirror-beautify',
    message: 'Import the module itself.',
  };
  return {
    files: [`src/${folder}/**`],
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns: [...patterns, entries] }],
      'no-restricted-syntax': [
        'error',
        {
          selector: `ImportExpression[source.value=/^(\\.\\.\\W)+(${barred.join('|')})\\W/]`,
          message: `${folder}/ may not load that folder.`,
        },
      ],
      'no-restricted-globals': TOUCHES_DOM.includes(folder) ? 'off' : ['error', 'document', 'window'],
    },
  };
}

export default defineConfig(
  globalIgnores(['**/dist', 'test-results', 'playwright-report', 'test/fixtures']),
  js.configs.recommended,
  typescript.configs.recommended,
  { ignores: ['src/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**', 'training/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  Object.keys(MAY_IMPORT).map(layerRules),
);
