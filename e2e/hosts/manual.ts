import { readFileSync } from 'node:fs';
import { marked } from 'marked';

/** The example in the manual that has this text in it. */
export function manualExample(text) {
  const blocks = marked.lexer(readFileSync('docs/embedding.md', 'utf8'));
  const found = blocks.filter((block) => block.type === 'code' && block.text.includes(text));
  if (found.length !== 1) throw new Error(`${found.length} examples in the manual have "${text}".`);
  return found[0].text;
}
