// Which lines are one wrapped sentence. It is joined whole or not at all.
import type { Vocabulary } from '../../languages/index.js';
import { looksLikeCode } from '../../text/commands.js';
import { hangsBefore, isLinkLine } from '../../text/inline.js';
import { widthOf } from '../../text/lines.js';
import { lastOf, runsOf, type Run } from '../../text/runs.js';
import { endsInColon, endsSentence } from '../../text/sentences.js';
import { mayJoin, type Row } from '../rows.js';
import { bestSplit } from '../split.js';

/** Chinese, Japanese, Thai, Lao, Burmese and Khmer put no space between words. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uff00-\uffef]/;
const LONGEST_URL = 300;
/** In columns. A shorter line was ended on purpose, and a longer one was not wrapped. */
const [NARROWEST, WIDEST] = [38, 130];
/** A marker that its series did not prove may be one all the same. */
const MAY_BE_MARKED = /^\d{0,2}[a-z][)）]|^\d\d?[)）、]/;
const ENDS_IN_COMMA = /[,，、]$/;
const SOFT_HYPHEN = '\u00ad';

/** The vote that a join needs, by what shows that the sentence goes on. */
const BAR = {
  interrupted: 0.02,
  wrapped: 0.06,
  unspaced: 0.5,
  plain: 0.55,
  most: 0.9,
  comma: 0.15,
  wrappedAtStop: 0.4,
};
const DOUBT = { closed: 0.3, fresh: 0.1, unspaced: 0.2 };
/** Two breaks that are each `within` reach of the bar are parted at this `cost`. */
const TIE = { within: 0.5, cost: 0.4 };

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

/** Whether a line ends inside a word, as print breaks them. A command may end in a hyphen too. */
function breaksWord({ words, text }: Row, below: Row): boolean {
  const isHyphenated = /\S \p{L}[\p{L}-]*\p{Ll}-$/u.test(words.slice(-60)) && /^\p{Ll}/u.test(below.text);
  return words.endsWith(SOFT_HYPHEN) || (isHyphenated && !looksLikeCode(text));
}

/** A line as it stands in front of the next. Chinese takes no space, unless a link would swallow it. */
function glued(
  above: string,
  below: string,
  vocabulary: Vocabulary,
  words: () => ReadonlySet<string>,
): string {
  if (above.endsWith(SOFT_HYPHEN)) return above.slice(0, -1);
  if (
    /(?::\/\/|www\.)[!-~]*$/.test(above.slice(-LONGEST_URL)) ||
    (above.endsWith('-') && hangsBefore(below, vocabulary))
  )
    return `${above} `;
  const start = /(?<![\p{L}-])[\p{L}-]*\p{Ll}(?=-$)/u.exec(above.slice(-40))?.[0].toLowerCase();
  const end = /^\p{Ll}+/u.exec(below)?.[0];
  if (start && end) return isOneWord(start, end, words()) ? above.slice(0, -1) : above;
  const isCompound = /[\p{L}\d]-$/u.test(above.slice(-2)) && /^[\p{Lu}\d]/u.test(below);
  return isCompound || UNSPACED.test(above.slice(-1)) || UNSPACED.test(below.charAt(0)) ? above : `${above} `;
}

/** No sentence ends on "the", and among lines that start with a capital, none starts with "by". */
function isInterrupted(
  { words }: Row,
  { text }: Row,
  below: Row | undefined,
  { linking, conjunctions }: Vocabulary,
): boolean {
  // Several lines that start small may be a list, unless the first has sentences in it.
  const mayBeList = below?.gap === 0 && /^\p{Ll}/u.test(below.text) && !/\p{Ll}\. \p{Lu}/u.test(words);
  if (/^\p{Lu}/u.test(text) || !/\p{L}$/u.test(words) || mayBeList) return false;
  return (
    linking.ends(words.slice(-12)) ||
    (/^\p{Lu}\p{Ll}* /u.test(words) && linking.starts(text) && !conjunctions.starts(text))
  );
}

const isOpen = (row: Row | undefined): boolean => /[\p{L}\p{M},]$/u.test(row?.text.slice(-2) ?? '');

