// Puts dropped words back on the line that they were typed on, and dropped lines on lines of their own.
import { COMMAS } from '../../languages/index.js';
import { readMarker } from '../../text/markers.js';
import type { Range } from '../../text/types.js';
import type { Change } from '../changes.js';
import type { Seam } from '../compare/seam.js';
import { isCode } from '../read/reading.js';
import type { Source, TypedLine } from '../read/source.js';

/** A range of the Markdown, and the writer's text for it. */
export interface Edit extends Range {
  readonly text: string;
}

/** What parts the things of a list that was typed on one line. */
const SEPARATOR = new RegExp(`[${COMMAS};；:：]`);
const ITEM_PREFIX = /^([ \t>]*)(?:([-*+] +)|(\d+)([.)] +))?(\[.\] )?/;

/** Typed text, with a backslash in front of each character that would start syntax. */
export function typedText({ text, roles }: Source, { from, to }: Range, inCode: boolean): string {
  return text.slice(from, to).replace(/[\\*_~<[]/g, (sign, index: number) => {
    const at = from + index;
    const isInWord = roles[at] === 'text' && /^\S[*~]\S/.test(text.slice(at - 1, at + 2));
    return !inCode && (roles[at] === 'literal' || isInWord) ? `\\${sign}` : sign;
  });
}

export function putBack({ seam, typed, written }: Change): Edit | undefined {
  const { source, answer, left, right, upper, lower, above, below, isBroken } = seam;
  const [before = '', after = ''] = [typed.from - 1, typed.to].map((at) =>
    /\s/.test(source.text.charAt(at)) ? ' ' : '',
  );
  const isParted = (from: number, to: number): boolean => SEPARATOR.test(source.text.slice(from, to));
  // A thing that was dropped from a list on one line has its own comma.
  if (isBroken && below?.markers && isParted(left.typed.to, typed.from) && isParted(typed.to - 1, typed.to))
    return putLinesBack(seam, { from: typed.from, to: typed.to - 1 });
  const endsUpper = !isBroken || (typed.from < upper.to && !isParted(left.typed.to, typed.from));
  const follows = above && left.written.role !== 'marker' && endsUpper;
  const startsLower = typed.to > lower.from && !isParted(typed.to, right.typed.from);
  const leads = below && right.written.role !== 'marker' && startsLower;
  const words = typedText(source, typed, isCode((follows ? left : right).written.role)).replaceAll('\n', ' ');

  // A sign goes back against its word, and a word between two sentences more often starts the second.
  if (follows && !(leads && before && (isBroken || !after))) {
    let at = isBroken && written.from === right.written.from ? above.to : written.from;
    while (answer.roles[at] === 'markup' && at < right.written.from && (isBroken || before)) at++;
    const isSpaced = isBroken || /\s/.test(answer.text.slice(at, right.written.from));
    return { from: at, to: at, text: before + words + (isSpaced ? '' : after) };
  }
  if (!leads) return putLinesBack(seam, typed);
  // The answer took this sign or number for a marker, so its structure is a misreading.
  const isSign = after && /^[#>*+–— \\-]+$/.test(words);
  if (below.markers && (isSign || parseInt(words) === below.item?.number)) return;
  let at = right.written.from;
  while (answer.roles[at - 1] === 'markup' && (after || answer.text[at - 1] === '\\')) at--;
  return { from: at, to: at, text: words + after };
}

/** Each dropped line is written as a neighbour that was typed like it. */
function putLinesBack(seam: Seam, dropped: Range): Edit | undefined {
  const { source, answer, left, right, upper, lower, above, below } = seam;
  if (above?.row ?? below?.row) return;
  const [top, bottom] = [answer.linesOf(left.written), answer.linesOf(right.written)];
  const models = [
    { line: upper, leaf: above, written: answer.slice(top) },
    { line: lower, leaf: below, written: answer.slice(bottom) },
  ].filter(({ leaf }) => leaf && !leaf.level);
  let text = '';
  const [first, last] = [source.lineAt(dropped.from), source.lineAt(dropped.to)];
  for (const line of source.lines.slice(first.index, last.index + 1)) {
    if (!line.text.trim() && !above?.code) continue;
    const from = line === upper && above ? dropped.from : line.from;
    const to = line === lower && below ? dropped.to : line.to;
    const model = models.find((other) => other.leaf?.code ?? shapeOf(other.line) === shapeOf(line));
    if (!model) return;
    const typed = typedText(source, { from, to }, Boolean(model.leaf?.code));
    const margin = Math.max(0, model.written.search(/[^\s>]/) - model.line.text.search(/\S/));
    const written = model.leaf?.code
      ? model.written.slice(0, margin) + typed
      : itemLike(typed.trim(), model.written);
    text += above ? `\n${written}` : `${written}\n`;
  }
  const at = above ? top.to : bottom.from;
  return { from: at, to: at, text };
}

function shapeOf({ indent, text }: TypedLine): string {
  return `${indent} ${readMarker(text.trim())?.style ?? ''}`;
}

function itemLike(typed: string, model: string): string {
  const [, margin = '', bullet, number, delimiter, box] = ITEM_PREFIX.exec(model) ?? [];
  if (!bullet && !delimiter) return margin + typed;
  const marker = readMarker(typed);
  const sign = bullet ?? `${marker?.type === 'number' ? marker.value : Number(number) + 1}${delimiter}`;
  return `${margin}${sign}${marker?.box || (box ? '[ ] ' : '')}${typed.slice(marker?.length)}`;
}
