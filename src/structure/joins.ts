import { looksLikeCode } from './model/code-cues.js';
import { mayJoin, type Row } from './rows.js';

const UNSPACED = /[\u2e80-\u9fff\uff00-\uffef]/;
const LONGEST_URL = 300;
const SOFT_HYPHEN = '\u00ad';

/** Syllables of English and Indonesian that are no words, and that nobody sets off with a hyphen. */
const PREFIX = /^(?:a[bcfp]|be|co[lmn]|di[fs]|e[fn]|im|o[bc]|su[cgp]|un|ber|ter|[mp]e(?:m|n[gy]))$/;
const SUFFIX =
  /^(?:\w{0,2}[st]ion(?:al)?|\w?(?:ing|ment|ture|[ae]nce|ity|ous|ive|ies|ise|ize)|tice|[^aeiou]?[ai]ble|[ct]ial|\w?cal|ness|ful|ly|[dt]ed|kan|nya)s?$/;
/** These are words, whatever they end in. */
const WORD =
  /^(?:[krsw]ing|[dfghl]ive|[ct]able|[dfh]ence|[dl]ance|[lpt]ies|[cp]ity|all|in|up|[rw]ise|size)s?$/;

/** Whether a word broken at a hyphen is surely one. How the rest of the text spells it counts most. */
function isOneWord(start: string, end: string, words: ReadonlySet<string>): boolean {
  if (words.has(`${start}-${end}`) || start.includes('-') || start.endsWith(end)) return false;
  return words.has(start + end) || (!WORD.test(end) && (PREFIX.test(start) || SUFFIX.test(end)));
}

/** Whether a line ends inside a word, as print breaks them. Such a break needs no guess. */
export function breaksWord(above: Row | undefined, below: Row): boolean {
  if (!mayJoin(above, below)) return false;
  const { text, first } = above;
  const isHyphenated = /\p{L}\p{Ll}-$/u.test(text.slice(-3)) && /^\p{Ll}/u.test(below.text);
  // A command may end in a hyphen too, and a list may hold prefixes.
  return (
    text.endsWith(SOFT_HYPHEN) ||
    (isHyphenated && / \p{L}+,? [\p{L}-]+$/u.test(text.slice(-60)) && !looksLikeCode(first))
  );
}

/** How many characters the line above loses at a join, and what goes between. Chinese takes no space, unless a link would swallow it. */
function seam(above: string, below: string, words: () => ReadonlySet<string>): [number, string] {
  if (above.endsWith(SOFT_HYPHEN)) return [1, ''];
  if (/(?::\/\/|www\.)[!-~]*$/.test(above.slice(-LONGEST_URL)) && UNSPACED.test(below.charAt(0)))
    return [0, ' '];
  const start = /(?<![\p{L}-])[\p{L}-]*\p{Ll}(?=-$)/u.exec(above.slice(-40))?.[0].toLowerCase();
  const end = /^(?!(?:and|or|dan|atau) )\p{Ll}+/u.exec(below)?.[0];
  if (start && end) return [Number(isOneWord(start, end, words())), ''];
  const isCompound = /[\p{L}\d]-$/u.test(above.slice(-2)) && /^[\p{Lu}\d]/u.test(below);
  return [0, isCompound || UNSPACED.test(above.slice(-1)) || UNSPACED.test(below.charAt(0)) ? '' : ' '];
}

/** Makes each row for which `joins` is true a part of the one above it. */
export function joinRows(rows: readonly Row[], joins: readonly boolean[]): Row[] {
  let known: Set<string> | undefined;
  const words = (): Set<string> =>
    (known ??= new Set(rows.flatMap(({ text }) => text.toLowerCase().match(/[\p{L}-]+/gu) ?? [])));
  const joined: Row[] = [];
  for (const [i, row] of rows.entries()) {
    const below = joins[i + 1] ? rows[i + 1] : undefined;
    const [dropped, glue] = below ? seam(row.text, below.text, words) : [0, ''];
    const text = row.text.slice(0, row.text.length - dropped) + glue;
    const above = joined.at(-1);
    if (above && joins[i]) {
      const confidence = Math.min(above.confidence, row.confidence);
      joined[joined.length - 1] = { ...above, text: above.text + text, last: row.last, confidence };
    } else joined.push({ ...row, text });
  }
  return joined;
}
