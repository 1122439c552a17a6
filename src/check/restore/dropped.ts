// Puts dropped words back on the line that they were typed on, and dropped lines on lines of their own.
import { readMarker } from '../../text/markers.js';
import type { Range } from '../../text/types.js';
import type { Change } from '../changes.js';
import { breaksInAnswer, type Seam } from '../compare/seam.js';
import type { Leaf } from '../read/answer.js';
import { isCode, linesOf, textOf } from '../read/reading.js';
import type { Source, TypedLine } from '../read/source.js';

/** A range of the Markdown, and the writer's text for it. */
export interface Edit extends Range {
  readonly text: string;
}

/** What parts the things of a list that was typed on one line. */
const SEPARATOR = /[,，、;；:：]/;
const ITEM_PREFIX = /^([ \t>]*)(?:([-*+] +)|(\d+)([.)] +))?(\[.\] )?/;

/** Typed text, with a backslash in front of each character that would start syntax. */
export function typedText(source: Source, range: Range, inCode: boolean): string {
  return textOf(source, range).replace(/[\\*_~<[]/g, (sign, at: number) => {
    const role = source.roles[range.from + at];
    return !inCode &&
      (role === 'literal' ||
        (role === 'text' && /^\S[*~]\S/.test(source.text.slice(range.from + at - 1, range.from + at + 2))))
      ? `\\${sign}`
      : sign;
  });
}

export function putBack({ seam, typed, written }: Change): Edit[] {
  const { source, answer, left, right, upper, lower, above, below } = seam;
  const spaceAt = (at: number): string => (/\s/.test(source.text.charAt(at)) ? ' ' : '');
  const insert = (at: number, text: string): Edit[] => [{ from: at, to: at, text }];
  const [front, rest] = [
    source.text.slice(left.typed.to, typed.from),
    source.text.slice(typed.to, right.typed.from),
  ];
  const isBroken = breaksInAnswer(seam);
  const follows =
    above &&
    left.written.role !== 'marker' &&
    (!isBroken || (typed.from < upper.to && !SEPARATOR.test(front)));
  const leads = below && right.written.role !== 'marker' && typed.to > lower.from && !SEPARATOR.test(rest);
  const words = typedText(source, typed, isCode((follows ? left : right).written.role)).replace(
    /\s+/g,
    (space) => (space.includes('\n') ? ' ' : space),
  );

  // Between two sentences, a dropped word more often starts the second.
  if (follows && !(isBroken && leads && spaceAt(typed.from - 1))) {
    let at = Math.max(written.from, left.written.to);
    while (answer.roles[at] === 'markup' && at < right.written.from && (isBroken || spaceAt(typed.from - 1)))
      at++;
    if (isBroken && written.from === right.written.from) at = above.to;
    const isSpaced = isBroken || /\s/.test(answer.text.slice(at, right.written.from));
    return insert(at, spaceAt(typed.from - 1) + words + (isSpaced ? '' : spaceAt(typed.to)));
  }
  if (leads) {
    // The answer took this sign or number for a marker, so its structure is a misreading.
    if (
      below.markers &&
      (/^[#>*+–—-]+$/.test(words) ? spaceAt(typed.to) : parseInt(words) === below.item?.number)
    )
      return [];
    let at = right.written.from;
    while (answer.roles[at - 1] === 'markup' && (spaceAt(typed.to) || answer.text[at - 1] === '\\')) at--;
    return insert(at, words + spaceAt(typed.to));
  }
  return putLinesBack(seam, typed);
}

/** Each dropped line is written as a neighbour that was typed like it. */
function putLinesBack(seam: Seam, dropped: Range): Edit[] {
  const { source, answer, left, right, upper, lower, above, below } = seam;
  if ([above, below].some((leaf) => leaf?.type === 'cell')) return [];
  const neighbours = [
    { line: upper, leaf: above, at: left.written.from },
    { line: lower, leaf: below, at: right.written.from },
  ];
  const [first, last] = [source.lineAt(dropped.from), source.lineAt(dropped.to)];
  const lines = source.lines.slice(first.index, last.index + 1).flatMap((line) => {
    const range = {
      from: line === upper && above ? dropped.from : line.from,
      to: line === lower && below ? dropped.to : line.to,
    };
    if (!line.text.trim() && !above?.code) return [];
    const like = neighbours.find(
      ({ line: other, leaf }) => leaf && !leaf.level && (leaf.code ?? shapeOf(other) === shapeOf(line)),
    );
    return [
      like?.leaf &&
        lineLike(
          seam,
          range,
          like.line,
          like.leaf,
          textOf(answer, linesOf(answer.text, { from: like.at, to: like.at })),
        ),
    ];
  });
  if (lines.includes(undefined)) return [];
  const place = linesOf(answer.text, above ? left.written : right.written);
  const at = above ? place.to : place.from;
  return [{ from: at, to: at, text: lines.map((line = '') => (above ? `\n${line}` : `${line}\n`)).join('') }];
}

function shapeOf({ indent, text }: TypedLine): string {
  return `${indent} ${readMarker(text.trim())?.style ?? ''}`;
}

function lineLike({ source }: Seam, range: Range, model: TypedLine, leaf: Leaf, written: string): string {
  const typed = typedText(source, range, Boolean(leaf.code));
  if (leaf.code)
    return written.slice(0, Math.max(0, written.search(/[^\s>]/) - model.text.search(/\S/))) + typed;
  const [, margin = '', bullet, number, delimiter, box] = ITEM_PREFIX.exec(written) ?? [];
  if (!bullet && !delimiter) return margin + typed.trim();
  const marker = readMarker(typed.trim());
  const sign = bullet ?? `${marker?.type === 'number' ? marker.value : Number(number) + 1}${delimiter}`;
  return `${margin}${sign}${marker?.box || (box ? '[ ] ' : '')}${typed.trim().slice(marker?.length)}`;
}
