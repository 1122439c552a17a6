import { SCRIPTS, type Script } from './scripts.js';
import type { Language, Matcher } from './types.js';

/** A shorter word is another word without its accent. */
const SHORTEST_WITH_OPTIONAL_ACCENTS = 5;
/** Letters that people type in more than one way. */
const SPELLINGS: Readonly<Record<string, string>> = {
  "'": "['’]",
  '.': '\\.',
  ß: '(?:ß|ss)',
  ё: '[её]',
  أ: '[أا]',
  إ: '[إا]',
  آ: '[آا]',
};

export function entriesOf(list: string): string[] {
  return list.replace(/\s+/g, ' ').split(/ ?, ?/).filter(Boolean);
}

export function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

function spell(word: string, { space = ' ' }: Script): string {
  return word.replace(/[^a-z]/g, (letter) => {
    if (letter === ' ') return space;
    const bare = letter.normalize('NFD').charAt(0);
    const mayBeBare = word.length >= SHORTEST_WITH_OPTIONAL_ACCENTS && /[a-z]/.test(bare);
    return SPELLINGS[letter] ?? (mayBeBare ? `[${letter}${bare}]` : letter);
  });
}

/** A language may list words of another script, as Chinese does "todo". Each follows its own script's rules. */
function patternIn(script: Script, entries: readonly string[]): string[] {
  const { letters, prefix = '', suffix = '', stem } = script;
  const isOwn = new RegExp(`^[-\\d]*[${letters}]`);
  const own = entries.filter((entry) => isOwn.test(entry)).sort((a, b) => b.length - a.length);
  const oneOf = (words: string[], before = '', after = ''): string[] =>
    words.length ? [`${before}(?:${words.map((word) => spell(word, script)).join('|')})${after}`] : [];
  if (!script.space || !own.length) return oneOf(own);

  const words = own.filter((entry) => !entry.startsWith('-'));
  const endings = own.filter((entry) => entry.startsWith('-')).map((entry) => entry.slice(1));
  const stems = words.filter((word) => word.length >= stem);
  const short = words.filter((word) => word.length < stem);
  const forms = [
    ...oneOf(stems, prefix, suffix),
    ...oneOf(short),
    ...oneOf(endings, `[${letters}]{${stem},}`),
  ];
  return [`(?<![${letters}\\d])(?:${forms.join('|')})(?![${letters}\\d])`];
}

/** Nothing is read or compiled until it is asked for, since a note needs few of the kinds. */
export function matcherOf(languages: readonly Language[], listOf: (language: Language) => string): Matcher {
  const source = once(() => {
    const entries = [...new Set(languages.flatMap((language) => entriesOf(listOf(language))))];
    const patterns = Object.values(SCRIPTS).flatMap((script) => patternIn(script, entries));
    return `(?:${patterns.join('|') || '(?!)'})`;
  });
  const finder = (before: string, after: string): ((text: string) => boolean) => {
    const pattern = once(() => new RegExp(before + source() + after, 'iu'));
    return (text) => pattern().test(text.trim().normalize());
  };
  return {
    is: finder('^', '$'),
    starts: finder('^', ''),
    ends: finder('', '$'),
    has: finder('', ''),
    get source() {
      return source();
    },
  };
}
