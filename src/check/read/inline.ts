import type { MarkedToken, Tokens } from 'marked';
import { HTML_TAG } from '../../text/verbatim.js';
import { CJK, LETTER } from '../../text/words.js';
import { lexInline } from './lexer.js';
import {
  ADDRESS,
  ADDRESS_TAIL,
  CODE_SPAN,
  FIXED,
  HIDDEN,
  LITERAL,
  MARKUP,
  RAW,
  TEXT,
  type Reading,
} from './reading.js';

/** marked's time grows with the square of the delimiters that never close: 40 kB of `*a ` takes it 45 s. */
const MAX_DELIMITERS = 200;
const DELIMITER = /[*~`<]|(?<![a-z\d])_|\]\(/gi;
/** What marked passes in one step: an escape, code, emphasis, a link or a tag. */
const CLOSED =
  /\\[!-/:-@[-`{-~]|(?<!`)`[^`\n]+`(?!`)|([*~]{1,2}|__?)[^\s*_~][^*_~\n]*(?<!\s)\1(?![*_~])|\[[^[\]\n]*\]\([^\s()]*\)|<[^\s<>]+>/g;

/** And with the square of a run of spaces: 60 kB of them take it 5 s. */
const WIDEST_GAP = ' '.repeat(1000);

const ENDS_IN_LETTER = new RegExp(`(?:${LETTER})$`, 'u');
const STARTS_WITH_LETTER = new RegExp(`^(?:${LETTER})`, 'u');
const CHINESE = new RegExp(`[${CJK}“”]`);

/** Entities, and stars that were meant as bold but do not render so, as in `**原件，**复印件`. */
const ODDITY = /(&#?\w+;)|(?<![\w*])\*\*([^*\n]+)\*\*(?![\w*])/g;

/** Reads the inline content of a paragraph. A `typed` one is a source, where syntax may be an accident. */
export function readInline(reading: Reading, text: string, typed: boolean): void {
  if (isTangled(text)) reading.add(text, HIDDEN);
  else readTokens(reading, lexInline(text), typed);
}

function isTangled(text: string): boolean {
  const unclosed = text.replace(CLOSED, '').split(DELIMITER, 2 * MAX_DELIMITERS).length;
  return unclosed > MAX_DELIMITERS || text.includes(WIDEST_GAP);
}

function readTokens(reading: Reading, tokens: readonly MarkedToken[], typed: boolean): void {
  const isClosed = tokens.some(({ raw }) => raw.startsWith('</'));
  for (const [index, token] of tokens.entries()) {
    const { type, raw } = token;
    const before = tokens[index - 1]?.raw.slice(-1) ?? '';
    const after = tokens[index + 1]?.raw ?? '';
    const accident = typed ? LITERAL : HIDDEN;
    // Straight after a letter, `~~` and `[i](x)` are more likely typed text than syntax.
    const standsApart = !/[\p{L}\p{N}\])]/u.test(before);
    if (type === 'escape') readEscape(reading, raw);
    else if (type === 'codespan') readCodeSpan(reading, raw);
    else if (type === 'em' || type === 'strong')
      readEmphasis(reading, token, typed && isAccident(token, before, after) ? LITERAL : MARKUP, typed);
    else if (type === 'br') {
      reading.add(raw.startsWith('\\') ? '\\' : '', MARKUP);
      reading.add(raw.replace('\\', ''), TEXT);
    } else if (type === 'del') {
      const isDouble = raw.startsWith('~~');
      // One tilde is a range, or "about", unless it hugs words as a chat app's strike does.
      if (!isDouble && (!standsApart || /^[\d/]/.test(token.text) || STARTS_WITH_LETTER.test(after)))
        readEmphasis(reading, token, accident, typed);
      else reading.add(raw, isDouble && standsApart ? FIXED : HIDDEN);
    } else if (type === 'link' && isAddress(token)) readAddress(reading, token);
    else if (type === 'link' || type === 'image') {
      if (standsApart || token.href.includes('/')) reading.add(raw, FIXED);
      else reading.add(raw, type === 'link' && !/[.#]/.test(token.href) ? accident : HIDDEN);
    }
    // After an open `<kbd>` or `<code>`, marked passes text on as HTML.
    else if (type === 'text' && !(token.escaped && raw.includes('<'))) readText(reading, raw, typed);
    else if (!typed) reading.add(raw, RAW);
    else reading.add(raw, type === 'html' && isPlaceholder(raw, before, isClosed) ? LITERAL : HIDDEN);
  }
}

/** The stars of `60*40*35` and `*.js,*.ts`, and the lines of `__init__`, were not meant as emphasis. */
function isAccident({ type, raw }: Tokens.Em | Tokens.Strong, before: string, after: string): boolean {
  const [followsWord, leadsWord] = [ENDS_IN_LETTER.test(before), STARTS_WITH_LETTER.test(after)];
  if (type === 'strong') return (followsWord && leadsWord) || /^__[a-z]\w*$/.test(raw);
  const isBetweenWords = /^\p{L}\*\p{L}/u.test(`${before}*${after}`);
  return followsWord || leadsWord || isBetweenWords || /^[)/]\*|^.?\*[./]/.test(before + raw);
}

/** A word in angle brackets, or an element that a sentence only names. A browser would hide either. */
function isPlaceholder(tag: string, before: string, isClosed: boolean): boolean {
  if (!/^<(?![bh]r>)[a-z][^=/]*>$/i.test(tag)) return false;
  return !HTML_TAG.test(tag) || (before === ' ' && !isClosed);
}

function readText(reading: Reading, text: string, typed: boolean): void {
  let from = 0;
  for (const { 0: raw, 1: entity, 2: bold = '', index } of text.matchAll(ODDITY)) {
    if (!entity && !typed) continue;
    reading.add(text.slice(from, index), TEXT);
    from = index + raw.length;
    if (entity) reading.add(entity, HIDDEN);
    else
      readEmphasis(
        reading,
        { raw, text: bold, tokens: [{ type: 'text', raw: bold, text: bold }] },
        MARKUP,
        typed,
      );
  }
  reading.add(text.slice(from), TEXT);
}

function readEscape(reading: Reading, raw: string): void {
  reading.add('\\', MARKUP);
  reading.add(raw.slice(1), TEXT);
}

function readCodeSpan(reading: Reading, raw: string): void {
  const ticks = raw.slice(0, raw.search(/[^`]/));
  reading.add(ticks, MARKUP);
  reading.add(raw.slice(ticks.length, -ticks.length), CODE_SPAN);
  reading.add(ticks, MARKUP);
}

function readEmphasis(
  reading: Reading,
  { raw, text, tokens }: Omit<Tokens.Em, 'type'>,
  role: string,
  typed: boolean,
): void {
  const stars = raw.slice(0, (raw.length - text.length) / 2);
  reading.add(stars, role);
  readTokens(reading, tokens as MarkedToken[], typed);
  reading.add(stars, role);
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

function readAddress(reading: Reading, { raw, text }: Tokens.Link): void {
  const tail = raw === text ? text.search(CHINESE) : -1;
  // Punctuation in front of the tail may belong to the sentence.
  const address = tail < 0 ? text : text.slice(0, tail).replace(/[,.:;!?)*_]{1,4}$/, '');
  const angled = raw.startsWith('<');
  if (angled) reading.add('<', MARKUP);
  reading.add(address, ADDRESS);
  reading.add(text.slice(address.length), ADDRESS_TAIL);
  if (angled) reading.add('>', MARKUP);
}
