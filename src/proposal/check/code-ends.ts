import { CODE_BLOCK, type Reading } from '../read/reading.js';
import type { Difference, Range } from './differences.js';

/**
 * Fences whose last line has gained or lost blanks. The walk compares white space only between two characters
 * of code, so it cannot see these.
 */
export function changedCodeEnds(source: Reading, answer: Reading): Difference[] {
  const proposed = lastLines(answer);
  let next = 0;
  return lastLines(source).flatMap(({ code, line, range }) => {
    let at = next;
    while (at < proposed.length && proposed[at]?.code !== code) at++;
    const twin = proposed[at];
    next = at + 1;
    return twin && twin.line !== line ? [{ before: range, after: twin.range }] : [];
  });
}

/** For each closed fence, its last line with text, and that line without its blanks. */
function lastLines(reading: Reading): { code: string; line: string; range: Range }[] {
  return [...reading.roles.matchAll(new RegExp(`${CODE_BLOCK}+`, 'g'))].flatMap(({ 0: run, index }) => {
    const whole = reading.text.slice(index, index + run.length);
    const end = index + whole.trimEnd().length;
    if (end === index || !whole.endsWith('\n')) return [];
    const range = { from: reading.lineStart(end), to: reading.lineEnd(end) };
    const line = reading.text.slice(range.from, range.to).trimStart();
    return [{ code: line.trimEnd(), line, range }];
  });
}
