import type { Edit, Line, Section } from './types.js';

export function dropped(before: string, line: number): Edit {
  return { kind: 'dropped', before, after: '', line };
}

/** The banner that became `title`, and the lines that closed the section. */
export function frameEdits({ head, tail }: Section, title: string): Edit[] {
  const edits = tail.map((line) => dropped(line.text, line.number));
  const before = head.text.replace(/^#+\s/, '').trim();
  return before === title ? edits : [{ kind: 'changed', before, after: title, line: head.number }, ...edits];
}

/** One edit for each run of lines, with their line endings, so that a blank line shows too. */
export function droppedRuns(lines: readonly Line[]): Edit[] {
  const runs: { text: string; line: number }[] = [];
  lines.forEach(({ text, number }, index) => {
    const run = lines[index - 1]?.number === number - 1 ? runs.at(-1) : undefined;
    if (run) run.text += `${text}\n`;
    else runs.push({ text: `${text}\n`, line: number });
  });
  return runs.map((run) => dropped(run.text, run.line));
}
