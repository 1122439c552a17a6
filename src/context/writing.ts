import { literal } from '../structure/write/escape.js';
import type { Line } from '../text/lines.js';
import { runsOf } from '../text/runs.js';
import type { Edit } from '../text/types.js';
import type { Content, Section } from './types.js';

export function heading(title: string): Content {
  return { form: 'heading', words: literal(title) };
}

export function dropped(before: string, line: number): Edit {
  return { kind: 'dropped', before, after: '', line };
}

/** The banner that became `title`, and the lines that closed the section. */
export function frameEdits({ head, named, frame }: Section, title: string): Edit[] {
  // In a dump, a rule or a fence with no words is only a marker.
  const edits = named
    ? droppedRuns(frame).flatMap(({ before, line }) =>
        /\p{L}/u.test(before) ? dropped(before.trim(), line) : [],
      )
    : frame.map(({ text, number }) => dropped(text, number));
  const { text, number } = named ?? head;
  const before = text.replace(/^#+\s/, '').trim();
  return before === title ? edits : [{ kind: 'changed', before, after: title, line: number }, ...edits];
}

/** One edit for each run of lines. A run of blank lines, which would show as nothing, is a `⏎` for each. */
export function droppedRuns(lines: readonly Line[]): Edit[] {
  return runsOf(lines, (above, line) => above.number + 1 === line.number).map((run) => {
    const text = run.map((line) => line.text).join('\n');
    return dropped(text.trim() ? text : '⏎'.repeat(run.length), run[0].number);
  });
}
