import { keep, spare, tokenAt } from './mask.js';

const STRING = /("""|''')(?:\\[^]|[^\\])*?\1|(?!"""|''')(["'])(?:\\[^]|[^\\\n])*?\2/y;
/** Inline script metadata is one comment, from `# /// script` to the last line of its run. */
const COMMENT = /# \/\/\/ [\w-]+(?:\n#[^\n]*)*|#[^\n]*/y;
const CODE = /\\[^]|[^"'#\\]+/y;
const DIRECTIVE =
  /^#(?:!|\s*(?:\/\/\/|%%|-\*-|noqa|nosec|pragma|pyre-|(?:type|fmt|isort|yapf|mypy|pyright|pylint|pytype|ruff|flake8|cython|distutils|vim?)\s*:))/i;
const ENCODING = /coding[:=]/;

/** The mask of a Python file, or nothing if it is unsure. */
export function maskPython(text: string): string | undefined {
  const thirdLine = tokenAt(/(?:[^\n]*\n){0,2}/y, text, 0).length;
  let mask = '';
  let hasCode = false;
  for (let offset = 0, token; offset < text.length; offset += token.length) {
    if ((token = tokenAt(CODE, text, offset))) {
      // After a backslash, even a blank line ends the statement.
      mask += token.startsWith('\\') ? keep(token) : token;
      hasCode ||= token.trim() !== '';
    } else if ((token = tokenAt(COMMENT, text, offset))) {
      const isDirective = DIRECTIVE.test(token);
      const isEncoding = ENCODING.test(token);
      // Moved to the top, a shebang or an encoding line would start to take effect.
      if (token.startsWith('#!') && offset > 0 && !hasCode) return undefined;
      if (isDirective && isEncoding && offset >= thirdLine) return undefined;
      mask += isDirective || (isEncoding && offset < thirdLine) ? keep(token) : spare(token);
    } else {
      token = tokenAt(STRING, text, offset);
      const isFormat = /(?<!\w)(?:[ft]r?|r[ft])$/i.test(text.slice(Math.max(0, offset - 3), offset));
      if (!token || (isFormat && !closesItsFields(token))) return undefined;
      mask += keep(token);
    }
  }
  return mask;
}

/** Since Python 3.12 a field may hold the string's own quotes, and the string then ends later than it seems. */
function closesItsFields(literal: string): boolean {
  const mayHoldComment = literal.includes('\n');
  let depth = 0;
  for (let offset = 0; offset < literal.length; offset++) {
    const character = literal.charAt(offset);
    if (!depth && literal.startsWith('{{', offset)) offset++;
    else if (character === '{') depth++;
    else if (!depth) continue;
    else if (character === '}') depth--;
    else if (character === '#' && mayHoldComment && !/[:<>^+]/.test(literal.charAt(offset - 1))) return false;
    else if (character === '"' || character === "'") {
      const inner = tokenAt(STRING, literal, offset);
      if (!inner) return false;
      offset += inner.length - 1;
    }
  }
  return !depth;
}