/** Lines under a full one that stops in mid-sentence. One may be chance, but two in a run are wrapped. */
function findWrapped(run: Run<Row>): Row[] {
  // Where the first line starts small, so may any.
  if (run.length < 3 || /^\p{Ll}/u.test(run[0].words)) return [];
  const widths = run.map(({ text, indent }) => indent + widthOf(text));
  const widest = widths.reduce((most, width) => Math.max(most, width));
  let proofs = 0;
  const underFull = run.filter(({ text, votes }, i) => {
    // With no small letter to show that a sentence goes on, only the width does.
    const isFull = (widths[i - 1] ?? 0) >= Math.max(NARROWEST, widest * (/^\p{Lo}/u.test(text) ? 0.9 : 0.8));
    if (isFull && isOpen(run[i - 1]) && (/^[\p{Ll}\p{Lo}]/u.test(text) || votes.join > BAR.wrappedAtStop))
      proofs++;
    return isFull;
  });
  return widest <= WIDEST && proofs > 1 ? underFull : [];
}

function gainOf(above: Row | undefined, row: Row, below: Row | undefined, vocabulary: Vocabulary): number {
  if (!mayJoin(above, row) || row.isFinished || above.label === 'heading') return -Infinity;
  if (row.label) return row.label === 'join' ? Infinity : -Infinity;
  if (breaksWord(above, row)) return Infinity;
  // Prose that was wrapped after a question goes on with a capital.
  if (MAY_BE_MARKED.test(row.text) || (above.text.endsWith('?') && /^\p{Ll}/u.test(row.text)))
    return -Infinity;
  if (isInterrupted(above, row, below, vocabulary)) {
    if (UNSPACED.test(row.text.charAt(0))) return row.votes.join - BAR.unspaced;
    // A writer who starts lines with a capital did not start this one.
    const isCased = /^\p{Lu}/u.test(above.text) && /^\p{Ll}/u.test(row.text);
    return row.votes.join + (isCased ? BAR.interrupted : -BAR.interrupted * row.votes.item);
  }
  // A full line that ends in a comma was not finished, unless the writer ends every line so.
  if (ENDS_IN_COMMA.test(above.text) && widthOf(above.text) >= NARROWEST && !/^\p{Lu}/u.test(row.text))
    return row.votes.join - BAR.comma;
  // A line that reads as finished, or is far wider than any page, needs more to be taken for wrapped.
  const isClosed =
    endsSentence(above.text) ||
    endsInColon(above.text) ||
    /[)）】]$/.test(above.text) ||
    isLinkLine(above.text);
  const isFresh =
    /^[\p{Lu}(（]/u.test(row.text) || widthOf(above.text) > WIDEST || row.indent < above.indent - 1;
  const doubts =
    (isClosed ? DOUBT.closed : 0) +
    (isFresh ? DOUBT.fresh : 0) +
    (UNSPACED.test(row.text.charAt(0)) ? DOUBT.unspaced : 0);
  return row.votes.join - Math.min(BAR.most, BAR.plain + doubts);
}

/** The rows, with one for each wrapped sentence. */
export function withSentences(rows: readonly Row[], vocabulary: Vocabulary): Row[] {
  const wrapped = new Set(runsOf(rows, mayJoin).flatMap(findWrapped));
  const gains = rows.map((row, i) =>
    wrapped.has(row) && !row.isFinished && !row.label
      ? row.votes.join - (isOpen(rows[i - 1]) ? BAR.wrapped : BAR.wrappedAtStop)
      : gainOf(rows[i - 1], row, rows[i + 1], vocabulary),
  );
  // Two breaks with no end of a sentence between them go together.
  const costs = rows.map((_row, i) => {
    const isOpen = [gains[i - 1] ?? 0, gains[i] ?? 0].every((gain) => gain > -TIE.within);
    return isOpen && !endsSentence(rows[i - 1]?.text ?? '') && !endsSentence(rows[i - 2]?.text ?? '')
      ? TIE.cost
      : 0;
  });
  const isJoined = bestSplit(gains, costs);
  const joined = new Set(rows.filter((_row, i) => isJoined[i]));
  let known: Set<string> | undefined;
  const words = (): Set<string> =>
    (known ??= new Set(rows.flatMap(({ text }) => text.toLowerCase().match(/[\p{L}-]+/gu) ?? [])));
  const join = (run: Run<Row>): string =>
    run
      .map((row, i) =>
        run[i + 1] ? glued(row.words, run[i + 1]?.words ?? '', vocabulary, words) : row.words,
      )
      .join('');
  return runsOf(rows, (_above, row) => joined.has(row)).map((run) =>
    run.length > 1
      ? { ...run[0], to: lastOf(run).to, words: join(run), isJoined: true, isFinished: false }
      : run[0],
  );
}
