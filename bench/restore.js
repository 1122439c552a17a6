import { checkIntegrity, formatMemo } from '../dist/core.js';
import { budget, printTable } from './measure.js';

const EVERY = 20;
/** A word of two letters or more, or one Chinese character. A fence's language is no word. */
const WORD = /^ *```.*|(\p{sc=Han}|[^\P{L}\p{sc=Han}]{2,})/gmu;

const respell = (word) =>
  /\p{sc=Han}/u.test(word)
    ? word === '的'
      ? '地'
      : '的'
    : `${word.slice(0, -1)}${word.endsWith('e') ? 'a' : 'e'}`;

function recapitalise(word) {
  const [first] = word;
  const other = first === first.toUpperCase() ? first.toLowerCase() : first.toUpperCase();
  return other === first ? respell(word) : other + word.slice(first.length);
}

const lettersOf = (text) => text.replace(/^[\s>]*```.*|\[[xX]\]|\P{L}/gmu, '');
const markersOf = (text) => text.match(/^ *(?:#+|[-*+>|]|\d+[.)]|```)/gm)?.join();
const accept = (typed, answer) => formatMemo(typed, { formatter: () => answer, force: true });

/** `notes` are `{typed, markdown}`. A model's slips are put into each right answer, in turn of both kinds. */
export async function report(notes) {
  let [words, kept, changed] = [0, 0, 0];
  const slip = (whole, word) => {
    if (!word || ++words % EVERY) return whole;
    return words % (2 * EVERY) ? recapitalise(word) : respell(word);
  };
  for (const { typed, markdown } of notes) {
    const right = await accept(typed, markdown);
    const result = await accept(typed, markdown.replace(WORD, slip));
    kept += Number(markersOf(right.markdown) === markersOf(result.markdown));
    // Counted by the check, and apart from it by the letters themselves.
    const hasSameLetters = [typed, right.markdown].some(
      (text) => lettersOf(text) === lettersOf(result.markdown),
    );
    if (!hasSameLetters || checkIntegrity(typed, result.markdown).length) changed++;
  }
  const share = kept / notes.length;
  printTable(`A plain Accept of right answers with one word in ${EVERY} recapitalised or respelt`, [
    ['Notes', 'Slips', 'Same structure', 'Notes with a changed word', 'Budget'],
    [
      notes.length,
      Math.floor(words / EVERY),
      `${(100 * share).toFixed(1)}%`,
      changed,
      budget('95%, and none', share >= 0.95 && !changed),
    ].map(String),
  ]);
}
