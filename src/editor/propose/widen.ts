import type { Text } from '@codemirror/state';
import { frontMatterEnd } from '../../text/front-matter.js';
import { findKept } from '../../text/kept.js';
import { indentOf, isBlank, splitLines } from '../../text/lines.js';
import { startsItem, startsMarkdownItem } from '../../text/markers.js';
import type { Range } from '../../text/types.js';
import { CODE_INDENT } from '../../text/fences.js';
import type { Request } from '../session.js';

const INDENTED = /^[ \t]/;

/** Takes in the rest of whatever a selection cuts through, where its lines would be misread alone. */
export function widen(request: Request): Request {
  const { doc } = request;
  if (request.to - request.from === doc.length) return request;
  const text = doc.toString();
  const kept = findKept(splitLines(text));
  const wholeBlocks = ({ from, to }: Range): Range => {
    const touched = kept.filter((block) => block.from <= to && from <= block.to);
    return {
      from: doc.lineAt(Math.min(from, touched[0]?.from ?? from)).from,
      to: Math.max(to, touched.at(-1)?.to ?? to),
    };
  };
  // Twice, since a fence may stand in a list, and that list may reach into another fence.
  const whole = wholeBlocks(wholeList(doc, wholeIndentedCode(doc, wholeBlocks(request))));
  const { from, to } = wholeBlocks(belowTop(doc, whole));
  const leavesText = /\S/.test(text.slice(0, from) + text.slice(to));
  return leavesText ? { ...request, from, to } : { ...request, from: 0, to: doc.length };
}

/** Takes in the line above a range that alone would start with front matter, which only a document can. */
function belowTop(doc: Text, { from, to }: Range): Range {
  const isMisread = from > 0 && frontMatterEnd(splitLines(doc.sliceString(from, to))) !== undefined;
  return { from: isMisread ? doc.lineAt(from - 1).from : from, to };
}

/** Takes in the lines that are indented as code, up to a blank line, on each side of a range that ends in one. */
function wholeIndentedCode(doc: Text, { from, to }: Range): Range {
  const isCode = (number: number): boolean => {
    const text = number >= 1 && number <= doc.lines ? doc.line(number).text : '';
    return !isBlank(text) && indentOf(text) >= CODE_INDENT;
  };
  let [first, last] = [doc.lineAt(from).number, doc.lineAt(to).number];
  while (isCode(first) && isCode(first - 1)) first--;
  while (isCode(last) && isCode(last + 1)) last++;
  return { from: doc.line(first).from, to: doc.line(last).to };
}

/** The list round a range that starts under one of its items, or adds to it. Any other range stays as it is. */
function wholeList(doc: Text, range: Range): Range {
  let { from, to } = range;
  // A blank line ends the list unless an indented line follows it.
  const selected = doc.sliceString(from, to);
  let nested = INDENTED.test(selected.replace(/^\s*\n/, ''));
  const isTail = from > 0 && startsMarkdownItem(doc.lineAt(from - 1).text) && /^[\p{L}\d]/u.test(selected);
  if (!nested && (!isTail || startsItem(doc.lineAt(from).text))) return range;
  for (let number = doc.lineAt(from).number - 1; number > 0; number--) {
    const line = doc.line(number);
    if (line.text.trim()) {
      nested = INDENTED.test(line.text);
      if (startsItem(line.text)) from = line.from;
      else if (!nested) break;
    } else if (!nested) break;
  }
  if (from === range.from) return range;
  for (let number = doc.lineAt(to).number + 1; number <= doc.lines; number++) {
    const line = doc.line(number);
    if (!line.text.trim()) continue;
    if (!INDENTED.test(line.text) && !(line.from === to + 1 && startsItem(line.text))) break;
    to = line.to;
  }
  return { from, to };
}
