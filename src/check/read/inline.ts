import type { MarkedToken, Tokens } from 'marked';
import { HOST_SYNTAX, isInWord } from '../../text/inline.js';
import { HTML_TAG } from '../../text/verbatim.js';
import { CJK, LETTER } from '../../text/words.js';
import { lexInline } from './lexer.js';
import { isCode, type Role } from './reading.js';

const HAS_SYNTAX = /[*_~`<\\&@$^]|\[\[|\]\(|:\/\/|www\./;

/** marked's time grows with the square of the delimiters that never close: 40 kB of `*a ` takes it 45 s. */
const MAX_DELIMITERS = 200;
const DELIMITER = /[*~`<]|(?<![a-z\d])_|\]\(/gi;
/** What marked passes in one step: an escape, code, emphasis, a link or a tag. */
const CLOSED =
  /\\[!-/:-@[-`{-~]|(?<!`)`[^`\n]+`(?!`)|([*~]{1,2}|__?)[^\s*_~][^*_~\n]*(?<!\s)\1(?![*_~])|\[[^[\]\n]*\]\([^\s()]*\)|<[^\s<>]+>/g;
/** And with the square of a run of spaces: 60 kB of them take it 5 s. */
const WIDEST_GAP = ' '.repeat(1000);

const IS_LETTER = new RegExp(LETTER, 'u');
const CHINESE = new RegExp(`[${CJK}“”]`);
const ENTITY = /&#?\w+;/g;
/** Stars that were meant as bold but do not render so, as in `**原件，**复印件`. */
const FAILED_BOLD = /(?<![\w*])\*\*[^*\n]+\*\*(?![\w*])/g;

interface Paragraph {
  readonly text: string;
  readonly roles: Role[];
  /** It is a source, where syntax may be an accident. */
  readonly isTyped: boolean;
}

/** The role of each character of a paragraph. */
export function readInline(text: string, isTyped: boolean): Role[] {
  const roles = new Array<Role>(text.length).fill('text');
  if (!HAS_SYNTAX.test(text)) return roles;
  if (isTangled(text)) return roles.fill('hidden');
  markTokens({ text, roles, isTyped }, lexInline(text), 0);
  for (const { 0: span, index } of text.matchAll(HOST_SYNTAX))
    if (!isCode(roles[index]) && !/`|\n\$\$ $/.test(text.slice(index, index + span.length + 1)))
      roles.fill('fixed', index, index + span.length);
  return roles;
}

function isTangled(text: string): boolean {
  const unclosed = text.replace(CLOSED, '').split(DELIMITER, 2 * MAX_DELIMITERS).length;
  return unclosed > MAX_DELIMITERS || text.includes(WIDEST_GAP);
}

function markTokens(paragraph: Paragraph, tokens: readonly MarkedToken[], start: number): void {
  const { text, roles, isTyped } = paragraph;
  const isClosed = tokens.some(({ raw }) => raw.startsWith('</'));
  const accident = isTyped ? 'literal' : 'hidden';
  let to = start;
  for (const token of tokens) {
    const { type, raw } = token;
    const from = to;
    to += raw.length;
    const [before, after] = [from > start ? text.charAt(from - 1) : '', text.charAt(to)];
    const mark = (role: Role, ends = role, length = 0): unknown =>
      roles.fill(ends, from, to).fill(role, from + length, to - length);
    const markEmphasis = (role: Role, inner: Omit<Tokens.Em, 'type'>): void => {
      const length = (raw.length - inner.text.length) / 2;
      mark('text', role, length);
      markTokens(paragraph, inner.tokens as MarkedToken[], from + length);
    };
    // Straight after a letter, a backtick, `~~` and `[i](x)` are more likely typed text than syntax.
    const standsApart = !/[\p{L}\p{N}\])]/u.test(before);

    if (type === 'escape' || type === 'br') roles[from] = raw.startsWith('\\') ? 'markup' : 'text';
    else if (type === 'codespan' && isTyped && /[a-z\d]/i.test(before)) mark('text', 'literal', 1);
    else if (type === 'codespan') mark('span', 'markup', raw.search(/[^`]/));
    else if (type === 'em' || type === 'strong')
      markEmphasis(isTyped && isAccident(token, before, after) ? 'literal' : 'markup', token);
    else if (type === 'del') {
      // One tilde is a range, "about" or a chat app's strike, and renderers differ on it.
      if (!raw.startsWith('~~') || isInWord(before + after)) markEmphasis(accident, token);
      else mark('fixed');
    } else if (type === 'link' && isAddress(token)) markAddress(roles, token, from);
    else if (type === 'link' || type === 'image') {
      if (standsApart || token.href.includes('/')) mark('fixed');
      else mark(type === 'link' && !/[.#]/.test(token.href) ? accident : 'hidden');
    }
    // After an open `<kbd>` or `<code>`, marked passes text on as HTML.
    else if (type === 'text' && !(token.escaped && raw.includes('<'))) markText(paragraph, raw, from);
    else if (!isTyped) mark('raw');
    else mark(type === 'html' && isPlaceholder(raw, before, isClosed) ? 'literal' : 'hidden');
  }
}

