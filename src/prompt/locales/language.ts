import type { CheckedRequest, Mode, Model } from '../request.js';

/** In the order in which they are tried. */
export const KEYWORD_INTENTS = [
  'translation',
  'summarization',
  'analysis',
  'comparison',
  'debugging',
  'explanation',
  'generation',
] as const;

export type Intent = (typeof KEYWORD_INTENTS)[number] | 'general';

/** Matched against lower-case text. */
export type Keywords = Readonly<Record<Exclude<Intent, 'general'>, RegExp>>;

/** How a request is put. Each is the source of a pattern for lower-case text. */
export interface Asking {
  /** What may stand in a clause in front of its verb, such as "please". */
  readonly lead: string;
  /** The verbs that ask for each job. */
  readonly verbs: Readonly<Record<keyof Keywords, string>>;
  /** Matches what follows a verb of writing. Its group is the noun for the thing to write. */
  readonly product: string;
}

export type Title =
  | 'role'
  | 'system'
  | 'objective'
  | 'task'
  | 'context'
  | 'repository'
  | 'evidence'
  | 'constraints'
  | 'acceptance'
  | 'verification'
  | 'output'
  | 'outputFormat'
  | 'outputSchema';

/** Every fixed text of a prompt, and the keywords, in one language. */
export interface Language {
  readonly keywords: Keywords;
  /** Keywords that mean something else in another language, and count only in a text in this one. */
  readonly ownKeywords?: Partial<Keywords>;
  readonly asking: Asking;
  readonly titles: Readonly<Record<Title, string>>;
  readonly modes: Readonly<Record<Mode, { readonly persona: string; readonly style: string }>>;
  readonly intents: Readonly<Record<Intent, string>>;
  readonly efforts: Readonly<Record<CheckedRequest['effort'], string>>;
  readonly hints: Readonly<Record<Model, string>>;
  readonly context: string;
  readonly taskInFence: string;
  readonly escapedTags: string;
  readonly faithful: string;
  readonly replyInLocale: string;
  readonly replyInKind: string;
  readonly precise: string;
  readonly creative: string;
  readonly agent: readonly string[];
  readonly budget: (tokens: number) => string;
  readonly output: string;
  readonly repository: string;
  readonly acceptance: readonly string[];
  readonly verification: readonly string[];
  readonly schema: readonly string[];
  readonly evidence: readonly string[];
}

/** Matches any of the patterns as a whole word. Chinese next to it, as in 帮我debug, parts words too. */
export function wholeWords(...patterns: string[]): RegExp {
  const letter = String.raw`[\p{Script=Latin}\d_]`;
  return new RegExp(
    `(?<!${letter})(?:${patterns.join('|').replaceAll(' ', String.raw`\s+`)})(?!${letter})`,
    'u',
  );
}
