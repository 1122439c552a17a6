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

/** Matches any of the patterns as a whole word. Chinese next to it, as in 帮我debug, parts words too. */
export function wholeWords(...patterns: string[]): RegExp {
  const letter = String.raw`[\p{Script=Latin}\d_]`;
  return new RegExp(
    `(?<!${letter})(?:${patterns.join('|').replaceAll(' ', String.raw`\s+`)})(?!${letter})`,
    'u',
  );
}
