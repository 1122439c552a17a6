import { keep, spare, tokenAt } from './mask.js';

const SPACE = /\s+/y;
const COMMENT = /\/\/.*|\/\*[^]*?\*\/|^#!.*/y;
const STRING = /(["'])(?:\\[^]|[^\\\n])*?\1/y;
const REGEX = /\/(?!\*)(?:\\.|\[(?:\\.|[^\\\]\n])*\]|[^\\/[\n])+\//y;
const WORD = /[\p{ID_Continue}$#]+/uy;
const OPERATOR = /\+\+|--|<<|\.\.\.|(?!<!--|\/\*)[^"'\\]/y;
const TEMPLATE_TEXT = /(?:\\[^]|[^\\])*?(?:`|\$\{)/y;
const TAG_START = /<[\p{L}_$>]/uy;
const TAG_PART = /"[^"]*"|'[^']*'|\/>|[^"'/<]/y;
const CHILD_TEXT = /[^{<]*(?:<\/[^>]*>|[{<])/y;

const BEFORE_VALUE =
  /^(?:return|typeof|instanceof|in|new|delete|void|throw|case|default|do|else|extends|of|yield|await)$/;
/** Keywords that may also name a variable. */
const MAYBE_NAME = /^(?:of|yield|await)$/;
/** Comments that a compiler, bundler, linter or test runner reads. */
const DIRECTIVES = [
  // A shebang, a reference, a licence, a source map, a Flow type, a list of globals.
  /^(?:#!|\/\/\/\s*<|\/[/*]\s*[!#]|\/\*:|\/\*\s*(?:globals?|exported)\s)/,
  // Any tag but those of plain documentation.
  /[\s*/]@(?!param|returns?\b|throws|example|see\b|author|since|desc)\w/,
  /^[/*\s]+(?:(?:es|ts|ox|js)[lh]int|(?:prettier|biome|dprint|deno)-|(?:istanbul|[cv]8|node:coverage)\s|webpack[A-Z]|\$Flow)/,
];

/** What is open: a bracket, the `(` of an `if` or a loop, a template, or a JSX tag or its children. */
type Scope = '(' | '[' | '{' | 'condition' | 'template' | 'tag' | 'children';

interface Scanner {
  readonly text: string;
  readonly jsx: boolean;
  readonly scopes: Scope[];
  offset: number;
  /** The last token of code. */
  previous: string;
  /** Whether that token ended a value, after which `/` divides and `<` compares. */
  afterValue: boolean;
  startsLine: boolean;
}

/** The mask of a JavaScript or TypeScript file, or nothing if it is unsure. */
export function maskJavaScript(text: string, jsx: boolean): string | undefined {
  const scanner: Scanner = {
    text,
    jsx,
    scopes: [],
    offset: 0,
    previous: '',
    afterValue: false,
    startsLine: true,
  };
  let mask = '';
  for (let token; scanner.offset < text.length; scanner.offset += token.length) {
    const scope = scanner.scopes.at(-1);
    const isText = scope === 'template' || scope === 'children';
    if (!isText && (token = tokenAt(SPACE, text, scanner.offset))) mask += token;
    else if (!isText && (token = tokenAt(COMMENT, text, scanner.offset))) {
      mask += mustStay(scanner, token) ? keep(token) : spare(token);
    } else {
      token = isText || scope === 'tag' ? readMarkup(scanner, scope) : readCode(scanner);
      if (!token) return undefined;
      mask += token.includes('\n') ? keep(token) : 'x';
      scanner.startsLine = false;
      continue;
    }
    scanner.startsLine ||= token.includes('\n');
  }
  return scanner.scopes.length ? undefined : mask;
}

function mustStay({ text, offset }: Scanner, comment: string): boolean {
  if (DIRECTIVES.some((directive) => directive.test(comment))) return true;
  if (!comment.includes('\n')) return false;
  // A comment of several lines goes whole or not at all, so it must have its first and last to itself.
  return (
    !tokenAt(/(?<=(?:^|\n)[ \t]*)\//y, text, offset) || !tokenAt(/[ \t]*\n/y, text, offset + comment.length)
  );
}

/** The next part of a template literal or of JSX. */
function readMarkup(scanner: Scanner, scope: 'template' | 'tag' | 'children'): string {
  const { text, offset, scopes } = scanner;
  const token = tokenAt(
    { template: TEMPLATE_TEXT, tag: TAG_PART, children: CHILD_TEXT }[scope],
    text,
    offset,
  );
  scanner.previous = '';
  scanner.afterValue = !token.endsWith('{');
  if (token.endsWith('{')) scopes.push('{');
  else if (token.endsWith('<')) scopes.push('tag');
  else if (scope !== 'tag' || token === '/>') scopes.pop();
  else if (token === '>') scopes.splice(-1, 1, 'children');
  return token;
}

/** Whether a `/` or a `<` here could be either an operator or the start of a value. */
function isAmbiguous({ text, offset, jsx, previous, afterValue, startsLine }: Scanner): boolean {
  // At the start of a line, it depends on whether a semicolon is implied.
  const mayStartStatement = previous === '}' || (afterValue && startsLine);
  if (text[offset] === '/') return mayStartStatement || MAYBE_NAME.test(previous);
  return jsx && mayStartStatement && tokenAt(TAG_START, text, offset) !== '';
}

/** The next token of code, or nothing if it is unsure. */
function readCode(scanner: Scanner): string {
  if (isAmbiguous(scanner)) return '';
  const { text, offset, previous, afterValue } = scanner;
  const word = tokenAt(WORD, text, offset);
  const isRegex = text[offset] === '/' && !afterValue;
  const literal = tokenAt(isRegex ? REGEX : STRING, text, offset);
  const token = word || literal || (isRegex ? '' : tokenAt(OPERATOR, text, offset));
  // A property may be spelled like a keyword, and `for await (` opens a loop.
  scanner.previous =
    previous === '.' ? `.${token}` : previous === 'for' && token === 'await' ? previous : token;
  if (word || literal) {
    scanner.afterValue = !BEFORE_VALUE.test(scanner.previous);
    return token;
  }
  if (token === '<' && !afterValue && scanner.jsx) scanner.scopes.push('tag');
  return followOperator(scanner, token, previous) ? token : '';
}

/** False where a bracket closes nothing. */
function followOperator(scanner: Scanner, token: string, previous: string): boolean {
  const { scopes, afterValue, startsLine } = scanner;
  // These follow a value or come before one, and change nothing. `1.` is a number.
  scanner.afterValue = /^(?:\+\+|--|!|\.)$/.test(token) && afterValue && !startsLine;
  if (token === '`') scopes.push('template');
  else if (token === '(' && /^(?:if|for|while|with)$/.test(previous)) scopes.push('condition');
  else if (token === '(' || token === '[' || token === '{') scopes.push(token);
  else if (/^[)\]}]$/.test(token)) {
    const scope = scopes.pop();
    scanner.afterValue = scope !== 'condition';
    return /^(?:\(\)|condition\)|\[\]|\{\})$/.test(`${scope ?? ''}${token}`);
  }
  return true;
}
