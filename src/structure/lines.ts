/** One line of the snapshot that is not blank. `raw` records whatever whitespace `text` normalises. */
export interface Line {
  /** The line's number, from 1. */
  readonly id: number;
  readonly from: number;
  /** The original characters, without the line ending. */
  readonly raw: string;
  /** Trimmed, with no-break spaces as plain ones. */
  readonly text: string;
  /** In columns. */
  readonly indent: number;
  /** How many blank lines stand above it. */
  readonly gap: number;
}

const TAB_STOP = 4;

export function readLines(source: string): Line[] {
  const lines: Line[] = [];
  const hasNoBreakSpace = source.includes('\u00a0');
  let id = 0;
  let from = 0;
  let gap = 0;
  for (const raw of source.split(source.includes('\r') ? /\r\n?|\n/ : '\n')) {
    id++;
    const text = hasNoBreakSpace ? raw.trim().replaceAll('\u00a0', ' ') : raw.trim();
    if (text)
      lines.push({ id, from, raw, text, indent: raw.length === text.length ? 0 : indentOf(raw), gap });
    gap = text ? 0 : gap + 1;
    from += raw.length;
    from += source[from] === '\r' && source[from + 1] === '\n' ? 2 : 1;
  }
  return lines;
}

function indentOf(raw: string): number {
  let columns = 0;
  for (const char of raw) {
    if (char === '\t') columns += TAB_STOP - (columns % TAB_STOP);
    else if (char === ' ' || char === '\u00a0') columns++;
    else if (char === '\u3000') columns += 2;
    else if (char !== '\ufeff') break;
  }
  return columns;
}

/** The columns that a text takes in a monospaced font, where Chinese is twice as wide. */
export function widthOf(text: string): number {
  let width = text.length;
  if (!/[^ -~]/.test(text)) return width;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 0x2e80 && (code < 0xd800 || code >= 0xff00)) width++;
  }
  return width;
}

/** Thousands of lines of a character or two, or of bare markers, are no memo. Work grows with lines. */
export function isDust(source: string): boolean {
  if (source.length <= 20_000) return false;
  const meanLength = source.length / source.split('\n').length;
  return meanLength < 3.5 || (meanLength < 8 && !/(?!x)\p{L}/u.test(source));
}
