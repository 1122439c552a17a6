// The formats that put one line above each file, and nothing below it.
import type { Line } from '../../text/lines.js';
import { fencedBody } from '../fenced-code.js';
import { languageOfFile } from '../language.js';
import { bareAt, findLine, isPath, lineMark, paddedBody, type Body, type Format } from './format.js';

/** `head` and `tail`: each file under `==> path <==`, and a line ending before the next. */
export const head: Format = {
  markAt: (lines, index) => lineMark('file', /^==> (\S.*) <==$/.exec(bareAt(lines, index))?.[1], index),

  bodyOf(lines, { start }, openEnd) {
    const stop = findLine(lines, start, (index) => head.markAt(lines, index)) ?? openEnd(start);
    return paddedBody(lines, start, stop, Number(stop < lines.length));
  },

  // People put arrows round headings too, such as TODO, Plan or 24/7.
  opens: (_lines, { title }) => /^[a-z][\w-]*$/.test(title) || (isPath(title) && /\p{L}/u.test(title)),
  confirms: (lines, _first, bodies) =>
    bodies.some(({ from }) => {
      const title = head.markAt(lines, from - 1)?.title ?? '';
      return isPath(title) && (bodies.length > 1 || /[.\\]|^\/|^\w+$|\/.+\//.test(title));
    }),
};

const CODE_SIGN = /[=;{}<>]|\w\(|^\s+\S|^(?:import|from|[A-Z]{3,}) /;

function holdsCode(lines: readonly Line[], { from, to, opener }: Body): boolean {
  const own = lines.slice(from, to).filter(({ text }) => text.trim());
  return !opener && own.filter(({ text }) => CODE_SIGN.test(text)).length * 4 > own.length;
}

/** A heading that someone made up. A file may name itself in another style, so each style is a format. */
function homeMade(pattern: RegExp): Format {
  const format: Format = {
    markAt(lines, index) {
      const path = pattern.exec(bareAt(lines, index))?.[1];
      return lineMark('file', path && isPath(path) && /\p{L}/u.test(path) ? path : undefined, index);
    },

    bodyOf(lines, { title, start }, openEnd) {
      const next = findLine(lines, start, (index) => format.markAt(lines, index));
      const fenced = fencedBody(lines, start, title, next);
      if (fenced) return fenced;
      const body = paddedBody(lines, start, next ?? openEnd(start), Infinity);
      // A rule under the heading, and blank lines, are not the file's.
      const from = findLine(lines, start, (index) => !/^(?:-{4,}|={3,})?$/.test(bareAt(lines, index)));
      return { ...body, from: Math.min(from ?? start, body.to) };
    },

    opens: () => true,
    // A note about files has such headings too, with sentences under them. One comment may only name its own code.
    confirms: (lines, { title, named }, bodies) =>
      (bodies.length > 1 || (!!languageOfFile(title) && !/^[#/]/.test(bareAt(lines, named)))) &&
      (bodies.some((body) => holdsCode(lines, body)) ||
        (bodies.length > 1 &&
          /^[-=]/.test(bareAt(lines, named)) &&
          /\/|\.(?:md|txt|ya?ml|csv)$/.test(title))),
  };
  return format;
}

export const HOME_MADE = [
  /^(?:(?:#|\/\/) ?)?[-=*#]{2,} ?(?:file: ?)?([^\s*=-](?:\S*[^\s*=-])?) ?[-=*#]{2,}$/i,
  /^(?:file(?: ?name)?|path): ?(\S+)$/i,
  /^(?:#|\/\/) ?file(?: ?name)?: ?(\S+)$/i,
].map(homeMade);
