import { lexBlocks } from '../check/read/lexer.js';
import { RETRY_MESSAGE } from '../proposal/index.js';
import type { Block, Finding, FormatError } from '../proposal/types.js';
import type { BlockKind } from '../text/types.js';
import { isChanged, isGuess, needsReview, type Phrase, type PlannedBlock, type Review } from './types.js';

/** The phrases for one and for several. */
type Forms = readonly [one: string, several: string];

const KINDS: Record<BlockKind, Forms> = {
  heading: ['1 heading', '$ headings'],
  list: ['1 list', '$ lists'],
  table: ['1 table', '$ tables'],
  code: ['1 code block', '$ code blocks'],
  quote: ['1 quote', '$ quotes'],
  paragraph: ['1 paragraph', '$ paragraphs'],
  other: ['1 other block', '$ other blocks'],
};
const STALE: Forms = ['1 block out of date', '$ blocks out of date'];
const HELD_BACK: Forms = ['1 word change held back', '$ word changes held back'];
const LET_THROUGH: Forms = ['1 word change ticked', '$ word changes ticked'];
const EXPECTED: Forms = ['1 expected edit', '$ expected edits'];
const GUESSES: Forms = ['1 guess offered', '$ guesses offered'];

export const MARKUP_UNUSED = 'Some of the pasted formatting could not be used. Check its links and numbers.';

/**
 * A translation of `several` may hold a form for each of its language's plural categories, with the rest last:
 * `one: $ список | few: $ списка | $ списков`. It names that language by translating `en`.
 */
export function counted(count: number, [one, several]: Forms, phrase: Phrase): string {
  if (count < 2) return count ? phrase(one, count) : '';
  const forms = phrase(several, count).split(' | ');
  const mark = `${new Intl.PluralRules(phrase('en')).select(count)}: `;
  return forms.find((form) => form.startsWith(mark))?.slice(mark.length) ?? forms.at(-1) ?? '';
}

function found({ findings }: Block, expected: boolean): Finding[] {
  return findings.filter((finding) => finding.expected === expected);
}

/** A correction may have made several blocks of one. */
function kindsIn({ corrected, markdown, kind }: Block): string[] {
  return corrected
    ? lexBlocks(markdown).tokens.map(({ type }) => type.replace('blockquote', 'quote'))
    : [kind];
}

/** One line on what Accept would do. It says "no words changed" only if the check found nothing at all. */
export function summarize(planned: readonly PlannedBlock[], { action }: Review, phrase: Phrase): string {
  const open = planned.filter(({ block }) => needsReview(block));
  const current = open.flatMap(({ block, stale }) => (stale ? [] : block));
  const applied = current.filter((block) => block.ticked && isChanged(block));
  const guesses = current.filter((block) => !block.ticked && isGuess(block)).length;
  const ticked = applied.flatMap<unknown>(
    (block) => block.changes?.filter(({ ticked }) => ticked) ?? found(block, false),
  );
  const all = open.flatMap<unknown>(({ block }) => block.changes ?? found(block, false));
  const made = applied.flatMap(kindsIn);
  const kinds = action
    ? [phrase(action.label)]
    : Object.entries(KINDS).map(([kind, forms]) =>
        counted(made.filter((one) => one === kind).length, forms, phrase),
      );
  const nothing = guesses && guesses === current.length ? 'Nothing certain to change' : 'Nothing to apply';
  const parts = [
    ...(applied.length ? kinds : [phrase(nothing)]),
    counted(guesses, GUESSES, phrase),
    counted(open.length - current.length, STALE, phrase),
    counted(applied.flatMap((block) => found(block, true)).length, EXPECTED, phrase),
    counted(ticked.length, LET_THROUGH, phrase),
    counted(all.length - ticked.length, HELD_BACK, phrase),
    planned.every(({ block }) => !block.findings.length) ? phrase('no words changed') : '',
  ];
  return parts.filter(Boolean).reduce((line, part) => phrase('$1, $2', line, part));
}

/** An error as the writer reads it: translated where it is one of ours, and with any time to wait. */
export function errorText({ message, retryAfter }: FormatError, phrase: Phrase): string {
  if (!retryAfter) return phrase(message);
  // The message may already end with the wait, in English.
  const reason = message.replace(RETRY_MESSAGE.replace('$', String(retryAfter)), '').trim();
  return `${phrase(reason)} ${phrase(RETRY_MESSAGE, retryAfter)}`;
}
