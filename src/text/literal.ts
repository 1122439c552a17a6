// Escapes text that was never meant as Markdown, so that it shows as it is.

/** What could start Markdown or HTML. An underscore inside a word, or a star between spaces, cannot. */
const SIGN =
  /\\(?![\p{L}\p{N}])|`|(?<! )\*|\*(?! )|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|~(?![\s/])|(?<=\S)~|<(?=[^\s=])|&(?=#?\w+;)|(?<=\])\(/gu;
const CODE_OR_LINK = /((?<![`\\])`[^`]+`(?!`)|\b(?:https?:\/\/|www\.)[\w./?=&%#:+@~-]+(?!\S))/;
/** What would start a block, or make a heading or a table of the line above. The backslash goes at its end. */
const BLOCK_START = /^(?:\d+(?=[.)](?:\s|$))|(?=[-+](?:\s|$)|#+(?:\s|$)|>|\[.*\]:|[-=:|][-=:|\s]*$))/;

/** A path or a name that shows exactly as typed. Prose keeps the emphasis that was meant, but these mean none. */
export function literal(text: string): string {
  return text.replace(SIGN, '\\$&');
}

/** Words whose inline code and addresses stay whole. */
export function literalWords(text: string): string {
  return text
    .split(CODE_OR_LINK)
    .map((part, index) => (index % 2 ? part : literal(part)))
    .join('');
}

export function escapeBlockStart(line: string): string {
  return line.replace(BLOCK_START, '$&\\');
}

/** One line of a message. Nothing in it reaches the next line. */
export function literalLine(text: string): string {
  return escapeBlockStart(literalWords(text));
}
