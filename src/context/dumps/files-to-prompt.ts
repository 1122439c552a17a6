import type { Line } from '../../text/lines.js';
import { languageOfFile } from '../language.js';
import { bareAt, findLine, isPath, paddedBody, type Format } from './format.js';

const RULE = '---';

function closesAt(lines: readonly Line[], index: number): boolean {
  return bareAt(lines, index) === RULE && !bareAt(lines, index - 1);
}

/** Front matter, a heading or a YAML document may end in something like a path too. */
function isOnlyPath(text: string): boolean {
  return isPath(text) && !/^[\s#>*-]|:[\s/]|[,;?!]/.test(text);
}

/** Its default form: a path, `---`, the file, an empty line and `---`. */
export const filesToPrompt: Format = {
  markAt(lines, index) {
    if (bareAt(lines, index + 1) !== RULE) return;
    const title = bareAt(lines, index);
    return isOnlyPath(title) ? { role: 'file', title, named: index, start: index + 2 } : undefined;
  },

  // A file may have rules of its own, so only one above the next path closes it, or else the last.
  bodyOf(lines, { start }, openEnd) {
    const isLink = (index: number): unknown =>
      closesAt(lines, index) && filesToPrompt.markAt(lines, index + 1);
    let closer = findLine(lines, start, isLink);
    if (closer === undefined) {
      const stop = openEnd(start);
      for (let index = start; index < stop; index++) if (closesAt(lines, index)) closer = index;
      if (closer === undefined) return { ...paddedBody(lines, start, stop, 0), unclosed: true };
    }
    return { ...paddedBody(lines, start, closer, 2), end: closer + 1 };
  },

  // A heading such as Node.js may be underlined like this, but is seldom straight above its text.
  opens: (lines, { title, named, start }) =>
    /^\.{0,2}\/|\/.*\.\w+$/.test(title) ||
    (!title.includes(' ') &&
      (!!bareAt(lines, start) || !bareAt(lines, start + 1)) &&
      bareAt(lines, named - 1) !== RULE),

  confirms(lines, { title }, [body, next]) {
    if (!body || body.unclosed) return false;
    if (next) return true;
    // A file's last line ending leaves a second empty line above the rule.
    const isPadded = body.end - body.to > 2;
    return !!languageOfFile(title) && (/[/\\]/.test(title) || (isPadded && !!bareAt(lines, body.from)));
  },
};
