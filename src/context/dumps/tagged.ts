// The formats that put each file in tags. Neither escapes the code, so no XML parser could read them.
import type { Line } from '../../text/lines.js';
import { bareAt, lineMark, paddedBody, type Body, type Format } from './format.js';
import { opensRepomix, repomixMark } from './repomix.js';

/**
 * The lines up to the closing tag. A file may hold the tags itself, in pairs or only the closing one, so it
 * ends at the last that comes before the next mark.
 */
function taggedBody(format: Format, lines: readonly Line[], from: number, closers: readonly string[]): Body {
  let closer: number | undefined;
  let depth = 0;
  for (let index = from; index < lines.length; index++) {
    const mark = format.markAt(lines, index);
    if (mark && closer !== undefined) break;
    if (mark?.role === 'file') depth++;
    if (!closers.every((tag, at) => bareAt(lines, index + at) === tag)) continue;
    if (depth) depth--;
    else closer = index;
  }
  if (closer === undefined) return { from, to: lines.length, end: lines.length, unclosed: true };
  return { ...paddedBody(lines, from, closer, 1), end: closer + closers.length };
}

const PART_TAG = /^<(file_summary|user_provided_header|directory_structure|git_diffs|git_logs|instruction)>$/;
const FILES_REMARK = /^This\ssection\scontains\sthe\scontents\sof\sthe\srepository['’]s\sfiles\.$/;

/** repomix's default style. */
export const repomixXml: Format = {
  markAt(lines, index) {
    const text = bareAt(lines, index);
    const path = /^<file path="(.+)">$/.exec(text)?.[1];
    if (path) return lineMark('file', path, index);
    if (text === '<files>') return lineMark('frame', 'Files', index);
    if (text === '</files>' || FILES_REMARK.test(text)) return lineMark('frame', text, index);
    const words = PART_TAG.exec(text)?.[1]?.split('_') ?? [];
    const title = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
    return repomixMark(lines, title, index, index + 1);
  },

  bodyOf(lines, { role, named, start }) {
    const closer = role === 'file' ? '</file>' : bareAt(lines, named).replace('<', '</');
    return taggedBody(repomixXml, lines, start, [closer]);
  },

  opens: (_lines, mark) => mark.role === 'file' || opensRepomix(mark),
  hasDistinctParts: true,
  confirms: (_lines, first, [body]) => first.role !== 'file' || !body?.unclosed,
};

/** files-to-prompt with `--cxml`. */
export const documentsXml: Format = {
  markAt(lines, index) {
    const text = bareAt(lines, index);
    if (/^<\/?documents>$/.test(text)) return lineMark('frame', text, index);
    if (!/^<document(?: index="\d+")?>$/.test(text) || bareAt(lines, index + 2) !== '<document_content>')
      return;
    const title = /^<source>(.+)<\/source>$/.exec(bareAt(lines, index + 1))?.[1];
    return title ? { role: 'file', title, named: index + 1, start: index + 3 } : undefined;
  },

  bodyOf: (lines, { start }) =>
    taggedBody(documentsXml, lines, start, ['</document_content>', '</document>']),
  opens: (_lines, { title }) => title !== '</documents>',
};
