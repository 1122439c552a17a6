import type { Line } from '../text/lines.js';
import type { Edit, Section } from './types.js';

export function dropped(before: string, line: number): Edit {
  return { kind: 'dropped', before, after: '', line };
}

/** The banner that became `title`, and the lines that closed the section. */
export function frameEdits({ head, tail }: Section, title: string): Edit[] {
  const edits = tail.map((line) => dropped(line.text, line.number));
  const before = head.text.replace(/^#+\s/, '').trim();
  return before === title ? edits : [{ kind: 'changed', before, after: title, line: head.number }, ...edits];
}

/** One edit for each run of lines. A run of blank lines, which would show as nothing, is a `⏎` for each. */
export function droppedRuns(lines: readonly Line[]): Edit[] {
  const runs: { texts: string[]; line: number }[] = [];
  lines.forEach(({ text, number }, index) => {
    if (lines[index - 1]?.number === number - 1) runs.at(-1)?.texts.push(text);
    else runs.push({ texts: [text], line: number });
  });
  return runs.map(({ texts, line }) => {
    const text = texts.join('\n');
    return dropped(text.trim() ? text : '⏎'.repeat(texts.length), line);
  });
}
