// What may be a marker or a rule, by its look alone. `compare/markers.ts` says when it is one.
import { looksLikeCode } from '../../text/commands.js';
import { BULLETS, HOLLOW_BULLETS, SQUARE_BULLETS } from '../../text/markers.js';
import type { Range } from '../../text/types.js';
import { matchAt } from '../../text/words.js';

export interface Mark extends Range {
  readonly text: string;
}

export const GLYPHS = BULLETS + HOLLOW_BULLETS + SQUARE_BULLETS;
const POINTERS = '→⇒➔➜➡👉🔹🔸▼★☆※';

/** A number or a box is passed over, since a mark may follow it. A star that is closed later is emphasis. */
const MARK = new RegExp(
  String.raw`\s*(?:(?:\d{1,9}[.)]|\[.\])\s+)?(>|#+|[-=–—]+>+|\+-+|[-–—+]+|\*(?=\s)|\*+(?![^*]*\*)|` +
    String.raw`(?:o|[=~_.]+)(?=\s)|[${GLYPHS}${POINTERS}]+\ufe0f?)`,
  'uy',
);
const MOST_MARKS = 40;

/** The marks in front of a line that starts at `from`. */
export function readMarks(line: string, from: number): Mark[] {
  const marks: Mark[] = [];
  if (/^\s*\*\s+[\d*]/.test(line) && looksLikeCode(line.trim())) return marks;
  for (let at = 0; marks.length < MOST_MARKS;) {
    const [whole, text] = matchAt(MARK, line, at) ?? [];
    if (!whole || !text) break;
    at += whole.length;
    marks.push({ text, from: from + at - text.length, to: from + at });
    if (text.startsWith('#')) break;
  }
  return marks;
}

const RULE_SIGNS = /^[-_*=~#+.^/\\—–\u2500-\u259f＝＊－·•\s|｜:<>]+$/;
const REPEATED_SIGN = /([^\s|｜:<>])\W?\1\W?\1|[-=—]{2}|^[\s|:]*-[\s:]*\|/;
const ALONE = new RegExp(`^\\s*(?:[-=*+#>]+|[${GLYPHS};]|[;,]{2,})\\s*$`);

/** A divider, an underline, the line under a table's header, a bullet alone, or a spreadsheet's blank row. */
export function isRule(line: string): boolean {
  return (RULE_SIGNS.test(line) && REPEATED_SIGN.test(line)) || ALONE.test(line);
}
