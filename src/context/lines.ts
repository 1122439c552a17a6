import type { Line } from './types.js';

/** A byte order mark belongs to no line, so it hides no banner. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  for (const match of text.matchAll(/(?!^\uFEFF|$)([^\r\n]*)(\r\n?|\n|$)/g)) {
    lines.push({ text: match[1] ?? '', ending: match[2] ?? '', from: match.index, number: lines.length + 1 });
  }
  return lines;
}

/** Past either end, a line is empty. */
export function textAt(lines: readonly Line[], index: number): string {
  return lines[index]?.text ?? '';
}

/** The first index, from `index` on and moving by `step`, that holds no blank line. */
export function skipBlank(lines: readonly Line[], index: number, step: 1 | -1 = 1): number {
  while (lines[index]?.text.trim() === '') index += step;
  return index;
}

/** A file's text as it is hashed and as JSON holds it. */
export function fileText(code: readonly Line[]): string {
  return code.map((line) => `${line.text}\n`).join('');
}

/** The run of backticks or tildes with which this line opens a fence. */
export function openingFence(text: string): string | undefined {
  return /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/.exec(text)?.[1];
}

export function closesFence(text: string, marks: string): boolean {
  return /^ {0,3}(?:`+|~+)\s*$/.test(text) && text.trimStart().startsWith(marks);
}

/** The index after the line at `index`, or after the whole fence if that line opens one. */
export function stepOver(lines: readonly Line[], index: number): number {
  const line = textAt(lines, index);
  const itemMarker = /^ {0,3}(?:[-*+]|\d{1,9}[.)]) +/.exec(line)?.[0] ?? '';
  const marks = openingFence(line.slice(itemMarker.length));
  if (!marks) return index + 1;
  while (++index < lines.length) {
    const text = textAt(lines, index);
    // A fence in a list item ends with the item.
    if (text.slice(0, itemMarker.length).trim()) return index;
    if (closesFence(text.slice(itemMarker.length), marks)) return index + 1;
  }
  return index;
}
