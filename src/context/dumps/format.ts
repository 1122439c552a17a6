// What the formats of the tools that pack files into one text have in common.
import type { Line } from '../../text/lines.js';
import { textAt } from '../lines.js';

/** The lines that start something in a dump. */
export interface Mark {
  /** A `part` is a folder tree or the like. A `frame` only wraps the rest, and a `summary` explains the format. */
  readonly role: 'file' | 'part' | 'frame' | 'summary';
  readonly title: string;
  /** Indices of the line that gives the title, and of the line after the mark. */
  readonly named: number;
  readonly start: number;
}

/** What stands under a mark: the lines from `from` up to `to`. Its closing lines end at `end`. */
export interface Body {
  readonly from: number;
  readonly to: number;
  readonly end: number;
  readonly opener?: Line | undefined;
  /** Its format has closing lines, and they are missing. */
  readonly unclosed?: boolean;
}

export interface Format {
  markAt(lines: readonly Line[], index: number): Mark | undefined;
  /** `openEnd` finds the end of a last file that nothing closes. */
  bodyOf(lines: readonly Line[], mark: Mark, openEnd: (from: number) => number): Body;
  /** Whether a dump may start with this mark. A note may have lines that look like the later ones. */
  opens(lines: readonly Line[], mark: Mark): boolean;
  /** Its tree is known for one even where typed text parts it from the files. */
  readonly hasDistinctParts?: boolean;
  /** Set where a note may even start like a dump: whether the whole is surely one. */
  confirms?(lines: readonly Line[], first: Mark, bodies: readonly Body[]): boolean;
}

/** A line without the blanks that an editor or a terminal may have left at its end. */
export function bareAt(lines: readonly Line[], index: number): string {
  return textAt(lines, index).trimEnd();
}

export function lineMark(role: Mark['role'], title: string | undefined, index: number): Mark | undefined {
  return title ? { role, title, named: index, start: index + 1 } : undefined;
}

/** The first index from `from` on that passes, if any does. */
export function findLine(
  lines: readonly Line[],
  from: number,
  passes: (index: number) => unknown,
): number | undefined {
  for (let index = from; index < lines.length; index++) if (passes(index)) return index;
}

/** The body up to `stop`, less the `padding` blank lines that the tool puts there. Any more are the file's own. */
export function paddedBody(lines: readonly Line[], from: number, stop: number, padding: number): Body {
  let to = stop;
  while (to > from && stop - to < padding && !bareAt(lines, to - 1)) to--;
  return { from, to, end: stop };
}

const SUFFIX = /[^\s.]\.[a-z][a-z\d]{0,9}$|^\.\w+$/i;
const FOLDER = /^\S*[/\\]\S+$|^\.{0,2}[/\\]\S/;
const USUAL_NAME = /^(?:[A-Z][a-z]+file|LICEN[CS]E|README)$/;

export function isPath(title: string): boolean {
  return SUFFIX.test(title) || FOLDER.test(title) || USUAL_NAME.test(title);
}
