import { marked } from 'marked';
import { readFileSync } from 'node:fs';
import { compactContext } from '../../src/context/index.js';

export const STYLES = ['balanced', 'full', 'minimal', 'strict'];

export const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
export const dump = read('../fixtures/dump.txt');

export const run = (text, options = {}) =>
  compactContext(text, { style: 'balanced', breaks: true, punctuation: true, ...options });

export async function compact(text, options) {
  const { drafts } = await run(text, options);
  return drafts.map((draft) => draft.markdown).join('');
}

export async function editsOf(text, options) {
  const { drafts } = await run(text, options);
  return drafts.flatMap((draft) => draft.edits ?? []);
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
