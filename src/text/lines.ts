export interface Line {
  /** Without its line ending. */
  readonly text: string;
  /** Empty at the end of the text. */
  readonly ending: string;
  readonly from: number;
  /** From 1. */
  readonly number: number;
}

const LINE_ENDING = /\r\n?|\n/g;
const TAB_STOP = 4;

/** A byte order mark belongs to no line, and a last line ending starts none. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  let from = Number(text.startsWith('\ufeff'));
  const add = (to: number, ending: string): void => {
    lines.push({ text: text.slice(from, to), ending, from, number: lines.length + 1 });
    from = to + ending.length;
  };
  for (const { 0: ending, index } of text.matchAll(LINE_ENDING)) add(index, ending);
  if (from < text.length) add(text.length, '');
  return lines;
}

/**
 * The ending for the lines that are written into a text: its first. Where endings are mixed, lines that are
 * left alone keep their own.
 */
export function lineEndingOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

export function withLineEnding(text: string, ending: string): string {
  return text.replace(LINE_ENDING, ending);
}

export function withLf(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

export function withoutByteOrderMark(text: string): string {
  return text.replace(/^\ufeff/, '');
}

/** Past either end of a text, a line is blank. */
export function isBlank(line = ''): boolean {
  return !line.trim();
}

/** A line trimmed, with its no-break spaces as plain ones. Some editors put a zero-width space before an indent. */
export function wordsOn(line: string): string {
  return line
    .replace(/^\u200b(?=\s)/, '')
    .trim()
    .replaceAll('\u00a0', ' ');
}

export function countBreaks(text: string): number {
  return text.match(LINE_ENDING)?.length ?? 0;
}

/** The white space at the end. A pattern for it would take quadratic time on long runs of spaces. */
export function trailingSpace(text: string): string {
  return text.slice(text.trimEnd().length);
}

export function endsInBlankLine(text: string): boolean {
  return countBreaks(trailingSpace(text)) > 1;
}

/** The columns of white space in front of a line. */
export function indentOf(line: string): number {
  let columns = 0;
  for (const char of line) {
    if (char === '\t') columns += TAB_STOP - (columns % TAB_STOP);
    else if (char === ' ' || char === '\u00a0') columns++;
    else if (char === '\u3000') columns += 2;
    else if (char !== '\u200b') break;
  }
  return columns;
}

/** The columns that a text takes in a monospaced font, where Chinese is twice as wide and an accent takes none. */
export function widthOf(text: string): number {
  let width = text.length;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 0xff00 || (code >= 0x2e80 && code <= 0xd7ff)) width++;
    else if (code >= 0x300 && code <= 0x36f) width--;
  }
  return width;
}

/** Lines without the white space that all of them start with. */
export function outdent(lines: readonly string[]): string[] {
  const margins = lines.flatMap((line) => /^\s*(?=\S)/.exec(line) ?? []);
  let shared = margins[0] ?? '';
  while (!margins.every((margin) => margin.startsWith(shared))) shared = shared.slice(0, -1);
  return lines.map((line) => (line.startsWith(shared) ? line.slice(shared.length) : line));
}

/** Where the line that holds an offset starts, in a text with LF endings. */
export function lineStart(text: string, offset: number): number {
  return offset && text.lastIndexOf('\n', offset - 1) + 1;
}

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}
