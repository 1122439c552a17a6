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

/** With LF line endings, and no blank lines at the end. */
export function normalise(text: string): string {
  const body = withLf(text).replace(/^\ufeff/, '');
  let end = body.length;
  while (end && ' \t\n'.includes(body.charAt(end - 1))) end--;
  return body.slice(0, end);
}
