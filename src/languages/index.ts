import { calendarNames } from './calendar.js';
import { detect } from './detect.js';
import { matcherOf } from './matcher.js';
import type { Language, Matcher, Vocabulary, Words } from './types.js';
import { en } from './words/en.js';

export { ALPHABETS, COMMAS, SENTENCE_ENDS } from './shapes.js';
export { AGE, DAY_PART, NAMED_DAY } from './stamps.js';
export type { Kind, Matcher, Vocabulary } from './types.js';

const KINDS = Object.keys(en.words) as (keyof Words)[];
const vocabularies = new Map<string, Vocabulary>();
/** The formatter and the check ask about the same memo, one after the other. */
let last: { text: string; vocabulary: Vocabulary } | undefined;

function compile(languages: readonly Language[], tags: readonly string[]): Vocabulary {
  const kinds = KINDS.map((kind) => [kind, matcherOf(languages, ({ words }) => words[kind])]);
  return {
    ...(Object.fromEntries(kinds) as Record<keyof Words, Matcher>),
    months: matcherOf(languages, (language) => calendarNames(language, 'month')),
    weekdays: matcherOf(languages, (language) => calendarNames(language, 'weekday')),
    ordinals: en.ordinals.map((_, i) => matcherOf(languages, ({ ordinals }) => ordinals[i] ?? '')),
    tags,
  };
}

/** The small words of the languages that a note is in. Notes in the same languages get the same object. */
export function vocabularyOf(text: string): Vocabulary {
  if (last?.text === text) return last.vocabulary;
  const found = detect(text);
  const languages = found.flatMap((script) => script.languages);
  const key = languages.map(({ tag }) => tag).join();
  let vocabulary = vocabularies.get(key);
  if (!vocabulary) {
    const sure = found.flatMap((script) => (script.isSure ? script.languages : []));
    vocabulary = compile(
      languages,
      sure.map(({ tag }) => tag),
    );
    vocabularies.set(key, vocabulary);
  }
  last = { text, vocabulary };
  return vocabulary;
}
