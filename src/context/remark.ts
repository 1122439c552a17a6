import { vocabularyOf } from '../languages/index.js';
import { looksLikeCode } from '../text/commands.js';
import { CODE_SPAN } from '../text/inline.js';
import type { Line } from '../text/lines.js';
import { startsItem } from '../text/markers.js';
import { languageOfFile } from './language.js';
import { bareAt, skipBlank } from './lines.js';

/** Statements that are made of plain words. */
const STATEMENT =
  /^(?:import|from|export|assert|raise|throw|return|echo|print|puts|set|use|package|module|include|type|select|delete|va[lr]|let|[Ee]nd|[A-Z]{3,}|[a-z][\w-]*:)\s/;
/** A file of no known type is no prose if it is a dot file, or starts with a setting or a section. */
const SETTINGS = /^(?:.*[/\\])?\.\w[^/\\]*\n|\n(?:[\w. -]+[={]|\[)/;
/** Perl keeps its manual in the file. */
const MANUAL = /^(?:=head|__END__)/;
/** Where code has sentences of its own. */
const QUOTES = [
  /(?<quote>"""|'''|`)[^]*?\k<quote>/, // a string of several lines
  /\/\*[^]*?\*\//, // a comment
  /<<[-~]?['"]?(?<end>[A-Z]+)\b[^]*?\n\k<end>\b/, // a here-document
  /^<[^]*>(?=\n|$)/, // markup
];
const QUOTED = new RegExp(QUOTES.map(({ source }) => source).join('|'), 'g');

function asks(text: string): boolean {
  const { requests, interrogatives } = vocabularyOf(text);
  return /[?？؟]/.test(text) || requests.starts(text) || (!text.endsWith('.') && interrogatives.starts(text));
}

/** Whether a line is words with none of the signs of code. A question may have any. */
function isWords(text: string): boolean {
  if (!/^[¿\p{L}]/u.test(text) || STATEMENT.test(text)) return false;
  const words = text.replace(CODE_SPAN, '').replace(/\(\)(?= )/g, '');
  return / \w+\?$/.test(text) || !(looksLikeCode(words) || /[={}<>|$#]|\w[([]|^\w+ \(|[;\\]$/.test(words));
}

/** Whether a line can only be talk. Other words may be a statement that is not on the list. */
function isTalk(text: string): boolean {
  if (!isWords(text)) return false;
  const { talking, courtesy } = vocabularyOf(text);
  const isSentence = /[\p{L}\d)][.!]+$|^\p{Lu}\S* .*:$|^[^ -~]{2}/u.test(text);
  return isSentence || asks(text) || courtesy.starts(text) || (text.includes(' ') && talking.has(text));
}

/** Where the writer's own words start, below a file that nothing closes. */
export function remarkStart(lines: readonly Line[], from: number, to: number, path: string): number {
  const [first, last] = [skipBlank(lines, from), skipBlank(lines, to - 1, -1)];
  const language =
    languageOfFile(path) ?? (SETTINGS.test(`${path}\n${bareAt(lines, first)}`) ? 'ini' : 'text');
  const file = lines.slice(first, last + 1).map(({ text }) => text.trimEnd());
  const isProse = /^(?:markdown|text|rst)$/.test(language) || file.some((text) => MANUAL.test(text));
  const at = isProse ? startInProse(file) : startInCode(file, language);
  return at > 0 && at < file.length ? first + at : to;
}

/** A file of prose has sentences of its own, so there only a last question counts. */
function startInProse(file: readonly string[]): number {
  const start = file.lastIndexOf('') + 1;
  return file.slice(start).every(isWords) && file.slice(start).some(asks) ? start : 0;
}

/** At the paragraphs that end the file and open with talk, with their lists, output and fences. */
function startInCode(file: readonly string[], language: string): number {
  // What is quoted is set in, so that it opens no paragraph.
  const code = file.join('\n').replace(QUOTED, (quoted) => quoted.replaceAll('\n', '\n '));
  const texts = code.split('\n');
  const isScript = /^(?:bash|powershell|sql|ini)$/.test(language);
  let [start, end] = [texts.length, texts.length];
  while (end > 0) {
    const top = texts.lastIndexOf('', end - 1) + 1;
    const own = texts.slice(top, end);
    const opener = own.find((text) => text !== '---') ?? '';
    const isPlain = !isScript && opener.includes(' ') && own.every(isWords);
    if (top && (isPlain || isTalk(opener.replace(/^\d\. (?=.*\?$)/, '')))) start = top;
    else if (opener && !(top && (startsItem(opener) || opener.startsWith('```')))) break;
    end = top - 1;
  }
  // With no blank line, talk must ask, or follow a statement that is closed.
  for (let at = end - 1; at > 0 && isTalk(texts[at] ?? ''); at--)
    if (asks(texts[at] ?? '') || (!isScript && /[;}]$/.test(texts[at - 1] ?? ''))) start = at;
  return start;
}
