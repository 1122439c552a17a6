import { marked } from 'marked';
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { formatMemo } from '../../src/core.js';

export const STYLES = ['balanced', 'full', 'minimal', 'strict'];

export const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
export const dump = read('../fixtures/dump.txt');

export const compact = async (text, options) => (await formatMemo(text, options)).markdown;

/** The findings, all of which must be expected. */
export async function editsOf(text, options) {
  const { findings } = await formatMemo(text, options);
  expect(findings.filter(({ expected }) => !expected)).toEqual([]);
  return findings.map(({ kind, before, after, line }) => ({ kind, before, after, line }));
}

export const banner = (path, code) => `// ---- FILE: ${path} ----\n${code}\n🔚 end ${path}\n`;
export const digest = (lines) => `/* ---- SlackDigest 2025-07-01T14:02:33Z ----\n${lines}\n---- */\n`;

/** The text of each top-level fence, as a Markdown parser reads it. */
export const fences = (markdown) =>
  marked.lexer(markdown).flatMap((token) => (token.type === 'code' ? [token.text] : []));

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&amp;': '&', '&quot;': '"', '&#39;': "'" };

/** The lines that a reader sees. */
export const shown = (markdown, breaks = true) =>
  marked
    .parse(markdown, { breaks })
    .replaceAll('<br>', '\n')
    .replace(/<[^>]*>/g, '')
    .replace(/&(?:lt|gt|amp|quot|#39);/g, (entity) => ENTITIES[entity])
    .split('\n')
    .filter(Boolean);
