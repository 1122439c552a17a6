import { readdirSync, readFileSync } from 'node:fs';
import { encode } from 'gpt-tokenizer';
import { formatMemo } from '../dist/core.js';
import { estimateTokens } from '../dist/prompt.js';

const STYLES = ['balanced', 'full', 'minimal', 'strict'];
const MEMOS = '../test/fixtures/memos/tuning/';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const tokens = (text) => encode(text).length;
const percent = (share) => `${Math.round(share * 100)}%`;

async function ratios(text) {
  const row = { tokens: tokens(text) };
  for (const style of STYLES) {
    const { markdown } = await formatMemo(text, { style });
    row[style] = percent(tokens(markdown) / row.tokens);
  }
  return row;
}

function largeFile() {
  const code = read('../node_modules/@codemirror/commands/dist/index.js');
  return `// ---- FILE: commands.js ----\n${code}🔚 end commands.js\n// --------\n`;
}

function estimateError(locale) {
  const errors = readdirSync(new URL(MEMOS, import.meta.url))
    .filter((path) => path.startsWith(`${locale}-`) && path.endsWith('.txt'))
    .map((path) => read(MEMOS + path))
    .map((text) => estimateTokens(text, 'openai-gpt4o', locale) / tokens(text) - 1);
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const sizes = errors.map(Math.abs);
  return {
    memos: errors.length,
    bias: percent(mean(errors)),
    'mean error': percent(mean(sizes)),
    worst: percent(Math.max(...sizes)),
  };
}

/** Prints what each style saves, and how far the estimate is from GPT-4o's tokenizer. */
export async function report() {
  console.log('Tokens after Beautify, as a share of those before (gpt-tokenizer, o200k_base)');
  console.table({
    'dump.txt': await ratios(read('../test/fixtures/dump.txt')),
    '@codemirror/commands': await ratios(largeFile()),
  });
  console.log('estimateTokens for openai-gpt4o against gpt-tokenizer, on the fixture memos');
  console.table(Object.fromEntries(['en', 'id', 'zh'].map((locale) => [locale, estimateError(locale)])));
}
