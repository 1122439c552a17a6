import { splitLines, stepOver } from '../context/lines.js';

/** The text in order, cut into whole fences and single lines, each with its line ending. */
export function splitFences(text: string): { text: string; fenced: boolean }[] {
  const lines = splitLines(text);
  const parts = [];
  for (let index = 0, end; index < lines.length; index = end) {
    end = stepOver(lines, index);
    parts.push({
      text: text.slice(index ? lines[index]?.from : 0, lines[end]?.from),
      fenced: end > index + 1,
    });
  }
  return parts;
}

const BLOCK_QUOTE = /^\s*>/;
const QUOTED =
  /`[^`]*`|"[^"]*"|“[^“”]*”|「[^「」]*」|『[^『』]*』|《[^《》]*》|(?<![a-z\d])['‘](?:[^'‘’\n]|(?<=[a-z])['’](?=[a-z]))*['’](?![a-z])/gi;
const ADDRESS = /https?:\/\/[!-~]+|(?<![\w./-])[\w./-]+\.[a-z]{1,4}(?![\w])/g;

/** What the writer says, without the code, quotations, links and file names that they only show. */
export function ownWords(text: string): string {
  const prose = splitFences(text).map((part) =>
    part.fenced || BLOCK_QUOTE.test(part.text) ? '\n\n' : part.text,
  );
  // A quotation mark that is never closed, as in 27", hides nothing past its paragraph.
  const paragraphs = prose.join('').split(/\n\s*\n/);
  return paragraphs.map((paragraph) => paragraph.replace(QUOTED, ' ').replace(ADDRESS, ' ')).join('\n');
}
