import { LANGUAGES } from './list.js';
import { entriesOf, once } from './matcher.js';
import { SCRIPTS, type Script } from './scripts.js';
import type { Language, Signs } from './types.js';
import { UNLISTED } from './unlisted.js';

/** In characters, from a script's first letter. */
const SAMPLE = 1200;
/** Addresses, paths, options and code spans are in no language. */
const NOT_PROSE = /`[^`\n]*`|(?<!\S)(?:-+\w|[!-~]*?\w(?:[/\\@_=]|\.\w\w|:\/))[!-~]*/g;

/** A word that nobody lists may still have an ending that somebody does. */
const endingOf = (word: string): string => (word.length < 6 ? word : `-${word.slice(-3)}`);

export interface Found {
  readonly languages: readonly Language[];
  /** False where nothing tells these languages apart. */
  readonly isSure: boolean;
}

function isListed(signs: Signs): signs is Language {
  return 'tag' in signs;
}

/** Each candidate's points: one for a letter, and two for a word unless it is tiny or the usual language's too. */
function scorer({ letters, space }: Script, candidates: readonly Signs[]): (sample: string) => number[] {
  const word = new RegExp(`[${letters}]{2,}`, 'g');
  const marks = candidates.map(
    (signs) => new RegExp([`[${signs.letters}]`, ...(space ? [] : entriesOf(signs.common))].join('|'), 'g'),
  );
  const owners = new Map<string, number[]>();
  for (const [i, signs] of space ? candidates.entries() : []) {
    // Short forms, such as "st" and "dr", are much the same everywhere.
    const kinds = isListed(signs) ? { ...signs.words, abbreviations: '', street: '' } : {};
    for (const entry of new Set(entriesOf([signs.common, ...Object.values(kinds)].join())))
      owners.set(entry, [...(owners.get(entry) ?? []), i]);
  }
  return (sample) => {
    const points = marks.map((mark) => sample.match(mark)?.length ?? 0);
    for (const found of new Set(sample.match(word))) {
      const sharing = owners.get(found) ?? owners.get(endingOf(found)) ?? [];
      const isWeak = found.length < 3 || (sharing.length > 1 && sharing.includes(0));
      for (const i of sharing) points[i] = (points[i] ?? 0) + (isWeak ? 1 : 2);
    }
    return points;
  };
}

const FINDERS = Object.entries(SCRIPTS).map(([name, script]) => {
  const letter = new RegExp(`[${script.letters}]`, 'i');
  const candidates = [...LANGUAGES, ...UNLISTED].filter((signs) => signs.script === name);
  const score = once(() => scorer(script, candidates));
  return (text: string): Found[] => {
    const start = text.search(letter);
    if (start < 0) return [];
    const sample = text.slice(start, start + SAMPLE).normalize();
    const points = score()(sample.toLowerCase().replace(NOT_PROSE, ' '));
    const most = Math.max(...points);
    if (!script.space && !most) return [{ languages: candidates.filter(isListed), isSure: false }];
    // One borrowed word, such as "café", does not take a note from its script's usual language.
    const winner = candidates[script.space && most < 2 ? 0 : points.indexOf(most)];
    return winner && isListed(winner) ? [{ languages: [winner], isSure: true }] : [];
  };
});

/** What each script of the text is written in. A language that is not on the list is left out. */
export function detect(text: string): Found[] {
  return FINDERS.flatMap((find) => find(text));
}
