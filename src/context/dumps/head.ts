import { bareAt, findLine, isPath, lineMark, paddedBody, type Format } from './format.js';

/** `head` and `tail`: each file under `==> path <==`, and a line ending before the next. */
export const head: Format = {
  markAt(lines, index) {
    const title = /^==> (\S.*) <==$/.exec(bareAt(lines, index))?.[1];
    return title ? lineMark('file', title, index) : undefined;
  },

  bodyOf(lines, { start }, openEnd) {
    const next = findLine(lines, start, (index) => head.markAt(lines, index));
    const stop = next ?? openEnd(start);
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