/** The stars of `60*40*35`, `ab**cd**` and `*.js,*.ts`, and the lines of `__init__`, were not meant as emphasis. */
function isAccident({ type, raw }: Tokens.Em | Tokens.Strong, before: string, after: string): boolean {
  // Korean and Arabic write small words against a bold one.
  if (type === 'strong')
    return /\w\*\*[a-z\d]|[a-z\d]\*\*[a-z\d]/i.test(before + raw + after) || /^__[a-z]\w*$/.test(raw);
  const isBetweenWords = /^\p{L}\*\p{L}/u.test(`${before}*${after}`);
  return IS_LETTER.test(before + after) || isBetweenWords || /^[)/]\*|^.?\*[./]/.test(before + raw);
}

/** A word in angle brackets, or an element that a sentence only names. A browser would hide either. */
function isPlaceholder(tag: string, before: string, isClosed: boolean): boolean {
  if (!/^<(?![bh]r>)[a-z][^=/]*>$/i.test(tag)) return false;
  return !HTML_TAG.test(tag) || (before === ' ' && !isClosed);
}

function markText({ roles, isTyped }: Paragraph, raw: string, from: number): void {
  for (const { 0: entity, index } of raw.matchAll(ENTITY))
    roles.fill('hidden', from + index, from + index + entity.length);
  for (const { 0: bold, index } of isTyped ? raw.matchAll(FAILED_BOLD) : []) {
    const [start, end] = [from + index, from + index + bold.length];
    roles.fill('markup', start, start + 2).fill('markup', end - 2, end);
  }
}

/** A link that shows where it leads, and would be one without its brackets. */
function isAddress({ raw, text }: Tokens.Link): boolean {
  if (raw === text) return true;
  const [bare, scheme, www] = /^(?:((?:https?|ftp):\/\/|mailto:)|(www\.)|[\w.+-]+@\w)/i.exec(text) ?? [];
  if (!bare) return false;
  const implied = scheme ? [''] : www ? ['http://', 'https://'] : ['mailto:'];
  const showsAsWritten = !/[\\*~`<\s]|\W_/.test(text);
  return (
    raw === `<${text}>` || (showsAsWritten && implied.some((start) => raw === `[${text}](${start}${text})`))
  );
}

function markAddress(roles: Role[], { raw, text }: Tokens.Link, from: number): void {
  const tail = raw === text ? text.search(CHINESE) : -1;
  // Punctuation in front of the tail may belong to the sentence.
  const address = tail < 0 ? text : text.slice(0, tail).replace(/[,.:;!?)*_]{1,4}$/, '');
  const start = from + Number(raw !== text);
  roles
    .fill('syntax', from, from + raw.length)
    .fill('tail', start, start + text.length)
    .fill('address', start, start + address.length);
}
