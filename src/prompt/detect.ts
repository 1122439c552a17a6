import { vocabularyOf } from '../languages/index.js';
import { LANGUAGES } from './locales/index.js';
import { KEYWORD_INTENTS, type Intent } from './locales/language.js';
import { splitFences } from './quoting.js';
import type { Locale } from './request.js';

/** The language that the writer asks in, whatever they quote. English stands in for any other. */
export function detectLocale(text: string): Locale {
  const own = ownWords(text);
  const words = /\p{L}/u.test(own) ? own : text;
  const { tags, linking, talking } = vocabularyOf(words);
  const han = words.match(/\p{Script=Han}/gu)?.length ?? 0;
  const latin = words.match(/[a-z]+/gi) ?? [];
  // Chinese often carries English terms, but seldom English grammar.
  const grammar = han ? latin.filter((word) => linking.is(word) || talking.is(word)).length : 0;
  if (han > 2 * grammar && han * 3 >= latin.length && !tags.includes('ja')) return 'zh';
  return tags.includes('id') ? 'id' : 'en';
}

/** Each matches a clause as far as the verb that it asks with. */
const REQUESTS = Object.values(LANGUAGES).flatMap(({ asking: { lead, verbs, product } }) =>
  KEYWORD_INTENTS.map((intent) => ({
    intent,
    opening: new RegExp(`^${lead}(?:${verbs[intent]})(?!(?<=[a-z])[a-z\\d_-])`, 'u'),
    product: new RegExp(product, 'u'),
  })),
);
const CLAUSE = /[^\n.,;:!?，。；：！？]+[?？]?/g;

/**
 * What the text asks for, outside code and quotations. The verb of its first request decides. With no such
 * verb, or a question above it, keywords in any of the three languages do.
 */
export function detectIntent(text: string): Intent {
  const words = ownWords(text).toLowerCase();
  const locale = detectLocale(text);
  for (const [clause] of words.matchAll(CLAUSE)) {
    const asked = verbIntent(clause, locale);
    if (asked) return asked;
    if (/[?？]$/.test(clause) && keywordIntent(clause, locale)) break;
  }
  return keywordIntent(words, locale) ?? 'general';
}

function verbIntent(clause: string, locale: Locale): Intent | undefined {
  const words = clause.replace(/^\P{L}+/u, '').replace(/\s+/g, ' ');
  const [first] = REQUESTS.flatMap((request) => {
    const end = request.opening.exec(words)?.[0].length;
    return end ? [{ ...request, end }] : [];
  }).sort((one, other) => one.end - other.end);
  // To write a summary is to summarize.
  const product = first?.intent === 'generation' && first.product.exec(words.slice(first.end))?.[1];
  return (product ? keywordIntent(product, locale) : undefined) ?? first?.intent;
}

function keywordIntent(words: string, locale: Locale): Intent | undefined {
  const { ownKeywords } = LANGUAGES[locale];
  return KEYWORD_INTENTS.find(
    (intent) =>
      ownKeywords?.[intent]?.test(words) ||
      Object.values(LANGUAGES).some(({ keywords }) => keywords[intent].test(words)),
  );
}

const BLOCK_QUOTE = /^\s*>/;
const QUOTED =
  /`[^`]*`|"[^"]*"|“[^“”]*”|「[^「」]*」|『[^『』]*』|《[^《》]*》|(?<![a-z\d])['‘](?:[^'‘’\n]|(?<=[a-z])['’](?=[a-z]))*['’](?![a-z])/gi;
const ADDRESS = /https?:\/\/[!-~]+|(?<![\w./-])[\w./-]+\.[a-z]{1,4}(?![\w])/g;

/** What the writer says, without the code, quotations, links and file names that they only show. */
function ownWords(text: string): string {
  const prose = splitFences(text).map((part) =>
    part.fenced || BLOCK_QUOTE.test(part.text) ? '\n\n' : part.text,
  );
  // A quotation mark that is never closed, as in 27", hides nothing past its paragraph.
  const paragraphs = prose.join('').split(/\n\s*\n/);
  return paragraphs.map((paragraph) => paragraph.replace(QUOTED, ' ').replace(ADDRESS, ' ')).join('\n');
}
