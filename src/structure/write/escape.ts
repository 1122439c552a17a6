import { HTML_TAG } from '../../text/verbatim.js';
import { quoteFragile } from './fragile.js';
import { editProse, isInWord } from '../../text/inline.js';

/** Emphasis that was meant: it opens before a word and closes after one, and is no product or power. */
const EMPHASIS =
  /(?<![a-zA-Z\d*])\*{2,3}(?=[^\s*])(?:[^*]|\*[^*\s][^*]*\*)+?(?<=\S)\*{2,3}(?![\d*])|(?<![\p{L}\p{N}*/.)])\*(?=[^\s*./])[^*]*[^\s*/]\*(?![\p{L}\p{N}*]|\.\w)/gu;

function escapeAll(text: string, pattern: RegExp): string {
  return text.replace(pattern, (found) => found.replace(/./g, '\\$&'));
}

function escapeStars(prose: string): string {
  const mask = (text: string): string => text.replace(EMPHASIS, (span) => '_'.repeat(span.length));
  // Twice, for bold inside italics.
  const stray = mask(mask(prose));
  // Nothing happens unless one star could open and a later one could close.
  const opening = stray.search(/\*[^\s*]/);
  if (opening < 0 || !/[^\s*]\*/.test(stray.slice(opening + 1))) return prose;
  return prose.replace(/\*/g, (star, at: number) =>
    stray[at] === star && !/^\s\*\s$/.test(prose.slice(at - 1, at + 2)) ? '\\*' : star,
  );
}

function escapeTildes(prose: string): string {
  const opening = prose.search(/(?<!~)~[^\s~]/);
  const closes = opening >= 0 && /[^\s~]~(?!~)/.test(prose.slice(opening + 1));
  return closes ? escapeAll(prose, /(?<!~)~(?!~)/g) : prose;
}

/** A strike opens before a word and closes after one. Both its ends are escaped, or the second could open another. */
function escapeStrikes(prose: string): string {
  return prose.replace(/~~[^\s~][^~]*(?<=\S)~~/g, (span, at: number) =>
    isInWord(prose.charAt(at - 1) + prose.charAt(at + span.length)) ? escapeAll(span, /~/g) : span,
  );
}

/** Bold does not close between Chinese punctuation and a word. */
function closeBold(prose: string): string {
  return prose.replace(EMPHASIS, (span, at: number) =>
    /[\p{L}\d]/u.test(prose.charAt(at + span.length))
      ? span.replace(/([，。：；！？、])(\*+)$/, '$2$1')
      : span,
  );
}

/** `** bold **` loses the spaces that keep it from showing. `x ** 2 + y ** 2` is a sum. */
function repairBold(prose: string): string {
  return prose.replace(/(?<![*\w])\*\*([^*\n]{1,200})\*\*(?![*\w])/g, (span, inside: string, at: number) => {
    const isPower = /\b\w $|[\d)] $/.test(prose.slice(Math.max(0, at - 3), at));
    return isPower || /[=+]/.test(inside) || !/\p{L}{2}/u.test(inside) ? span : `**${inside.trim()}**`;
  });
}

/** HTML stays HTML, but a tag that a sentence only names, as in "the <input> loses focus", is a word. */
function escapeTags(prose: string): string {
  const hasClosingTag = prose.includes('</');
  return prose.replace(/<(?=[/?!]?[a-zA-Z][^<>]*>)/g, (bracket, at: number) => {
    const tag = prose.slice(at, at + 60);
    const isNamed = at > 0 && !hasClosingTag && /^<(?![bh]r>)\w+>/.test(tag);
    return HTML_TAG.test(tag) && !isNamed ? bracket : '\\<';
  });
}

/** For a sign that does nothing alone, and harm in pairs. */
function escapePairs(pattern: RegExp): (prose: string) => string {
  return (prose) => ((prose.match(pattern)?.length ?? 0) > 1 ? escapeAll(prose, pattern) : prose);
}

/** What could change the prose on screen, and the least that prevents it. */
const ESCAPES: readonly ((prose: string) => string)[] = [
  repairBold,
  closeBold,
  escapeStars,
  escapeTildes,
  escapeStrikes,
  escapePairs(/`/g),
  // As in "^_^".
  escapePairs(/(?<=[-^>*@=;.])_(?=[-^<*@=;.])/g),
  escapeTags,
  (prose) => prose.replace(/(?<=\w)\[(?=[^[\]]*\]\([^()]*\))/g, '\\['),
];

/** Each of `ESCAPES` is about one of these. */
const INLINE_SIGN = /[*~`_<[]/;

/** What would start a block, at the start of a line. The backslash goes where the match ends. */
const BLOCK_START =
  /^(?:\d{1,9}(?=[.)](?:\s|$))|(?=[-+*](?:\s|$)|#{1,6}(?:\s|$)|>|~~~|```|[-=]+$|(?=.*-)[-:|][-:| ]*$|\[[^[\]]+\]:\s*\S+(?:\s+["'(].*)?$))/gm;

/** Escapes only what would vanish or change on screen in the lines of one paragraph, cell or item. */
export function escapeInline(text: string): string {
  return editProse(text, (prose) =>
    INLINE_SIGN.test(prose) ? ESCAPES.reduce((current, escape) => escape(current), prose) : prose,
  );
}

/** Keeps every tag and entity visible. */
export function escapeHtml(text: string): string {
  return editProse(text, (prose) => prose.replace(/<(?=[/?!]?[a-zA-Z][^<>]*>)|&(?=#?\w+;)/g, '\\$&'));
}

export function escapeLineStarts(text: string): string {
  return text.replace(BLOCK_START, '$&\\');
}

/** Escapes what would vanish or change on screen in one line of plain text. */
export function escapeText(text: string): string {
  return escapeLineStarts(escapeInline(quoteFragile(text)));
}

/** What could start Markdown or HTML. An underscore inside a word, or a star between spaces, cannot. */
const SIGN =
  /\\(?![\p{L}\p{N}])|`|(?<! )\*|\*(?! )|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|~(?![\s/])|(?<=\S)~|<(?=[^\s=])|&(?=#?\w+;)|(?<=\])\(/gu;
const CODE_OR_LINK = /((?<![`\\])`[^`]+`(?!`)|\b(?:https?:\/\/|www\.)[\w./?=&%#:+@~-]+(?!\S))/;

/** For text that was never meant as Markdown, such as a path or a page's words. Typed prose keeps its emphasis. */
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
