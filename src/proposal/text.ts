/** For a character class: scripts written without spaces, and their punctuation. */
export const CJK = '\\u2e80-\\u9fff\\uf900-\\ufaff\\uff00-\\uffef';

/** A letter, a digit or an accent of a script that parts its words with spaces. */
export const LETTER = `[^\\P{L}${CJK}]|\\p{Nd}|[^\\P{M}\\ufe0f\\u20e3]`;

/** Any match of a sticky pattern that starts exactly there. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export function withLf(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

export function countBreaks(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}

/** The white space at the end. A pattern for it would take quadratic time on long runs of spaces. */
export function trailingSpace(text: string): string {
  return text.slice(text.trimEnd().length);
}

export function endsInBlankLine(text: string): boolean {
  return countBreaks(trailingSpace(text)) > 1;
}
