import { literal } from '../structure/write/escape.js';
import type { Line } from '../text/lines.js';
import type { Edit } from '../text/types.js';
import type { Content, Section } from './types.js';

export function heading(title: string): Content {
  return { form: 'heading', words: literal(title) };
}

export function dropped(before: string, line: number): Edit {
  return { kind: 'dropped', before, after: '', line };
}

/** The banner that became `title`, and the lines that closed the section. */
export function frameEdits({ head, tail, named = head, frame = [] }: Section, title: string): Edit[] {
  const edits = [
    ...tail.map((line) => dropped(line.text, line.number)),
    // A rule or a fence with no words is only a marker.
    ...droppedRuns(frame)
      .filter(({ before }) => /\p{L}/u.test(before))
      .map((edit) => ({ ...edit, before: edit.before.trim() })),
  ];
  const before = named.text.replace(/^#+\s/, '').trim();
  return before === title ? edits : [{ kind: 'changed', before, after: title, line: named.number }, ...edits];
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
