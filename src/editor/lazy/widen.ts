import type { Text } from '@codemirror/state';
import type { Range, Request } from '../session.js';
import { findFences } from './fences.js';

/** A bullet or a number, typed or in Markdown. */
const ITEM = /^\s*(?:[\p{P}\p{S}\p{No}]\s|[•·]|[(（]?\w{1,3}(?:[.)]\s|[、）]))/u;
const INDENTED = /^[ \t]/;
const FRONT_MATTER = /^---\n[^]*?\n(?=---(?:\n|$))/;

/** Takes in the rest of whatever a selection cuts through, where its lines would be misread alone. */
export function widen(request: Request): Request {
  const { doc } = request;
  if (request.to - request.from === doc.length) return request;
  const text = doc.toString();
  const frontMatter = FRONT_MATTER.exec(text)?.[0];
  const verbatim = [...(frontMatter ? [{ from: 0, to: frontMatter.length }] : []), ...findFences(text)];
  const inCode = verbatim.some(
    (span) => span.from < request.from && request.from <= span.to && !isNested(doc, span),
  );
  let { from, to } = inCode ? request : wholeList(doc, request);
  for (const span of verbatim) {
    if (span.from > to || span.to < from) continue;
    from = Math.min(from, span.from);
    to = Math.max(to, doc.lineAt(Math.min(span.to, doc.length)).to);
  }
  return { ...request, from, to };
}

function isNested(doc: Text, { from }: Range): boolean {
  return INDENTED.test(doc.lineAt(from).text);
}

/** The list round a range that starts under one of its items. Any other range stays as it is. */
function wholeList(doc: Text, range: Range): Range {
  let { from, to } = range;
  // A blank line ends the list unless an indented line follows it.
  let nested = INDENTED.test(doc.sliceString(from, to).replace(/^\s*\n/, ''));
  if (!nested) return range;
  for (let number = doc.lineAt(from).number - 1; number > 0; number--) {
    const line = doc.line(number);
    if (line.text.trim()) {
      nested = INDENTED.test(line.text);
      if (ITEM.test(line.text)) from = line.from;
      else if (!nested) break;
    } else if (!nested) break;
  }
  if (from === range.from) return range;
  for (let number = doc.lineAt(to).number + 1; number <= doc.lines; number++) {
    const line = doc.line(number);
    if (!line.text.trim()) continue;
    if (!INDENTED.test(line.text) && !(line.from === to + 1 && ITEM.test(line.text))) break;
    to = line.to;
  }
  return { from, to };
}
