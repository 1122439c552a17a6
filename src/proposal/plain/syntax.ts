/** Inline syntax, which new neighbours could give another meaning. Alone between spaces, most of it has none. */
export const SYNTAX = /[*~<_](?:(?=\S)(?<![a-zA-Z\d]_)|(?<=\S.)(?!\S))|[\\`]|\]\(|&#?\w+;|[ \t]#+[ \t]*$/m;

/** Words that would start a block of their own, escaped or not, or underline the one above. */
export const BLOCK_START =
  /^(?:[\s>\\]|[-+*](?!\S)|#+(?!\S)|\d+[.)](?!\S)|\[(?:.\]|.*\]:|[^\]]*$)|[-=_*|:\s]*$)/;

export const ADDRESS = /:\/\/|www\.|\S@/i;

export const ESCAPE = /\\([!-/:-@[-`{-~])/g;

/** Code, emphasis, a link or a mail address that means the same whatever stands round it. */
const SPAN =
  /(?<!`)`[^`\n]+`(?!`)|(?<!\*)(\*\*?)[\p{L}\d][\p{L}\d ]*(?<! )\1(?!\*)|\[[\p{L}\d .,-]+\]\([\w:/.#?=%-]+\)|(?<!\S)<[\w.]+@[\w.]+>(?![^\s,;])/gu;

/** Whether all of the answer's inline syntax is escapes, or spans that the source has just as they are. */
export function addsNoSyntax(source: string, markdown: string): boolean {
  if (!SYNTAX.test(markdown)) return !/[\\`]|\]\(/.test(source);
  if (markdown.includes('\\'))
    return !/[\\`]|\]\(/.test(source) && !ADDRESS.test(source) && !SYNTAX.test(markdown.replace(ESCAPE, ','));
  return (
    source.match(SPAN)?.join('\n') === markdown.match(SPAN)?.join('\n') &&
    !SYNTAX.test(markdown.replace(SPAN, ','))
  );
}
