import { normalise } from '../text.js';
import { keepsLines } from './lines.js';
import { keepsCells } from './table.js';

const DIVIDER = /^([-_*=—–─━═])\1{2,}$/;

/** A heading's typed hashes, brackets, frame or underline. Each form has a group for its title. */
const DECORATED =
  /^(?:#{1,6} +|#{2,6})(\p{L}.*)$|^【([^【】\n]{1,99})】$|^(={2,9}|\*{3,9}|-{2,9}) ([\p{L}\d][^【】\n]{0,99}) \3$|^(.+)\n[=-]{3,}$/u;

/**
 * A shortcut that needs no lexer, for what the on-device formatter commonly writes. It says yes only where
 * `checkBlock` would find nothing, and false means "not sure". So most memos never load the general checker.
 */
export function isPlainlyKept(sourceText: string, answer: string): boolean {
  const source = normalise(sourceText);
  const markdown = normalise(answer).replace(/^\n+/, '');
  if (DIVIDER.test(source)) return ['---', '***', `\\${source}`].includes(markdown);
  // Front matter depends on where it stands.
  if (/^---\s*\n/.test(source)) return false;
  if (source === markdown) return true;
  // To `trim`, a byte order mark is white space, and to the check it is not.
  if (/```|~~|\ufeff/.test(source) || markdown.includes('\ufeff')) return false;

  const fence = /^```\w{0,20}\n/.exec(markdown)?.[0];
  if (fence) return markdown === `${fence}${source}\n\`\`\``;
  // A plus may be a sign.
  if (/^[^\S\n]*\+/m.test(source)) return false;
  if (markdown.startsWith('|')) return keepsCells(source, markdown);
  return keepsLines(/^#+ .*$/.test(markdown) ? source.replace(DECORATED, '$1$2$4$5') : source, markdown);
}
