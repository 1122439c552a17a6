export type ScriptName = 'latin' | 'han' | 'hangul' | 'cyrillic' | 'arabic';

/** What tells a language from the others of its script. */
export interface Signs {
  readonly script: ScriptName;
  /** Letters that most of the others lack. `a-c` is a range. */
  readonly letters: string;
  /** Frequent words that are of no kind below. */
  readonly common: string;
}

/**
 * Each kind is lower-case words and phrases, parted by commas. A leading hyphen marks the ending of a longer
 * word, as in a dictionary.
 */
export interface Words {
  /** A sentence does not end on these. */
  readonly linking: string;
  /** Pronouns and particles that talk has, and labels lack. */
  readonly talking: string;
  /** "And" and "or". */
  readonly conjunctions: string;
  /** Labels that mean things to do. */
  readonly toDo: string;
  /** Labels, and words at the end of an item, that mean done. */
  readonly done: string;
  /** What the sections of a recipe, a meeting or a day are called. */
  readonly sections: string;
  /** These name a section when they have a number, as in "Day 2". */
  readonly numbered: string;
  /** Greetings and sign-offs. */
  readonly courtesy: string;
  /** What stands after a list: a total, a verdict, a postscript. */
  readonly closing: string;
  /** Verbs that start a step or a chore, or end it in Japanese, Korean and German. */
  readonly actions: string;
  /** Labels and verbs that lead a list of things. */
  readonly shopping: string;
  /** These change the subject at the start of a sentence. */
  readonly turns: string;
  /** These do so anywhere in a dictation with no punctuation. */
  readonly spokenTurns: string;
  readonly negations: string;
  /** What a dictation says and does not mean, its "that's it" included. */
  readonly fillers: string;
  /** Today and the days beside it. */
  readonly days: string;
  /** Numbers in words, but none that is also the article. */
  readonly numbers: string;
  /** What follows an amount. */
  readonly units: string;
  /** Labels of a value in which every character counts. */
  readonly secrets: string;
  /** Usual names of a table's columns. */
  readonly columns: string;
  /** Labels whose value stays whole, commas and all. */
  readonly oneValue: string;
  /** The words of an address. */
  readonly street: string;
  /** These start what a writer asks about something pasted. */
  readonly requests: string;
  /** These start a question, with or without its mark. */
  readonly interrogatives: string;
  readonly question: string;
  readonly answer: string;
  /** Their full stop, which is not written here, ends no sentence. */
  readonly abbreviations: string;
}

export interface Language extends Signs {
  readonly tag: string;
  /** A region that has other names for months or weekdays. */
  readonly region?: string;
  /** Short names that people type, and that the platform's calendar lacks. */
  readonly weekday?: string;
  readonly words: Words;
  /** First to fifth, then "finally". */
  readonly ordinals: readonly [string, string, string, string, string, string];
}

/** Finds whole words in any case. In Chinese and Japanese a word may stand anywhere. */
export interface Matcher {
  readonly is: (text: string) => boolean;
  readonly starts: (text: string) => boolean;
  readonly ends: (text: string) => boolean;
  readonly has: (text: string) => boolean;
  /** One group that captures nothing, word boundaries included, for the flags `iu`. */
  readonly source: string;
}

export type Kind = keyof Words | 'months' | 'weekdays';

export interface Vocabulary extends Readonly<Record<Kind, Matcher>> {
  /** At most one for each script. Han text that may be Chinese or Japanese has the words of both, and no tag. */
  readonly tags: readonly string[];
  /** In counting order. The last is "finally". */
  readonly ordinals: readonly Matcher[];
}
