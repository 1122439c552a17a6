import { readMarker } from '../../structure/markers.js';
import { HAS_CJK } from './characters.js';

const ESCAPE = /\\([!-/:-@[-`{-~])/g;
/** Inline syntax, which new neighbours could give another meaning. Alone between spaces, most of it has none. */
const SYNTAX = /[*~<_](?:(?=\S)(?<![a-zA-Z\d]_)|(?<=\S.)(?!\S))|[\\`]|[ \t]#+\s*$/m;
const ADDRESS = /:\/\/|www\.|\S@/i;

/** A heading, an item or a line of a paragraph. */
const MARKER = /^(?:#{1,6} |(?:(\d{1,3})\. |( *)- )(\[[ x]\] )?)?/;
/** Words that would start a block of their own, or underline the one above. */
const BLOCK_START = /^(?:[\s>]|[-+*#](?!\S)|#+(?!\S)|\d+[.)](?!\S)|\[(?:.\]|.*\]:|[^\]]*$)|[-=_*|:\s]*$)/;

/**
 * A shortcut that needs no lexer, for most of what the on-device formatter does: the source's lines stand in
 * the answer character for character, fenced, or joined, escaped and given markers. False means "not sure".
 */
export function isPlainlyKept(source: string, markdown: string): boolean {
  if (source.includes('```')) return false;
  const fence = /^```\w{0,20}\n/.exec(markdown)?.[0];
  if (fence) return markdown === `${fence}${source}\n\`\`\``;
  const hasEscapes = markdown.includes('\\');
  const hasAddress = ADDRESS.test(source);
  if (SYNTAX.test(hasEscapes ? markdown.replace(ESCAPE, ',') : markdown) || /\]\(|~~|^---/.test(source))
    return false;
  if (hasEscapes && (hasAddress || source.includes('\\'))) return false;

  const typed = source.split('\n').filter((line) => line.trim());
  let next = 0;
  let lastNumber: number | undefined;
  // An item indented further than the text of the one above might be code.
  let column = 0;
  for (const line of markdown.split('\n')) {
    if (!line) continue;
    const [marker = '', number, indent, box = ''] = MARKER.exec(line) ?? [];
    const written = line.slice(marker.length).trimEnd();
    if (BLOCK_START.test(written) || (indent?.length ?? 0) > column) return false;
    const isItem = number !== undefined || indent !== undefined;
    column = isItem ? marker.length - box.length : 0;
    const words = hasEscapes ? written.replace(ESCAPE, '$1') : written;

    let piece = typed[next++]?.trim() ?? '';
    if (isItem && (number || box || !words.startsWith(piece))) {
      const { type, value, length, box: typedBox } = readMarker(piece) ?? {};
      if (typedBox !== box || (number ? type !== 'number' || value !== Number(number) : type !== 'bullet'))
        return false;
      if (number && lastNumber !== undefined && value !== lastNumber + 1) return false;
      if (number) lastNumber = value;
      piece = piece.slice(length);
    }
    for (let at = 0; ; piece = typed[next++]?.trim() ?? '') {
      if (!piece || !words.startsWith(piece, at)) return false;
      at += piece.length;
      if (at === words.length) break;
      if (words[at] === ' ') at++;
      else if (hasAddress || !HAS_CJK.test(words.slice(at - 1, at + 1))) return false;
    }
  }
  return next === typed.length;
}
