import jsTokens from 'js-tokens';
import { keep, spare, tokenAt } from './mask.js';

/** Comments that a compiler, bundler, linter or test runner reads. */
const DIRECTIVES = [
  // A shebang, a reference, a licence, a source map, a Flow type, a list of globals.
  /^(?:#!|\/\/\/\s*<|\/[/*]\s*[!#]|\/\*:|\/\*\s*(?:globals?|exported)\s)/,
  // Any tag but those of plain documentation.
  /[\s*/]@(?!param|returns?\b|throws|example|see\b|author|since|desc)\w/,
  /^[/*\s]+(?:(?:es|ts|ox|js)[lh]int|(?:prettier|biome|dprint|deno)-|(?:istanbul|[cv]8|node:coverage)\s|webpack[A-Z]|\$Flow)/,
];

/** TypeScript's `a!`, after which the tokenizer would take a division for a regular expression. */
const NOT_NULL = /(?<=[\w)\]+-] ?)!+(?!=)/g;
const ENDS_VALUE = /^[\w$"'`]|[^ -~]|[)\]"'`]$|^(?:\+\+|--|\/.{2,}|\.\d)/;
const OPENERS: Partial<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };

/** The mask of a JavaScript or TypeScript file, or nothing if it is unsure. */
export function maskJavaScript(text: string, jsx: boolean): string | undefined {
  const plain = text.replace(NOT_NULL, (marks) => ' '.repeat(marks.length));
  const open: string[] = [];
  let [mask, offset, previous, startsLine] = ['', 0, '', true];
  for (const token of jsTokens(plain, { jsx })) {
    const [{ type, value }, at] = [token, offset];
    offset += value.length;
    if (type.endsWith('Invalid') || ('closed' in token && !token.closed)) return;
    if (/Space|Terminator|Comment/.test(type)) {
      const typed = text.slice(at, offset);
      mask += type.endsWith('Comment') ? (mustStay(text, at, typed) ? keep : spare)(typed) : typed;
      startsLine ||= value.includes('\n');
      continue;
    }
    // Whether these start a value depends on what a brace closed, and on whether a semicolon is implied.
    const isDoubtful = /^(?:\}|of|yield|await)$/.test(previous) || (startsLine && ENDS_VALUE.test(previous));
    if (isDoubtful && (value.startsWith('/') || (jsx && value === '<'))) return;
    const sign = type.endsWith('Punctuator')
      ? value
      : { TemplateHead: '{', TemplateTail: '}' }[type as string];
    if (sign && '([{'.includes(sign)) open.push(sign);
    else if (sign && OPENERS[sign] && open.pop() !== OPENERS[sign]) return;
    mask += keep(value);
    [previous, startsLine] = [type.startsWith('JSX') ? '' : value, false];
  }
  // An element that is left open takes the last line break for its text.
  return open.length || !startsLine ? undefined : mask;
}

function mustStay(text: string, offset: number, comment: string): boolean {
  if (DIRECTIVES.some((directive) => directive.test(comment))) return true;
  if (!comment.includes('\n')) return false;
  // A comment of several lines goes whole or not at all, so it must have its first and last to itself.
  return (
    !tokenAt(/(?<=(?:^|\n)[ \t]*)\//y, text, offset) || !tokenAt(/[ \t]*\n/y, text, offset + comment.length)
  );
}
