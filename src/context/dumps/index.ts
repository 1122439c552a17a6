import type { Line } from '../../text/lines.js';
import { startsSection } from '../heads.js';
import { skipBlank, stepOver } from '../lines.js';
import { remarkStart } from '../remark.js';
import type { PastedFile } from '../types.js';
import { gitingest, repomixPlain } from './boxed.js';
import { filesToPrompt } from './files-to-prompt.js';
import { bareAt, type Body, type Format, type Mark } from './format.js';
import { head, HOME_MADE } from './headed.js';
import { repomixMarkdown } from './repomix.js';
import { documentsXml, repomixXml } from './tagged.js';

/** The start of one of these is seldom a line of a file. */
const DISTINCT = [head, gitingest, repomixPlain, repomixXml, documentsXml];
const FORMATS = [...DISTINCT, repomixMarkdown, filesToPrompt, ...HOME_MADE];

/** Anything longer holds more than the tool's own words, and is kept. */
const LONGEST_SUMMARY = 60;

function openingMark(format: Format, lines: readonly Line[], index: number): Mark | undefined {
  const mark = format.markAt(lines, index);
  return mark && format.opens(lines, mark) ? mark : undefined;
}

/** Whether a line heads a file as a tool would, read or not: perhaps its dump was cut, or its rules edited. */
export function looksLikeHead(lines: readonly Line[], index: number): boolean {
  const text = bareAt(lines, index);
  return (
    /^\s*(?:==> \S+ <==|<file path=|<\/?document_content>)|^<\/file>|^## File: /.test(text) ||
    (/^\s*(?:FILE|File): /.test(text) &&
      /^\s*={8}/.test(bareAt(lines, index - 1) || bareAt(lines, index + 1)))
  );
}

/** Gives the files of the dump that starts at an index, if one does. Indices must be asked for in order. */
export function dumpReader(lines: readonly Line[]): (index: number) => PastedFile[] | undefined {
  // Lines that turned out to be no dump are not tried again, which keeps the work linear.
  const triedTo = new Map<Format, number>();
  return (index) => {
    for (const format of FORMATS) {
      const first = index >= (triedTo.get(format) ?? 0) && openingMark(format, lines, index);
      if (!first) continue;
      const { files, bodies, searched } = readDump(format, lines, index);
      const isDump = files.some(
        ({ kind, unclosed }) => kind === 'file' || (format.hasDistinctParts && !unclosed),
      );
      if (isDump && format.confirms?.(lines, first, bodies) !== false) return files;
      triedTo.set(format, searched);
    }
  };
}

function readDump(
  format: Format,
  lines: readonly Line[],
  start: number,
): { files: PastedFile[]; bodies: Body[]; searched: number } {
  const files: PastedFile[] = [];
  const bodies: Body[] = [];
  let searched = start;
  // Frames and the summary belong to the file below them, or to the last.
  let from = start;
  let end = start;
  for (let mark; (mark = format.markAt(lines, skipBlank(lines, end)));) {
    const { title } = mark;
    const findEnd = (from: number): number =>
      remarkStart(lines, from, (searched = openEnd(lines, from)), title);
    const body = mark.role === 'frame' ? undefined : format.bodyOf(lines, mark, findEnd);
    end = body?.end ?? mark.start;
    const [first, named] = [lines[from], lines[mark.named]];
    if (!body || !first || !named || (mark.role === 'summary' && end - mark.start <= LONGEST_SUMMARY))
      continue;
    const around = [...lines.slice(from, body.from), ...lines.slice(body.to, end)];
    files.push({
      kind: mark.role === 'file' ? 'file' : 'tree',
      path: mark.title,
      head: first,
      named,
      opener: body.opener,
      code: lines.slice(body.from, body.to),
      tail: [],
      frame: around.filter((line) => line !== named && line !== body.opener),
      unclosed: body.unclosed,
      end,
    });
    bodies.push(body);
    from = skipBlank(lines, end);
  }
  const last = files.pop();
  if (last) files.push({ ...last, frame: [...(last.frame ?? []), ...lines.slice(last.end, end)], end });
  return { files, bodies, searched: Math.max(searched, end) };
}

/** A last file that nothing closes runs to the next dump or chat that follows a blank line, or to the end. */
function openEnd(lines: readonly Line[], from: number): number {
  let index = from;
  const startsNext = (): boolean =>
    startsSection(lines, index) || DISTINCT.some((format) => openingMark(format, lines, index));
  while (index < lines.length && (bareAt(lines, index - 1) || !startsNext())) index = stepOver(lines, index);
  return index;
}
