import { HIDDEN, MARKUP, type Reading } from './reading.js';

/** A drive, a share, a dot file, or a backslash that escapes nothing. */
const LITERAL = /\b[A-Za-z]:\\(?!\\)|(?<![^\s"'(])\\\\[\p{L}\d]|(?<!\\)\\\.?[\p{L}\d]/u;

/** The roles of a typed text, where on a line with a path such as `C:\me\.ssh` no backslash may go. */
export function withPathBackslashes({ text, roles }: Reading): string {
  if (!text.includes('\\')) return roles;
  let from = 0;
  return text.replace(/[^\n]*\n?/g, (line) => {
    const own = roles.slice(from, (from += line.length));
    if (!LITERAL.test(line)) return own;
    return own.replaceAll(MARKUP, (role, at: number) =>
      line[at] === '\\' && line[at + 1] !== '\n' ? HIDDEN : role,
    );
  });
}
