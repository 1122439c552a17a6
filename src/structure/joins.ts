import type { Model } from './model/index.js';
import { joinSamples, mayJoin } from './model/join-features.js';
import { tag } from './model/tagger.js';
import { Ending, Start } from './model/traits.js';
import { runsOf, type Row } from './rows.js';
import type { Decisions } from './types.js';

/** No sentence ends on these, whatever the width of the line. */
const DANGLING =
  / (?:an|the|of|and|or|with|your|our|their|because|than|yang|dan|atau|untuk|dengan|kepada|dari|pada|karena|bahwa|di|ke)$/;
/** No line of its own starts on these, unless all its neighbours are in lower case too. */
const CONTINUING =
  /^(?:by|to|of|for|with|at|on|in|from|before|after|until|that|than|and|or|but|because|so|if|is|are|will|sebelum|setelah|sampai|paling|untuk|dengan|yang|dan|atau|pada|di|ke|dari|karena|agar) /;
const DANGLING_CHINESE =
  /^(?:请|务必|[我你他她]们?|如果|由于|因为).{2,}(?:之前|以前|之后|以后|[在把被将与及或前于])$/;
const SURE = 0.9;

/** Whether the grammar alone shows that a short line is interrupted, as in "Please register / by Friday". */
function isInterrupted(run: readonly Row[], index: number, { describe }: Model): boolean {
  const [above, row] = [run[index - 1], run[index]];
  if (!above || !row) return false;
  const [upper, lower] = [describe(above.text), describe(row.text)];
  const isLowerCase = lower.start === Start.lower || lower.start === Start.linkingWord;
  if (/^[a-z]{2}-$/.test(above.text.slice(-3))) return isLowerCase;
  const isOpen =
    upper.start === Start.upper &&
    upper.ending === Ending.word &&
    !upper.letterCase &&
    above.text.includes(' ');
  const isLastOfSentence = describe(run[index + 1]?.text ?? 'A').start === Start.upper;
  // Verse breaks its lines anywhere, has four or more, and likes to start one on "and".
  const mayBeVerse = run.length > 3;
  if (
    isOpen &&
    isLastOfSentence &&
    CONTINUING.test(row.text) &&
    !(mayBeVerse && /^(?:and|or|but|so|dan) /.test(row.text))
  )
    return true;
  if (mayBeVerse) return false;
  if (DANGLING.test(above.text.slice(-10))) return isLowerCase || index === run.length - 1;
  return above.text.length < 40 && DANGLING_CHINESE.test(above.text) && lower.start === Start.han;
}

/** For each row, the probability that it continues the one above, or nothing where it cannot. */
export function joinChances(rows: readonly Row[], model: Model): (number | undefined)[] {
  const tagged = tag(model.join, joinSamples(rows, model.describe));
  const chances: (number | undefined)[] = [];
  for (const run of tagged.length ? runsOf(rows, mayJoin) : []) {
    for (let i = 0; i < run.length; i++) {
      const chance = tagged[chances.length]?.[1];
      chances.push(chance !== undefined && chance < SURE && isInterrupted(run, i, model) ? SURE : chance);
    }
  }
  return chances;
}

const UNSPACED = /[\u2e80-\u9fff\uff00-\uffef]/;

/** What goes between two joined lines: Chinese takes no space, and nor does a word broken at its hyphen. */
function glue(above: string, below: string): string {
  const isChinese = UNSPACED.test(above.slice(-1)) || UNSPACED.test(below.charAt(0));
  return isChinese ||
    (/^[a-z]-$/.test(above.slice(-2)) && /^[a-z]/.test(below) && !/^(?:and|or) /.test(below))
    ? ''
    : ' ';
}

/** Joins each row whose chance is over a half, or that `decided` says to join, to the one above it. */
export function joinRows(
  rows: readonly Row[],
  chances: readonly (number | undefined)[],
  decided?: Decisions['joins'],
): Row[] {
  const joined: Row[] = [];
  for (const [i, row] of rows.entries()) {
    const guess = chances[i];
    const decision = decided?.get(row.first.id);
    const chance = mayJoin(rows[i - 1], row) ? Number(decision ?? guess ?? 0) : 0;
    const above = joined.at(-1);
    if (above && chance > 0.5) {
      const text = above.text + glue(rows[i - 1]?.text ?? '', row.text) + row.text;
      joined[joined.length - 1] = {
        ...above,
        text,
        last: row.last,
        confidence: Math.min(chance, above.confidence),
      };
    } else joined.push(chance ? { ...row, confidence: 1 - chance } : row);
  }
  return joined;
}
